competencies:
  - id: content
    title: { en: Links and pictures, vi: Liên kết và hình ảnh, ru: Ссылки и картинки }
    indicators:
      - { id: links, title: { en: Links, vi: Liên kết, ru: Ссылки }, requires: [text] }
      - { id: images, title: { en: Pictures, vi: Hình ảnh, ru: Картинки }, requires: [links] }
      - { id: access, title: { en: Pages for everyone, vi: Trang cho mọi người, ru: Доступность }, requires: [images] }

misconceptions:
  - id: no-scheme
    indicator: links
    title: "Leaves https:// off another site's address"
    explanation: "Without `https://` the browser looks for a file of that name on your own site."
  - id: image-inside
    indicator: images
    title: "Thinks that a picture is stored in the page"
    explanation: "The page holds only the picture's address. The file stays apart, and has to travel with the page."
  - id: alt-is-label
    indicator: access
    title: "Writes alt text as a name or a label"
    explanation: "Alt text stands in for the picture. It should tell someone who cannot see it what they are missing."

questions:
  - id: links-1
    type: choice
    indicators: [links]
    prompt: "Which `href` leads to the site example.org?"
    options:
      - { id: a, text: "`#example.org`" }
      - { id: b, text: "`https://example.org`" }
      - { id: c, text: "`example.org`", misconception: no-scheme }
      - { id: d, text: "`mailto:example.org`" }
    answer: b
  - id: links-2
    type: match
    indicators: [links]
    prompt: "Match each `href` with where it leads."
    answer: {"#top": "a place on this page", "tips.html": "another page of this site", "mailto:me@example.org": "a new e-mail"}
  - id: links-3
    type: choice
    indicators: [links]
    prompt: "Where does `href=\"www.example.org\"` lead?"
    options:
      - { id: a, text: "To the site example.org", misconception: no-scheme }
      - { id: b, text: "To a search" }
      - { id: c, text: "To a file of that name on your own site" }
      - { id: d, text: "To the top of this page" }
    answer: c
  - id: links-4
    type: boolean
    indicators: [links]
    prompt: "The words that a visitor clicks go inside `href`."
    answer: false
  - id: links-5
    type: choice
    indicators: [links]
    prompt: "`<a href=\"example.net/news\">` gives “not found”. What mends it?"
    options:
      - { id: a, text: "Put `www.` in front", misconception: no-scheme }
      - { id: b, text: "Add a slash at the end" }
      - { id: c, text: "Put `https://` in front" }
      - { id: d, text: "Put `#` in front" }
    answer: c
  - id: links-6
    type: choice
    indicators: [links]
    prompt: "Which of these leaves your site?"
    options:
      - { id: a, text: "`href=\"https://example.com/a\"`" }
      - { id: b, text: "`href=\"example.com/a\"`", misconception: no-scheme }
      - { id: c, text: "`href=\"/a\"`" }
      - { id: d, text: "`href=\"#example.com\"`" }
    answer: a
  - id: links-7
    type: choice
    indicators: [links]
    prompt: "You typed `example.org` in the address bar and it worked. What goes in `href`?"
    options:
      - { id: a, text: "`link:example.org`" }
      - { id: b, text: "`https://example.org`" }
      - { id: c, text: "`example.org`, just the same", misconception: no-scheme }
      - { id: d, text: "`#example.org`" }
    answer: b
  - id: links-8
    type: text
    indicators: [links]
    prompt: "Type the `href` that leads to the site example.com."
    answer: ["https://example.com", "https://example.com/"]
    alternatives: [{ answer: "example.com", misconception: no-scheme }, { answer: "www.example.com", misconception: no-scheme }]
  - id: links-9
    type: text
    indicators: [links]
    prompt: "Type the `href` that leads to the page `news` of the site example.org."
    answer: ["https://example.org/news", "https://example.org/news/"]
    alternatives: [{ answer: "example.org/news", misconception: no-scheme }, { answer: "www.example.org/news", misconception: no-scheme }]
  - id: links-10
    type: number
    indicators: [links]
    prompt: "How many of these leave your site: `example.org`, `www.example.org`, `https://example.org`, `about.html`?"
    answer: 1
    alternatives: [{ answer: 3, misconception: no-scheme }]

  - id: images-1
    type: choice
    indicators: [images]
    prompt: "You e-mail only `index.html` to a friend. What do they see where `<img src=\"dog.jpg\" alt=\"A dog\">` is?"
    options:
      - { id: a, text: "The picture", misconception: image-inside }
      - { id: b, text: "A blank page" }
      - { id: c, text: "The words “A dog”" }
      - { id: d, text: "The words “dog.jpg”" }
    answer: c
  - id: images-2
    type: text
    indicators: [images]
    prompt: "Which attribute of `img` names the picture's file?"
    answer: ["src"]
  - id: images-3
    type: choice
    indicators: [images]
    prompt: "You rename `cat.jpg` to `tom.jpg` and reload. What happens to the picture?"
    options:
      - { id: a, text: "The browser finds the new name" }
      - { id: b, text: "It breaks until you change `src`" }
      - { id: c, text: "It stays, since it is in the page already", misconception: image-inside }
      - { id: d, text: "The page no longer opens" }
    answer: b
  - id: images-4
    type: boolean
    indicators: [images]
    prompt: "Setting `width=\"100\"` makes a large photo quicker to download."
    answer: false
  - id: images-5
    type: choice
    indicators: [images]
    prompt: "Your page shows three photos. What do you upload?"
    options:
      - { id: a, text: "Just the page", misconception: image-inside }
      - { id: b, text: "Just the photos" }
      - { id: c, text: "The page and the three photos" }
      - { id: d, text: "Just the largest photo" }
    answer: c
  - id: images-6
    type: choice
    indicators: [images]
    prompt: "You edit a photo and save it under the same name. What must change in the HTML?"
    options:
      - { id: a, text: "Nothing" }
      - { id: b, text: "The photo must be inserted again", misconception: image-inside }
      - { id: c, text: "The `alt` must be removed" }
      - { id: d, text: "The `src` needs a new number" }
    answer: a
  - id: images-7
    type: choice
    indicators: [images]
    prompt: "You add a photo of 5 MB. How much does the HTML file grow?"
    options:
      - { id: a, text: "By about 5 MB", misconception: image-inside }
      - { id: b, text: "It doubles" }
      - { id: c, text: "By one short line" }
      - { id: d, text: "It shrinks" }
    answer: c
  - id: images-8
    type: number
    indicators: [images]
    prompt: "A page shows four different photos. How many files does a visitor's browser fetch, the page included?"
    answer: 5
    alternatives: [{ answer: 1, misconception: image-inside }]
  - id: images-9
    type: number
    indicators: [images]
    prompt: "Your site is two pages, and each shows three photos of its own. How many files do you upload?"
    answer: 8
    alternatives: [{ answer: 2, misconception: image-inside }]
  - id: images-10
    type: number
    indicators: [images]
    prompt: "A page shows six photos. You delete two of the photo files and reload. How many photos show?"
    answer: 4
    alternatives: [{ answer: 6, misconception: image-inside }]

  - id: access-1
    type: choice
    indicators: [access]
    prompt: "Which `alt` suits a photo of a dog catching a ball?"
    options:
      - { id: a, text: "“dog1.jpg”", misconception: alt-is-label }
      - { id: b, text: "“dog dogs puppy pets cheap”" }
      - { id: c, text: "“A dog leaps to catch a red ball”" }
      - { id: d, text: "“Photo by Sam, 2024, all rights reserved”" }
    answer: c
  - id: access-2
    type: multi
    indicators: [access]
    prompt: "Which help a visitor who uses a screen reader?"
    options:
      - { id: a, text: "Red text for warnings" }
      - { id: b, text: "Headings in order" }
      - { id: c, text: "`alt=\"image\"` on every picture", misconception: alt-is-label }
      - { id: d, text: "`lang` on `<html>`" }
    answer: [b, d]
  - id: access-3
    type: choice
    indicators: [access]
    prompt: "Which link text is best?"
    options:
      - { id: a, text: "“More”" }
      - { id: b, text: "“Read the bus timetable”" }
      - { id: c, text: "“Click here”" }
      - { id: d, text: "“Link”" }
    answer: b
  - id: access-4
    type: choice
    indicators: [access]
    prompt: "A swirl is only decoration. What is its `alt`?"
    options:
      - { id: a, text: "`alt=\"decoration image\"`", misconception: alt-is-label }
      - { id: b, text: "It has no `alt` at all" }
      - { id: c, text: "Empty: `alt=\"\"`" }
      - { id: d, text: "`alt=\"none\"`" }
    answer: c
  - id: access-5
    type: choice
    indicators: [access]
    prompt: "A chart shows that sales doubled. Which `alt` is best?"
    options:
      - { id: a, text: "“See above”" }
      - { id: b, text: "“Sales doubled from May to June”" }
      - { id: c, text: "“Chart”", misconception: alt-is-label }
      - { id: d, text: "“Blue bars on a white ground”" }
    answer: b
  - id: access-6
    type: choice
    indicators: [access]
    prompt: "A logo links to the home page. Which `alt` is best?"
    options:
      - { id: a, text: "“Green Café home”" }
      - { id: b, text: "“logo”", misconception: alt-is-label }
      - { id: c, text: "“click”" }
      - { id: d, text: "“https://example.org/”" }
    answer: a
  - id: access-7
    type: choice
    indicators: [access]
    prompt: "Who is `alt` mainly written for?"
    options:
      - { id: a, text: "Anyone who cannot see the picture" }
      - { id: b, text: "You, to tell your files apart", misconception: alt-is-label }
      - { id: c, text: "The printer" }
      - { id: d, text: "The host's server" }
    answer: a
  - id: access-8
    type: open
    indicators: [access]
    prompt: "Why is “click here” poor link text?"
    answer: "Screen readers can list links without the words around them, so each link must say by itself where it leads."
    criteria: ["Says that links are read or scanned out of context", "Says that the text should name the destination"]
  - id: access-9
    type: text
    indicators: [access]
    prompt: "A line across the page is only decoration. Type its whole `alt` attribute."
    answer: ["alt=\"\"", "alt=''"]
    alternatives: [{ answer: "alt=\"line\"", misconception: alt-is-label }, { answer: "alt=\"decoration\"", misconception: alt-is-label }]
  - id: access-10
    type: number
    indicators: [access]
    prompt: "How many of these `alt` texts help someone who cannot see: “photo”, “IMG_0042”, “Two children fly a kite”, “banner”?"
    answer: 1
    alternatives: [{ answer: 4, misconception: alt-is-label }]
  - id: access-11
    type: number
    indicators: [access]
    prompt: "A page has three photos that tell a story and two swirls for decoration. How many of the five need words in `alt`?"
    answer: 3
    alternatives: [{ answer: 5, misconception: alt-is-label }]

tasks:
  - id: links-lesson
    type: lesson
    title: "Linking pages"
    remedies: [no-scheme]
    minutes: 7
    body: |
      A link is an `a` element. Its `href` **attribute** says where it goes, and the words inside are what people click:

          <a href="https://example.org">An example site</a>
          <a href="about.html">About me</a>
          <a href="#recipes">Jump to the recipes</a>

      Another site needs its whole address, `https://` included. The address bar adds that for you, but `href` does not. A bare name means a
      file of your own, `#` means the element on this page with that `id`, and `mailto:` starts an e-mail.

      Make a second page, and link the two both ways.
  - id: links-quiz
    type: quiz
    title: "Where does it lead?"
    questions: [links-1, links-2, links-3, links-4]
    minutes: 4
    hints: ["Read how the `href` starts: that decides where the browser looks."]
    example: "`href=\"cats.org\"` has no `https://`, so the browser looks for a file called `cats.org` beside your page."
  - id: images-lesson
    type: lesson
    title: "Showing a picture"
    remedies: [image-inside]
    minutes: 7
    body: |
      Put a picture in the same folder as your page, and point at it:

          <img src="cat.jpg" alt="A grey cat asleep on a book" width="400">

      `img` has no closing tag, since nothing goes inside it. The picture is **not** copied into the page: the browser fetches the file that `src`
      names each time. Rename or forget the file, and the picture is gone.

      Use JPEG or WebP for photos, and SVG for logos, which stay sharp at any size. `width` changes how large a picture is drawn and not how much is
      downloaded, so shrink a large photo before you use it. Use only pictures that you made or may reuse.
  - id: images-quiz
    type: quiz
    title: "Pictures on a page"
    questions: [images-1, images-2, images-3, images-4]
    minutes: 4
    hints: ["Think about which files the browser has to fetch."]
    example: "A page with two different `img` elements takes three downloads: the page and each picture."
  - id: access-lesson
    type: lesson
    title: "A page that everyone can use"
    remedies: [alt-is-label]
    minutes: 7
    body: |
      Some visitors hear your page through a screen reader, and some use only a keyboard. A few habits serve them all.

      - Give each picture an `alt` that says what it shows, as you would over the phone. “photo” or a file name tells nothing.
        A picture that is only decoration gets `alt=""`, and one that is a link says where it leads.
      - Write link text that makes sense alone: “Opening hours” rather than “click here”.
      - Put `lang` on `<html>`, so that the words are pronounced properly.
      - Keep text dark on light or light on dark, and never let colour alone carry a meaning.

      Try your page now with the Tab key only.
  - id: access-quiz
    type: quiz
    title: "Hearing a page"
    questions: [access-1, access-2, access-3, access-4]
    minutes: 4
    hints: ["Imagine the page read aloud to you with your eyes shut."]
    example: "For a photo of a queue at a bakery, `alt=\"Ten people queue outside a bakery\"` tells what `alt=\"bakery.jpg\"` does not."
