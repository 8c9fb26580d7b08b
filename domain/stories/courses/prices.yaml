# Questions with hints, steps and solutions. One is a template with three variants, and one is in no quiz.
id: prices
title: Prices
language: en
competencies:
  - id: prices
    title: Prices
    indicators: [{ id: percent, title: Works with percentages }]
goals:
  - { id: expert, title: Work out any price, targets: { percent: 4 } }
misconceptions:
  - { id: adds, indicator: percent, title: Adds a discount, explanation: A discount makes the price smaller. }
tasks:
  - { id: sale, type: quiz, title: In the sale, questions: [coat, tip] }
questions:
  - id: coat
    type: number
    prompt: A coat costs 80. What does it cost at 25% off?
    indicators: [percent]
    answer: 60
    hints: [Find the discount first.]
    steps:
      - { id: share, prompt: 25% is a quarter. }
      - id: discount
        type: number
        prompt: What is a quarter of 80?
        answer: 20
        alternatives: [{ answer: 320, feedback: That is four times 80. }]
        feedback: Halve it twice.
        explanation: So the discount is 20.
      - id: then
        type: choice
        prompt: What do you do with the discount?
        options: [{ id: add, text: Add it, misconception: adds }, { id: subtract, text: Take it off }]
        answer: subtract
    solution: A quarter of 80 is 20, and 80 − 20 = 60.
  - id: tip
    type: number
    variables: { bill: { values: [30, 50, 70] } }
    prompt: What is a bill of {{bill}} with a tip of 10%?
    indicators: [percent]
    answer: bill * 1.1
    steps:
      - { id: tenth, type: number, prompt: "What is a tenth of {{bill}}?", answer: bill / 10 }
    solution: "{{bill}} + {{bill / 10}} = {{bill * 1.1}}."
  - { id: half, type: number, prompt: What is 50% of 18?, indicators: [percent], answer: 9, solution: Half of 18 is 9. }
