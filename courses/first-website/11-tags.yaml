misconceptions:
  - id: no-closing
    indicator: tags
    title:
      en: Ends an element with another opening tag
      vi: Đóng phần tử bằng một thẻ mở
      ru: Закрывает элемент открывающим тегом
    explanation:
      en: Only a tag with a slash ends an element. Without the slash you have started a second one.
      vi: Chỉ thẻ có dấu gạch chéo mới kết thúc phần tử. Thiếu nó là bạn đã mở thêm một phần tử nữa.
      ru: Элемент закрывает только тег с косой чертой. Без неё вы открываете ещё один.

questions:
  - id: tags-1
    type: choice
    indicators: [tags]
    prompt:
      en: Which is a whole paragraph?
      vi: Đâu là một đoạn văn hoàn chỉnh?
      ru: Где абзац записан полностью?
    options:
      - { id: a, text: "`<p>Hi<p>`", misconception: no-closing }
      - id: b
        text: "`</p>Hi<p>`"
        feedback:
          en: This ends a paragraph before one has begun. A browser reads from left to right.
          vi: Cách này đóng đoạn văn khi nó còn chưa mở. Trình duyệt đọc từ trái sang phải.
          ru: Здесь абзац закрыт раньше, чем начат. Браузер читает слева направо.
      - { id: c, text: "`<p>Hi</p>`" }
      - id: d
        text: '`<p>Hi<\p>`'
        feedback:
          en: That is a backslash, which means nothing in a tag. Look at which way the stroke leans.
          vi: Đó là dấu gạch chéo ngược, nó không có nghĩa gì trong thẻ. Hãy nhìn hướng nghiêng của dấu gạch.
          ru: Это обратная косая черта, в теге она ничего не значит. Посмотрите, куда наклонена черта.
    answer: c
    feedback:
      en: That paragraph is not both started and ended. Look at the job of the tag on each side of the word.
      vi: Đoạn văn đó chưa có đủ cả mở lẫn đóng. Hãy xem thẻ ở mỗi bên của từ làm nhiệm vụ gì.
      ru: У этого абзаца нет либо начала, либо конца. Посмотрите, что делает тег с каждой стороны слова.
    hints:
      - en: Read each line aloud, saying “start” or “end” for every tag.
        vi: Hãy đọc to từng dòng, gặp mỗi thẻ thì nói “mở” hoặc “đóng”.
        ru: "Прочитайте каждую строку вслух, называя каждый тег: «начало» или «конец»."

  - id: tags-2
    type: choice
    indicators: [tags]
    prompt:
      en: Which is nested properly?
      vi: Cách lồng thẻ nào đúng?
      ru: Где теги вложены правильно?
    options:
      - { id: a, text: "`<p><em>Hi</em></p>`" }
      - id: b
        text: "`<p><em>Hi</p></em>`"
        feedback:
          en: The paragraph ends while the emphasis inside it is still open, so the two overlap.
          vi: Đoạn văn kết thúc khi phần nhấn mạnh bên trong vẫn còn mở, nên chúng chồng chéo nhau.
          ru: Абзац заканчивается, пока выделение внутри него ещё открыто, и они пересекаются.
      - { id: c, text: "`<p><em>Hi<em><p>`", misconception: no-closing }
      - id: d
        text: "`<em><p>Hi</em></p>`"
        feedback:
          en: Here `em` opens first and also closes first, which cuts through the paragraph.
          vi: Ở đây `em` mở trước và cũng đóng trước, nên nó cắt ngang đoạn văn.
          ru: Здесь `em` открыт первым и закрыт тоже первым, поэтому он разрезает абзац.
    answer: a
    feedback:
      en: The elements there do not fit inside one another. An inner box must be shut before the box around it.
      vi: Các phần tử ở đó không nằm gọn trong nhau. Hộp bên trong phải đóng trước hộp bao ngoài.
      ru: Эти элементы не помещаются один в другой. Внутреннюю коробку закрывают раньше внешней.
    hints:
      - en: Find the element that opens last in each line, and see when it closes.
        vi: Hãy tìm phần tử mở sau cùng ở mỗi dòng và xem nó đóng lúc nào.
        ru: Найдите в каждой строке элемент, открытый последним, и посмотрите, когда он закрыт.
    steps:
      - id: inner
        type: choice
        prompt:
          en: Take a line that starts with `<h2><i>`. Which element is the inner one?
          vi: Xét một dòng bắt đầu bằng `<h2><i>`. Phần tử nào nằm bên trong?
          ru: Строка начинается с `<h2><i>`. Какой элемент внутренний?
        options:
          - { id: a, text: "`h2`" }
          - { id: b, text: "`i`" }
        answer: b
        feedback:
          en: That one was opened first, so it is the box around the other.
          vi: Phần tử đó mở trước, nên nó là chiếc hộp bao ngoài.
          ru: Он открыт первым, значит это внешняя коробка.
      - id: first
        type: choice
        prompt:
          en: Which closing tag has to come first in that line?
          vi: Trong dòng đó, thẻ đóng nào phải đến trước?
          ru: Какой закрывающий тег должен идти в этой строке первым?
        options:
          - { id: a, text: "`</i>`" }
          - { id: b, text: "`</h2>`" }
        answer: a
        feedback:
          en: That would shut the outer box with the inner one still open.
          vi: Như vậy hộp ngoài bị đóng trong khi hộp trong vẫn mở.
          ru: Так внешняя коробка закроется, пока внутренняя ещё открыта.
      - id: apply
        prompt:
          en: Now find the line whose closing tags mirror its opening tags in the same way.
          vi: Giờ hãy tìm dòng có các thẻ đóng đối xứng với các thẻ mở theo cách đó.
          ru: Теперь найдите строку, где закрывающие теги так же зеркально повторяют открывающие.
    solution:
      en: "`p` opens first and `em` second, so `em` is inside and must close first: `<p><em>Hi</em></p>`."
      vi: "`p` mở trước, `em` mở sau, nên `em` nằm trong và phải đóng trước: `<p><em>Hi</em></p>`."
      ru: "`p` открыт первым, `em` — вторым, значит `em` внутри и закрывается первым: `<p><em>Hi</em></p>`."

  - id: tags-3
    type: text
    indicators: [tags]
    prompt:
      en: Type the tag that closes `<strong>`.
      vi: Hãy gõ thẻ đóng của `<strong>`.
      ru: Напишите тег, который закрывает `<strong>`.
    answer: ["</strong>"]
    alternatives:
      - answer: "<strong>"
        feedback:
          en: That is the opening tag again, so it starts a second element. What marks a tag as an end?
          vi: Đó lại là thẻ mở, nên nó bắt đầu thêm một phần tử. Dấu gì cho biết một thẻ là thẻ đóng?
          ru: Это снова открывающий тег, он начинает второй элемент. Какой знак делает тег закрывающим?
      - answer: "<strong/>"
        feedback:
          en: You have all the right characters, but one of them is in the wrong place.
          vi: Bạn đã có đủ các ký tự, nhưng một ký tự đặt chưa đúng chỗ.
          ru: "Все символы на месте, кроме одного: он стоит не там, где нужно."
    feedback:
      en: That would leave the strong text running on. A closing tag keeps the angle brackets and the exact name, and gains a mark.
      vi: Như vậy phần chữ đậm sẽ không dừng lại. Thẻ đóng giữ nguyên cặp ngoặc nhọn và tên, rồi thêm một dấu.
      ru: Так жирный текст не закончится. В закрывающем теге остаются угловые скобки и точное имя, но добавляется один знак.
    hints:
      - en: It differs from the opening tag by one character.
        vi: Nó chỉ khác thẻ mở một ký tự.
        ru: Он отличается от открывающего одним символом.

  - id: tags-4
    type: number
    indicators: [tags]
    prompt:
      en: How many elements are in `<p>A <em>big</em> <b>dog</b></p>`?
      vi: "`<p>A <em>big</em> <b>dog</b></p>` có bao nhiêu phần tử?"
      ru: Сколько элементов в `<p>A <em>big</em> <b>dog</b></p>`?
    answer: 3
    alternatives:
      - answer: 6
        feedback:
          en: You counted tags. It takes an opening and a closing tag to make one element.
          vi: Bạn đã đếm thẻ. Cần một thẻ mở và một thẻ đóng mới thành một phần tử.
          ru: "Вы посчитали теги. На один элемент уходят два тега: открывающий и закрывающий."
      - answer: 2
        feedback:
          en: You have left one out. Is the paragraph around the words an element too?
          vi: Bạn bỏ sót một phần tử. Đoạn văn bao quanh các từ có phải là phần tử không?
          ru: Один вы пропустили. Разве абзац вокруг слов — не элемент?
    feedback:
      en: Your count is off. An element is a pair of tags with all that lies between them, and elements inside another count too.
      vi: Bạn đếm chưa đúng. Một phần tử là một cặp thẻ cùng nội dung ở giữa, và phần tử nằm bên trong cũng được tính.
      ru: Счёт не сходится. Элемент — это пара тегов и всё между ними, причём вложенные элементы тоже считаются.
    hints:
      - en: Count only the tags that open something.
        vi: Hãy chỉ đếm những thẻ mở.
        ru: Считайте только открывающие теги.

  - id: tags-5
    type: choice
    indicators: [tags]
    prompt:
      en: In `<b>one<b> two`, what is bold?
      vi: Trong `<b>one<b> two`, chữ nào in đậm?
      ru: Что будет жирным в `<b>one<b> two`?
    options:
      - { id: a, text: "`one`", misconception: no-closing }
      - { id: b, text: "`one two`" }
      - { id: c, text: "`two`" }
      - id: d
        text: "`b`"
        feedback:
          en: The letter in the angle brackets is the tag's name. It instructs the browser and is not shown.
          vi: Chữ cái trong ngoặc nhọn là tên thẻ. Nó ra lệnh cho trình duyệt và không được hiển thị.
          ru: Буква в угловых скобках — имя тега. Это указание браузеру, на экран оно не выводится.
    answer: b
    feedback:
      en: Bold starts at an opening tag and lasts until a closing tag. Check whether this line has one.
      vi: Chữ đậm bắt đầu từ thẻ mở và kéo dài đến thẻ đóng. Hãy xem dòng này có thẻ đóng không.
      ru: Жирный шрифт начинается с открывающего тега и длится до закрывающего. Проверьте, есть ли он в этой строке.
    hints:
      - en: "Look closely at the second tag: does it start something or end it?"
        vi: "Hãy nhìn kỹ thẻ thứ hai: nó mở hay đóng?"
        ru: "Присмотритесь ко второму тегу: он открывает или закрывает?"

  - id: tags-6
    type: choice
    indicators: [tags]
    prompt:
      en: What comes after `<li>Milk`?
      vi: Sau `<li>Milk` là gì?
      ru: Чем закончить `<li>Milk`?
    options:
      - { id: a, text: "`</li>`" }
      - { id: b, text: "`<li>`", misconception: no-closing }
      - id: c
        text: '`<\li>`'
        feedback:
          en: A backslash belongs in Windows paths. HTML does not use it in tags.
          vi: Dấu gạch chéo ngược dùng cho đường dẫn Windows. HTML không dùng nó trong thẻ.
          ru: Обратная косая черта нужна в путях Windows. В тегах HTML её не используют.
      - id: d
        text: "`<li/>`"
        feedback:
          en: With the slash after the name, the browser still reads an opening tag.
          vi: Khi dấu gạch chéo đứng sau tên, trình duyệt vẫn hiểu đó là thẻ mở.
          ru: Если черта стоит после имени, браузер всё равно видит открывающий тег.
    answer: a
    feedback:
      en: That does not end the list item. Recall how a paragraph is ended, since every element follows the same pattern.
      vi: Thẻ đó không kết thúc mục của danh sách. Hãy nhớ lại cách đóng đoạn văn, vì các phần tử đều theo cùng một mẫu.
      ru: "Так пункт списка не закрыть. Вспомните, как закрывают абзац: правило для всех элементов одно."
    hints:
      - en: The item is open and its word is written. What does it still lack?
        vi: Mục đã được mở và đã có chữ. Nó còn thiếu gì?
        ru: Пункт открыт, слово написано. Чего ему ещё не хватает?

  - id: tags-7
    type: choice
    indicators: [tags]
    prompt:
      en: Which stresses only the word “now”?
      vi: Cách nào chỉ nhấn mạnh từ “now”?
      ru: Где выделено только слово «now»?
    options:
      - { id: a, text: "`<em>now<em> please`", misconception: no-closing }
      - id: b
        text: "`now<em> please</em>`"
        feedback:
          en: Here the word you want stands before the emphasis begins, so the other word is stressed.
          vi: Ở đây từ bạn cần đứng trước chỗ bắt đầu nhấn mạnh, nên từ kia mới được nhấn.
          ru: Здесь нужное слово стоит до начала выделения, поэтому выделено другое.
      - { id: c, text: "`<em>now</em> please`" }
      - id: d
        text: "`<em>now please</em>`"
        feedback:
          en: Both words lie between the tags, so both are stressed.
          vi: Cả hai từ đều nằm giữa hai thẻ, nên cả hai đều được nhấn mạnh.
          ru: Между тегами оказались оба слова, поэтому выделены оба.
    answer: c
    feedback:
      en: The emphasis there covers the wrong words. It takes in everything from its opening tag to its closing tag.
      vi: Phần nhấn mạnh ở đó bao không đúng từ. Nó gồm mọi thứ từ thẻ mở đến thẻ đóng.
      ru: Выделение захватывает не те слова. В него входит всё от открывающего тега до закрывающего.
    hints:
      - en: In each line, underline what lies between the start of the emphasis and its end.
        vi: Ở mỗi dòng, hãy gạch dưới phần nằm giữa chỗ mở và chỗ đóng nhấn mạnh.
        ru: В каждой строке подчеркните то, что стоит между началом и концом выделения.

  - id: tags-8
    type: text
    indicators: [tags]
    prompt:
      en: Type the tag that ends the list that `<ul>` starts.
      vi: Hãy gõ thẻ kết thúc danh sách mà `<ul>` mở ra.
      ru: Напишите тег, который завершает список, начатый тегом `<ul>`.
    answer: ["</ul>"]
    alternatives:
      - { answer: "<ul>", misconception: no-closing }
      - answer: "</li>"
        feedback:
          en: That ends one item. The question is about the list around the items.
          vi: Thẻ đó đóng một mục. Câu hỏi nói về danh sách bao quanh các mục.
          ru: Так закрывают один пункт. А вопрос — о списке, в котором лежат пункты.
    feedback:
      en: The list would stay open after that. Its end needs the same name as its start, written as a closing tag.
      vi: Sau thẻ đó danh sách vẫn còn mở. Chỗ kết thúc cần cùng tên với chỗ bắt đầu, viết dưới dạng thẻ đóng.
      ru: После этого список останется открытым. В конце нужно то же имя, что и в начале, но в виде закрывающего тега.
    hints:
      - en: "`<em>` is ended by `</em>`. Make the same change here."
        vi: "`<em>` được đóng bằng `</em>`. Hãy đổi tương tự ở đây."
        ru: "`<em>` закрывают тегом `</em>`. Сделайте то же самое здесь."

  - id: tags-9
    type: text
    indicators: [tags]
    prompt:
      en: Type the whole `h1` element that holds the word Hi.
      vi: Hãy gõ trọn vẹn phần tử `h1` chứa từ Hi.
      ru: Напишите целиком элемент `h1` со словом Hi.
    answer: ["<h1>Hi</h1>", "<h1> Hi </h1>"]
    alternatives:
      - { answer: "<h1>Hi<h1>", misconception: no-closing }
      - answer: "<h1>Hi"
        feedback:
          en: You have started the heading well, but nothing ends it.
          vi: Bạn mở tiêu đề đúng rồi, nhưng chưa có gì kết thúc nó.
          ru: Заголовок начат верно, но ничем не закончен.
    feedback:
      en: That is not the whole element. Check that it has an opening tag, the word and a closing tag, each spelt exactly.
      vi: Đó chưa phải phần tử trọn vẹn. Hãy kiểm tra đã có thẻ mở, từ và thẻ đóng, tất cả viết chính xác.
      ru: Это не целый элемент. Проверьте, что есть открывающий тег, слово и закрывающий тег и что всё написано точно.
    hints:
      - en: Take `<p>Bye</p>` as a pattern, and change the name and the word.
        vi: Hãy lấy `<p>Bye</p>` làm mẫu, rồi đổi tên thẻ và từ.
        ru: Возьмите за образец `<p>Bye</p>` и замените имя тега и слово.

  - id: tags-10
    type: text
    indicators: [tags]
    prompt:
      en: Two tags are missing at the end of `<p><b>Hello`. Type them.
      vi: Cuối `<p><b>Hello` còn thiếu hai thẻ. Hãy gõ chúng.
      ru: В конце `<p><b>Hello` не хватает двух тегов. Напишите их.
    answer: ["</b></p>", "</b> </p>"]
    alternatives:
      - { answer: "<b><p>", misconception: no-closing }
      - answer: "</p></b>"
        feedback:
          en: These are the right tags, but the paragraph would end with the bold text inside it still open.
          vi: Các thẻ thì đúng, nhưng đoạn văn sẽ kết thúc khi chữ đậm bên trong vẫn còn mở.
          ru: Теги те самые, но абзац закончится, пока жирный текст внутри него ещё открыт.
    feedback:
      en: That does not close both elements properly. Each needs a closing tag of its own, and their order matters.
      vi: Như vậy chưa đóng đúng cả hai phần tử. Mỗi phần tử cần thẻ đóng riêng, và thứ tự rất quan trọng.
      ru: Так оба элемента правильно не закрыть. Каждому нужен свой закрывающий тег, и порядок важен.
    hints:
      - en: Work from the word outwards, and type only the missing tags.
        vi: Hãy đi từ chữ ra ngoài, và chỉ gõ những thẻ còn thiếu.
        ru: Двигайтесь от слова наружу и пишите только недостающие теги.
    steps:
      - id: last
        type: choice
        prompt:
          en: Which element was opened last?
          vi: Phần tử nào được mở sau cùng?
          ru: Какой элемент открыт последним?
        options:
          - { id: a, text: "`p`" }
          - { id: b, text: "`b`" }
        answer: b
        feedback:
          en: That one comes first in the line. Look at the tag next to the word.
          vi: Phần tử đó đứng đầu dòng. Hãy nhìn thẻ sát với từ.
          ru: Он стоит в строке первым. Посмотрите на тег рядом со словом.
      - id: close
        type: text
        prompt:
          en: The last to open is the first to close. Type its closing tag.
          vi: Mở sau cùng thì đóng đầu tiên. Hãy gõ thẻ đóng của nó.
          ru: Что открыто последним, закрывают первым. Напишите его закрывающий тег.
        answer: ["</b>"]
        feedback:
          en: Write the inner element's name in angle brackets, with a slash before the name.
          vi: Hãy viết tên phần tử bên trong vào ngoặc nhọn, có dấu gạch chéo trước tên.
          ru: Напишите имя внутреннего элемента в угловых скобках, с косой чертой перед именем.
      - id: outer
        prompt:
          en: One element is still open. Close it next, and give both tags as your answer.
          vi: Vẫn còn một phần tử đang mở. Hãy đóng nó tiếp theo và trả lời bằng cả hai thẻ.
          ru: Один элемент ещё открыт. Закройте его следом и напишите в ответе оба тега.
    solution:
      en: "`b` was opened last, so `</b>` comes first. Then `</p>` ends the paragraph around it: `</b></p>`."
      vi: "`b` mở sau cùng nên `</b>` đến trước. Sau đó `</p>` đóng đoạn văn bao ngoài: `</b></p>`."
      ru: "`b` открыт последним, поэтому сначала идёт `</b>`. Затем `</p>` закрывает абзац: `</b></p>`."

tasks:
  - id: tags-lesson
    type: lesson
    title: { en: Your first tags, vi: Những thẻ đầu tiên, ru: Первые теги }
    remedies: [no-closing]
    minutes: 6
    body:
      en: |
        ## A page is a text file

        A web page is a text file in which **tags** say what each part is. Open a plain-text editor, type this, save it
        as `index.html`, and open the file in your browser:

            <p>Hello, <em>world</em></p>

        ## Opening and closing tags

        `<p>` starts a paragraph and `</p>`, with a slash, ends it. The two tags and what lies between them are one
        **element**.

        ## Nesting elements

        Elements go inside each other like boxes, so close the inner one first. Now take the slash out of `</em>`, add a
        second paragraph and reload. The emphasis never ends.
      vi: |
        ## Trang web là một tệp văn bản

        Trang web là một tệp văn bản, trong đó các **thẻ** cho biết mỗi phần là gì. Hãy mở trình soạn thảo, gõ dòng sau,
        lưu thành `index.html` rồi mở tệp bằng trình duyệt:

            <p>Xin chào <em>thế giới</em></p>

        ## Thẻ mở và thẻ đóng

        `<p>` mở một đoạn văn, còn `</p>` có dấu gạch chéo thì đóng nó. Hai thẻ cùng nội dung ở giữa là một **phần tử**.

        ## Lồng các phần tử

        Các phần tử lồng vào nhau như những chiếc hộp, nên hãy đóng hộp bên trong trước. Giờ hãy bỏ dấu gạch chéo trong
        `</em>`, thêm một đoạn nữa và tải lại. Chữ nghiêng sẽ không dừng lại.
      ru: |
        ## Страница — это текстовый файл

        Веб-страница — это текстовый файл, в котором **теги** говорят, чем является каждая часть. Наберите в редакторе
        эту строку, сохраните как `index.html` и откройте файл в браузере:

            <p>Привет, <em>мир</em></p>

        ## Открывающие и закрывающие теги

        `<p>` открывает абзац, а `</p>` с косой чертой закрывает. Два тега и всё между ними — это один **элемент**.

        ## Вложенные элементы

        Элементы вкладываются друг в друга, как коробки, поэтому внутренний закрывают первым. Уберите черту из `</em>`,
        добавьте второй абзац и обновите страницу: курсив так и не закончится.

  - id: tags-quiz
    type: quiz
    title: { en: Opening and closing, vi: Mở và đóng thẻ, ru: Открыть и закрыть }
    questions: [tags-1, tags-2, tags-3, tags-4]
    minutes: 4
    hints:
      - en: Draw a line from each opening tag to its closing tag. No lines should cross.
        vi: Hãy nối mỗi thẻ mở với thẻ đóng của nó. Các đường không được cắt nhau.
        ru: Соедините каждый открывающий тег с закрывающим. Линии не должны пересекаться.
    example:
      en: "`<h2>A <i>red</i> hat</h2>` has two elements. `i` opens last, so it closes first."
      vi: "`<h2>A <i>red</i> hat</h2>` có hai phần tử. `i` mở sau nên đóng trước."
      ru: В `<h2>A <i>red</i> hat</h2>` два элемента. `i` открыт последним, поэтому закрыт первым.
