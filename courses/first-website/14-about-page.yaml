tasks:
  - id: about-page
    type: project
    title: { en: A page about something you love, vi: Một trang về điều bạn yêu thích, ru: Страница о любимом деле }
    requires: [text-quiz]
    checkpoint: true
    minutes: 25
    body:
      en: Write a page about a hobby, a place or a dish. Anyone may see it later, so leave out private details. Hand in your `index.html`.
      vi: Hãy viết một trang về sở thích, địa điểm hoặc món ăn. Sau này ai cũng có thể xem, nên đừng ghi thông tin riêng tư. Nộp tệp `index.html`.
      ru: Напишите страницу о хобби, месте или блюде. Позже её сможет увидеть любой, так что обойдитесь без личных данных. Сдайте `index.html`.
    hints:
      - en: Write the outline first, then fill in each section.
        vi: Hãy viết dàn ý trước, rồi điền từng mục.
        ru: Сначала составьте план, потом заполните разделы.
      - en: "Start from the frame in the lesson “A whole page”: the doctype, a head with a `title`, and a body."
        vi: "Hãy bắt đầu từ bộ khung trong bài “Một trang hoàn chỉnh”: doctype, head có `title`, và body."
        ru: "Начните с каркаса из урока «Целая страница»: doctype, head с `title` и body."
      - en: Under your `h1`, write two `h2` sections of a few sentences each, and put a list of three items in one of them.
        vi: Dưới `h1`, hãy viết hai mục `h2`, mỗi mục vài câu, và đặt một danh sách ba ý vào một trong hai mục.
        ru: Под `h1` напишите два раздела `h2` по несколько предложений и добавьте в один из них список из трёх пунктов.
    deliverables: [{ id: page, type: file, title: index.html }]
    rubric:
      - id: title
        text: { en: The head has a title, vi: Phần head có title, ru: В head есть title }
        indicator: page
        required: true
        check: { type: selector, deliverable: page, selector: "head > title:not(:empty)" }
      - id: doctype
        text: { en: It starts with the doctype, vi: Trang bắt đầu bằng doctype, ru: Страница начинается с doctype }
        indicator: page
        check: { type: matches, deliverable: page, source: true, pattern: '(?i)^\W*<!doctype html' }
      - id: outline
        text: { en: An h1 and two h2 sections, vi: Một h1 và hai mục h2, ru: Один h1 и два раздела h2 }
        indicator: text
        required: true
        check: { type: selector, deliverable: page, selector: "body:has(h1) h2", min: 2 }
      - id: list
        text:
          en: A list of three items or more
          vi: Danh sách từ ba mục trở lên
          ru: Список из трёх пунктов или больше
        indicator: text
        check: { type: selector, deliverable: page, selector: "ul > li, ol > li", min: 3 }
      - id: words
        text: { en: At least 40 words of your own, vi: Ít nhất 40 từ của chính bạn, ru: Не меньше 40 своих слов }
        indicator: text
        check: { type: words, deliverable: page, min: 40 }
