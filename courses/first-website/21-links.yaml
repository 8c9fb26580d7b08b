misconceptions:
  - id: no-scheme
    indicator: links
    title:
      en: Leaves https:// off another site's address
      vi: Quên https:// trong địa chỉ của trang web khác
      ru: Пропускает https:// в адресе чужого сайта
    explanation:
      en: Without `https://` the browser looks for a file of that name on your own site.
      vi: Thiếu `https://`, trình duyệt sẽ tìm một tệp có tên đó trên chính trang web của bạn.
      ru: Без `https://` браузер ищет файл с таким именем на вашем собственном сайте.

questions:
  - id: links-1
    type: choice
    indicators: [links]
    prompt:
      en: Which `href` leads to the site example.org?
      vi: "`href` nào dẫn tới trang web example.org?"
      ru: Какой `href` ведёт на сайт example.org?
    options:
      - id: a
        text: "`#example.org`"
        feedback:
          en: A hash looks for an element with that `id` on the page that is already open.
          vi: Dấu thăng tìm phần tử có `id` đó ngay trên trang đang mở.
          ru: Решётка ищет элемент с таким `id` на уже открытой странице.
      - { id: b, text: "`https://example.org`" }
      - { id: c, text: "`example.org`", misconception: no-scheme }
      - id: d
        text: "`mailto:example.org`"
        feedback:
          en: "`mailto:` starts an e-mail. It opens no site."
          vi: "`mailto:` mở một thư điện tử mới. Nó không mở trang web nào."
          ru: "`mailto:` начинает письмо. Сайт он не открывает."
    answer: b
    feedback:
      en: That address does not ask the browser for a page from another site. Its first characters decide what the browser does.
      vi: Địa chỉ đó không yêu cầu trình duyệt lấy trang từ một trang web khác. Các ký tự đầu quyết định trình duyệt làm gì.
      ru: Этот адрес не просит у браузера страницу с другого сайта. Действия браузера определяют первые символы.
    hints:
      - en: Copy any site's address from the address bar and paste it into your editor. How does it begin?
        vi: Hãy chép địa chỉ một trang web bất kỳ từ thanh địa chỉ rồi dán vào trình soạn thảo. Nó bắt đầu thế nào?
        ru: Скопируйте адрес любого сайта из адресной строки и вставьте в редактор. С чего он начинается?

  - id: links-2
    type: match
    indicators: [links]
    prompt:
      en: Match each `href` with where it leads.
      vi: Ghép mỗi `href` với nơi nó dẫn tới.
      ru: Сопоставьте каждый `href` с тем, куда он ведёт.
    answer:
      "#top": a place on this page
      tips.html: another page of this site
      mailto:me@example.org: a new e-mail
    translations:
      a place on this page: { vi: một chỗ trên trang này, ru: место на этой странице }
      another page of this site: { vi: trang khác của trang web này, ru: другая страница этого сайта }
      a new e-mail: { vi: thư mới, ru: новое письмо }
    feedback:
      en: Some of those links would go somewhere else. One address names a file, one names an `id`, and one names a person.
      vi: Có liên kết sẽ dẫn đi nơi khác. Một địa chỉ chỉ tới tệp, một chỉ tới `id`, và một chỉ tới một người.
      ru: Часть этих ссылок приведёт в другое место. Один адрес называет файл, другой — `id`, третий — человека.
    hints:
      - en: "Each address has a telltale sign: a hash, a file ending or an at sign."
        vi: "Mỗi địa chỉ có một dấu hiệu riêng: dấu thăng, đuôi tệp hoặc dấu a còng."
        ru: "У каждого адреса своя примета: решётка, расширение файла или «собачка»."

  - id: links-3
    type: choice
    indicators: [links]
    prompt:
      en: 'Where does `href="www.example.org"` lead?'
      vi: '`href="www.example.org"` dẫn tới đâu?'
      ru: 'Куда ведёт `href="www.example.org"`?'
    options:
      - id: a
        text: { en: To the site example.org, vi: Tới trang web example.org, ru: На сайт example.org }
        misconception: no-scheme
      - id: b
        text: { en: To a search, vi: Tới một trang tìm kiếm, ru: В поиск }
        feedback:
          en: The address bar may search for what you type, but a link never does.
          vi: Thanh địa chỉ có thể tìm kiếm thứ bạn gõ, còn liên kết thì không bao giờ.
          ru: Адресная строка может искать то, что вы ввели, а ссылка — никогда.
      - id: c
        text:
          en: To a file of that name on your own site
          vi: Tới một tệp có tên đó trên trang web của bạn
          ru: К файлу с таким именем на вашем сайте
      - id: d
        text: { en: To the top of this page, vi: Tới đầu trang này, ru: В начало этой страницы }
        feedback:
          en: A jump within the page needs a hash, and this address has none.
          vi: Muốn nhảy trong cùng trang thì cần dấu thăng, mà địa chỉ này không có.
          ru: Для перехода внутри страницы нужна решётка, а в этом адресе её нет.
    answer: c
    feedback:
      en: A link does not guess what you meant. It goes by how the address starts, and `www.` is not a start that it knows.
      vi: Liên kết không đoán ý bạn. Nó dựa vào phần mở đầu của địa chỉ, và `www.` không phải phần mở đầu mà nó nhận biết.
      ru: Ссылка не угадывает, что вы имели в виду. Она смотрит на начало адреса, а `www.` для неё ничего не значит.
    hints:
      - en: 'Compare it with `href="about.html"`. Can the browser see any difference in kind?'
        vi: 'Hãy so với `href="about.html"`. Trình duyệt có thấy chúng khác loại không?'
        ru: 'Сравните с `href="about.html"`. Видит ли браузер между ними принципиальную разницу?'
    steps:
      - id: start
        type: boolean
        prompt:
          en: Does this address start with `https://`, `mailto:` or `#`?
          vi: Địa chỉ này có bắt đầu bằng `https://`, `mailto:` hay `#` không?
          ru: Начинается ли этот адрес с `https://`, `mailto:` или `#`?
        answer: false
        feedback:
          en: Look only at what is written between the quotes. The browser adds nothing.
          vi: Chỉ nhìn những gì viết giữa hai dấu nháy. Trình duyệt không thêm gì cả.
          ru: Смотрите только на то, что написано в кавычках. Браузер ничего не дописывает.
      - id: bare
        type: choice
        prompt:
          en: So it is a bare name, like `tips.html`. Where does the browser look for `tips.html`?
          vi: Vậy nó là một tên trần, như `tips.html`. Trình duyệt tìm `tips.html` ở đâu?
          ru: Значит, это просто имя, как `tips.html`. Где браузер ищет `tips.html`?
        options:
          - id: a
            text: { en: Beside the page that is open, vi: Cạnh trang đang mở, ru: Рядом с открытой страницей }
          - { id: b, text: { en: All over the internet, vi: Khắp internet, ru: По всему интернету } }
        answer: a
        feedback:
          en: Countless sites have a page of that name, so the browser could not choose among them.
          vi: Vô số trang web có trang tên như vậy, nên trình duyệt không thể chọn được.
          ru: Страница с таким именем есть на множестве сайтов, и браузер не смог бы выбрать.
    solution:
      en: The address has no `https://`, so the browser treats it as a bare name and looks for a file called `www.example.org` on your own site.
      vi: Địa chỉ không có `https://`, nên trình duyệt coi nó là tên trần và tìm tệp `www.example.org` trên trang web của bạn.
      ru: В адресе нет `https://`, поэтому браузер считает его просто именем и ищет файл `www.example.org` на вашем сайте.

  - id: links-4
    type: boolean
    indicators: [links]
    prompt:
      en: The words that a visitor clicks go inside `href`.
      vi: Dòng chữ mà người xem bấm vào được viết trong `href`.
      ru: Слова, на которые нажимает посетитель, пишут внутри `href`.
    answer: false
    feedback:
      en: A link has two parts, one for the browser to follow and one for people to read. Think about which of them an attribute is for.
      vi: "Liên kết có hai phần: một cho trình duyệt đi theo, một cho người đọc. Hãy nghĩ xem thuộc tính dành cho phần nào."
      ru: "У ссылки две части: по одной идёт браузер, другую читают люди. Подумайте, для какой из них нужен атрибут."
    hints:
      - en: 'In `<a href="menu.html">Our menu</a>`, what would you see on the screen?'
        vi: 'Với `<a href="menu.html">Thực đơn</a>`, bạn sẽ thấy gì trên màn hình?'
        ru: 'Что вы увидите на экране для `<a href="menu.html">Наше меню</a>`?'

  - id: links-5
    type: choice
    indicators: [links]
    prompt:
      en: '`<a href="example.net/news">` gives “not found”. What mends it?'
      vi: '`<a href="example.net/news">` báo “không tìm thấy”. Sửa thế nào?'
      ru: '`<a href="example.net/news">` выдаёт «не найдено». Как это исправить?'
    options:
      - id: a
        text: { en: Put `www.` in front, vi: Thêm `www.` vào đầu, ru: Добавить `www.` в начало }
        misconception: no-scheme
      - id: b
        text: { en: Add a slash at the end, vi: Thêm dấu gạch chéo vào cuối, ru: Добавить косую черту в конец }
        feedback:
          en: A slash at the end only makes it a folder, which is still sought among your own files.
          vi: Dấu gạch chéo ở cuối chỉ biến nó thành thư mục, và vẫn bị tìm trong các tệp của bạn.
          ru: Черта в конце лишь превратит адрес в папку, и искать её будут всё так же среди ваших файлов.
      - id: c
        text: { en: "Put `https://` in front", vi: "Thêm `https://` vào đầu", ru: "Добавить `https://` в начало" }
      - id: d
        text: { en: Put `#` in front, vi: Thêm `#` vào đầu, ru: Добавить `#` в начало }
        feedback:
          en: The error would go, but the link would then look for a spot on this same page.
          vi: Lỗi sẽ hết, nhưng liên kết lại đi tìm một vị trí trên chính trang này.
          ru: Ошибка пропадёт, но ссылка станет искать место на этой же странице.
    answer: c
    feedback:
      en: After that change the browser would still stay on your site. It has to be told that this address is elsewhere.
      vi: Sau thay đổi đó trình duyệt vẫn ở lại trang web của bạn. Cần cho nó biết địa chỉ này ở nơi khác.
      ru: После такой правки браузер всё равно останется на вашем сайте. Ему нужно сказать, что адрес находится в другом месте.
    hints:
      - en: "“Not found” came from your own site. Why did the browser look there?"
        vi: Lỗi “không tìm thấy” đến từ chính trang web của bạn. Vì sao trình duyệt lại tìm ở đó?
        ru: "«Не найдено» ответил ваш собственный сайт. Почему браузер искал там?"

  - id: links-6
    type: choice
    indicators: [links]
    prompt:
      en: Which of these leaves your site?
      vi: Liên kết nào dẫn ra khỏi trang web của bạn?
      ru: Какая из ссылок уводит с вашего сайта?
    options:
      - { id: a, text: '`href="https://example.com/a"`' }
      - { id: b, text: '`href="example.com/a"`', misconception: no-scheme }
      - id: c
        text: '`href="/a"`'
        feedback:
          en: A slash at the start means “from the top folder of this site”.
          vi: Dấu gạch chéo ở đầu nghĩa là “tính từ thư mục gốc của trang web này”.
          ru: Косая черта в начале означает «от корневой папки этого сайта».
      - id: d
        text: '`href="#example.com"`'
        feedback:
          en: Whatever follows a hash is read as an `id` on this page, even if it looks like a site.
          vi: Mọi thứ sau dấu thăng đều được hiểu là `id` trên trang này, dù trông giống tên trang web.
          ru: Всё, что стоит после решётки, читается как `id` на этой странице, даже если похоже на сайт.
    answer: a
    feedback:
      en: That link stays on your site. To leave it, an address has to be whole.
      vi: Liên kết đó vẫn ở trong trang web của bạn. Muốn ra ngoài, địa chỉ phải đầy đủ.
      ru: Эта ссылка остаётся на вашем сайте. Чтобы уйти с него, нужен полный адрес.
    hints:
      - en: A site's name alone is not enough. Which one also says how to fetch the page?
        vi: Chỉ tên trang web thì chưa đủ. Địa chỉ nào còn cho biết cách lấy trang về?
        ru: Одного имени сайта мало. Где ещё и сказано, как получить страницу?

  - id: links-7
    type: choice
    indicators: [links]
    prompt:
      en: You typed `example.org` in the address bar and it worked. What goes in `href`?
      vi: Bạn gõ `example.org` vào thanh địa chỉ và mở được. Trong `href` phải viết gì?
      ru: Вы ввели `example.org` в адресную строку, и сайт открылся. Что написать в `href`?
    options:
      - id: a
        text: "`link:example.org`"
        feedback:
          en: Browsers know no addresses that start with `link:`.
          vi: Trình duyệt không biết loại địa chỉ nào bắt đầu bằng `link:`.
          ru: Адресов, которые начинаются с `link:`, браузеры не знают.
      - { id: b, text: "`https://example.org`" }
      - id: c
        text: { en: "`example.org`, just the same", vi: "`example.org`, y như vậy", ru: "То же самое: `example.org`" }
        misconception: no-scheme
      - { id: d, text: "`#example.org`" }
    answer: b
    feedback:
      en: That would not reach the site. The address bar quietly completes what you type, and in a link you must do so yourself.
      vi: Như vậy sẽ không tới được trang web. Thanh địa chỉ tự điền nốt thứ bạn gõ, còn trong liên kết bạn phải tự làm.
      ru: Так до сайта не добраться. Адресная строка незаметно дополняет введённое, а в ссылке это нужно сделать самому.
    hints:
      - en: Once a site has loaded, click twice in the address bar and see what was added.
        vi: Khi trang đã tải xong, hãy nhấp hai lần vào thanh địa chỉ và xem có gì được thêm vào.
        ru: Когда сайт загрузится, дважды щёлкните по адресной строке и посмотрите, что добавилось.

  - id: links-8
    type: text
    indicators: [links]
    prompt:
      en: Type the `href` that leads to the site example.com.
      vi: Hãy gõ `href` dẫn tới trang web example.com.
      ru: Напишите `href`, который ведёт на сайт example.com.
    answer: ["https://example.com", "https://example.com/"]
    alternatives:
      - { answer: example.com, misconception: no-scheme }
      - { answer: www.example.com, misconception: no-scheme }
      - answer: http://example.com
        feedback:
          en: "Nearly: that is the old, unencrypted kind of address. The secure kind has one more letter."
          vi: "Gần đúng: đó là kiểu địa chỉ cũ, không mã hóa. Kiểu an toàn có thêm một chữ cái."
          ru: "Почти: это старый вид адреса, без шифрования. В защищённом на одну букву больше."
    feedback:
      en: That is not the site's whole address. Type the address alone, with no quotes, and check each sign before the name.
      vi: Đó chưa phải địa chỉ đầy đủ của trang web. Hãy chỉ gõ địa chỉ, không có dấu nháy, và kiểm tra từng ký hiệu trước tên.
      ru: Это не полный адрес сайта. Напишите только адрес, без кавычек, и проверьте каждый знак перед именем.
    hints:
      - en: A whole address has a few letters, a colon and two slashes before the site's name.
        vi: Địa chỉ đầy đủ có vài chữ cái, dấu hai chấm và hai dấu gạch chéo trước tên trang web.
        ru: В полном адресе перед именем сайта стоят несколько букв, двоеточие и две косые черты.

  - id: links-9
    type: text
    indicators: [links]
    prompt:
      en: Type the `href` that leads to the page `news` of the site example.org.
      vi: Hãy gõ `href` dẫn tới trang `news` của trang web example.org.
      ru: Напишите `href`, который ведёт на страницу `news` сайта example.org.
    answer: ["https://example.org/news", "https://example.org/news/"]
    alternatives:
      - { answer: example.org/news, misconception: no-scheme }
      - { answer: www.example.org/news, misconception: no-scheme }
      - answer: https://example.org
        feedback:
          en: That reaches the site, but only its front page. Say which page you want as well.
          vi: Địa chỉ đó tới được trang web, nhưng chỉ là trang chủ. Hãy nói rõ cả trang bạn muốn.
          ru: Так вы попадёте на сайт, но только на главную. Укажите ещё и нужную страницу.
    feedback:
      en: "That would not open this page. The address needs three parts in order: how to connect, which site, and which page."
      vi: "Như vậy sẽ không mở được trang này. Địa chỉ cần ba phần theo thứ tự: cách kết nối, trang web nào và trang nào."
      ru: "Так эта страница не откроется. В адресе три части по порядку: как подключиться, какой сайт и какая страница."
    hints:
      - en: Write the link to the site first, and then go one step further in.
        vi: Hãy viết liên kết tới trang web trước, rồi đi sâu thêm một bước.
        ru: Сначала напишите ссылку на сайт, а потом сделайте ещё шаг вглубь.
    steps:
      - id: scheme
        type: text
        prompt:
          en: What does the address of another site start with, before its name?
          vi: Địa chỉ của trang web khác bắt đầu bằng gì, trước phần tên?
          ru: С чего начинается адрес другого сайта, ещё до его имени?
        answer: ["https://", "https:", https]
        feedback:
          en: It is the part that the address bar adds for you, and it ends in two slashes.
          vi: Đó là phần thanh địa chỉ tự thêm cho bạn, kết thúc bằng hai dấu gạch chéo.
          ru: Эту часть адресная строка дописывает за вас, и кончается она двумя косыми чертами.
      - id: between
        type: choice
        prompt:
          en: Which sign stands between a site's name and one of its pages?
          vi: Ký hiệu nào đứng giữa tên trang web và một trang của nó?
          ru: Какой знак стоит между именем сайта и его страницей?
        options:
          - { id: a, text: "`#`" }
          - { id: b, text: "`/`" }
          - { id: c, text: "`.`" }
        answer: b
        feedback:
          en: A page lies in a site as a file lies in a folder, and the same sign parts them.
          vi: Trang nằm trong trang web như tệp nằm trong thư mục, và được ngăn bằng cùng một ký hiệu.
          ru: Страница лежит на сайте, как файл в папке, и разделяет их тот же знак.
    solution:
      en: "Start with `https://`, add the site's name, and then a slash and the page: `https://example.org/news`."
      vi: "Bắt đầu bằng `https://`, thêm tên trang web, rồi dấu gạch chéo và tên trang: `https://example.org/news`."
      ru: "Начните с `https://`, добавьте имя сайта, затем косую черту и страницу: `https://example.org/news`."

  - id: links-10
    type: number
    indicators: [links]
    prompt:
      en: "How many of these leave your site: `example.org`, `www.example.org`, `https://example.org`, `about.html`?"
      vi: "Bao nhiêu địa chỉ sau dẫn ra khỏi trang web của bạn: `example.org`, `www.example.org`, `https://example.org`, `about.html`?"
      ru: "Сколько из этих адресов уводит с вашего сайта: `example.org`, `www.example.org`, `https://example.org`, `about.html`?"
    answer: 1
    alternatives:
      - { answer: 3, misconception: no-scheme }
      - answer: 2
        feedback:
          en: Did you count the address with `www.`? To the browser those letters are just part of a name.
          vi: Bạn có tính địa chỉ có `www.` không? Với trình duyệt, mấy chữ đó chỉ là một phần của tên.
          ru: Вы посчитали адрес с `www.`? Для браузера эти буквы — просто часть имени.
    feedback:
      en: Your count is off. Looking like a site's name does not take a link away from your site.
      vi: Bạn đếm chưa đúng. Trông giống tên trang web không đủ để liên kết dẫn ra ngoài.
      ru: Счёт не сходится. Сходство с именем сайта ещё не уводит ссылку с вашего.
    hints:
      - en: Cross out every address that the browser could take for a file's name.
        vi: Hãy gạch mọi địa chỉ mà trình duyệt có thể hiểu là tên tệp.
        ru: Вычеркните все адреса, которые браузер может принять за имя файла.

tasks:
  - id: links-lesson
    type: lesson
    title: { en: Linking pages, vi: Liên kết các trang, ru: Связываем страницы }
    remedies: [no-scheme]
    minutes: 7
    body:
      en: |
        ## Writing a link

        A link is an `a` element. Its `href` **attribute** says where it goes, and the words inside are what people
        click:

            <a href="https://example.org">An example site</a>
            <a href="about.html">About me</a>
            <a href="#recipes">Jump to the recipes</a>

        ## Where an address leads

        Another site needs its whole address, `https://` included. The address bar adds that for you, but `href` does
        not. A bare name means a file of your own, `#` means the element on this page with that `id`, and `mailto:`
        starts an e-mail.

        ## Try it

        Make a second page, and link the two both ways.
      vi: |
        ## Viết một liên kết

        Liên kết là phần tử `a`. **Thuộc tính** `href` cho biết nó dẫn tới đâu, còn dòng chữ bên trong là thứ người ta
        bấm vào:

            <a href="https://example.org">An example site</a>
            <a href="about.html">About me</a>
            <a href="#recipes">Jump to the recipes</a>

        ## Địa chỉ dẫn tới đâu

        Trang web khác cần địa chỉ đầy đủ, gồm cả `https://`. Thanh địa chỉ tự thêm phần đó cho bạn, còn `href` thì
        không. Tên trần nghĩa là một tệp của chính bạn, `#` chỉ phần tử có `id` đó trên trang này, và `mailto:` mở một
        thư điện tử mới.

        ## Hãy thử

        Hãy tạo trang thứ hai và liên kết hai trang theo cả hai chiều.
      ru: |
        ## Как записать ссылку

        Ссылка — это элемент `a`. Его **атрибут** `href` говорит, куда она ведёт, а на слова внутри нажимают:

            <a href="https://example.org">An example site</a>
            <a href="about.html">About me</a>
            <a href="#recipes">Jump to the recipes</a>

        ## Куда ведёт адрес

        Для другого сайта нужен полный адрес, вместе с `https://`. Адресная строка дописывает это за вас, а `href` —
        нет. Просто имя означает ваш собственный файл, `#` — элемент с таким `id` на этой странице, а `mailto:` начинает
        письмо.

        ## Попробуйте

        Сделайте вторую страницу и свяжите обе ссылками туда и обратно.

  - id: links-quiz
    type: quiz
    title: { en: "Where does it lead?", vi: "Nó dẫn tới đâu?", ru: "Куда она ведёт?" }
    questions: [links-1, links-2, links-3, links-4]
    minutes: 4
    hints:
      - en: "Read how the `href` starts: that decides where the browser looks."
        vi: "Hãy đọc phần đầu của `href`: nó quyết định trình duyệt tìm ở đâu."
        ru: "Посмотрите, с чего начинается `href`: от этого зависит, где браузер будет искать."
    example:
      en: '`href="cats.org"` has no `https://`, so the browser looks for a file called `cats.org` beside your page.'
      vi: '`href="cats.org"` không có `https://`, nên trình duyệt tìm tệp tên `cats.org` cạnh trang của bạn.'
      ru: 'В `href="cats.org"` нет `https://`, поэтому браузер ищет файл `cats.org` рядом с вашей страницей.'
