misconceptions:
  - id: head-is-top
    indicator: page
    title:
      en: Takes the head for the top of the page
      vi: Tưởng head là phần đầu trang
      ru: Принимает head за верх страницы
    explanation:
      en: The head holds facts about the page and is never drawn. All that a visitor sees, top included, is in the body.
      vi: Phần head chứa thông tin về trang và không được hiển thị. Mọi thứ người xem thấy đều nằm trong body.
      ru: В head лежат сведения о странице, на экран он не выводится. Всё видимое, включая верх, находится в body.

questions:
  - id: page-1
    type: choice
    indicators: [page]
    prompt:
      en: Where does the heading at the top of a page go?
      vi: Tiêu đề ở đầu trang được đặt ở đâu?
      ru: Куда поместить заголовок, который виден вверху страницы?
    options:
      - { id: a, text: "`<head>`", misconception: head-is-top }
      - { id: b, text: "`<body>`" }
      - { id: c, text: "`<meta>`" }
      - id: d
        text: "`<title>`"
        feedback:
          en: "`title` puts words on the browser's tab. It draws no heading in the page."
          vi: "`title` đặt chữ lên tab của trình duyệt. Nó không vẽ tiêu đề nào trong trang."
          ru: "`title` задаёт надпись на вкладке. Заголовка на самой странице он не рисует."
    answer: b
    feedback:
      en: That place holds facts for the browser, and a heading is there for people to read.
      vi: Chỗ đó chứa thông tin cho trình duyệt, còn tiêu đề là để người xem đọc.
      ru: Там хранятся сведения для браузера, а заголовок нужен, чтобы его читали люди.
    hints:
      - en: Forget how high up the heading is. Which part of a page is drawn in the window?
        vi: Đừng để ý tiêu đề nằm cao hay thấp. Phần nào của trang được vẽ trong cửa sổ?
        ru: Неважно, как высоко стоит заголовок. Какая часть страницы выводится в окне?

  - id: page-2
    type: multi
    indicators: [page]
    prompt:
      en: Which belong in the head?
      vi: Những thẻ nào thuộc phần head?
      ru: Что относится к head?
    options:
      - { id: a, text: "`<title>`" }
      - { id: b, text: "`<h1>`", misconception: head-is-top }
      - id: c
        text: "`<p>`"
        feedback:
          en: A paragraph is text for visitors to read, and the head is never drawn.
          vi: Đoạn văn là chữ cho người xem đọc, mà phần head thì không bao giờ được vẽ ra.
          ru: Абзац — это текст для посетителей, а head на экран не выводится.
      - { id: d, text: "`<meta>`" }
    answer: [a, d]
    feedback:
      en: The head takes every element that describes the page to the browser, and none that is drawn in it. Check each tick against that.
      vi: Phần head nhận mọi phần tử mô tả trang cho trình duyệt, và không nhận thứ gì được vẽ ra. Hãy đối chiếu từng lựa chọn.
      ru: В head идут все элементы, которые описывают страницу браузеру, и ни один из видимых на ней. Проверьте так каждую отметку.
    hints:
      - en: "Sort the four into two piles: “shown in the page” and “about the page”."
        vi: "Hãy chia bốn thẻ thành hai nhóm: “hiện trong trang” và “nói về trang”."
        ru: "Разложите четыре тега на две стопки: «видно на странице» и «сведения о странице»."
    steps:
      - id: drawn
        type: boolean
        prompt:
          en: Is anything in the head drawn inside the page?
          vi: Có thứ gì trong head được vẽ bên trong trang không?
          ru: Выводится ли что-нибудь из head на самой странице?
        answer: false
        feedback:
          en: The head is a note to the browser. What is drawn comes from the other part of the page.
          vi: Phần head là lời nhắn cho trình duyệt. Những gì được vẽ ra đến từ phần còn lại của trang.
          ru: head — это записка для браузера. Всё, что рисуется, берётся из другой части страницы.
      - id: tab
        type: boolean
        prompt:
          en: Are the words on the browser's tab drawn inside the page?
          vi: Dòng chữ trên tab của trình duyệt có được vẽ bên trong trang không?
          ru: Надпись на вкладке браузера находится на самой странице?
        answer: false
        feedback:
          en: The tab is part of the browser's own frame, above the page.
          vi: Tab thuộc khung của chính trình duyệt, nằm phía trên trang.
          ru: Вкладка — часть самого браузера, она над страницей.
      - id: sort
        prompt:
          en: Cross out each element that draws words inside the page, and tick the rest.
          vi: Hãy gạch những phần tử vẽ chữ bên trong trang, rồi chọn các phần tử còn lại.
          ru: Вычеркните элементы, которые выводят слова на странице, и отметьте остальные.
    solution:
      en: "`<h1>` and `<p>` are drawn, so they go in the body. `<title>` names the tab and `<meta>` describes the file, so those two belong in the head."
      vi: "`<h1>` và `<p>` được vẽ ra nên nằm trong body. `<title>` đặt tên tab và `<meta>` mô tả tệp, nên hai thẻ này thuộc head."
      ru: "`<h1>` и `<p>` видны, поэтому они в body. `<title>` называет вкладку, а `<meta>` описывает файл, поэтому эти два — в head."

  - id: page-3
    type: text
    indicators: [page]
    prompt:
      en: Which element sets the words on the browser's tab?
      vi: Phần tử nào đặt dòng chữ trên thẻ trình duyệt?
      ru: Какой элемент задаёт надпись на вкладке браузера?
    answer: [title, "<title>"]
    alternatives:
      - answer: h1
        feedback:
          en: "`h1` is the heading inside the page. The tab takes its words from an element that is not drawn."
          vi: "`h1` là tiêu đề bên trong trang. Tab lấy chữ từ một phần tử không được vẽ ra."
          ru: "`h1` — заголовок на самой странице. Вкладка берёт надпись из элемента, который не рисуется."
      - answer: head
        feedback:
          en: You are in the right part of the page. Which element inside it holds the words?
          vi: Bạn đã tìm đúng phần của trang. Phần tử nào bên trong nó chứa dòng chữ?
          ru: Часть страницы вы нашли верно. Какой элемент внутри неё содержит надпись?
    feedback:
      en: That element does not name the tab. The one that does sits in the head and holds a few words.
      vi: Phần tử đó không đặt tên cho tab. Phần tử cần tìm nằm trong head và chứa vài từ.
      ru: Этот элемент не называет вкладку. Нужный лежит в head и содержит несколько слов.
    hints:
      - en: Its name is the English word for the name of a book or a film.
        vi: Tên của nó là từ tiếng Anh chỉ tên một cuốn sách hay bộ phim.
        ru: Его имя — английское слово, которым обозначают название книги или фильма.

  - id: page-4
    type: boolean
    indicators: [page]
    prompt:
      en: "`<!doctype html>` is the first line of a page."
      vi: "`<!doctype html>` là dòng đầu tiên của trang."
      ru: "`<!doctype html>` пишут первой строкой страницы."
    answer: true
    feedback:
      en: The doctype tells the browser how to read all the rest. Think about when the browser needs to know that.
      vi: Doctype cho trình duyệt biết cách đọc toàn bộ phần còn lại. Hãy nghĩ xem trình duyệt cần biết điều đó lúc nào.
      ru: Doctype сообщает браузеру, как читать всё остальное. Подумайте, когда браузеру нужно это узнать.
    hints:
      - en: Picture the frame of a page from the lesson. Does anything stand above `<html>`?
        vi: Hãy hình dung bộ khung trang trong bài học. Có gì đứng trên `<html>` không?
        ru: Вспомните каркас страницы из урока. Стоит ли что-нибудь выше `<html>`?

  - id: page-5
    type: choice
    indicators: [page]
    prompt:
      en: Where does a logo go?
      vi: Logo được đặt ở đâu?
      ru: Куда поместить логотип?
    options:
      - { id: a, text: "`<body>`" }
      - id: b
        text: "`<title>`"
        feedback:
          en: "`title` takes only plain words for the tab, so it cannot hold a picture."
          vi: "`title` chỉ nhận chữ thuần cho tab, nên không chứa được hình."
          ru: В `title` бывает только простой текст для вкладки, картинку туда не вставить.
      - { id: c, text: "`<head>`", misconception: head-is-top }
      - { id: d, text: "`<meta>`" }
    answer: a
    feedback:
      en: A logo is a picture for visitors to see, and nothing in that element is drawn in the page.
      vi: Logo là hình cho người xem nhìn, mà không gì trong phần tử đó được vẽ lên trang.
      ru: Логотип — картинка для посетителей, а из этого элемента на странице ничего не рисуется.
    hints:
      - en: A logo goes in the same part of the page as any other picture.
        vi: Logo nằm cùng phần với mọi hình ảnh khác của trang.
        ru: Логотип лежит в той же части страницы, что и любая другая картинка.

  - id: page-6
    type: choice
    indicators: [page]
    prompt:
      en: Where does a menu along the top go?
      vi: Thanh menu phía trên được đặt ở đâu?
      ru: Куда поместить верхнее меню?
    options:
      - { id: a, text: "`<head>`", misconception: head-is-top }
      - { id: b, text: "`<body>`" }
      - id: c
        text: "`<meta>`"
        feedback:
          en: "`meta` states one fact, such as the encoding, and has nothing inside it."
          vi: "`meta` nêu một thông tin, như bảng mã, và không chứa gì bên trong."
          ru: "`meta` сообщает один факт, например кодировку, и внутри него ничего нет."
      - { id: d, text: "`<title>`" }
    answer: b
    feedback:
      en: Visitors could neither see nor click a menu there, since that element only describes the page.
      vi: Ở đó người xem không thể thấy hay bấm vào menu, vì phần tử ấy chỉ mô tả trang.
      ru: "Там посетители не увидят меню и не нажмут на него: этот элемент лишь описывает страницу."
    hints:
      - en: Where would the menu go if it ran along the bottom? Does moving it up change that?
        vi: Nếu menu nằm ở cuối trang thì đặt ở đâu? Dời nó lên trên có làm điều đó thay đổi không?
        ru: Куда бы вы поместили меню, будь оно внизу? Меняется ли что-то, если поднять его наверх?

  - id: page-7
    type: choice
    indicators: [page]
    prompt:
      en: Which shows a welcome on the page?
      vi: Cách nào hiện lời chào trên trang?
      ru: Какой вариант правильно выводит приветствие на странице?
    options:
      - { id: a, text: "`<head>Hi</head>`", misconception: head-is-top }
      - id: b
        text: "`<title>Hi</title>`"
        feedback:
          en: This greeting would appear on the tab, and the page itself would stay empty.
          vi: Lời chào này sẽ hiện trên tab, còn trang thì vẫn trống.
          ru: Это приветствие появится на вкладке, а сама страница останется пустой.
      - { id: c, text: "`<body><p>Hi</p></body>`" }
      - { id: d, text: "`<meta>Hi</meta>`" }
    answer: c
    feedback:
      en: That puts the greeting among the facts about the page, where no text for visitors belongs.
      vi: Cách đó đặt lời chào vào giữa các thông tin về trang, nơi không dành cho chữ người xem đọc.
      ru: Так приветствие попадёт в сведения о странице, а тексту для посетителей там не место.
    hints:
      - en: Look at the outermost element of each line, and ask whom it is for.
        vi: Hãy nhìn phần tử ngoài cùng của mỗi dòng và hỏi nó dành cho ai.
        ru: Посмотрите на внешний элемент каждой строки и спросите себя, для кого он.

  - id: page-8
    type: text
    indicators: [page]
    prompt:
      en: A banner is the first thing that a visitor sees. Which child of `html` holds it?
      vi: Banner là thứ người xem thấy đầu tiên. Phần tử con nào của `html` chứa nó?
      ru: Баннер посетитель видит первым. В каком дочернем элементе `html` он находится?
    answer: [body, "<body>"]
    alternatives:
      - { answer: head, misconception: head-is-top }
      - { answer: "<head>", misconception: head-is-top }
      - answer: header
        feedback:
          en: A `header` can hold a banner, but it is not a child of `html`. What lies around it?
          vi: "`header` có thể chứa banner, nhưng nó không phải con trực tiếp của `html`. Cái gì bao quanh nó?"
          ru: В `header` может лежать баннер, но это не дочерний элемент `html`. Что его окружает?
    feedback:
      en: "`html` has just two children, and the question asks for one of them: the one whose contents are drawn."
      vi: "`html` chỉ có hai phần tử con, và câu hỏi cần một trong hai: phần tử có nội dung được vẽ ra."
      ru: "У `html` всего два дочерних элемента, и нужен один из них: тот, чьё содержимое выводится на экран."
    hints:
      - en: Write out the frame of a page, and mark where you would type a paragraph.
        vi: Hãy viết ra bộ khung của trang và đánh dấu nơi bạn sẽ gõ một đoạn văn.
        ru: Выпишите каркас страницы и отметьте, где вы набрали бы абзац.

  - id: page-9
    type: number
    indicators: [page]
    prompt:
      en: A page has a `title`, a `meta`, an `h1` at the top and two `p`. How many of these five go in the head?
      vi: Trang có một `title`, một `meta`, một `h1` ở trên cùng và hai `p`. Bao nhiêu trong năm phần tử này nằm trong head?
      ru: На странице есть `title`, `meta`, `h1` наверху и два `p`. Сколько из этих пяти элементов находится в head?
    answer: 2
    alternatives:
      - { answer: 3, misconception: head-is-top }
      - answer: 1
        feedback:
          en: You have missed one. The name on the tab and the encoding are both for the browser.
          vi: Bạn bỏ sót một phần tử. Tên trên tab và bảng mã đều dành cho trình duyệt.
          ru: Один вы упустили. И название вкладки, и кодировка нужны браузеру.
    feedback:
      en: That count does not fit. An element goes in the head only if it describes the page and is not drawn in it.
      vi: Con số đó chưa khớp. Một phần tử chỉ vào head khi nó mô tả trang và không được vẽ trong trang.
      ru: Число не сходится. Элемент идёт в head, только если он описывает страницу и не виден на ней.
    hints:
      - en: Take the five one at a time, and cross out those that a visitor reads in the window.
        vi: Hãy xét lần lượt năm phần tử và gạch những cái người xem đọc trong cửa sổ.
        ru: Переберите все пять и вычеркните те, которые посетитель читает в окне.
    steps:
      - id: heading
        type: boolean
        prompt:
          en: Does a visitor see the `h1` inside the page?
          vi: Người xem có thấy `h1` bên trong trang không?
          ru: Видит ли посетитель `h1` на самой странице?
        answer: true
        feedback:
          en: It is the large heading that people read first.
          vi: Đó là tiêu đề lớn mà mọi người đọc đầu tiên.
          ru: Это крупный заголовок, который читают первым.
      - id: seen
        type: number
        prompt:
          en: How many of the five are drawn inside the page?
          vi: Bao nhiêu trong năm phần tử được vẽ bên trong trang?
          ru: Сколько из пяти элементов выводится на самой странице?
        answer: 3
        feedback:
          en: Count the heading and each paragraph. The tab is not inside the page.
          vi: Hãy đếm tiêu đề và từng đoạn văn. Tab không nằm bên trong trang.
          ru: Посчитайте заголовок и каждый абзац. Вкладка не входит в страницу.
      - id: rest
        prompt:
          en: Those go in the body. Count the elements that are left.
          vi: Những phần tử đó nằm trong body. Hãy đếm số còn lại.
          ru: Они идут в body. Посчитайте, сколько элементов осталось.
    solution:
      en: "The `h1` and both `p` are drawn, so they are in the body. That leaves `title` and `meta` for the head: 2 elements."
      vi: "`h1` và hai `p` được vẽ ra nên nằm trong body. Còn lại `title` và `meta` cho head: 2 phần tử."
      ru: "`h1` и оба `p` видны, значит они в body. Для head остаются `title` и `meta`: 2 элемента."

  - id: page-10
    type: text
    indicators: [page]
    prompt:
      en: Which tag comes just before the `<h1>` that opens what a visitor sees?
      vi: Thẻ nào đứng ngay trước `<h1>` mở đầu phần người xem nhìn thấy?
      ru: Какой тег стоит прямо перед `<h1>`, с которого начинается видимая часть?
    answer: ["<body>", body]
    alternatives:
      - { answer: "<head>", misconception: head-is-top }
      - { answer: head, misconception: head-is-top }
      - answer: "</head>"
        feedback:
          en: "Close: that ends the part for the browser. One more tag comes between it and the heading."
          vi: "Gần đúng: thẻ đó kết thúc phần dành cho trình duyệt. Giữa nó và tiêu đề còn một thẻ nữa."
          ru: "Близко: так кончается часть для браузера. Между ним и заголовком есть ещё один тег."
    feedback:
      en: That tag does not open the visible part of a page. The heading is the first thing inside that part.
      vi: Thẻ đó không mở phần nhìn thấy được của trang. Tiêu đề là thứ đầu tiên bên trong phần ấy.
      ru: Этот тег не открывает видимую часть страницы. Заголовок стоит в этой части первым.
    hints:
      - en: Go down the frame of a page line by line. What opens once the head has closed?
        vi: Hãy đi theo bộ khung trang từng dòng. Cái gì mở ra sau khi head đóng?
        ru: Пройдите каркас страницы строка за строкой. Что открывается, когда закрыт head?

tasks:
  - id: page-lesson
    type: lesson
    title: { en: A whole page, vi: Một trang hoàn chỉnh, ru: Целая страница }
    remedies: [head-is-top]
    minutes: 6
    body:
      en: |
        ## The frame of a page

        Every page has the same frame, shown in the example below. Put it around your paragraph. The first line,
        `<!doctype html>`, tells the browser that this is modern HTML. Then `html` holds two parts, the head and the
        body.

        ## The head

        The **head** is for the browser: `title` names the tab, and `meta` says how the letters are stored. Nothing in
        it is drawn.

        ## The body

        The **body** is for the visitor, and holds everything that they see, from the logo at the top to the last line.
      vi: |
        ## Bộ khung của trang

        Mọi trang đều có chung một bộ khung như ví dụ bên dưới. Hãy đặt nó bao quanh đoạn văn của bạn. Dòng đầu tiên,
        `<!doctype html>`, báo cho trình duyệt đây là HTML hiện đại. Sau đó `html` chứa hai phần là head và body.

        ## Phần head

        Phần **head** dành cho trình duyệt: `title` đặt tên tab, `meta` cho biết cách lưu chữ. Không gì trong đó được
        hiển thị.

        ## Phần body

        Phần **body** dành cho người xem và chứa mọi thứ họ thấy, từ logo trên cùng đến dòng cuối.
      ru: |
        ## Каркас страницы

        У всех страниц один каркас, он показан в примере ниже. Поместите в него свой абзац. Первая строка,
        `<!doctype html>`, сообщает браузеру, что это современный HTML. Дальше идёт `html` с двумя частями: head и body.

        ## Часть head

        **head** нужен браузеру: `title` называет вкладку, а `meta` задаёт кодировку. На экран он не выводится.

        ## Часть body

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
    title: { en: "Head or body?", vi: "Head hay body?", ru: "Head или body?" }
    questions: [page-1, page-2, page-3, page-4]
    minutes: 4
    hints:
      - en: Ask whether a visitor sees it inside the window.
        vi: Hãy hỏi xem người xem có thấy nó trong cửa sổ không.
        ru: Спросите себя, видно ли это в окне.
    example:
      en: A photo is seen, so it is in the body. The encoding is not, so it is in the head.
      vi: Ảnh thì nhìn thấy được nên nằm trong body. Bảng mã thì không nên nằm trong head.
      ru: Фото видно, значит оно в body. Кодировку не видно, значит она в head.
