misconceptions:
  - id: input-is-number
    indicator: input
    title: Takes input for a number
    explanation: "`input()` gives text, even if the user types digits. `+` joins texts and `*` repeats them, so use `int` before you calculate."

questions:
  - id: greet
    type: code
    language: python
    indicators: [input]
    difficulty: easy
    prompt: Read a name, and greet that person. For the input `Ada`, print `Hello, Ada!`
    starter: |
      name = input()
    answer: |
      name = input()
      print("Hello, " + name + "!")
    tests:
      - id: ada
        stdin: Ada
        stdout: Hello, Ada!
        feedback: Remember that a comma in `print` adds a space, and `+` adds none.
      - id: another-name
        stdin: Minh Anh
        stdout: Hello, Minh Anh!
        hidden: true
        feedback: Your program must greet whoever is named in the input, so print the variable.
    hints:
      - "The line has three pieces: a text, the name, and another text."
      - Join the pieces with `+`. The space after the comma belongs inside the first text.
    solution: '`print("Hello, " + name + "!")` joins the three pieces, and adds no space of its own.'

  - id: joined-digits
    type: choice
    indicators: [input]
    prompt: |
      The user types `4` and then `5`. What does this print?

      ```python
      a = input()
      b = input()
      print(a + b)
      ```
    options:
      - { id: a, text: "`9`", misconception: input-is-number }
      - { id: b, text: "`4 5`", feedback: "`+` puts no space between the things that it joins." }
      - { id: c, text: "`45`" }
    answer: c
    hints: ["What kind of value does `input()` give, and what does `+` do with two of those?"]

  - id: next-year
    type: code
    language: python
    indicators: [input]
    prompt: "Read an age, and say how old that person will be next year. For the input `12`, print `Next year: 13`."
    starter: |
      age = input()
    answer: |
      age = int(input())
      print("Next year:", age + 1)
    tests:
      - { id: twelve, stdin: "12", stdout: "Next year: 13" }
      - id: another-age
        stdin: "99"
        stdout: "Next year: 100"
        hidden: true
        feedback: Work the answer out from the input, so that it is right for any age.
    hints:
      - "`age` holds a text. You need a number before you can add 1."
      - "`int(age)` is that number. Give the label and the sum to `print` with a comma between them."
    solution: '`age = int(input())` makes the input a number. Then `print("Next year:", age + 1)` prints the label and the sum.'

  - id: add-two
    type: code
    language: python
    indicators: [input]
    prompt: Read two whole numbers, each on its own line, and print their sum.
    answer: |
      first = int(input())
      second = int(input())
      print(first + second)
    tests:
      - id: small
        stdin: "2\n3"
        stdout: "5"
        feedback: "`+` adds numbers but joins texts, and `input()` gives a text."
      - id: negative
        stdin: "10\n-4"
        stdout: "6"
        hidden: true
        feedback: Work the sum out from the input, so that it is right for any two numbers.
    hints:
      - Call `input()` twice, and keep each line in a variable of its own.
      - Turn each line into a number with `int` before you add.
    solution: Read each number with `int(input())` into `first` and `second`, and then `print(first + second)`.

  - id: repeated-text
    type: choice
    indicators: [input]
    prompt: The user types `7`. What does `print(input() * 2)` print?
    options:
      - { id: a, text: "`77`" }
      - { id: b, text: "`14`", misconception: input-is-number }
      - { id: c, text: An error, feedback: "Python cannot add a number to a text, but `*` does have a meaning for text." }
    answer: a
    hints: [The lesson has a table of what `+` and `*` do with text.]

  - id: to-number
    type: text
    indicators: [input]
    prompt: Which function turns the text `"42"` into a whole number? Type only its name.
    answer: [int, int()]
    alternatives:
      - { answer: str, feedback: "That goes the other way, from a number to a text." }
      - { answer: float, feedback: That gives a number with a decimal point. }
    hints: ["Its name is short for “integer”, which means a whole number."]

  - id: text-then-number
    type: number
    indicators: [input]
    variables: { first: { from: 1, to: 9 }, second: { from: 1, to: 9 } }
    prompt: |
      The user types `{{first}}` and then `{{second}}`. What does this print?

      ```python
      both = input() + input()
      print(int(both) + 1)
      ```
    answer: first * 10 + second + 1
    alternatives: [{ answer: first + second + 1, misconception: input-is-number }]
    hints: [Work out what is in `both` before `int` sees it.]

tasks:
  - id: input-quiz
    type: quiz
    title: Ask and answer
    requires: [input-lesson]
    questions: [greet, joined-digits, next-year, add-two]
    minutes: 10
