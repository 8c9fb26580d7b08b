# The files of this folder are read in order of name, and their lists are joined.
# The Vietnamese and the Russian are machine-made.
id: first-website
title: { en: Publish your first website, vi: Đăng trang web đầu tiên của bạn, ru: Опубликуйте свой первый сайт }
language: en
diagnostic: welcome
contact: mentors@example.org

goals:
  - id: online
    title: { en: A site of your own online, vi: Có trang web riêng trên mạng, ru: Свой сайт в интернете }
    targets: { tags: 2, page: 2, text: 2, links: 2, images: 2, access: 2, selectors: 2, boxes: 2, layout: 2, paths: 2, git: 2, hosting: 2 }
    tasks: [about-page, styled-page, publish]

questions:
  - id: welcome-tags
    type: choice
    indicators: [tags]
    prompt: { en: "Which tag ends the heading that <h1> starts?", vi: "Thẻ nào kết thúc tiêu đề mà <h1> mở ra?", ru: "Какой тег закрывает заголовок, открытый тегом <h1>?" }
    options: [{ id: a, text: "`<h1>`", misconception: no-closing }, { id: b, text: "`</h1>`" }, { id: c, text: "`<end>`" }, { id: d, text: "`<h1/>`" }]
    answer: b
  - id: welcome-links
    type: text
    indicators: [links]
    prompt: { en: Which attribute holds a link's address?, vi: Thuộc tính nào chứa địa chỉ của một liên kết?, ru: В каком атрибуте указывают адрес ссылки? }
    answer: [href]
  - id: welcome-selectors
    type: choice
    indicators: [selectors]
    prompt: { en: 'Which selector picks `<p class="note">`?', vi: 'Bộ chọn nào chọn `<p class="note">`?', ru: 'Какой селектор выбирает `<p class="note">`?' }
    options: [{ id: a, text: "`#note`", misconception: dot-or-hash }, { id: b, text: "`note`" }, { id: c, text: "`.note`" }, { id: d, text: "`*note`" }]
    answer: c
  - id: welcome-hosting
    type: boolean
    indicators: [hosting]
    prompt:
      en: A friend can open an address that starts with `file:///` from their own home.
      vi: Một người bạn có thể mở địa chỉ bắt đầu bằng `file:///` từ nhà của họ.
      ru: Друг сможет открыть у себя дома ваш адрес, который начинается с `file:///`.
    answer: false

tasks:
  - id: welcome
    type: quiz
    title: { en: Where are you now?, vi: Bạn đang ở đâu?, ru: С чего начнём? }
    objective:
      en: Four quick questions. Skip any that mean nothing to you yet.
      vi: Bốn câu hỏi nhanh. Hãy bỏ qua câu nào bạn chưa hiểu.
      ru: Четыре коротких вопроса. Пропускайте те, что пока непонятны.
    questions: [welcome-tags, welcome-links, welcome-selectors, welcome-hosting]
    minutes: 3

knowledge:
  course:
    - q: { en: Which editor should I use to write code?, vi: Nên dùng phần mềm nào để viết code?, ru: В каком редакторе писать код? }
      a:
        en: Any plain-text editor works. VS Code is free and colours your code. Word processors do not work.
        vi: Trình soạn thảo văn bản thuần nào cũng được. VS Code miễn phí và tô màu code. Đừng dùng Word.
        ru: Подойдёт любой текстовый редактор. VS Code бесплатен и подсвечивает код. Word не подойдёт.
    - q: { en: Can I submit a project again?, vi: Tôi có thể nộp lại dự án không?, ru: Можно ли пересдать проект? }
      a:
        en: Yes. Mend what the feedback lists and hand it in again. After three attempts, go over a lesson to get more.
        vi: Được. Hãy sửa theo nhận xét rồi nộp lại. Sau ba lần, hãy ôn lại một bài học để có thêm lượt.
        ru: Да. Исправьте замечания и сдайте снова. После трёх попыток повторите урок, чтобы получить новые.
    - q: { en: Can I pause the course or take a break?, vi: Tôi có thể tạm dừng khóa học không?, ru: Можно ли поставить курс на паузу? }
      a:
        en: Yes, under Profile. Reminders stop and your progress is kept.
        vi: Được, trong mục Hồ sơ. Nhắc nhở sẽ dừng và tiến độ được giữ nguyên.
        ru: Да, в профиле. Напоминания прекратятся, а прогресс сохранится.
    - { q: Does hosting cost money?, a: "No. GitHub Pages is free for public repositories, and you do not need to buy a domain." }
    - { q: Why has my level not gone up?, a: A level rises after three right answers to different questions. Repeats and hinted answers count again after a day. }
  trouble:
    - { q: My browser shows the code instead of the page, a: "The file was probably saved as `index.html.txt`. Turn on file extensions and rename it." }
    - { q: My images or pictures do not show, a: "Check that `src` has the file's exact name, capitals included, and that the file was uploaded too." }
    - { q: My CSS styles do not apply, a: "Check the path in the stylesheet's `link`, look for a missing brace or semicolon, and reload with Ctrl+Shift+R." }
    - { q: GitHub Pages shows a 404 error, a: "Wait two minutes. Then check that the repository is public, Pages is turned on, and `index.html` is at its top." }
    - { q: My changes do not appear online, a: "Commit them and push, wait a minute for the site to be rebuilt, and reload." }
