tasks:
  - id: publish
    type: project
    title: { en: Publish your site, vi: Đăng trang web của bạn, ru: Опубликуйте свой сайт }
    requires: [styled-page, hosting-quiz]
    checkpoint: true
    minutes: 30
    body:
      en: Put your site online, check it on another device, and hand in its address with a few words on how you did it.
      vi: Hãy đưa trang web lên mạng, kiểm tra trên một thiết bị khác, rồi nộp địa chỉ kèm vài dòng kể bạn đã làm thế nào.
      ru: Выложите сайт в интернет, проверьте его на другом устройстве и сдайте адрес вместе с коротким рассказом о том, как вы это сделали.
    hints:
      - en: If the address gives a 404, check that the repository is public and that `index.html` is at its top.
        vi: Nếu địa chỉ báo lỗi 404, hãy kiểm tra kho đã công khai và `index.html` nằm ở thư mục gốc.
        ru: Если адрес выдаёт ошибку 404, проверьте, что репозиторий публичный, а `index.html` лежит в корне.
      - en: If a picture or the styles are missing online, search your HTML for `C:`, `file:` and `localhost`, and compare capitals in file names.
        vi: Nếu trên mạng bị thiếu ảnh hoặc CSS, hãy tìm `C:`, `file:` và `localhost` trong HTML, và so chữ hoa trong tên tệp.
        ru: Если в интернете пропали картинка или стили, поищите в HTML `C:`, `file:` и `localhost` и сверьте заглавные буквы в именах файлов.
    deliverables:
      - id: site
        type: url
        title: { en: The address of your site, vi: Địa chỉ trang web của bạn, ru: Адрес вашего сайта }
      - id: notes
        type: text
        title:
          en: How did you publish it, and what went wrong on the way?
          vi: Bạn đã đăng nó thế nào, và gặp trục trặc gì?
          ru: Как вы его опубликовали и что пошло не так?
    rubric:
      - id: online
        text: { en: The site opens for anyone, vi: Ai cũng mở được trang web, ru: Сайт открывается у всех }
        indicator: hosting
        required: true
        check: { type: reachable, deliverable: site }
      - id: own
        text:
          en: It is your page, with its heading and sections
          vi: Đó là trang của bạn, có tiêu đề và các mục
          ru: Это ваша страница, с заголовком и разделами
        indicator: hosting
        required: true
        check: { type: selector, deliverable: site, selector: "body:has(h1) h2", min: 2 }
      - id: relative
        text:
          en: No link or picture points at your own computer
          vi: Không liên kết hay ảnh nào trỏ tới máy của bạn
          ru: Ни одна ссылка или картинка не указывает на ваш компьютер
        indicator: paths
        required: true
        misconception: own-disk
        check:
          type: selector
          deliverable: site
          selector: 'html:not(:has([src^="file:"], [href^="file:"], [src*=":\\"], [href*=":\\"], [src*="//localhost"], [href*="//localhost"]))'
      - id: story
        text:
          en: The notes have at least 20 words
          vi: Phần ghi chú có ít nhất 20 từ
          ru: В рассказе не меньше 20 слов
        indicator: hosting
        check: { type: words, deliverable: notes, min: 20 }
