# For support: two lessons of which one is locked, deadlines, a question with steps, an exam, and a small knowledge base.
id: pages
title: Web pages
language: en
timeZone: UTC
contact: mentors@example.org
competencies:
  - id: web
    title: Making web pages
    indicators: [{ id: html, title: Writes HTML }]
goals:
  - { id: online, title: Put a page online, tasks: [tags, homepage, final] }
knowledge:
  faq:
    - { q: "Can I pause the course or take a break?", a: "Yes, under Profile. Reminders stop and your progress is kept." }
    - { q: "Can I submit a project again?", a: "Yes. Mend what the feedback lists and hand it in again." }
    - { q: "Does hosting cost money?", a: "No. GitHub Pages is free for public repositories." }
    - { q: My images or pictures do not show, a: "Check that `src` has the file's exact name." }
tasks:
  - id: basics
    type: lesson
    title: How a page is built
    indicators: [html]
    body: |
      ## Order

      A browser draws elements from the top of the file down. A heading that is written after a picture stands below it.

      ## Links

      The attribute href holds a link's address.
  - id: forms
    type: lesson
    title: Forms
    indicators: [html]
    requires: [tags]
    body: A checkbox lets a visitor tick several choices in a form.
  - { id: tags, type: quiz, title: Tags, questions: [paragraph, link], due: 2026-10-09 }
  - id: homepage
    type: project
    title: Your homepage
    requires: [tags]
    due: 2026-10-20
    deliverables: [{ id: site, type: url }]
    rubric: [{ id: opens, text: The page opens for anyone, indicator: html, check: { type: reachable, deliverable: site } }]
  - { id: final, type: quiz, title: Final exam, exam: true, questions: [list] }
questions:
  - { id: paragraph, type: text, prompt: "Which tag makes a paragraph?", indicators: [html], answer: [p] }
  - id: link
    type: text
    prompt: Which attribute holds a link's address?
    indicators: [html]
    answer: [href]
    feedback: { src: That one fetches a file into the page. A link only points at one. }
    steps: [{ id: name, prompt: A link is a reference to hypertext. Shorten those two words. }]
  - { id: list, type: text, prompt: "Which tag opens a numbered list?", indicators: [html], answer: [ol] }
