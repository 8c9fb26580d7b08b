# One quiz with every kind of closed question.
id: geography
title: Geography
language: en
competencies:
  - id: world
    title: The world
    indicators: [{ id: places, title: Knows places }]
goals:
  - { id: traveller, title: Find your way, targets: { places: 2 } }
tasks:
  - { id: tour, type: quiz, title: A world tour, questions: [capital, country, river, ocean, islands, zurich, pairs] }
questions:
  - { id: capital, type: text, prompt: "What is the capital of Colombia?", indicators: [places], answer: [Bogotá] }
  - { id: country, type: text, prompt: "Which country has Wellington as its capital?", indicators: [places], answer: [New Zealand, Aotearoa] }
  - { id: river, type: number, prompt: "A river is 1¼ thousand km long. How many km is that?", indicators: [places], answer: 1250 }
  - id: ocean
    type: choice
    prompt: Which ocean is the largest?
    indicators: [places]
    options: [{ id: a, text: Atlantic }, { id: b, text: Pacific }, { id: c, text: Indian }, { id: d, text: Arctic }]
    answer: b
  - id: islands
    type: multi
    prompt: Which of these are islands?
    indicators: [places]
    options: [{ id: a, text: Cuba }, { id: b, text: Peru }, { id: c, text: Malta }, { id: d, text: Chad }]
    answer: [a, c]
  - { id: zurich, type: boolean, prompt: Zurich is the capital of Switzerland., indicators: [places], answer: false }
  - id: pairs
    type: match
    prompt: Match each country with its capital.
    indicators: [places]
    answer: { Italy: Rome, Spain: Madrid, Kenya: Nairobi, Japan: Tokyo }
