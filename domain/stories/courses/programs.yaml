# Code questions of each sort, an exam, and a project that tests judge.
id: programs
title: First programs
language: en
competencies:
  - id: python
    title: Python
    indicators: [{ id: functions, title: Writes functions }]
goals:
  - { id: coder, title: Write small programs, targets: { functions: 2 } }
misconceptions:
  - { id: input-is-number, indicator: functions, title: Takes input for a number, explanation: "`input()` gives text, even for digits." }
tasks:
  - { id: halving, type: quiz, title: Halving, questions: [half] }
  - { id: doubling, type: quiz, title: Doubling, questions: [double], remedies: [input-is-number] }
  - { id: tripling, type: quiz, title: Tripling, questions: [triple] }
  - { id: unseen, type: quiz, title: Unseen tests, questions: [largest] }
  - { id: final, type: quiz, title: Final, exam: true, questions: [negate] }
  - { id: later, type: quiz, title: Later, opens: "2027-01-01", questions: [square] }
  - id: greeter
    type: project
    title: A greeter
    deliverables: [{ id: program, type: text }]
    rubric:
      - id: greets
        text: Greets by name
        indicator: functions
        check:
          type: tests
          deliverable: program
          language: python
          tests:
            - { id: ann, stdin: Ann, stdout: "Hello, Ann", feedback: Mind the comma. }
            - { id: long-name, stdin: Maximilian, stdout: "Hello, Maximilian", hidden: true }
questions:
  - id: half
    type: code
    language: python
    indicators: [functions]
    prompt: Write `half(n)`.
    starter: "def half(n):"
    answer: "def half(n): return n / 2"
    tests:
      - { id: even, code: assert half(4) == 2 }
      - { id: odd, code: assert half(7) == 3.5, hidden: true, feedback: Not every number is even. }
  - id: double
    type: code
    language: python
    indicators: [functions]
    prompt: Read a number, and print twice that.
    answer: print(2 * int(input()))
    tests:
      - { id: four, stdin: "4", stdout: "8", misconception: input-is-number }
      - { id: zero, stdin: "0", stdout: "0" }
  - id: triple
    type: code
    language: python
    indicators: [functions]
    prompt: Read a number, and print three times that.
    answer: print(3 * int(input()))
    tests: [{ id: four, stdin: "4", stdout: "12", misconception: input-is-number }]
  - id: largest
    type: code
    language: python
    indicators: [functions]
    prompt: Write `largest(numbers)`.
    answer: "def largest(numbers): return max(numbers)"
    tests: [{ id: negatives, code: "assert largest([-3, -1]) == -1", hidden: true }]
  - id: negate
    type: code
    language: python
    indicators: [functions]
    prompt: Write `negate(n)`.
    answer: "def negate(n): return -n"
    tests: [{ id: one, code: assert negate(1) == -1 }]
  - id: square
    type: code
    language: python
    indicators: [functions]
    prompt: Write `square(n)`.
    answer: "def square(n): return n * n"
    tests: [{ id: three, code: assert square(3) == 9 }]
