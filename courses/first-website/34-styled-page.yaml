tasks:
  - id: styled-page
    type: project
    title: { en: Give your page a look, vi: Tạo diện mạo cho trang của bạn, ru: Оформите свою страницу }
    requires: [about-page, access-quiz, layout-quiz]
    checkpoint: true
    minutes: 40
    body:
      en: Add a picture and a link to your page, and style it so that it reads well on a phone. Hand in the page and its stylesheet.
      vi: Hãy thêm một bức ảnh và một liên kết vào trang, rồi tạo kiểu để trang dễ đọc trên điện thoại. Nộp trang và tệp CSS của nó.
      ru: Добавьте на страницу картинку и ссылку и оформите её так, чтобы она хорошо читалась на телефоне. Сдайте страницу и её файл стилей.
    hints:
      - en: Change one rule at a time and reload. Inspect shows which rules reached an element.
        vi: Mỗi lần chỉ đổi một quy tắc rồi tải lại. Công cụ Kiểm tra (Inspect) cho thấy quy tắc nào tác động tới phần tử.
        ru: Меняйте по одному правилу и обновляйте страницу. «Просмотреть код» (Inspect) покажет, какие правила дошли до элемента.
      - en: Begin in the head, with the stylesheet's `link` and the viewport `meta`. Give the body a background to see that the link works.
        vi: Hãy bắt đầu từ head, với thẻ `link` tới tệp CSS và thẻ `meta` viewport. Đặt màu nền cho body để xem liên kết đã chạy chưa.
        ru: "Начните с head: добавьте `link` на стили и `meta` с viewport. Задайте body фон, чтобы убедиться, что стили подключились."
      - en: Wrap the picture and a paragraph in a `div` with a class. One rule for that class can make the row and give it room.
        vi: Hãy bọc bức ảnh và một đoạn văn trong một `div` có class. Một quy tắc cho class đó có thể vừa tạo hàng vừa tạo khoảng trống.
        ru: Оберните картинку и абзац в `div` с классом. Одно правило для этого класса и создаст ряд, и задаст отступы.
    deliverables: [{ id: page, type: file, title: index.html }, { id: styles, type: file, title: style.css }]
    rubric:
      - id: linked
        text:
          en: The page links to its stylesheet
          vi: Trang liên kết tới tệp CSS của nó
          ru: К странице подключён файл стилей
        indicator: selectors
        required: true
        check: { type: selector, deliverable: page, selector: "link[rel=stylesheet][href]" }
      - id: class
        text: { en: A rule picks a class, vi: Có quy tắc chọn theo class, ru: "Есть правило, которое выбирает класс" }
        indicator: selectors
        check: { type: matches, deliverable: styles, pattern: '\.[A-Za-z][\w-]*[^{};]*\{' }
      - id: spacing
        text:
          en: Padding or margin gives it room
          vi: Có padding hoặc margin tạo khoảng trống
          ru: Отступы заданы через padding или margin
        indicator: boxes
        check: { type: matches, deliverable: styles, pattern: '(padding|margin)[\w-]*\s*:' }
      - id: row
        text:
          en: Flex or grid sets something side by side
          vi: Flex hoặc grid đặt các phần tử cạnh nhau
          ru: Flex или grid ставит элементы рядом
        indicator: layout
        check: { type: matches, deliverable: styles, pattern: 'display\s*:\s*(flex|grid)' }
      - id: viewport
        text:
          en: The head has the viewport meta
          vi: Phần head có thẻ meta viewport
          ru: В head есть meta с viewport
        indicator: layout
        check: { type: selector, deliverable: page, selector: "meta[name=viewport]" }
      - id: picture
        text: { en: A picture has alt text, vi: Có ảnh kèm văn bản alt, ru: У картинки есть текст alt }
        indicator: access
        check: { type: selector, deliverable: page, selector: 'img[src][alt]:not([alt=""])' }
      - id: link
        text:
          en: A link leads to another site
          vi: Có liên kết dẫn tới trang web khác
          ru: Есть ссылка на другой сайт
        indicator: links
        check: { type: selector, deliverable: page, selector: 'a[href^="https://"]' }
