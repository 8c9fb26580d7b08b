competencies:
  - id: html
    title: { en: Writing HTML, vi: Viết HTML, ru: Основы HTML }
    indicators:
      - { id: tags, title: { en: Tags and nesting, vi: Thẻ và cách lồng thẻ, ru: Теги и вложенность } }
      - { id: page, title: { en: The parts of a page, vi: Các phần của trang, ru: Части страницы }, requires: [tags] }
      - { id: text, title: { en: Headings and lists, vi: Tiêu đề và danh sách, ru: Заголовки и списки }, requires: [page] }

misconceptions:
  - id: no-closing
    indicator: tags
    title: { en: Ends an element with another opening tag, vi: Đóng phần tử bằng một thẻ mở, ru: Закрывает элемент открывающим тегом }
    explanation:
      en: Only a tag with a slash ends an element. Without the slash you have started a second one.
      vi: Chỉ thẻ có dấu gạch chéo mới kết thúc phần tử. Thiếu nó là bạn đã mở thêm một phần tử nữa.
      ru: Элемент закрывает только тег с косой чертой. Без неё вы открываете ещё один.
  - id: head-is-top
    indicator: page
    title: { en: Takes the head for the top of the page, vi: Tưởng head là phần đầu trang, ru: Принимает head за верх страницы }
    explanation:
      en: The head holds facts about the page and is never drawn. All that a visitor sees, top included, is in the body.
      vi: Phần head chứa thông tin về trang và không được hiển thị. Mọi thứ người xem thấy đều nằm trong body.
      ru: В head лежат сведения о странице, на экран он не выводится. Всё видимое, включая верх, находится в body.
  - id: heading-for-size
    indicator: text
    title: { en: Picks headings by their size, vi: Chọn tiêu đề theo cỡ chữ, ru: Выбирает заголовки по размеру }
    explanation:
      en: A heading's number is its place in the outline. How large text looks is a job for CSS.
      vi: Số của tiêu đề là vị trí của nó trong dàn ý. Cỡ chữ là việc của CSS.
      ru: Номер заголовка означает его место в плане страницы. Размер текста задают в CSS.

questions:
  - id: tags-1
    type: choice
    indicators: [tags]
    prompt: { en: Which is a whole paragraph?, vi: Đâu là một đoạn văn hoàn chỉnh?, ru: Где абзац записан полностью? }
    options: [{ id: a, text: "`<p>Hi<p>`", misconception: no-closing }, { id: b, text: "`</p>Hi<p>`" }, { id: c, text: "`<p>Hi</p>`" }, { id: d, text: "`<p>Hi<\\p>`" }]
    answer: c
  - id: tags-2
    type: choice
    indicators: [tags]
    prompt: { en: Which is nested properly?, vi: Cách lồng thẻ nào đúng?, ru: Где теги вложены правильно? }
    options: [{ id: a, text: "`<p><em>Hi</em></p>`" }, { id: b, text: "`<p><em>Hi</p></em>`" }, { id: c, text: "`<p><em>Hi<em><p>`", misconception: no-closing }, { id: d, text: "`<em><p>Hi</em></p>`" }]
    answer: a
  - id: tags-3
    type: text
    indicators: [tags]
    prompt: { en: Type the tag that closes `<strong>`., vi: Hãy gõ thẻ đóng của `<strong>`., ru: "Напишите тег, который закрывает `<strong>`." }
    answer: [</strong>]
    hints: [{ en: It differs from the opening tag by one character., vi: Nó chỉ khác thẻ mở một ký tự., ru: Он отличается от открывающего одним символом. }]
  - id: tags-4
    type: number
    indicators: [tags]
    prompt: { en: "How many elements are in `<p>A <em>big</em> <b>dog</b></p>`?", vi: "`<p>A <em>big</em> <b>dog</b></p>` có bao nhiêu phần tử?", ru: "Сколько элементов в `<p>A <em>big</em> <b>dog</b></p>`?" }
    answer: 3
  - id: tags-5
    type: choice
    indicators: [tags]
    prompt: { en: "In `<b>one<b> two`, what is bold?", vi: "Trong `<b>one<b> two`, chữ nào in đậm?", ru: "Что будет жирным в `<b>one<b> two`?" }
    options: [{ id: a, text: one, misconception: no-closing }, { id: b, text: one two }, { id: c, text: two }, { id: d, text: "b" }]
    answer: b
  - id: tags-6
    type: choice
    indicators: [tags]
    prompt: { en: What comes after `<li>Milk`?, vi: Sau `<li>Milk` là gì?, ru: Чем закончить `<li>Milk`? }
    options: [{ id: a, text: "`</li>`" }, { id: b, text: "`<li>`", misconception: no-closing }, { id: c, text: "`<\\li>`" }, { id: d, text: "`<li/>`" }]
    answer: a
  - id: tags-7
    type: choice
    indicators: [tags]
    prompt: { en: Which stresses only the word “now”?, vi: Cách nào chỉ nhấn mạnh từ “now”?, ru: Где выделено только слово «now»? }
    options: [{ id: a, text: "`<em>now<em> please`", misconception: no-closing }, { id: b, text: "`now<em> please</em>`" }, { id: c, text: "`<em>now</em> please`" }, { id: d, text: "`<em>now please</em>`" }]
    answer: c
  - id: tags-8
    type: text
    indicators: [tags]
    prompt: { en: "Type the tag that ends the list that `<ul>` starts.", vi: "Hãy gõ thẻ kết thúc danh sách mà `<ul>` mở ra.", ru: "Напишите тег, который завершает список, начатый тегом `<ul>`." }
    answer: ["</ul>"]
    alternatives: [{ answer: "<ul>", misconception: no-closing }]
  - id: tags-9
    type: text
    indicators: [tags]
    prompt: { en: "Type the whole `h1` element that holds the word Hi.", vi: "Hãy gõ trọn vẹn phần tử `h1` chứa từ Hi.", ru: "Напишите целиком элемент `h1` со словом Hi." }
    answer: ["<h1>Hi</h1>", "<h1> Hi </h1>"]
    alternatives: [{ answer: "<h1>Hi<h1>", misconception: no-closing }]
  - id: tags-10
    type: text
    indicators: [tags]
    prompt: { en: "Two tags are missing at the end of `<p><b>Hello`. Type them.", vi: "Cuối `<p><b>Hello` còn thiếu hai thẻ. Hãy gõ chúng.", ru: "В конце `<p><b>Hello` не хватает двух тегов. Напишите их." }
    answer: ["</b></p>", "</b> </p>"]
    alternatives: [{ answer: "<b><p>", misconception: no-closing }]

  - id: page-1
    type: choice
    indicators: [page]
    prompt: { en: Where does the heading at the top of a page go?, vi: Tiêu đề ở đầu trang được đặt ở đâu?, ru: "Куда поместить заголовок, который виден вверху страницы?" }
    options: &places [{ id: a, text: "`<head>`", misconception: head-is-top }, { id: b, text: "`<body>`" }, { id: c, text: "`<meta>`" }, { id: d, text: "`<title>`" }]
    answer: b
  - id: page-2
    type: multi
    indicators: [page]
    prompt: { en: Which belong in the head?, vi: Những thẻ nào thuộc phần head?, ru: Что относится к head? }
    options: [{ id: a, text: "`<title>`" }, { id: b, text: "`<h1>`", misconception: head-is-top }, { id: c, text: "`<p>`" }, { id: d, text: "`<meta>`" }]
    answer: [a, d]
  - id: page-3
    type: text
    indicators: [page]
    prompt: { en: Which element sets the words on the browser's tab?, vi: Phần tử nào đặt dòng chữ trên thẻ trình duyệt?, ru: Какой элемент задаёт надпись на вкладке браузера? }
    answer: [title, <title>]
  - id: page-4
    type: boolean
    indicators: [page]
    prompt: { en: "`<!doctype html>` is the first line of a page.", vi: "`<!doctype html>` là dòng đầu tiên của trang.", ru: "`<!doctype html>` пишут первой строкой страницы." }
    answer: true
  - id: page-5
    type: choice
    indicators: [page]
    prompt: { en: Where does a logo go?, vi: Logo được đặt ở đâu?, ru: Куда поместить логотип? }
    options: [{ id: a, text: "`<body>`" }, { id: b, text: "`<title>`" }, { id: c, text: "`<head>`", misconception: head-is-top }, { id: d, text: "`<meta>`" }]
    answer: a
  - id: page-6
    type: choice
    indicators: [page]
    prompt: { en: Where does a menu along the top go?, vi: Thanh menu phía trên được đặt ở đâu?, ru: Куда поместить верхнее меню? }
    options: *places
    answer: b
  - id: page-7
    type: choice
    indicators: [page]
    prompt: { en: Which shows a welcome on the page?, vi: Cách nào hiện lời chào trên trang?, ru: Какой вариант правильно выводит приветствие на странице? }
    options: [{ id: a, text: "`<head>Hi</head>`", misconception: head-is-top }, { id: b, text: "`<title>Hi</title>`" }, { id: c, text: "`<body><p>Hi</p></body>`" }, { id: d, text: "`<meta>Hi</meta>`" }]
    answer: c
  - id: page-8
    type: text
    indicators: [page]
    prompt: { en: "A banner is the first thing that a visitor sees. Which child of `html` holds it?", vi: "Banner là thứ người xem thấy đầu tiên. Phần tử con nào của `html` chứa nó?", ru: "Баннер посетитель видит первым. В каком дочернем элементе `html` он находится?" }
    answer: ["body", "<body>"]
    alternatives: [{ answer: "head", misconception: head-is-top }, { answer: "<head>", misconception: head-is-top }]
  - id: page-9
    type: number
    indicators: [page]
    prompt: { en: "A page has a `title`, a `meta`, an `h1` at the top and two `p`. How many of these five go in the head?", vi: "Trang có một `title`, một `meta`, một `h1` ở trên cùng và hai `p`. Bao nhiêu trong năm phần tử này nằm trong head?", ru: "На странице есть `title`, `meta`, `h1` наверху и два `p`. Сколько из этих пяти элементов находится в head?" }
    answer: 2
    alternatives: [{ answer: 3, misconception: head-is-top }]
  - id: page-10
    type: text
    indicators: [page]
    prompt: { en: "Which tag comes just before the `<h1>` that opens what a visitor sees?", vi: "Thẻ nào đứng ngay trước `<h1>` mở đầu phần người xem nhìn thấy?", ru: "Какой тег стоит прямо перед `<h1>`, с которого начинается видимая часть?" }
    answer: ["<body>", "body"]
    alternatives: [{ answer: "<head>", misconception: head-is-top }, { answer: "head", misconception: head-is-top }]

  - id: text-1
    type: choice
    indicators: [text]
    prompt: { en: A section comes straight under the `<h1>`. Its heading should look small. Which do you use?, vi: "Một mục nằm ngay dưới `<h1>`, và tiêu đề của nó cần trông nhỏ. Bạn dùng gì?", ru: "Раздел идёт сразу под `<h1>`, а его заголовок должен быть мелким. Что выбрать?" }
    options: [{ id: a, text: "`<h2>` + CSS" }, { id: b, text: "`<h5>`", misconception: heading-for-size }, { id: c, text: "`<p>`" }, { id: d, text: "`<small>`" }]
    answer: a
  - id: text-2
    type: match
    indicators: [text]
    prompt: { en: Match each element with what it draws., vi: Ghép mỗi phần tử với thứ nó hiển thị., ru: "Сопоставьте элемент и то, что он выводит." }
    answer: { <ol>: 1. 2. 3., <ul>: • • •, <hr>: ──── }
  - id: text-3
    type: text
    indicators: [text]
    prompt: { en: Which element holds one item of a list?, vi: Phần tử nào chứa một mục của danh sách?, ru: Какой элемент содержит один пункт списка? }
    answer: [li, <li>]
  - id: text-4
    type: choice
    indicators: [text]
    prompt: { en: One ordinary sentence should look large. Which do you use?, vi: Một câu bình thường cần trông thật to. Bạn dùng gì?, ru: Обычное предложение должно быть крупным. Что выбрать? }
    options: [{ id: a, text: "`<h1>`", misconception: heading-for-size }, { id: b, text: "`<li>`" }, { id: c, text: "`<p>` + CSS" }, { id: d, text: "`<title>`" }]
    answer: c
  - id: text-5
    type: choice
    indicators: [text]
    prompt: { en: Which is a sound order of headings?, vi: Thứ tự tiêu đề nào hợp lý?, ru: Какой порядок заголовков правильный? }
    options: [{ id: a, text: "h1, h4, h4", misconception: heading-for-size }, { id: b, text: "h1, h2, h3, h2" }, { id: c, text: "h3, h2, h1" }, { id: d, text: "h2, h1, h3" }]
    answer: b
  - id: text-6
    type: choice
    indicators: [text]
    prompt: { en: A photo's caption should be tiny. Which do you use?, vi: Chú thích ảnh cần thật nhỏ. Bạn dùng gì?, ru: Подпись к фото должна быть мелкой. Что выбрать? }
    options: [{ id: a, text: "`<p>` + CSS" }, { id: b, text: "`<ol>`" }, { id: c, text: "`<h6>`", misconception: heading-for-size }, { id: d, text: "`<title>`" }]
    answer: a
  - id: text-7
    type: choice
    indicators: [text]
    prompt: { en: "“Soups” is part of “Recipes”, an `<h2>`. Both should look alike. Which heading is “Soups”?", vi: "“Súp” thuộc mục “Công thức”, là `<h2>`. Cả hai cần trông giống nhau. “Súp” là tiêu đề nào?", ru: "«Супы» входят в раздел «Рецепты» с `<h2>`. Выглядеть они должны одинаково. Какой заголовок у «Супов»?" }
    options: [{ id: a, text: "`<h2>`", misconception: heading-for-size }, { id: b, text: "`<h3>`" }, { id: c, text: "`<h1>`" }, { id: d, text: "`<p>`" }]
    answer: b
  - id: text-8
    type: text
    indicators: [text]
    prompt: { en: "The main title of a page should look small. Which element is it?", vi: "Tiêu đề chính của trang cần trông nhỏ. Đó là phần tử nào?", ru: "Главный заголовок страницы должен быть мелким. Какой это элемент?" }
    answer: ["h1", "<h1>"]
    alternatives: [{ answer: "h6", misconception: heading-for-size }, { answer: "<h6>", misconception: heading-for-size }]
  - id: text-9
    type: text
    indicators: [text]
    prompt: { en: "A part of an `h3` section needs a huge heading. Which element is it?", vi: "Một mục con của mục `h3` cần tiêu đề thật to. Đó là phần tử nào?", ru: "Подразделу раздела `h3` нужен огромный заголовок. Какой это элемент?" }
    answer: ["h4", "<h4>"]
    alternatives: [{ answer: "h1", misconception: heading-for-size }, { answer: "<h1>", misconception: heading-for-size }]
  - id: text-10
    type: number
    indicators: [text]
    prompt: { en: "A page has a title, four sections and a slogan in huge letters. How many `h1` elements does it need?", vi: "Trang có một tiêu đề, bốn mục và một khẩu hiệu chữ thật to. Cần bao nhiêu phần tử `h1`?", ru: "На странице есть заголовок, четыре раздела и девиз огромными буквами. Сколько нужно элементов `h1`?" }
    answer: 1
    alternatives: [{ answer: 2, misconception: heading-for-size }]

tasks:
  - id: tags-lesson
    type: lesson
    title: { en: Your first tags, vi: Những thẻ đầu tiên, ru: Первые теги }
    remedies: [no-closing]
    minutes: 6
    body:
      en: |
        A web page is a text file in which **tags** say what each part is. Open a plain-text editor, type this, save it as
        `index.html`, and open the file in your browser:

            <p>Hello, <em>world</em></p>

        `<p>` starts a paragraph and `</p>`, with a slash, ends it. The two tags and what lies between them are one **element**.

        Elements go inside each other like boxes, so close the inner one first. Now take the slash out of `</em>`, add a second
        paragraph and reload. The emphasis never ends.
      vi: |
        Trang web là một tệp văn bản, trong đó các **thẻ** cho biết mỗi phần là gì. Hãy mở trình soạn thảo, gõ dòng sau, lưu thành
        `index.html` rồi mở tệp bằng trình duyệt:

            <p>Xin chào <em>thế giới</em></p>

        `<p>` mở một đoạn văn, còn `</p>` có dấu gạch chéo thì đóng nó. Hai thẻ cùng nội dung ở giữa là một **phần tử**.

        Các phần tử lồng vào nhau như những chiếc hộp, nên hãy đóng hộp bên trong trước. Giờ hãy bỏ dấu gạch chéo trong `</em>`, thêm
        một đoạn nữa và tải lại. Chữ nghiêng sẽ không dừng lại.
      ru: |
        Веб-страница — это текстовый файл, в котором **теги** говорят, чем является каждая часть. Наберите в редакторе эту строку,
        сохраните как `index.html` и откройте файл в браузере:

            <p>Привет, <em>мир</em></p>

        `<p>` открывает абзац, а `</p>` с косой чертой закрывает. Два тега и всё между ними — это один **элемент**.

        Элементы вкладываются друг в друга, как коробки, поэтому внутренний закрывают первым. Уберите черту из `</em>`, добавьте
        второй абзац и обновите страницу: курсив так и не закончится.
  - id: tags-quiz
    type: quiz
    title: { en: Opening and closing, vi: Mở và đóng thẻ, ru: Открыть и закрыть }
    questions: [tags-1, tags-2, tags-3, tags-4]
    minutes: 4
    hints: [{ en: Draw a line from each opening tag to its closing tag. No lines should cross., vi: Hãy nối mỗi thẻ mở với thẻ đóng của nó. Các đường không được cắt nhau., ru: Соедините каждый открывающий тег с закрывающим. Линии не должны пересекаться. }]
    example: { en: "`<h2>A <i>red</i> hat</h2>` has two elements. `i` opens last, so it closes first.", vi: "`<h2>A <i>red</i> hat</h2>` có hai phần tử. `i` mở sau nên đóng trước.", ru: "В `<h2>A <i>red</i> hat</h2>` два элемента. `i` открыт последним, поэтому закрыт первым." }
  - id: page-lesson
    type: lesson
    title: { en: A whole page, vi: Một trang hoàn chỉnh, ru: Целая страница }
    remedies: [head-is-top]
    minutes: 6
    body:
      en: |
        Every page has the same frame, shown in the example below. Put it around your paragraph.

        The **head** is for the browser: `title` names the tab, and `meta` says how the letters are stored. Nothing in it is drawn.
        The **body** is for the visitor, and holds everything that they see, from the logo at the top to the last line.
      vi: |
        Mọi trang đều có chung một bộ khung như ví dụ bên dưới. Hãy đặt nó bao quanh đoạn văn của bạn.

        Phần **head** dành cho trình duyệt: `title` đặt tên thẻ, `meta` cho biết cách lưu chữ. Không gì trong đó được hiển thị.
        Phần **body** dành cho người xem và chứa mọi thứ họ thấy, từ logo trên cùng đến dòng cuối.
      ru: |
        У всех страниц один каркас, он показан в примере ниже. Поместите в него свой абзац.

        **head** нужен браузеру: `title` называет вкладку, а `meta` задаёт кодировку. На экран он не выводится.
        **body** нужен посетителю: в нём всё, что видно, от логотипа вверху до последней строки.
    example: |
      ```
      <!doctype html>
      <html lang="en">
        <head>
          <meta charset="utf-8">
          <title>My page</title>
        </head>
        <body>
          <p>Hello</p>
        </body>
      </html>
      ```
  - id: page-quiz
    type: quiz
    title: { en: Head or body?, vi: Head hay body?, ru: Head или body? }
    questions: [page-1, page-2, page-3, page-4]
    minutes: 4
    hints: [{ en: Ask whether a visitor sees it inside the window., vi: Hãy hỏi xem người xem có thấy nó trong cửa sổ không., ru: "Спросите себя, видно ли это в окне." }]
    example: { en: "A photo is seen, so it is in the body. The encoding is not, so it is in the head.", vi: "Ảnh thì nhìn thấy được nên nằm trong body. Bảng mã thì không nên nằm trong head.", ru: "Фото видно, значит оно в body. Кодировку не видно, значит она в head." }
  - id: text-lesson
    type: lesson
    title: { en: Giving text a shape, vi: Tạo cấu trúc cho văn bản, ru: Структура текста }
    remedies: [heading-for-size]
    minutes: 6
    body:
      en: |
        Headings make an outline. `<h1>` names the page, `<h2>` each section, and `<h3>` the parts of a section. Screen readers and search
        engines follow that outline, so never skip a number to get a size: CSS will do sizes.

        `<ul>` is a list with bullets and `<ol>` one with numbers. Each item of either is an `<li>`. `<hr>` draws a line between topics.
        Give your page a heading and a list of three things that you like.
      vi: |
        Các tiêu đề tạo nên dàn ý. `<h1>` đặt tên trang, `<h2>` cho mỗi mục, `<h3>` cho các phần của mục. Trình đọc màn hình và công cụ tìm
        kiếm đi theo dàn ý đó, nên đừng nhảy số để lấy cỡ chữ: CSS sẽ lo việc này.

        `<ul>` là danh sách có dấu chấm, `<ol>` là danh sách đánh số. Mỗi mục là một `<li>`. `<hr>` kẻ một đường giữa các chủ đề.
        Hãy thêm vào trang một tiêu đề và danh sách ba điều bạn thích.
      ru: |
        Заголовки образуют план. `<h1>` называет страницу, `<h2>` — раздел, `<h3>` — его части. По этому плану идут экранные дикторы и
        поисковики, поэтому не пропускайте номера ради размера: размер задаст CSS.

        `<ul>` — список с точками, `<ol>` — с номерами. Каждый пункт — это `<li>`. `<hr>` проводит черту между темами.
        Добавьте на страницу заголовок и список из трёх любимых вещей.
  - id: text-quiz
    type: quiz
    title: { en: Outlines and lists, vi: Dàn ý và danh sách, ru: План и списки }
    questions: [text-1, text-2, text-3, text-4]
    minutes: 4
    hints: [{ en: "Ask what the text is, not how it should look.", vi: "Hãy hỏi đoạn chữ đó là gì, chứ không phải trông ra sao.", ru: "Думайте о том, чем текст является, а не как он выглядит." }]
    example: { en: "“My town” is the `h1`, “Parks” an `h2`, and “River Park” under it an `h3`.", vi: "“Thị trấn” là `h1`, “Công viên” là `h2`, và “Công viên Bờ Sông” bên dưới là `h3`.", ru: "«Мой город» — это `h1`, «Парки» — `h2`, а «Речной парк» под ним — `h3`." }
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
    hints: [{ en: "Write the outline first, then fill in each section.", vi: "Hãy viết dàn ý trước, rồi điền từng mục.", ru: "Сначала составьте план, потом заполните разделы." }]
    deliverables: [{ id: page, type: file, title: index.html }]
    rubric:
      - { id: title, text: { en: The head has a title, vi: Phần head có title, ru: В head есть title }, indicator: page, required: true, check: { type: selector, deliverable: page, selector: "head > title:not(:empty)" } }
      - { id: doctype, text: { en: It starts with the doctype, vi: Trang bắt đầu bằng doctype, ru: Страница начинается с doctype }, indicator: page, check: { type: matches, deliverable: page, source: true, pattern: '(?i)^\W*<!doctype html' } }
      - { id: outline, text: { en: An h1 and two h2 sections, vi: Một h1 và hai mục h2, ru: Один h1 и два раздела h2 }, indicator: text, required: true, check: { type: selector, deliverable: page, selector: "body:has(h1) h2", min: 2 } }
      - { id: list, text: { en: A list of three items or more, vi: Danh sách từ ba mục trở lên, ru: Список из трёх пунктов или больше }, indicator: text, check: { type: selector, deliverable: page, selector: "ul > li, ol > li", min: 3 } }
      - { id: words, text: { en: At least 40 words of your own, vi: Ít nhất 40 từ của chính bạn, ru: Не меньше 40 своих слов }, indicator: text, check: { type: words, deliverable: page, min: 40 } }
