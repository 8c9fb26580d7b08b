# A single question, so that the agent soon runs out of things to ask.
id: capitals
title: Capitals
language: en
competencies:
  - id: world
    title: The world
    indicators: [{ id: capitals, title: Names capitals }]
goals:
  - { id: traveller, title: Know your capitals, targets: { capitals: 2 } }
tasks:
  - { id: quiz, type: quiz, title: South America, questions: [peru] }
questions:
  - { id: peru, type: text, prompt: "What is the capital of Peru?", indicators: [capitals], answer: [Lima] }
