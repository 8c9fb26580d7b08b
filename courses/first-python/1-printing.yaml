misconceptions:
  - id: name-in-quotes
    indicator: printing
    title: Expects a name in quotes to give its value
    explanation: Whatever stands between quotes is text, and is printed letter for letter. A variable gives its value only outside quotes.

questions:
  - id: hello
    type: code
    language: python
    indicators: [printing]
    difficulty: easy
    prompt: Write a program that prints `Hello, world!`
    answer: |
      print("Hello, world!")
    tests:
      - id: greeting
        stdout: Hello, world!
        feedback: Only `print` shows a text, and every capital, comma and space in it counts.
    hints:
      - The instruction that shows something is `print`. What it shows goes in brackets after it.
      - Text needs quotes around it, as in `print("Good morning")`.
    solution: '`print("Hello, world!")` has the text between quotes, and the quotes between brackets.'

  - id: quoted-name
    type: choice
    indicators: [printing]
    prompt: |
      What does this print?

      ```python
      pet = "cat"
      print("pet")
      ```
    options:
      - { id: a, text: "`cat`", misconception: name-in-quotes }
      - { id: b, text: "`pet`" }
      - { id: c, text: '`"pet"`', feedback: Quotes only mark where a text starts and ends. They are not printed. }
    answer: b
    hints: [Look at what stands in the brackets of `print`. Is it a name or a text?]

  - id: new-value
    type: number
    indicators: [printing]
    variables: { start: { from: 3, to: 9 }, more: { from: 2, to: 6 } }
    prompt: |
      What does this print?

      ```python
      score = {{start}}
      score = score + {{more}}
      score = score * 2
      print(score)
      ```
    answer: (start + more) * 2
    alternatives:
      - { answer: start, feedback: That is only its first value. Each `=` stores a new value in the place of the old one. }
      - { answer: start * 2, feedback: The third line uses the value that the second line has just stored. }
    hints: [Write down the value of `score` after each line.]

  - id: minutes
    type: code
    language: python
    indicators: [printing]
    prompt: "Add a line that uses the variable `minutes` to print `Minutes: 180`."
    starter: |
      hours = 3
      minutes = hours * 60
    answer: |
      hours = 3
      minutes = hours * 60
      print("Minutes:", minutes)
    tests:
      - id: line
        stdout: "Minutes: 180"
        feedback: The label is text, so it goes in quotes. The variable goes outside them, after a comma.
    hints:
      - "`print` can show a text and a value on one line, if you put a comma between them."
      - The lesson prints `I have 5` with `print("I have", apples)`.
    solution: '`print("Minutes:", minutes)` prints the text, a space, and then the value of the variable.'

  - id: mend-name
    type: code
    language: python
    indicators: [printing]
    prompt: "This program should print `Total: 12`, but it has two mistakes. Run it, read what Python says, and mend them one at a time."
    starter: |
      price = 4
      total = prise * 3
      Print("Total:", total)
    answer: |
      price = 4
      total = price * 3
      print("Total:", total)
    tests:
      - { id: total, stdout: "Total: 12" }
    hints: [Python knows a name only if it is spelt exactly the same each time. Capitals count too.]
    solution: Line 2 has `prise` for `price`, and line 3 has `Print` for `print`.

  - id: print-value
    type: choice
    indicators: [printing]
    prompt: After `age = 30`, which line prints `30`?
    options:
      - { id: a, text: "`print(age)`" }
      - { id: b, text: '`print("age")`', misconception: name-in-quotes }
      - { id: c, text: "`print(Age)`", feedback: "Capitals count, so Python does not know the name `Age`." }
    answer: a
    hints: ["Work out what each line would print, if anything."]

  - id: copied-value
    type: number
    indicators: [printing]
    difficulty: easy
    variables: { first: { from: 2, to: 9 }, second: { from: 10, to: 20 } }
    prompt: |
      What does this print?

      ```python
      a = {{first}}
      b = a
      a = {{second}}
      print(b)
      ```
    answer: first
    alternatives: [{ answer: second, feedback: "`b = a` stores the value that `a` has just then. A later change to `a` leaves `b` alone." }]
    hints: [Write down the values of `a` and `b` after each line.]

  - id: quoted-sum
    type: choice
    indicators: [printing]
    difficulty: easy
    prompt: After `n = 2`, what does `print("n + 1")` print?
    options:
      - { id: a, text: "`3`", misconception: name-in-quotes }
      - { id: b, text: "`2 + 1`", misconception: name-in-quotes }
      - { id: c, text: "`n + 1`" }
    answer: c
    hints: [Look at where the quotes start and end.]

tasks:
  - id: printing-quiz
    type: quiz
    title: Print something
    requires: [printing-lesson]
    questions: [hello, quoted-name, minutes, mend-name]
    minutes: 8
