misconceptions:
  - id: range-end
    indicator: loops
    title: Expects a range to include its end
    explanation: "`range` stops before its second number. To reach a number, the range must end one past it."

questions:
  - id: range-values
    type: choice
    indicators: [loops]
    difficulty: easy
    prompt: Which numbers does `range(2, 5)` count?
    options:
      - { id: a, text: "2, 3, 4, 5", misconception: range-end }
      - { id: b, text: "2, 3, 4" }
      - { id: c, text: "3, 4, 5", feedback: A range starts at its first number. }
    answer: b
    hints: [A range treats its two numbers differently. Only one of them is counted.]

  - id: count-up
    type: code
    language: python
    indicators: [loops]
    prompt: Read a number `n`, and print the numbers from 1 to `n`, each on its own line.
    starter: |
      n = int(input())
    answer: |
      n = int(input())
      for number in range(1, n + 1):
          print(number)
    tests:
      - id: three
        stdin: "3"
        stdout: "1\n2\n3"
        feedback: Look at your first and last lines. A range starts at its first number, and stops before its second.
      - id: seven
        stdin: "7"
        stdout: "1\n2\n3\n4\n5\n6\n7"
        hidden: true
        feedback: Use `n` in your range, so that the program counts to any number.
    hints:
      - Use `for` with a `range`, and print the loop's variable.
      - Where must the range end, if `n` is to be the last number that it counts?
    solution: "`for number in range(1, n + 1):` counts from 1 to `n`. Indent `print(number)` below it."

  - id: countdown
    type: code
    language: python
    indicators: [loops]
    prompt: This program should count down from the input to 1, and then print `Go!`. But it never ends. Run it to see, and then mend it.
    starter: |
      n = int(input())
      while n > 0:
          print(n)
      print("Go!")
    answer: |
      n = int(input())
      while n > 0:
          print(n)
          n = n - 1
      print("Go!")
    tests:
      - id: three
        stdin: "3"
        stdout: "3\n2\n1\nGo!"
        feedback: Inside the loop, print `n` first and make it smaller afterwards.
      - id: zero
        stdin: "0"
        stdout: Go!
        hidden: true
        feedback: With nothing to count, the program should print only its last line.
    hints:
      - The loop ends when `n > 0` becomes false. Which line changes `n`?
      - Add a line that makes `n` smaller by 1, and indent it so that it is inside the loop.
    solution: Add `n = n - 1` below `print(n)`, with the same indent. Each round then brings `n` nearer to 0.

  - id: sum-to
    type: code
    language: python
    indicators: [loops]
    difficulty: hard
    prompt: Read a number `n`, and print the sum of the numbers from 1 to `n`. For `4` that is 1 + 2 + 3 + 4, so print `10`.
    answer: |
      n = int(input())
      total = 0
      for number in range(1, n + 1):
          total = total + number
      print(total)
    tests:
      - id: four
        stdin: "4"
        stdout: "10"
        feedback: Start the total before the loop, and print it once, after the loop. Check too that your range reaches `n`.
      - id: hundred
        stdin: "100"
        stdout: "5050"
        hidden: true
        feedback: Use `n` in your range, so that the sum is right for any number.
    hints:
      - Keep the sum so far in a variable that starts at 0.
      - In each round of the loop, add the loop's variable to it.
    solution: Set `total = 0`. In a loop over `range(1, n + 1)`, do `total = total + number`. Print `total` after the loop, with no indent.

  - id: rounds
    type: number
    indicators: [loops]
    variables: { last: { from: 4, to: 12 } }
    prompt: |
      How many lines does this print?

      ```python
      for number in range(1, {{last}}):
          print("Hi")
      ```
    answer: last - 1
    alternatives: [{ answer: last, misconception: range-end }]
    hints: [Write out the numbers that the range counts.]

  - id: total-order
    type: order
    indicators: [loops]
    prompt: Put these lines in order, so that the program prints the sum of the list once. The indents are not shown.
    answer: ["`total = 0`", "`for price in [3, 5, 2]:`", "`total = total + price`", "`print(total)`"]
    hints: ["Decide for each line whether it belongs before the loop, inside it or after it."]

  - id: running-total
    type: number
    indicators: [loops]
    difficulty: easy
    variables: { first: { from: 2, to: 9 }, second: { from: 2, to: 9 } }
    prompt: |
      What does this print?

      ```python
      total = 10
      for price in [{{first}}, {{second}}]:
          total = total + price
      print(total)
      ```
    answer: 10 + first + second
    alternatives: [{ answer: first + second, feedback: Look at what `total` holds before the loop starts. }]
    hints: [Write down the value of `total` after each round.]

tasks:
  - id: loops-quiz
    type: quiz
    title: Round and round
    requires: [loops-lesson]
    questions: [range-values, count-up, countdown, sum-to]
    minutes: 12
