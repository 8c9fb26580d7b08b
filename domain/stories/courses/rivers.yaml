# A lesson in sections, and questions whose author wrote no feedback.
id: rivers
title: Rivers
language: en
competencies:
  - id: water
    title: Water
    indicators: [{ id: rivers, title: Describes a river }]
goals:
  - { id: geographer, title: Know rivers, targets: { rivers: 2 } }
tasks:
  - id: course-of-a-river
    type: lesson
    title: From source to sea
    indicators: [rivers]
    body: |
      ## Bends
      Water runs fastest on the outside of a bend, and wears that bank away. Slow water drops its sand.

      ## The mouth
      Where a river meets the sea it may split into many channels. The land between them is a delta.
  - { id: check, type: quiz, title: Along the river, questions: [beach, mouth, flow] }
questions:
  - id: beach
    type: choice
    prompt: Where on a bend does the water leave a beach of sand?
    indicators: [rivers]
    options: [{ id: a, text: Inside }, { id: b, text: Outside }, { id: c, text: Midstream }]
    answer: a
  - { id: mouth, type: text, prompt: "What is the land between a river's channels at the sea called?", indicators: [rivers], answer: [delta] }
  - { id: flow, type: number, prompt: A leaf floats 90 m in 2 minutes. How many metres is that a second?, indicators: [rivers], answer: 0.75 }
