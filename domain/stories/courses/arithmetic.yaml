# Three skills in a chain, each with a lesson and a bank of questions. The only quiz is the diagnostic.
id: arithmetic
title: Arithmetic
language: en
diagnostic: start
competencies:
  - id: numbers
    title: Whole numbers
    indicators:
      - { id: add, title: Adds }
      - { id: multiply, title: Multiplies, requires: [add] }
      - { id: divide, title: Divides, requires: [multiply] }
goals:
  - { id: sums, title: Do sums in your head, targets: { add: 2, multiply: 2, divide: 2 } }
tasks:
  - { id: start, type: quiz, title: "Where are you now?", questions: [add1, mul1, div1] }
  - { id: adding-up, type: lesson, title: Adding up, indicators: [add], body: "Add the tens, and then the ones." }
  - { id: times-tables, type: lesson, title: Times tables, indicators: [multiply], body: To multiply is to add again and again. }
  - { id: sharing-out, type: lesson, title: Sharing out, indicators: [divide], body: To divide is to undo a multiplication. }
questions:
  - { id: add1, type: number, prompt: "What is 17 + 28?", indicators: [add], answer: 45 }
  - { id: add2, type: number, prompt: "What is 16 + 29?", indicators: [add], answer: 45 }
  - { id: add3, type: number, prompt: "What is 14 + 32?", indicators: [add], answer: 46 }
  - { id: add4, type: number, prompt: "What is 18 + 29?", indicators: [add], answer: 47 }
  - { id: add5, type: number, prompt: "What is 17 + 26?", indicators: [add], answer: 43 }
  - { id: add6, type: number, prompt: "What is 13 + 34?", indicators: [add], answer: 47 }
  - { id: add7, type: number, prompt: "What is 15 + 33?", indicators: [add], answer: 48 }
  - { id: add8, type: number, prompt: "What is 19 + 31?", indicators: [add], answer: 50 }
  - { id: add9, type: number, prompt: "What is 16 + 32?", indicators: [add], answer: 48 }
  - { id: add10, type: number, prompt: "What is 18 + 35?", indicators: [add], answer: 53 }
  - { id: add11, type: number, prompt: "What is 17 + 33?", indicators: [add], answer: 50 }
  - { id: add12, type: number, prompt: "What is 14 + 36?", indicators: [add], answer: 50 }
  - { id: mul1, type: number, prompt: "What is 7 × 8?", indicators: [multiply], answer: 56 }
  - { id: mul2, type: number, prompt: "What is 6 × 9?", indicators: [multiply], answer: 54 }
  - { id: mul3, type: number, prompt: "What is 4 × 12?", indicators: [multiply], answer: 48 }
  - { id: mul4, type: number, prompt: "What is 8 × 9?", indicators: [multiply], answer: 72 }
  - { id: mul5, type: number, prompt: "What is 7 × 6?", indicators: [multiply], answer: 42 }
  - { id: mul6, type: number, prompt: "What is 3 × 14?", indicators: [multiply], answer: 42 }
  - { id: mul7, type: number, prompt: "What is 5 × 13?", indicators: [multiply], answer: 65 }
  - { id: mul8, type: number, prompt: "What is 9 × 11?", indicators: [multiply], answer: 99 }
  - { id: mul9, type: number, prompt: "What is 6 × 12?", indicators: [multiply], answer: 72 }
  - { id: mul10, type: number, prompt: "What is 8 × 15?", indicators: [multiply], answer: 120 }
  - { id: mul11, type: number, prompt: "What is 7 × 13?", indicators: [multiply], answer: 91 }
  - { id: mul12, type: number, prompt: "What is 4 × 16?", indicators: [multiply], answer: 64 }
  - { id: div1, type: number, prompt: "What is 64 ÷ 8?", indicators: [divide], answer: 8 }
  - { id: div2, type: number, prompt: "What is 63 ÷ 9?", indicators: [divide], answer: 7 }
  - { id: div3, type: number, prompt: "What is 60 ÷ 12?", indicators: [divide], answer: 5 }
  - { id: div4, type: number, prompt: "What is 81 ÷ 9?", indicators: [divide], answer: 9 }
  - { id: div5, type: number, prompt: "What is 48 ÷ 6?", indicators: [divide], answer: 8 }
  - { id: div6, type: number, prompt: "What is 56 ÷ 14?", indicators: [divide], answer: 4 }
  - { id: div7, type: number, prompt: "What is 78 ÷ 13?", indicators: [divide], answer: 6 }
  - { id: div8, type: number, prompt: "What is 110 ÷ 11?", indicators: [divide], answer: 10 }
  - { id: div9, type: number, prompt: "What is 84 ÷ 12?", indicators: [divide], answer: 7 }
  - { id: div10, type: number, prompt: "What is 135 ÷ 15?", indicators: [divide], answer: 9 }
  - { id: div11, type: number, prompt: "What is 104 ÷ 13?", indicators: [divide], answer: 8 }
  - { id: div12, type: number, prompt: "What is 80 ÷ 16?", indicators: [divide], answer: 5 }
