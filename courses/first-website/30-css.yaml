competencies:
  - id: css
    title: { en: Styling with CSS, vi: Tạo kiểu với CSS, ru: Оформление в CSS }
    indicators:
      - { id: selectors, title: { en: Selectors, vi: Bộ chọn, ru: Селекторы }, requires: [text] }
      - { id: boxes, title: { en: The box model, vi: Mô hình hộp, ru: Блочная модель }, requires: [selectors] }
      - { id: layout, title: { en: Layout for any screen, vi: Bố cục cho mọi màn hình, ru: Адаптивная вёрстка }, requires: [boxes] }

misconceptions:
  - id: dot-or-hash
    indicator: selectors
    title: "Mixes up the dot and the hash"
    explanation: "A dot picks a `class`, which many elements can share. A hash picks the one element with that `id`."
  - id: margin-inside
    indicator: boxes
    title: "Swaps margin and padding"
    explanation: "Padding is inside the border and takes the background. Margin is outside, and keeps other elements away."
  - id: flex-on-items
    indicator: layout
    title: "Puts display: flex on the items"
    explanation: "`display: flex` goes on the parent, and arranges that parent's children."

questions:
  - id: selectors-1
    type: choice
    indicators: [selectors]
    prompt: "Which selector picks `<div id=\"menu\">`?"
    options:
      - { id: a, text: "`menu`" }
      - { id: b, text: "`#menu`" }
      - { id: c, text: "`.menu`", misconception: dot-or-hash }
      - { id: d, text: "`div menu`" }
    answer: b
  - id: selectors-2
    type: match
    indicators: [selectors]
    prompt: "Match each selector with what it picks."
    answer: {"h2": "every second-level heading", ".big": "everything with a certain class", "nav a": "links inside the menu"}
  - id: selectors-3
    type: choice
    indicators: [selectors]
    prompt: "Five cards have `class=\"card\"`. Which rule colours them all?"
    options:
      - { id: a, text: "`#card { color: teal; }`", misconception: dot-or-hash }
      - { id: b, text: "`card = teal`" }
      - { id: c, text: "`.card { color: teal; }`" }
      - { id: d, text: "`card { color: teal; }`" }
    answer: c
  - id: selectors-4
    type: text
    indicators: [selectors]
    prompt: "With `p { color: red; }` and later `p { color: green; }`, what colour is a paragraph?"
    answer: ["green"]
  - id: selectors-5
    type: choice
    indicators: [selectors]
    prompt: "What does `#intro` pick?"
    options:
      - { id: a, text: "`<p id=\"intro\">`" }
      - { id: b, text: "`<p class=\"intro\">`", misconception: dot-or-hash }
      - { id: c, text: "`<intro>`" }
      - { id: d, text: "Any text with the word “intro”" }
    answer: a
  - id: selectors-6
    type: choice
    indicators: [selectors]
    prompt: "What does `.warning` pick?"
    options:
      - { id: a, text: "`<p class=\"warning\">`" }
      - { id: b, text: "`<p id=\"warning\">`", misconception: dot-or-hash }
      - { id: c, text: "Any text with the word “warning”" }
      - { id: d, text: "`<warning>`" }
    answer: a
  - id: selectors-7
    type: choice
    indicators: [selectors]
    prompt: "`#price { color: red; }` does nothing to `<b class=\"price\">`. What mends it?"
    options:
      - { id: a, text: "Write `b#price`", misconception: dot-or-hash }
      - { id: b, text: "Write `colour`" }
      - { id: c, text: "Write `.price`" }
      - { id: d, text: "Write `price`" }
    answer: c
  - id: selectors-8
    type: text
    indicators: [selectors]
    prompt: "Type the shortest selector that picks `<li class=\"done\">` by its class."
    answer: [".done"]
    alternatives: [{ answer: "#done", misconception: dot-or-hash }]
  - id: selectors-9
    type: text
    indicators: [selectors]
    prompt: "Type the shortest selector that picks `<nav id=\"top\">` by its id."
    answer: ["#top"]
    alternatives: [{ answer: ".top", misconception: dot-or-hash }]
  - id: selectors-10
    type: text
    indicators: [selectors]
    prompt: "Type the selector for the links inside anything with `class=\"card\"`."
    answer: [".card a"]
    alternatives: [{ answer: "#card a", misconception: dot-or-hash }]

  - id: boxes-1
    type: choice
    indicators: [boxes]
    prompt: "Text touches the border of its box. What do you add?"
    options:
      - { id: a, text: "`padding`" }
      - { id: b, text: "`margin`", misconception: margin-inside }
      - { id: c, text: "`height`" }
      - { id: d, text: "`outline`" }
    answer: a
  - id: boxes-2
    type: number
    indicators: [boxes]
    prompt: "A box has `width: 100px`, `padding: 20px` and a border of 5px. How many pixels wide is it, border included?"
    answer: 150
  - id: boxes-3
    type: choice
    indicators: [boxes]
    prompt: "Two bordered cards touch each other. What moves them apart?"
    options:
      - { id: a, text: "`margin`" }
      - { id: b, text: "`padding`", misconception: margin-inside }
      - { id: c, text: "`color`" }
      - { id: d, text: "`width`" }
    answer: a
  - id: boxes-4
    type: number
    indicators: [boxes]
    prompt: "A box has `box-sizing: border-box`, `width: 300px` and `padding: 25px`. How many pixels wide is its content?"
    answer: 250
  - id: boxes-5
    type: choice
    indicators: [boxes]
    prompt: "Which layer shows the element's background colour?"
    options:
      - { id: a, text: "Margin", misconception: margin-inside }
      - { id: b, text: "Neither padding nor margin" }
      - { id: c, text: "Padding" }
      - { id: d, text: "Only the border" }
    answer: c
  - id: boxes-6
    type: choice
    indicators: [boxes]
    prompt: "Which order runs from the inside out?"
    options:
      - { id: a, text: "Border, content, padding, margin" }
      - { id: b, text: "Content, padding, border, margin" }
      - { id: c, text: "Content, margin, border, padding", misconception: margin-inside }
      - { id: d, text: "Padding, content, margin, border" }
    answer: b
  - id: boxes-7
    type: choice
    indicators: [boxes]
    prompt: "A button's coloured area should be larger around its word. What do you raise?"
    options:
      - { id: a, text: "`opacity`" }
      - { id: b, text: "`padding`" }
      - { id: c, text: "`margin`", misconception: margin-inside }
      - { id: d, text: "`outline`" }
    answer: b
  - id: boxes-8
    type: text
    indicators: [boxes]
    prompt: "Which property makes room between a box's text and its border?"
    answer: ["padding"]
    alternatives: [{ answer: "margin", misconception: margin-inside }]
  - id: boxes-9
    type: number
    indicators: [boxes]
    variables: { w: { from: 100, to: 300, step: 20 }, p: { from: 5, to: 30, step: 5 }, m: { from: 4, to: 32, step: 4 } }
    where: [p != m]
    prompt: "A box with no border has `width: {{w}}px`, `padding: {{p}}px` and `margin: {{m}}px`. How many pixels wide is its background?"
    answer: w + 2 * p
    alternatives: [{ answer: w + 2 * m, misconception: margin-inside }, { answer: w + p, feedback: A box has two sides. }]
  - id: boxes-10
    type: number
    indicators: [boxes]
    variables: { p: { from: 5, to: 30, step: 5 }, m: { from: 4, to: 32, step: 4 } }
    where: [p != m]
    prompt: "Two bordered cards sit side by side, each with `padding: {{p}}px` and `margin: {{m}}px`. How many pixels lie between their borders?"
    answer: 2 * m
    alternatives: [{ answer: 2 * p, misconception: margin-inside }]

  - id: layout-1
    type: choice
    indicators: [layout]
    prompt: "The items of a `<ul>` should sit in a row. Which rule does it?"
    options:
      - { id: a, text: "`li { display: flex; }`", misconception: flex-on-items }
      - { id: b, text: "`ul { text-align: row; }`" }
      - { id: c, text: "`ul { display: flex; }`" }
      - { id: d, text: "`ul { list-style: row; }`" }
    answer: c
  - id: layout-2
    type: multi
    indicators: [layout]
    prompt: "Which help a page fit a phone?"
    options:
      - { id: a, text: "The viewport `meta`" }
      - { id: b, text: "`width: 1200px` on the body" }
      - { id: c, text: "`max-width: 100%` on pictures" }
      - { id: d, text: "Smaller text everywhere" }
    answer: [a, c]
  - id: layout-3
    type: choice
    indicators: [layout]
    prompt: "`.card { display: flex; }` leaves three cards stacked. Why?"
    options:
      - { id: a, text: "Flex needs exactly two items" }
      - { id: b, text: "It arranges only what is inside each card" }
      - { id: c, text: "It must be repeated for each card", misconception: flex-on-items }
      - { id: d, text: "Flex works only on lists" }
    answer: b
  - id: layout-4
    type: boolean
    indicators: [layout]
    prompt: "Rules in `@media (min-width: 700px)` apply on a screen that is 400 pixels wide."
    answer: false
  - id: layout-5
    type: choice
    indicators: [layout]
    prompt: "A `<nav>` holds four links. Where does `display: flex` go?"
    options:
      - { id: a, text: "On the `nav`" }
      - { id: b, text: "On each link", misconception: flex-on-items }
      - { id: c, text: "On `html`" }
      - { id: d, text: "On the `head`" }
    answer: a
  - id: layout-6
    type: choice
    indicators: [layout]
    prompt: "Where does `justify-content: center` go, to centre a row of buttons?"
    options:
      - { id: a, text: "On each button, with `display: flex`", misconception: flex-on-items }
      - { id: b, text: "On the first button" }
      - { id: c, text: "On their flex parent" }
      - { id: d, text: "On the last button" }
    answer: c
  - id: layout-7
    type: choice
    indicators: [layout]
    prompt: "`<main>` holds an `<article>` and an `<aside>`. Which rule sets them side by side?"
    options:
      - { id: a, text: "`article, aside { display: flex; }`", misconception: flex-on-items }
      - { id: b, text: "`main { display: block; }`" }
      - { id: c, text: "`main { display: flex; }`" }
      - { id: d, text: "`aside { text-align: right; }`" }
    answer: c
  - id: layout-8
    type: open
    indicators: [layout]
    prompt: "Why does `max-width: 600px` suit phones better than `width: 600px`?"
    answer: "A fixed width stays 600 pixels on a narrower screen and forces sideways scrolling, while a maximum lets the box shrink to fit."
    criteria: ["Says that a fixed width overflows a narrow screen", "Says that max-width lets the box shrink"]
  - id: layout-9
    type: text
    indicators: [layout]
    prompt: "A `footer` holds three `a` elements that should sit in a row. Which element gets `display: flex`?"
    answer: ["footer", "<footer>"]
    alternatives: [{ answer: "a", misconception: flex-on-items }, { answer: "<a>", misconception: flex-on-items }]
  - id: layout-10
    type: number
    indicators: [layout]
    prompt: "A `section` holds five cards that should sit in a row. How many elements need `display: flex`?"
    answer: 1
    alternatives: [{ answer: 5, misconception: flex-on-items }]
  - id: layout-11
    type: text
    indicators: [layout]
    prompt: "The `li` elements of an `ol` sit in a row and need room between them. Which element gets `gap`?"
    answer: ["ol", "<ol>"]
    alternatives: [{ answer: "li", misconception: flex-on-items }, { answer: "<li>", misconception: flex-on-items }]

tasks:
  - id: selectors-lesson
    type: lesson
    title: "Rules and selectors"
    remedies: [dot-or-hash]
    minutes: 7
    body: |
      CSS says how elements look. Make `style.css` beside your page, and put `<link rel="stylesheet" href="style.css">` in the head.

          p { color: navy; }
          .tip { background: gold; }
          #menu a { font-weight: bold; }

      Each rule has a **selector**, then properties and values in braces. A bare name picks every element of that kind. A dot picks a `class`, which
      you can give to many elements, and a hash picks the one element with that `id`. A space means “inside”.

      When rules disagree, an id beats a class and a class beats a bare name. Between equals, the later rule wins.
  - id: selectors-quiz
    type: quiz
    title: "Picking elements"
    questions: [selectors-1, selectors-2, selectors-3, selectors-4]
    minutes: 4
    hints: ["Look at whether the HTML says `class` or `id`."]
    example: "`<li class=\"done\">` is picked by `.done`, and `<ul id=\"jobs\">` by `#jobs`. `#jobs .done` picks the first inside the second."
  - id: boxes-lesson
    type: lesson
    title: "Everything is a box"
    remedies: [margin-inside]
    minutes: 7
    body: |
      Each element is a box of four layers. From the inside out they are **content, padding, border, margin**.

          .card { width: 200px; padding: 10px; border: 2px solid; margin: 30px; }

      Padding is room inside the border, and the background fills it. Margin is clear space outside. `width` measures only the content, so this card
      is 200 + 2 × 10 + 2 × 2 = 224 pixels from edge to edge. With `box-sizing: border-box` it would be 200, which is easier to plan with.

      Right-click your page and choose Inspect to see each layer in its own colour.
  - id: boxes-quiz
    type: quiz
    title: "Inside or outside?"
    questions: [boxes-1, boxes-2, boxes-3, boxes-4]
    minutes: 4
    hints: ["Sketch the border first. Is the space that you want inside it or outside?"]
    example: "With `width: 50px`, `padding: 5px` and a border of 1px, the box is 50 + 10 + 2 = 62 pixels wide."
  - id: layout-lesson
    type: lesson
    title: "Rows that fit a phone"
    remedies: [flex-on-items]
    minutes: 7
    body: |
      To set elements side by side, make their **parent** a flex container:

          .gallery { display: flex; flex-wrap: wrap; gap: 16px; }

      Its children line up in a row, `gap` spaces them, and `flex-wrap` starts a new row when they do not fit. `justify-content`, also on the parent,
      says where they sit along the row.

      For phones, put `<meta name="viewport" content="width=device-width, initial-scale=1">` in the head, prefer `max-width` to `width`, and give
      pictures `max-width: 100%`. Rules inside `@media (min-width: 600px) { … }` apply only on screens at least that wide. Narrow your window to try it.
  - id: layout-quiz
    type: quiz
    title: "Side by side"
    questions: [layout-1, layout-2, layout-3, layout-4]
    minutes: 4
    hints: ["Find the one element that holds all the things to be arranged."]
    example: "For `<div class=\"team\">` holding three photos, `.team { display: flex; }` puts the photos in a row."
  - id: styled-page
    type: project
    title: Give your page a look
    requires: [about-page, access-quiz, layout-quiz]
    checkpoint: true
    minutes: 40
    body: Add a picture and a link to your page, and style it so that it reads well on a phone. Hand in the page and its stylesheet.
    hints: [Change one rule at a time and reload. Inspect shows which rules reached an element.]
    deliverables: [{ id: page, type: file, title: index.html }, { id: styles, type: file, title: style.css }]
    rubric:
      - { id: linked, text: The page links to its stylesheet, indicator: selectors, required: true, check: { type: selector, deliverable: page, selector: "link[rel=stylesheet][href]" } }
      - { id: class, text: A rule picks a class, indicator: selectors, check: { type: matches, deliverable: styles, pattern: '\.[A-Za-z][\w-]*[^{};]*\{' } }
      - { id: spacing, text: Padding or margin gives it room, indicator: boxes, check: { type: matches, deliverable: styles, pattern: '(padding|margin)[\w-]*\s*:' } }
      - { id: row, text: Flex or grid sets something side by side, indicator: layout, check: { type: matches, deliverable: styles, pattern: 'display\s*:\s*(flex|grid)' } }
      - { id: viewport, text: The head has the viewport meta, indicator: layout, check: { type: selector, deliverable: page, selector: "meta[name=viewport]" } }
      - { id: picture, text: A picture has alt text, indicator: access, check: { type: selector, deliverable: page, selector: 'img[src][alt]:not([alt=""])' } }
      - { id: link, text: A link leads to another site, indicator: links, check: { type: selector, deliverable: page, selector: 'a[href^="https://"]' } }
