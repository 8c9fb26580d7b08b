# yaml-language-server: $schema=.schema.json
id: $ID
title: $TITLE
language: $LANGUAGE

# An indicator is one skill that can be seen in a learner's work.
competencies:
  - id: geography
    title: Geography
    indicators:
      - { id: capitals, title: Names European capitals }

# A level rises on three independent pieces of evidence, so give each indicator many questions.
goals:
  - { id: basics, title: Know the basics, targets: { capitals: 2 } }

questions:
  - id: france
    type: text
    indicators: [capitals]
    prompt: What is the capital of France?
    answer: [Paris]
    hints: [It lies on the Seine.]
  - id: switzerland
    type: choice
    indicators: [capitals]
    prompt: Where does the Swiss government sit?
    options:
      - { id: a, text: Zurich, feedback: The largest city is not always the capital. }
      - { id: b, text: Bern }
      - { id: c, text: Geneva }
    answer: b
  - id: south
    type: match
    indicators: [capitals]
    prompt: Match each country with its capital.
    answer: { Italy: Rome, Spain: Madrid, Portugal: Lisbon }

tasks:
  - id: lesson
    type: lesson
    title: Five capitals
    indicators: [capitals]
    body: France has **Paris**, Switzerland **Bern**, Italy **Rome**, Spain **Madrid** and Portugal **Lisbon**.
  - id: quiz
    type: quiz
    title: Check yourself
    requires: [lesson]
    questions: [france, switzerland, south]
