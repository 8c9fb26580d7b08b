competencies:
  - id: html
    title: { en: Writing HTML, vi: Viết HTML, ru: Основы HTML }
    indicators:
      - { id: tags, title: { en: Tags and nesting, vi: Thẻ và cách lồng thẻ, ru: Теги и вложенность } }
      - { id: page, title: { en: The parts of a page, vi: Các phần của trang, ru: Части страницы }, requires: [tags] }
      - id: text
        title: { en: Headings and lists, vi: Tiêu đề và danh sách, ru: Заголовки и списки }
        requires: [page]
