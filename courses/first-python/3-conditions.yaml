misconceptions:
  - id: boundary
    indicator: conditions
    title: Puts the boundary on the wrong side
    explanation: "`<` and `>` are false when both sides are equal, and `<=` and `>=` are true. Decide which side the boundary itself belongs to."

questions:
  - id: pass-mark
    type: code
    language: python
    indicators: [conditions]
    prompt: Read a score. Print `Pass` if it is 50 or more, and `Try again` if it is not.
    starter: |
      score = int(input())
    answer: |
      score = int(input())
      if score >= 50:
          print("Pass")
      else:
          print("Try again")
    tests:
      - { id: high, stdin: "80", stdout: Pass }
      - id: low
        stdin: "20"
        stdout: Try again
        feedback: Only one of the two lines may be printed. Put one under `if` and the other under `else`.
      - { id: on-the-mark, stdin: "50", stdout: Pass, hidden: true, misconception: boundary }
      - id: just-below
        stdin: "49"
        stdout: Try again
        hidden: true
        feedback: Try your program on the highest score that should not pass.
    hints:
      - You need an `if` with a comparison, and an `else`. Each ends in a colon, and has an indented line below it.
      - Which comparison means “at least”?
    solution: Write `if score >= 50:` with `print("Pass")` indented below it, and then `else:` with `print("Try again")`.

  - id: on-the-boundary
    type: choice
    indicators: [conditions]
    prompt: |
      What does this print?

      ```python
      age = 18
      if age > 18:
          print("A")
      else:
          print("B")
      ```
    options:
      - { id: a, text: "`A`", misconception: boundary }
      - { id: b, text: "`B`" }
      - { id: c, text: Both letters, feedback: "Python runs the lines under `if` or those under `else`, and never both." }
    answer: b
    hints: ["Put the value in the place of `age`, and read the condition aloud."]

  - id: mend-if
    type: code
    language: python
    indicators: [conditions]
    prompt: This program should print `Welcome` for the password `plum`, and `No entry` for any other. Run it, and mend its three mistakes one at a time.
    starter: |
      word = input()
      if word = "plum":
          print("Welcome")
      else
      print("No entry")
    answer: |
      word = input()
      if word == "plum":
          print("Welcome")
      else:
          print("No entry")
    tests:
      - id: right
        stdin: plum
        stdout: Welcome
        feedback: A line that is not indented runs whatever the password is.
      - { id: wrong, stdin: pear, stdout: No entry }
    hints: ["Check the sign that compares, the end of each `if` and `else` line, and the indent of the line below it."]
    solution: Line 2 needs `==` to compare. Line 4 needs a colon after `else`. Line 5 must be indented, so that it belongs to `else`.

  - id: water
    type: code
    language: python
    indicators: [conditions]
    difficulty: hard
    prompt: Read a temperature in whole degrees. Print `ice` if it is below 0, `steam` if it is 100 or more, and `water` otherwise.
    answer: |
      degrees = int(input())
      if degrees < 0:
          print("ice")
      elif degrees >= 100:
          print("steam")
      else:
          print("water")
    tests:
      - id: cold
        stdin: "-5"
        stdout: ice
        feedback: Print just one word. With `if`, `elif` and `else`, only one of the three cases runs.
      - { id: mild, stdin: "20", stdout: water }
      - { id: hot, stdin: "120", stdout: steam, feedback: "Python takes the first condition that is true, so check their order." }
      - { id: freezing, stdin: "0", stdout: water, hidden: true, misconception: boundary }
      - { id: boiling, stdin: "100", stdout: steam, hidden: true, misconception: boundary }
    hints:
      - Three cases need `if`, `elif` and `else`.
      - Before you hand it in, run it on both boundaries.
    solution: Test `degrees < 0` with `if` and `degrees >= 100` with `elif`. All that is left for `else` is water.

  - id: at-most
    type: choice
    indicators: [conditions]
    prompt: A bag may weigh at most 20 kg. Which condition is true for just the bags that are allowed?
    options:
      - { id: a, text: "`weight < 20`", misconception: boundary }
      - { id: b, text: "`weight >= 20`", feedback: That is true for a bag of 30 kg. }
      - { id: c, text: "`weight <= 20`" }
    answer: c
    hints: ["Try each condition on bags of 19, 20 and 21 kg."]

  - id: first-true
    type: choice
    indicators: [conditions]
    prompt: |
      What does this print?

      ```python
      size = 12
      if size > 5:
          print("big")
      elif size > 10:
          print("huge")
      ```
    options:
      - { id: a, text: "`big`" }
      - { id: b, text: "`huge`", feedback: Python does not look for the best fit. It tries the conditions from the top. }
      - { id: c, text: Both words, feedback: An `elif` is tried only if the conditions above it were false. }
    answer: a
    hints: [Follow the program from the top. What happens to the other cases once a condition is true?]

  - id: postage
    type: number
    indicators: [conditions]
    difficulty: easy
    variables: { limit: { from: 20, to: 60, step: 5 }, postage: { from: 3, to: 8 } }
    prompt: |
      What does this print?

      ```python
      cost = {{limit}}
      if cost <= {{limit}}:
          cost = cost + {{postage}}
      print(cost)
      ```
    answer: limit + postage
    alternatives: [{ answer: limit, misconception: boundary }]
    hints: [Decide first whether the condition is true. The indented line runs only if it is.]

tasks:
  - id: conditions-quiz
    type: quiz
    title: One way or the other
    requires: [conditions-lesson]
    questions: [mend-if, on-the-boundary, pass-mark, water]
    minutes: 12
