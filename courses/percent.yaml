id: percent
title: Percentages in everyday life
language: en
diagnostic: check-in
contact: mentors@example.org

competencies:
  - id: percentages
    title: Working with percentages
    indicators:
      - { id: meaning, title: Reads a percentage as a share }
      - { id: part, title: Finds a percentage of an amount, requires: [meaning] }
      - { id: change, title: Works out rises and discounts, requires: [part] }

goals:
  - id: everyday
    title: Check a bill or a discount yourself
    targets: { meaning: 2, part: 2, change: 2 }

misconceptions:
  - id: percent-as-amount
    indicator: change
    title: Takes the percentage for an amount of money
    explanation: A percentage is a share of the price, so the same percentage is more money on a higher price.

questions:
  - id: half
    type: choice
    prompt: Which percentage is one half?
    indicators: [meaning]
    options: [{ id: a, text: 2% }, { id: b, text: 20% }, { id: c, text: 50% }]
    answer: c
  - id: tenth
    type: number
    prompt: What is 10% of 250?
    indicators: [part]
    answer: 25
  - id: word
    type: text
    prompt: "“Per cent” means “out of” how many? Write it as a word."
    indicators: [meaning]
    answer: [hundred, a hundred, one hundred]
    hints: [Think of how many years there are in a century.]
  - id: quarters
    type: multi
    prompt: Which of these are the same as 25%?
    indicators: [meaning]
    options: [{ id: a, text: 1/4 }, { id: b, text: "0.25" }, { id: c, text: "2.5" }, { id: d, text: 1/25 }]
    answer: [a, b]
  - id: shares
    type: match
    prompt: Match each percentage with its fraction.
    indicators: [meaning]
    answer: { 10%: 1/10, 20%: 1/5, 75%: 3/4 }
  - id: over-all
    type: boolean
    prompt: 120% of an amount is more than the amount.
    indicators: [meaning]
    answer: true
  - { id: decimal, type: number, prompt: Write 7% as a decimal., indicators: [meaning], answer: 0.07 }
  - { id: out-of, type: number, prompt: 9 out of 10 is how many per cent?, indicators: [meaning], answer: 90 }
  - { id: tip, type: number, prompt: What is a 15% tip on a bill of 40?, indicators: [part], answer: 6 }
  - { id: class, type: number, prompt: 30% of 50 people cycle. How many is that?, indicators: [part], answer: 15 }
  - { id: fee, type: number, prompt: What is a 2.5% fee on 180?, indicators: [part], answer: 4.5 }
  - { id: battery, type: number, prompt: What is 80% of 15 hours?, indicators: [part], answer: 12 }
  - { id: deposit, type: number, prompt: What is a 5% deposit on 1200?, indicators: [part], answer: 60 }
  - id: coat
    type: choice
    prompt: A coat costs 80 and is 20% off. What do you pay?
    indicators: [change]
    options: [{ id: a, text: "64" }, { id: b, text: "60", misconception: percent-as-amount }, { id: c, text: "16", feedback: That is what you save. }]
    answer: a
  - id: rent
    type: choice
    prompt: A rent of 500 rises by 4%. What is the new rent?
    indicators: [change]
    options: [{ id: a, text: "504", misconception: percent-as-amount }, { id: b, text: "520" }, { id: c, text: "700" }]
    answer: b
  - id: ticket
    type: choice
    prompt: A ticket costs 30 and children get 10% off. What does a child pay?
    indicators: [change]
    options: [{ id: a, text: "20", misconception: percent-as-amount }, { id: b, text: "3", feedback: That is what a child saves. }, { id: c, text: "27" }]
    answer: c
  - id: bike
    type: choice
    prompt: A bike costs 400 and is 25% off. What do you pay?
    indicators: [change]
    options: [{ id: a, text: "300" }, { id: b, text: "375", misconception: percent-as-amount }, { id: c, text: "100" }]
    answer: a
  - id: wage
    type: choice
    prompt: A wage of 20 an hour rises by 5%. What is the new wage?
    indicators: [change]
    options: [{ id: a, text: "25", misconception: percent-as-amount }, { id: b, text: "21" }, { id: c, text: "20.05" }]
    answer: b
  - id: lamp
    type: choice
    prompt: A lamp costs 60 and is 50% off. What do you pay?
    indicators: [change]
    options: [{ id: a, text: "10", misconception: percent-as-amount }, { id: b, text: "55" }, { id: c, text: "30" }]
    answer: c
  - id: fare
    type: choice
    prompt: A fare of 200 rises by 30%. What is the new fare?
    indicators: [change]
    options: [{ id: a, text: "260" }, { id: b, text: "230", misconception: percent-as-amount }, { id: c, text: "600" }]
    answer: a

tasks:
  - { id: check-in, type: quiz, title: What do you know already?, questions: [half, tenth], minutes: 2 }
  - id: out-of-100
    type: lesson
    title: Out of a hundred
    indicators: [meaning]
    minutes: 3
    body: |
      A percentage is a share of something cut into 100 equal parts. So 40% is 40/100, which is
      also 2/5, and as a decimal 0.4.
  - id: reading
    type: quiz
    title: Reading percentages
    questions: [word, quarters, shares, over-all]
    minutes: 4
    hints: [Write the percentage over 100 and simplify.]
    example: 60% is 60/100. Divide top and bottom by 20 to get 3/5.
  - id: one-percent
    type: lesson
    title: A percentage of an amount
    indicators: [part]
    minutes: 3
    body: |
      Find 1% by dividing by 100, then multiply. For 12% of 300: 1% is 3, so 12% is 36.
  - id: finding
    type: quiz
    title: Finding the part
    requires: [reading]
    questions: [tip, class, fee]
    minutes: 5
    hints: [Find 1% or 10% first.]
    example: For 35% of 20, 10% is 2 and 5% is 1. Three twos and a one make 7.
  - id: two-steps
    type: lesson
    title: Rises and discounts
    remedies: [percent-as-amount]
    minutes: 4
    body: |
      A change takes two steps. First turn the percentage into money, then add it or take it off.
      With 10% off 70, the discount is 7, not 10, and you pay 63.
  - id: prices
    type: quiz
    title: New prices
    requires: [finding]
    questions: [coat, rent, ticket]
    minutes: 5
    hints: [How much money is that percentage of this price?]
    example: 90 rises by 10%. That is 9 more, so 99.

knowledge:
  course:
    - { q: May I use a calculator?, a: Yes. What counts is knowing what to work out. }
    - { q: Can I take a quiz again?, a: "Yes, up to three times in a row, and again after its lesson." }
