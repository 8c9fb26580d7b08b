# One skill and no lesson. The first quiz has a hint and an example, and the goal is far off.
id: decimals
title: Decimals
language: en
contact: mentors@example.org
competencies:
  - id: decimals
    title: Decimals
    indicators: [{ id: convert, title: Writes fractions as decimals }]
goals:
  - { id: expert, title: Convert any fraction, targets: { convert: 4 } }
tasks:
  - id: first
    type: quiz
    title: First steps
    questions: [half, quarter, fifth]
    hints: [The line means divide.]
    example: To write 3/5 as a decimal, work out 3 ÷ 5, which is 0.6.
  - { id: second, type: quiz, title: Smaller pieces, questions: [eighth, tenth, twentieth] }
  - { id: third, type: quiz, title: More than one, questions: [three-halves, five-quarters, seven-fifths] }
questions:
  - { id: half, type: number, prompt: Write 1/2 as a decimal., indicators: [convert], answer: 0.5, hints: [Think of half a euro.] }
  - { id: quarter, type: number, prompt: Write 1/4 as a decimal., indicators: [convert], answer: 0.25 }
  - { id: fifth, type: number, prompt: Write 1/5 as a decimal., indicators: [convert], answer: 0.2 }
  - { id: eighth, type: number, prompt: Write 1/8 as a decimal., indicators: [convert], answer: 0.125 }
  - { id: tenth, type: number, prompt: Write 1/10 as a decimal., indicators: [convert], answer: 0.1 }
  - { id: twentieth, type: number, prompt: Write 1/20 as a decimal., indicators: [convert], answer: 0.05 }
  - { id: three-halves, type: number, prompt: Write 3/2 as a decimal., indicators: [convert], answer: 1.5 }
  - { id: five-quarters, type: number, prompt: Write 5/4 as a decimal., indicators: [convert], answer: 1.25 }
  - { id: seven-fifths, type: number, prompt: Write 7/5 as a decimal., indicators: [convert], answer: 1.4 }
