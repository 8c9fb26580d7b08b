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

# A level rises on three independent pieces of evidence, so give each skill many questions.
goals:
  - { id: basics, title: Know the basics, targets: { capitals: 2 } }

# These files hold the questions. Each may be a spreadsheet, or a bank from Moodle.
banks: [questions.csv]

# Each file in the folder "lessons" is a task too.
tasks:
  - { id: quiz, type: quiz, title: Check yourself, requires: [five-capitals], from: [capitals], pick: 3 }
