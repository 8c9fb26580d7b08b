# Two skills, of which the second rests on the first. Each has a lesson, a quiz, a misconception and spare questions.
id: fractions
title: Fractions
language: en
policy: { llmMarks: trusted }
contact: mentors@example.org
competencies:
  - id: fractions
    title: Working with fractions
    indicators:
      - { id: compare, title: Compares fractions }
      - { id: add, title: Adds unlike fractions, requires: [compare] }
goals:
  - { id: basics, title: Use fractions with ease, targets: { compare: 2, add: 2 } }
misconceptions:
  - id: bigger-bottom
    indicator: compare
    title: A bigger denominator makes a bigger fraction
    explanation: More pieces from the same whole are smaller pieces.
  - id: add-across
    indicator: add
    title: Adds tops and bottoms
    explanation: The denominator is the size of a piece, not a count to add.
tasks:
  - id: parts
    type: lesson
    title: Parts of a whole
    body: Cut a cake into equal pieces. The bottom number counts the pieces, and the top number those that you take.
    remedies: [bigger-bottom]
  - id: comparing
    type: quiz
    title: Comparing
    questions: [cmp1, cmp2, cmp3]
    hints: [Draw each fraction as a bar of the same length.]
    example: A pizza shared by 6 gives bigger slices than one shared by 11.
  - id: same-pieces
    type: lesson
    title: Same-sized pieces
    body: Before adding, cut both wholes into pieces of one size. Then add the counts and keep the size.
    remedies: [add-across]
  - { id: adding, type: quiz, title: Adding, questions: [add1, add2, add3] }
  - { id: in-words, type: quiz, title: In your own words, questions: [why] }
knowledge:
  payment:
    invoice: Invoices are under Account, then Payments.
  common_questions:
    - { q: "Can I take a quiz again?", a: "Yes. Open it from the list of tasks." }
    - { q: "Где найти сертификат?", a: "Сертификат появится в профиле после окончания курса." }
    - { q: "Làm sao đổi mật khẩu?", a: "Vào Hồ sơ, rồi chọn Mật khẩu." }
questions:
  - id: why
    type: open
    prompt: Why do fractions need the same denominator before you add them?
    indicators: [add]
    answer: Only pieces of equal size can be counted together.
    criteria: [Says that the denominator is the size of a piece]
  - id: cmp1
    type: choice
    prompt: Which is larger, 1/3 or 1/5?
    indicators: [compare]
    options: [{ id: a, text: 1/3 }, { id: b, text: 1/5, misconception: bigger-bottom }, { id: c, text: neither }]
    answer: a
  - id: cmp2
    type: choice
    prompt: Which is larger, 1/4 or 1/7?
    indicators: [compare]
    options: [{ id: a, text: neither }, { id: b, text: 1/4 }, { id: c, text: 1/7, misconception: bigger-bottom }]
    answer: b
  - id: cmp3
    type: choice
    prompt: Which is larger, 1/2 or 1/9?
    indicators: [compare]
    options: [{ id: a, text: 1/9, misconception: bigger-bottom }, { id: b, text: neither }, { id: c, text: 1/2 }]
    answer: c
  - id: cmp4
    type: choice
    prompt: Which is larger, 1/6 or 1/8?
    indicators: [compare]
    options: [{ id: a, text: 1/6 }, { id: b, text: 1/8, misconception: bigger-bottom }, { id: c, text: neither }]
    answer: a
  - id: cmp5
    type: choice
    prompt: Which is larger, 1/5 or 1/10?
    indicators: [compare]
    options: [{ id: a, text: neither }, { id: b, text: 1/5 }, { id: c, text: 1/10, misconception: bigger-bottom }]
    answer: b
  - id: cmp6
    type: choice
    prompt: Which is larger, 1/7 or 1/12?
    indicators: [compare]
    options: [{ id: a, text: 1/12, misconception: bigger-bottom }, { id: b, text: neither }, { id: c, text: 1/7 }]
    answer: c
  - id: add1
    type: choice
    prompt: What is 1/2 + 1/3?
    indicators: [add]
    options: [{ id: a, text: 5/6 }, { id: b, text: 2/5, misconception: add-across }, { id: c, text: 1/6 }]
    answer: a
  - id: add2
    type: choice
    prompt: What is 1/3 + 1/4?
    indicators: [add]
    options: [{ id: a, text: 1/12 }, { id: b, text: 7/12 }, { id: c, text: 2/7, misconception: add-across }]
    answer: b
  - id: add3
    type: choice
    prompt: What is 1/2 + 1/5?
    indicators: [add]
    options: [{ id: a, text: 2/7, misconception: add-across }, { id: b, text: 1/10 }, { id: c, text: 7/10 }]
    answer: c
  - id: add4
    type: choice
    prompt: What is 1/4 + 1/5?
    indicators: [add]
    options: [{ id: a, text: 9/20 }, { id: b, text: 2/9, misconception: add-across }, { id: c, text: 1/20 }]
    answer: a
  - id: add5
    type: choice
    prompt: What is 1/3 + 1/5?
    indicators: [add]
    options: [{ id: a, text: 1/15 }, { id: b, text: 8/15 }, { id: c, text: 2/8, misconception: add-across }]
    answer: b
  - id: add6
    type: choice
    prompt: What is 1/2 + 1/7?
    indicators: [add]
    options: [{ id: a, text: 2/9, misconception: add-across }, { id: b, text: 1/14 }, { id: c, text: 9/14 }]
    answer: c
  - id: add7
    type: choice
    prompt: What is 1/3 + 1/7?
    indicators: [add]
    options: [{ id: a, text: 10/21 }, { id: b, text: 2/10, misconception: add-across }, { id: c, text: 1/21 }]
    answer: a
  - id: add8
    type: choice
    prompt: What is 1/4 + 1/7?
    indicators: [add]
    options: [{ id: a, text: 1/28 }, { id: b, text: 11/28 }, { id: c, text: 2/11, misconception: add-across }]
    answer: b
  - id: add9
    type: choice
    prompt: What is 1/5 + 1/6?
    indicators: [add]
    options: [{ id: a, text: 2/11, misconception: add-across }, { id: b, text: 1/30 }, { id: c, text: 11/30 }]
    answer: c
