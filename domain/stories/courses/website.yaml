# A project on two skills. Rules check three of its criteria, and the fourth needs the LLM or a mentor.
id: website
title: Your first website
language: en
policy: { llmMarks: trusted }
competencies:
  - id: web
    title: Making web pages
    indicators:
      - { id: html, title: Writes HTML }
      - { id: publish, title: Publishes a site, requires: [html] }
goals:
  - { id: online, title: Put a page online, tasks: [homepage] }
misconceptions:
  - id: bold-heading
    indicator: html
    title: Bold text is a heading
    explanation: Bold only changes how text looks. A heading tells browsers and screen readers what the page is about.
tasks:
  - id: homepage
    type: project
    title: Your homepage
    starter: <!doctype html><title>My page</title>
    hints: [Start with the heading.]
    example: <h1>Sam's bakery</h1><p>Fresh bread every day.</p>
    deliverables: [{ id: site, type: url }, { id: notes, type: text }]
    rubric:
      - { id: opens, text: The page opens for anyone, indicator: publish, check: { type: reachable, deliverable: site } }
      - id: heading
        text: It has a main heading
        indicator: html
        required: true
        misconception: bold-heading
        check: { type: selector, deliverable: site, selector: h1 }
      - { id: pictures, text: It shows two pictures, indicator: html, check: { type: selector, deliverable: site, selector: img, min: 2 } }
      - { id: choices, text: The notes explain your choice of tags, indicator: html, weight: 2 }
  - { id: tags, type: quiz, title: Tags, questions: [link, picture, paragraph] }
questions:
  - { id: link, type: text, prompt: "Which attribute holds a link's address?", indicators: [html], answer: [href] }
  - { id: picture, type: text, prompt: "Which tag shows a picture?", indicators: [html], answer: [img, <img>] }
  - { id: paragraph, type: text, prompt: "Which tag makes a paragraph?", indicators: [html], answer: [p, <p>] }
