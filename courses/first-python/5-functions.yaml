misconceptions:
  - id: print-for-return
    indicator: functions
    title: Prints a result instead of returning it
    explanation: "`print` only shows a value. To hand it back to the line that called the function, use `return`. Without that, the call gives `None`."

questions:
  - id: double
    type: code
    language: python
    indicators: [functions]
    difficulty: easy
    prompt: Write a function `double(n)` that returns twice `n`.
    starter: |
      def double(n):
    answer: |
      def double(n):
          return n * 2
    tests:
      - id: returns
        code: assert double(4) is not None
        misconception: print-for-return
        feedback: Your function hands nothing back. `print` only shows a value, and `return` gives it to the caller.
      - { id: four, code: assert double(4) == 8 }
      - id: negative
        code: assert double(-3) == -6
        hidden: true
        feedback: Work the result out from `n`, so that it is right for any number.
    hints:
      - The function needs one indented line, which works out the result and hands it back.
      - The word that hands a value back is `return`.
    solution: Below `def double(n):`, indent the line `return n * 2`.

  - id: what-is-kept
    type: choice
    indicators: [functions]
    prompt: |
      What is in `result` after this has run?

      ```python
      def add(a, b):
          print(a + b)

      result = add(2, 3)
      ```
    options:
      - { id: a, text: "`5`", misconception: print-for-return }
      - { id: b, text: '`"5"`', misconception: print-for-return }
      - { id: c, text: "`None`" }
    answer: c
    hints: [Look for the line that hands a value back.]

  - id: larger
    type: code
    language: python
    indicators: [functions]
    prompt: Write a function `larger(a, b)` that returns the larger of two numbers. If they are equal, it returns that number.
    answer: |
      def larger(a, b):
          if a > b:
              return a
          return b
    tests:
      - { id: first, code: "assert larger(9, 2) == 9" }
      - { id: second, code: "assert larger(3, 7) == 7" }
      - id: equal
        code: assert larger(5, 5) == 5
        hidden: true
        feedback: What does your function return when neither number is larger?
    hints:
      - Start with `def`, the name, both parameters in brackets, and a colon.
      - Compare the two with `if`. Every way through the function must reach a `return`.
    solution: Under `if a > b:` write `return a`. After the `if`, write `return b`, which also serves when the two are equal.

  - id: count-passes
    type: code
    language: python
    indicators: [functions]
    difficulty: hard
    prompt: Write a function `count_passes(scores)` that returns how many of the scores in a list are 50 or more.
    starter: |
      def count_passes(scores):
          count = 0
    answer: |
      def count_passes(scores):
          count = 0
          for score in scores:
              if score >= 50:
                  count = count + 1
          return count
    tests:
      - { id: one, code: "assert count_passes([70]) == 1" }
      - id: several
        code: assert count_passes([80, 20, 65]) == 2
        feedback: Count each score that passes, and no other. A `return` inside the loop ends the function too early.
      - { id: on-the-mark, code: "assert count_passes([50, 49]) == 1", hidden: true, misconception: boundary }
      - id: empty
        code: assert count_passes([]) == 0
        hidden: true
        feedback: Your function must return a count even if the loop has nothing to go through.
    hints:
      - Go through the list with `for`, and look at each score with `if`.
      - Add 1 to `count` for each score that passes. Return it once the loop is over.
    solution: Inside `for score in scores:`, add 1 to `count` if `score >= 50`. Then `return count`, with the same indent as `for`.

  - id: hand-back
    type: choice
    indicators: [functions]
    prompt: Which line completes `def half(n):` so that `half(10) + 1` is 6?
    options:
      - { id: a, text: "`return n / 2`" }
      - { id: b, text: "`print(n / 2)`", misconception: print-for-return }
      - { id: c, text: "`n / 2`", feedback: "That works the value out, and then does nothing with it." }
    answer: a
    hints: [The line that calls `half` needs a value to add 1 to.]

  - id: two-calls
    type: number
    indicators: [functions]
    variables: { start: { from: 2, to: 9 } }
    prompt: |
      What does this print?

      ```python
      def triple(n):
          return n * 3

      print(triple(triple({{start}})))
      ```
    answer: start * 9
    alternatives: [{ answer: start * 3, feedback: That is what the inner call returns. It then goes into the outer call. }]
    hints: ["Work out the inner call first, and put its result in its place."]

tasks:
  - id: functions-quiz
    type: quiz
    title: Call and return
    requires: [functions-lesson]
    questions: [double, what-is-kept, larger, count-passes]
    minutes: 12
