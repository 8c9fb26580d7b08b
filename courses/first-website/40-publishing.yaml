competencies:
  - id: publishing
    title: { en: Going online, vi: Đưa lên mạng, ru: Публикация }
    indicators:
      - { id: paths, title: { en: Files and paths, vi: Tệp và đường dẫn, ru: Файлы и пути }, requires: [images] }
      - { id: git, title: { en: Versions with Git, vi: Phiên bản với Git, ru: Версии в Git }, requires: [paths] }
      - { id: hosting, title: { en: Hosting, vi: Lưu trữ web, ru: Хостинг }, requires: [git] }

misconceptions:
  - id: own-disk
    indicator: paths
    title: "Points at files on their own computer"
    explanation: "An address such as `C:\\Users\\…` exists only on your computer. Give the way from the page to the file instead."
  - id: commit-uploads
    indicator: git
    title: "Thinks that a commit uploads"
    explanation: "A commit is saved on your own computer. Only a push sends it to GitHub."
  - id: localhost-is-public
    indicator: hosting
    title: "Takes a local address for a public one"
    explanation: "`localhost`, `127.0.0.1` and `file:///` all mean “this computer”, whoever opens them. Others need a host's address."

questions:
  - id: paths-1
    type: choice
    indicators: [paths]
    prompt: "`index.html` is beside a folder `photos` that holds `sea.jpg`. Which `src` works online?"
    options:
      - { id: a, text: "`sea.jpg`" }
      - { id: b, text: "`photos/sea.jpg`" }
      - { id: c, text: "`C:\\site\\photos\\sea.jpg`", misconception: own-disk }
      - { id: d, text: "`../sea.jpg`" }
    answer: b
  - id: paths-2
    type: text
    indicators: [paths]
    prompt: "Type the path from `blog/post.html` to `style.css` in the folder above."
    answer: ["../style.css", "./../style.css"]
  - id: paths-3
    type: choice
    indicators: [paths]
    prompt: "A picture with `src=\"file:///home/me/a.png\"` shows for you. Who else sees it?"
    options:
      - { id: a, text: "Everyone with the same browser" }
      - { id: b, text: "Nobody" }
      - { id: c, text: "Everyone, once the page is online", misconception: own-disk }
      - { id: d, text: "Only visitors on a phone" }
    answer: b
  - id: paths-4
    type: boolean
    indicators: [paths]
    prompt: "Online, `Logo.PNG` and `logo.png` are usually different files."
    answer: true
  - id: paths-5
    type: choice
    indicators: [paths]
    prompt: "Which stylesheet link survives moving the site's folder?"
    options:
      - { id: a, text: "`href=\"style\"`" }
      - { id: b, text: "`href=\"style.css\"`" }
      - { id: c, text: "`href=\"D:/web/style.css\"`", misconception: own-disk }
      - { id: d, text: "`href=\"#style.css\"`" }
    answer: b
  - id: paths-6
    type: choice
    indicators: [paths]
    prompt: "You want to show a photo from your Downloads folder. What do you do?"
    options:
      - { id: a, text: "Type only its name" }
      - { id: b, text: "Copy it into the site's folder and use a relative path" }
      - { id: c, text: "Use its full path in Downloads", misconception: own-disk }
      - { id: d, text: "Rename it to `index.jpg`" }
    answer: b
  - id: paths-7
    type: choice
    indicators: [paths]
    prompt: "Which link to your second page works for visitors?"
    options:
      - { id: a, text: "`about.html`" }
      - { id: b, text: "`/Users/me/site/about.html`", misconception: own-disk }
      - { id: c, text: "`about page`" }
      - { id: d, text: "`#about.html`" }
    answer: a
  - id: paths-8
    type: text
    indicators: [paths]
    prompt: "Your page is `C:\\site\\index.html` and a photo is `C:\\site\\img\\dog.jpg`. Type a `src` that works online."
    answer: ["img/dog.jpg", "./img/dog.jpg"]
    alternatives: [{ answer: "C:\\site\\img\\dog.jpg", misconception: own-disk }]
  - id: paths-9
    type: text
    indicators: [paths]
    prompt: "Your page is `/home/me/site/index.html` and its styles are `/home/me/site/main.css`. Type an `href` that works online."
    answer: ["main.css", "./main.css"]
    alternatives: [{ answer: "/home/me/site/main.css", misconception: own-disk }]
  - id: paths-10
    type: number
    indicators: [paths]
    prompt: "How many of these can work for a visitor: `img/a.png`, `C:\\img\\a.png`, `file:///img/a.png`, `../a.png`?"
    answer: 2
    alternatives: [{ answer: 4, misconception: own-disk }]

  - id: git-1
    type: choice
    indicators: [git]
    prompt: "You ran `git commit`. Where is the new version?"
    options:
      - { id: a, text: "On GitHub", misconception: commit-uploads }
      - { id: b, text: "Nowhere yet" }
      - { id: c, text: "On your computer only" }
      - { id: d, text: "In the browser's cache" }
    answer: c
  - id: git-2
    type: match
    indicators: [git]
    prompt: "Match each command with its job."
    answer: {"git add": "picks changes", "git commit": "saves a version", "git push": "sends versions to GitHub"}
  - id: git-3
    type: choice
    indicators: [git]
    prompt: "You committed, but GitHub shows the old page. What is missing?"
    options:
      - { id: a, text: "`git push`" }
      - { id: b, text: "Nothing; it arrives by itself", misconception: commit-uploads }
      - { id: c, text: "`git status`" }
      - { id: d, text: "`git pull`" }
    answer: a
  - id: git-4
    type: boolean
    indicators: [git]
    prompt: "Deleting a password in a later commit removes it from the history."
    answer: false
  - id: git-5
    type: choice
    indicators: [git]
    prompt: "Can you commit with no internet?"
    options:
      - { id: a, text: "No, a commit needs GitHub", misconception: commit-uploads }
      - { id: b, text: "Only once" }
      - { id: c, text: "Yes" }
      - { id: d, text: "Only if nothing has changed" }
    answer: c
  - id: git-6
    type: choice
    indicators: [git]
    prompt: "Your laptop is lost after three commits and no push. What does GitHub have?"
    options:
      - { id: a, text: "The last one" }
      - { id: b, text: "None of the three" }
      - { id: c, text: "All three", misconception: commit-uploads }
      - { id: d, text: "The first one" }
    answer: b
  - id: git-7
    type: choice
    indicators: [git]
    prompt: "Which step first lets a friend see your change on GitHub?"
    options:
      - { id: a, text: "The push" }
      - { id: b, text: "The commit", misconception: commit-uploads }
      - { id: c, text: "Saving the file" }
      - { id: d, text: "`git add`" }
    answer: a
  - id: git-8
    type: text
    indicators: [git]
    prompt: "Which Git command sends your versions to GitHub?"
    answer: ["push", "git push"]
    alternatives: [{ answer: "commit", misconception: commit-uploads }, { answer: "git commit", misconception: commit-uploads }]
  - id: git-9
    type: number
    indicators: [git]
    prompt: "In an empty repository you commit twice, push, and commit three more times. How many commits does GitHub have?"
    answer: 2
    alternatives: [{ answer: 5, misconception: commit-uploads }]
  - id: git-10
    type: number
    indicators: [git]
    prompt: "You commit four times and never push. How many of the four can a friend see on GitHub?"
    answer: 0
    alternatives: [{ answer: 4, misconception: commit-uploads }]

  - id: hosting-1
    type: choice
    indicators: [hosting]
    prompt: "Which address shows your site to a friend?"
    options:
      - { id: a, text: "`http://localhost:5500`", misconception: localhost-is-public }
      - { id: b, text: "`https://github.com/sam/site`" }
      - { id: c, text: "`https://sam.github.io/site/`" }
      - { id: d, text: "`https://github.io/`" }
    answer: c
  - id: hosting-2
    type: text
    indicators: [hosting]
    prompt: "Which file does a host show when the address names only a folder?"
    answer: ["index.html", "index.htm"]
  - id: hosting-3
    type: choice
    indicators: [hosting]
    prompt: "A friend opens your link to `localhost`. Which computer is asked?"
    options:
      - { id: a, text: "Yours", misconception: localhost-is-public }
      - { id: b, text: "GitHub's" }
      - { id: c, text: "Their own" }
      - { id: d, text: "Their internet provider's" }
    answer: c
  - id: hosting-4
    type: number
    indicators: [hosting]
    prompt: "Which status code means that the host has no file at that path?"
    answer: 404
  - id: hosting-5
    type: choice
    indicators: [hosting]
    prompt: "How do you make sure that your site is public?"
    options:
      - { id: a, text: "Check that the file is saved" }
      - { id: b, text: "Open it on a phone, on mobile data" }
      - { id: c, text: "See that it opens from your editor's preview", misconception: localhost-is-public }
      - { id: d, text: "Check that the last commit has a message" }
    answer: b
  - id: hosting-6
    type: choice
    indicators: [hosting]
    prompt: "You switch your laptop off. What happens to your site on GitHub Pages?"
    options:
      - { id: a, text: "It goes offline, since it runs on your laptop", misconception: localhost-is-public }
      - { id: b, text: "It is deleted" }
      - { id: c, text: "It stays online" }
      - { id: d, text: "It loses its pictures" }
    answer: c
  - id: hosting-7
    type: choice
    indicators: [hosting]
    prompt: "Your editor shows the site at `127.0.0.1:5500`. Is it published?"
    options:
      - { id: a, text: "Yes, since it has a web address", misconception: localhost-is-public }
      - { id: b, text: "Yes, for a day" }
      - { id: c, text: "No, only you can open that" }
      - { id: d, text: "Only for search engines" }
    answer: c
  - id: hosting-8
    type: open
    indicators: [hosting]
    prompt: "What happens between a friend typing your address and seeing your page?"
    answer: "Their browser asks the host for the page, the host sends the HTML, and the browser fetches the styles and pictures that it names and draws them."
    criteria: ["Says that the browser asks a host or server", "Says that files come back and the browser draws them"]
  - id: hosting-9
    type: number
    indicators: [hosting]
    prompt: "How many of these can a friend open from home: `http://localhost:8000`, `http://127.0.0.1:5500`, `https://me.github.io/site/`?"
    answer: 1
    alternatives: [{ answer: 3, misconception: localhost-is-public }]
  - id: hosting-10
    type: number
    indicators: [hosting]
    prompt: "Your site runs only on your laptop. You send `http://localhost:8000` to six friends. How many of them see it?"
    answer: 0
    alternatives: [{ answer: 6, misconception: localhost-is-public }]
  - id: hosting-11
    type: text
    indicators: [hosting]
    prompt: "You preview your site at `localhost:5500`. Your GitHub name is `sam` and the repository is `blog`. Type the address to share."
    answer: ["https://sam.github.io/blog/", "https://sam.github.io/blog", "sam.github.io/blog/", "sam.github.io/blog"]
    alternatives: [{ answer: "localhost:5500", misconception: localhost-is-public }, { answer: "http://localhost:5500", misconception: localhost-is-public }]

tasks:
  - id: paths-lesson
    type: lesson
    title: "Finding files"
    remedies: [own-disk]
    minutes: 7
    body: |
      Keep a site in one folder:

          index.html
          style.css
          img/cat.jpg
          blog/first.html

      A **relative path** gives the way from the page to a file. From `index.html` the cat is `img/cat.jpg`. From `blog/first.html` it is
      `../img/cat.jpg`, since `..` means one folder up. Such paths keep working wherever the folder goes, while one that starts with `C:\` or `file:///`
      works on your computer alone.

      Most servers tell `Cat.jpg` from `cat.jpg` even if your computer does not, so use small letters and no spaces. A folder's address shows its `index.html`.
  - id: paths-quiz
    type: quiz
    title: "From here to there"
    questions: [paths-1, paths-2, paths-3, paths-4]
    minutes: 4
    hints: ["Start in the folder that the page is in, and take one step at a time."]
    example: "From `news/today.html` to `logo.svg` at the top is one folder up: `../logo.svg`."
  - id: git-lesson
    type: lesson
    title: "Keeping versions"
    remedies: [commit-uploads]
    minutes: 7
    body: |
      Git keeps the history of a folder, called a **repository**, and GitHub keeps a copy online. Make a free account and a public repository, then
      `git clone` its address and move your site into the new folder. After each change:

          git add .
          git commit -m "Add the recipes page"
          git push

      `add` picks the changes, `commit` saves them as a version **on your computer**, and `push` sends your commits to GitHub. `git status` says where
      you are. If you prefer, GitHub's Add file button uploads and commits in one go.

      Anyone can read a public repository and all its history, so never commit a password.
  - id: git-quiz
    type: quiz
    title: "Save, then send"
    questions: [git-1, git-2, git-3, git-4]
    minutes: 4
    hints: ["For each step, ask which computer it changes."]
    example: "After two commits on a train with no internet, GitHub has neither. One push at home sends both."
  - id: hosting-lesson
    type: lesson
    title: "Putting it online"
    remedies: [localhost-is-public]
    minutes: 7
    body: |
      A **host** is a computer that is always on and gives your files to anyone who asks. GitHub Pages is a free one.

      1. Push your site, with `index.html` at the top of the repository.
      2. Open the repository's Settings, then Pages, and choose to deploy from the `main` branch.
      3. After a minute or two the site is at `https://YOUR-NAME.github.io/REPOSITORY/`. Each push updates it.

      That is the address to share. The one on `github.com` shows your code, and one with `localhost` or `file:///` means the reader's own computer. Check it
      on your phone, or in a private window. A 404 means that the host has no file at that path.
  - id: hosting-quiz
    type: quiz
    title: "Who can open it?"
    questions: [hosting-1, hosting-2, hosting-3, hosting-4]
    minutes: 4
    hints: ["Ask which computer the address names when someone else types it."]
    example: "If you send `http://127.0.0.1:5500`, your friend's browser asks their own computer, which has no site."
  - id: publish
    type: project
    title: Publish your site
    requires: [styled-page, hosting-quiz]
    checkpoint: true
    minutes: 30
    body: Put your site online, check it on another device, and hand in its address with a few words on how you did it.
    hints: ["If the address gives a 404, check that the repository is public and that `index.html` is at its top."]
    deliverables: [{ id: site, type: url, title: The address of your site }, { id: notes, type: text, title: "How did you publish it, and what went wrong on the way?" }]
    rubric:
      - { id: online, text: The site opens for anyone, indicator: hosting, required: true, check: { type: reachable, deliverable: site } }
      - { id: own, text: "It is your page, with its heading and sections", indicator: hosting, required: true, check: { type: selector, deliverable: site, selector: "body:has(h1) h2", min: 2 } }
      - id: relative
        text: No link or picture points at your own computer
        indicator: paths
        required: true
        misconception: own-disk
        check: { type: selector, deliverable: site, selector: 'html:not(:has([src^="file:"], [href^="file:"], [src*=":\\"], [href*=":\\"], [src*="//localhost"], [href*="//localhost"]))' }
      - { id: story, text: The notes have at least 20 words, indicator: hosting, check: { type: words, deliverable: notes, min: 20 } }
