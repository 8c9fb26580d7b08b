knowledge:
  course:
    - q:
        en: Which editor should I use to write code?
        vi: Nên dùng phần mềm nào để viết code?
        ru: В каком редакторе писать код?
      a:
        en: Any plain-text editor works. VS Code is free and colours your code. Word processors do not work.
        vi: Trình soạn thảo văn bản thuần nào cũng được. VS Code miễn phí và tô màu code. Đừng dùng Word.
        ru: Подойдёт любой текстовый редактор. VS Code бесплатен и подсвечивает код. Word не подойдёт.
    - q:
        en: Can I submit a project again?
        vi: Tôi có thể nộp lại dự án không?
        ru: Можно ли пересдать проект?
      a:
        en: Yes. Mend what the feedback lists and hand it in again. After three attempts, go over a lesson to get more.
        vi: Được. Hãy sửa theo nhận xét rồi nộp lại. Sau ba lần, hãy ôn lại một bài học để có thêm lượt.
        ru: Да. Исправьте замечания и сдайте снова. После трёх попыток повторите урок, чтобы получить новые.
    - q:
        en: Can I pause the course or take a break?
        vi: Tôi có thể tạm dừng khóa học không?
        ru: Можно ли поставить курс на паузу?
      a:
        en: Yes, under Profile. Reminders stop and your progress is kept.
        vi: Được, trong mục Hồ sơ. Nhắc nhở sẽ dừng và tiến độ được giữ nguyên.
        ru: Да, в профиле. Напоминания прекратятся, а прогресс сохранится.
    - q:
        en: Does hosting cost money?
        vi: Lưu trữ web (hosting) có mất tiền không?
        ru: Нужно ли платить за хостинг?
      a:
        en: No. GitHub Pages is free for public repositories, and you do not need to buy a domain.
        vi: Không. GitHub Pages miễn phí cho kho công khai, và bạn không cần mua tên miền.
        ru: Нет. GitHub Pages бесплатен для публичных репозиториев, и покупать домен не нужно.
    - q:
        en: Why has my level not gone up?
        vi: Vì sao cấp độ của tôi chưa tăng?
        ru: Почему мой уровень не растёт?
      a:
        en: A level rises after three right answers to different questions. Repeats and hinted answers count again after a day.
        vi: Cấp độ tăng sau ba câu trả lời đúng cho ba câu hỏi khác nhau. Câu làm lại và câu có dùng gợi ý sẽ được tính lại sau một ngày.
        ru: Уровень растёт после трёх верных ответов на разные вопросы. Повторы и ответы с подсказкой снова засчитываются через день.
  trouble:
    - q:
        en: My browser shows the code instead of the page
        vi: Trình duyệt hiện mã thay vì trang web
        ru: Браузер показывает код вместо страницы
      a:
        en: The file was probably saved as `index.html.txt`. Turn on file extensions and rename it.
        vi: Có lẽ tệp đã được lưu thành `index.html.txt`. Hãy bật hiển thị phần mở rộng của tệp rồi đổi tên.
        ru: Скорее всего, файл сохранился как `index.html.txt`. Включите показ расширений и переименуйте его.
    - q:
        en: My images or pictures do not show
        vi: Hình ảnh của tôi không hiển thị
        ru: Мои картинки или изображения не показываются
      a:
        en: Check that `src` has the file's exact name, capitals included, and that the file was uploaded too.
        vi: Hãy kiểm tra `src` ghi đúng tên tệp, kể cả chữ hoa, và tệp ảnh cũng đã được tải lên.
        ru: Проверьте, что в `src` точное имя файла с учётом заглавных букв и что сам файл тоже загружен.
    - q: { en: My CSS styles do not apply, vi: CSS của tôi không có tác dụng, ru: Мои стили CSS не применяются }
      a:
        en: Check the path in the stylesheet's `link`, look for a missing brace or semicolon, and reload with Ctrl+Shift+R.
        vi: Hãy kiểm tra đường dẫn trong thẻ `link`, tìm dấu ngoặc nhọn hoặc chấm phẩy bị thiếu, rồi tải lại bằng Ctrl+Shift+R.
        ru: Проверьте путь в теге `link`, поищите пропущенную фигурную скобку или точку с запятой и обновите страницу через Ctrl+Shift+R.
    - q: { en: GitHub Pages shows a 404 error, vi: GitHub Pages báo lỗi 404, ru: GitHub Pages выдаёт ошибку 404 }
      a:
        en: Wait two minutes. Then check that the repository is public, Pages is turned on, and `index.html` is at its top.
        vi: Hãy đợi hai phút. Sau đó kiểm tra kho đã công khai, Pages đã bật và `index.html` nằm ở thư mục gốc.
        ru: Подождите две минуты. Затем проверьте, что репозиторий публичный, Pages включён, а `index.html` лежит в корне.
    - q:
        en: My changes do not appear online
        vi: Thay đổi của tôi không xuất hiện trên mạng
        ru: Мои изменения не появляются на сайте
      a:
        en: Commit them and push, wait a minute for the site to be rebuilt, and reload.
        vi: Hãy commit và push, đợi một phút để trang được dựng lại, rồi tải lại.
        ru: Сделайте коммит и push, подождите минуту, пока сайт пересоберётся, и обновите страницу.
