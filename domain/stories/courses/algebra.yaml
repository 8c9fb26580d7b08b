# Questions that are answered by typing mathematics.
id: algebra
title: Algebra
language: en
competencies:
  - id: algebra
    title: Algebra
    indicators: [{ id: rewrite, title: Rewrites expressions }]
goals:
  - { id: fluent, title: Rewrite any expression, targets: { rewrite: 4 } }
tasks:
  - { id: practice, type: quiz, title: Practice, questions: [square, factor, solve, line, bound] }
questions:
  - { id: square, type: expression, prompt: "Multiply out $(x+1)^2$.", indicators: [rewrite], answer: x^2+2x+1 }
  - id: factor
    type: expression
    prompt: Factor $2x^2-18$ completely.
    indicators: [rewrite]
    answer: 2(x-3)(x+3)
    form: factored
    alternatives: [{ answer: 2(x^2-9), score: 0.5, feedback: The bracket is a difference of squares. }]
  - { id: solve, type: expression, prompt: "Solve $4x+1=7$.", indicators: [rewrite], answer: 'x=\frac{3}{2}' }
  - { id: line, type: expression, prompt: "Which line has slope 2 and meets the y-axis at 1?", indicators: [rewrite], answer: y=2x+1 }
  - { id: bound, type: expression, prompt: "Solve $-2x>-6$.", indicators: [rewrite], answer: x<3 }
