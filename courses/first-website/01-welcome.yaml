questions:
  - id: welcome-tags
    type: choice
    indicators: [tags]
    prompt:
      en: Which tag ends the heading that `<h1>` starts?
      vi: Thẻ nào kết thúc tiêu đề mà `<h1>` mở ra?
      ru: Какой тег закрывает заголовок, открытый тегом `<h1>`?
    options:
      - { id: a, text: "`<h1>`", misconception: no-closing }
      - { id: b, text: "`</h1>`" }
      - id: c
        text: "`<end>`"
        feedback:
          en: HTML has no single tag that ends everything. Each element is ended by its own name.
          vi: HTML không có một thẻ chung để kết thúc mọi thứ. Mỗi phần tử được đóng bằng chính tên của nó.
          ru: В HTML нет одного тега, который закрывает всё. Каждый элемент закрывают его собственным именем.
      - { id: d, text: "`<h1/>`" }
    answer: b
    feedback:
      en: The browser would not take that tag for the end of the heading. The first lesson shows how tags come in pairs.
      vi: Trình duyệt sẽ không coi thẻ đó là chỗ kết thúc tiêu đề. Bài học đầu tiên sẽ cho bạn thấy thẻ đi theo cặp ra sao.
      ru: Браузер не примет этот тег за конец заголовка. В первом уроке вы увидите, как теги образуют пары.
    hints:
      - en: "The browser has to learn two things from this tag: which element is meant, and that it stops here."
        vi: "Thẻ này phải cho trình duyệt biết hai điều: đó là phần tử nào, và nó dừng ở đây."
        ru: "Из этого тега браузер должен узнать две вещи: о каком элементе речь и что здесь он кончается."

  - id: welcome-links
    type: text
    indicators: [links]
    prompt:
      en: Which attribute holds a link's address?
      vi: Thuộc tính nào chứa địa chỉ của một liên kết?
      ru: В каком атрибуте указывают адрес ссылки?
    answer: [href]
    alternatives:
      - answer: src
        feedback:
          en: "`src` names a file to show in the page, such as a picture. A link uses another attribute."
          vi: "`src` chỉ tệp được hiển thị trong trang, chẳng hạn một bức ảnh. Liên kết dùng thuộc tính khác."
          ru: "`src` называет файл, который показывают на странице, например картинку. У ссылки другой атрибут."
    feedback:
      en: A link does not keep its address under that name. You will meet the right one in the lesson on links.
      vi: Liên kết không lưu địa chỉ dưới tên đó. Bạn sẽ gặp tên đúng trong bài học về liên kết.
      ru: Адрес ссылки хранится под другим именем. Вы встретите его в уроке о ссылках.
    hints:
      - en: Its name is short for “hypertext reference”.
        vi: Tên của nó là dạng viết tắt của “hypertext reference”.
        ru: Его имя — сокращение от «hypertext reference».

  - id: welcome-selectors
    type: choice
    indicators: [selectors]
    prompt:
      en: 'Which selector picks `<p class="note">`?'
      vi: 'Bộ chọn nào chọn `<p class="note">`?'
      ru: 'Какой селектор выбирает `<p class="note">`?'
    options:
      - { id: a, text: "`#note`", misconception: dot-or-hash }
      - { id: b, text: "`note`" }
      - { id: c, text: "`.note`" }
      - { id: d, text: "`*note`" }
    answer: c
    feedback:
      en: That selector does not look at an element's class. CSS has a sign of its own for classes, which you will learn.
      vi: Bộ chọn đó không xét đến class của phần tử. CSS có một ký hiệu riêng cho class, bạn sẽ được học sau.
      ru: Этот селектор не смотрит на класс элемента. Для классов в CSS есть свой знак, и вы его выучите.
    hints:
      - en: One sign before a name means a class, another means an id, and no sign means a kind of element.
        vi: Một ký hiệu trước tên nghĩa là class, một ký hiệu khác là id, còn không có ký hiệu là loại phần tử.
        ru: Один знак перед именем означает класс, другой — id, а имя без знака — вид элемента.

  - id: welcome-hosting
    type: boolean
    indicators: [hosting]
    prompt:
      en: A friend can open an address that starts with `file:///` from their own home.
      vi: Một người bạn có thể mở địa chỉ bắt đầu bằng `file:///` từ nhà của họ.
      ru: Друг сможет открыть у себя дома ваш адрес, который начинается с `file:///`.
    answer: false
    feedback:
      en: Such an address names a file on the disk of whoever opens it. Think about what is on your friend's disk.
      vi: Địa chỉ kiểu này chỉ tới một tệp trên ổ đĩa của người mở nó. Hãy nghĩ xem ổ đĩa của bạn mình có gì.
      ru: Такой адрес указывает на файл на диске того, кто его открывает. Подумайте, что лежит на диске у друга.
    hints:
      - en: You see this address when you double-click a page on your computer. Is the internet used for that?
        vi: Bạn thấy địa chỉ này khi nhấp đúp vào một trang trên máy mình. Việc đó có dùng đến internet không?
        ru: Такой адрес появляется, когда вы открываете страницу двойным щелчком. Нужен ли для этого интернет?

tasks:
  - id: welcome
    type: quiz
    title: { en: "Where are you now?", vi: "Bạn đang ở đâu?", ru: "С чего начнём?" }
    objective:
      en: Four quick questions. Skip any that mean nothing to you yet.
      vi: Bốn câu hỏi nhanh. Hãy bỏ qua câu nào bạn chưa hiểu.
      ru: Четыре коротких вопроса. Пропускайте те, что пока непонятны.
    questions: [welcome-tags, welcome-links, welcome-selectors, welcome-hosting]
    minutes: 3
