# Each skill has a lesson in lessons/, and a file here with its misconception, its questions and its quiz.
# A learner is told of the first test that fails, so a test that names a misconception comes after one that shows the rest to be right.
id: first-python
title: Your first Python programs
language: en
contact: mentors@example.org

competencies:
  - id: basics
    title: Programs that ask and answer
    indicators:
      - { id: printing, title: Printing and variables }
      - { id: input, title: Input and numbers, requires: [printing] }
  - id: control
    title: Programs that decide and repeat
    indicators:
      - { id: conditions, title: Conditions, requires: [input] }
      - { id: loops, title: Loops, requires: [conditions] }
      - { id: functions, title: Functions, requires: [loops] }

goals:
  - id: first-program
    title: Write a small program of your own
    targets: { printing: 2, input: 2, conditions: 2, loops: 2, functions: 2 }
    tasks: [cinema]

policy: { solutions: afterAttempts }

knowledge:
  course:
    - q: Do I need to install Python?
      a: No. You type and run every program on this page. To go on after the course, get Python free from python.org.
    - q: Does running my program use an attempt?
      a: No. Run it as often as you like. Only handing in uses an attempt.
    - q: What is a hidden test?
      a: It tries your program on other values when you hand it in. A program that does what the question says will pass it.
