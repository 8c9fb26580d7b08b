misconceptions:
  - id: own-disk
    indicator: paths
    title:
      en: Points at files on their own computer
      vi: Trỏ tới tệp trên máy tính của mình
      ru: Ссылается на файлы на своём компьютере
    explanation:
      en: 'An address such as `C:\Users\…` exists only on your computer. Give the way from the page to the file instead.'
      vi: 'Địa chỉ như `C:\Users\…` chỉ tồn tại trên máy của bạn. Thay vào đó, hãy chỉ đường từ trang tới tệp.'
      ru: 'Адрес вроде `C:\Users\…` существует только на вашем компьютере. Укажите вместо него путь от страницы к файлу.'

questions:
  - id: paths-1
    type: choice
    indicators: [paths]
    prompt:
      en: "`index.html` is beside a folder `photos` that holds `sea.jpg`. Which `src` works online?"
      vi: "`index.html` nằm cạnh thư mục `photos` chứa `sea.jpg`. `src` nào dùng được trên mạng?"
      ru: Рядом с `index.html` лежит папка `photos`, а в ней — `sea.jpg`. Какой `src` сработает в интернете?
    options:
      - id: a
        text: "`sea.jpg`"
        feedback:
          en: A name alone means a file right beside the page. The browser does not look into folders by itself.
          vi: Chỉ có tên nghĩa là tệp nằm ngay cạnh trang. Trình duyệt không tự tìm trong các thư mục.
          ru: Одно имя означает файл рядом со страницей. Сам браузер в папки не заглядывает.
      - { id: b, text: "`photos/sea.jpg`" }
      - { id: c, text: '`C:\site\photos\sea.jpg`', misconception: own-disk }
      - id: d
        text: "`../sea.jpg`"
        feedback:
          en: Two dots go up and out of the page's folder, and the photo lies further in.
          vi: Hai dấu chấm đi lên, ra khỏi thư mục của trang, trong khi ảnh nằm sâu bên trong.
          ru: Две точки ведут вверх, из папки страницы, а фотография лежит глубже.
    answer: b
    feedback:
      en: Followed from the page's folder, that path does not end at the photo.
      vi: Đi từ thư mục của trang, đường dẫn đó không tới được bức ảnh.
      ru: Если идти от папки страницы, этот путь не приведёт к фотографии.
    hints:
      - en: What would you click, and in which order, to get from the page's folder to the photo?
        vi: Bạn sẽ bấm vào những gì, theo thứ tự nào, để đi từ thư mục của trang tới bức ảnh?
        ru: Что и в каком порядке вы открыли бы, чтобы из папки страницы добраться до фото?

  - id: paths-2
    type: text
    indicators: [paths]
    prompt:
      en: Type the path from `blog/post.html` to `style.css` in the folder above.
      vi: Hãy gõ đường dẫn từ `blog/post.html` tới `style.css` ở thư mục cấp trên.
      ru: Напишите путь от `blog/post.html` к файлу `style.css`, который лежит папкой выше.
    answer: ["../style.css", "./../style.css"]
    alternatives:
      - answer: style.css
        feedback:
          en: That looks beside the page, inside `blog`. The stylesheet is a level higher.
          vi: Cách đó tìm ngay cạnh trang, bên trong `blog`. Tệp CSS nằm cao hơn một cấp.
          ru: Так файл ищут рядом со страницей, внутри `blog`. А стили лежат уровнем выше.
      - answer: "/style.css"
        feedback:
          en: A leading slash starts from the top of the whole domain, which need not be your site's folder. Start from the page.
          vi: Dấu gạch chéo ở đầu tính từ gốc của cả tên miền, chưa chắc là thư mục trang web của bạn. Hãy đi từ trang.
          ru: Черта в начале ведёт от корня всего домена, а это не обязательно папка вашего сайта. Идите от страницы.
    feedback:
      en: That path does not lead there. It has to leave `blog` first, and then name the file.
      vi: Đường dẫn đó không tới được nơi cần. Nó phải ra khỏi `blog` trước, rồi mới nêu tên tệp.
      ru: Этот путь туда не ведёт. Сначала нужно выйти из `blog`, а потом назвать файл.
    hints:
      - en: Paths have a short sign for “the folder above”, which is used like a folder's name.
        vi: Đường dẫn có một ký hiệu ngắn cho “thư mục cấp trên”, dùng như tên một thư mục.
        ru: В путях есть короткое обозначение для «папки выше», и пишут его как имя папки.
    steps:
      - id: start
        type: choice
        prompt:
          en: In which folder does the path start?
          vi: Đường dẫn bắt đầu từ thư mục nào?
          ru: В какой папке начинается путь?
        options:
          - { id: a, text: { en: In `blog`, vi: Trong `blog`, ru: В `blog` } }
          - { id: b, text: { en: At the top of the site, vi: Ở gốc của trang web, ru: В корне сайта } }
        answer: a
        feedback:
          en: A relative path starts where the page that holds it lies.
          vi: Đường dẫn tương đối bắt đầu từ nơi đặt trang chứa nó.
          ru: Относительный путь начинается там, где лежит страница, в которой он записан.
      - id: up
        type: choice
        prompt:
          en: Which of these means “one folder up”?
          vi: Ký hiệu nào nghĩa là “lên một thư mục”?
          ru: Что из этого означает «на папку выше»?
        options:
          - { id: a, text: "`./`" }
          - { id: b, text: "`../`" }
          - { id: c, text: "`//`" }
        answer: b
        feedback:
          en: A single dot means “this folder”, and slashes only part one name from the next.
          vi: Một dấu chấm nghĩa là “thư mục này”, còn dấu gạch chéo chỉ ngăn cách các tên.
          ru: Одна точка означает «эта папка», а косые черты лишь разделяют имена.
      - id: name
        prompt:
          en: That brings you to the right folder. Finish with the file's name.
          vi: Vậy là bạn đã tới đúng thư mục. Hãy kết thúc bằng tên tệp.
          ru: Так вы окажетесь в нужной папке. Допишите имя файла.
    solution:
      en: "The path starts in `blog`. `../` goes one folder up, where the file is: `../style.css`."
      vi: "Đường dẫn bắt đầu trong `blog`. `../` đi lên một thư mục, nơi có tệp: `../style.css`."
      ru: "Путь начинается в `blog`. `../` поднимает на папку выше, где и лежит файл: `../style.css`."

  - id: paths-3
    type: choice
    indicators: [paths]
    prompt:
      en: 'A picture with `src="file:///home/me/a.png"` shows for you. Who else sees it?'
      vi: 'Bạn thấy được bức ảnh có `src="file:///home/me/a.png"`. Còn ai khác thấy nó?'
      ru: 'Картинка с `src="file:///home/me/a.png"` у вас видна. Кто ещё её увидит?'
    options:
      - id: a
        text:
          en: Everyone with the same browser
          vi: Mọi người dùng cùng trình duyệt
          ru: Все, у кого такой же браузер
      - { id: b, text: { en: Nobody, vi: Không một ai, ru: Никто } }
      - id: c
        text:
          en: Everyone, once the page is online
          vi: Mọi người, khi trang đã lên mạng
          ru: Все, когда страница будет в интернете
        misconception: own-disk
      - id: d
        text: { en: Only visitors on a phone, vi: Chỉ người xem bằng điện thoại, ru: Только посетители с телефона }
    answer: b
    feedback:
      en: The kind of browser or device makes no difference. What matters is whose disk this address points at.
      vi: Loại trình duyệt hay thiết bị không quan trọng. Điều quan trọng là địa chỉ này trỏ tới ổ đĩa của ai.
      ru: Вид браузера или устройства роли не играет. Важно, на чей диск указывает этот адрес.
    hints:
      - en: Does the address name any site from which a visitor could fetch the file?
        vi: Địa chỉ này có nêu trang web nào để người xem tải tệp về không?
        ru: Назван ли в адресе сайт, с которого посетитель мог бы получить файл?

  - id: paths-4
    type: boolean
    indicators: [paths]
    prompt:
      en: Online, `Logo.PNG` and `logo.png` are usually different files.
      vi: Trên mạng, `Logo.PNG` và `logo.png` thường là hai tệp khác nhau.
      ru: В интернете `Logo.PNG` и `logo.png` — обычно разные файлы.
    answer: true
    feedback:
      en: Your own computer may be forgiving about names, but online a server does the looking. Think about how strictly it compares them.
      vi: Máy của bạn có thể dễ tính với tên tệp, nhưng trên mạng việc tìm tệp là của máy chủ. Hãy nghĩ xem nó so tên chặt chẽ đến đâu.
      ru: Ваш компьютер может быть снисходителен к именам, но в интернете файл ищет сервер. Подумайте, насколько строго он их сравнивает.
    hints:
      - en: Why does the lesson advise small letters in every file's name?
        vi: Vì sao bài học khuyên dùng chữ thường cho mọi tên tệp?
        ru: Почему урок советует писать имена файлов строчными буквами?

  - id: paths-5
    type: choice
    indicators: [paths]
    prompt:
      en: Which stylesheet link survives moving the site's folder?
      vi: Liên kết tới tệp CSS nào vẫn dùng được sau khi di chuyển thư mục trang web?
      ru: Какая ссылка на стили продолжит работать, если перенести папку сайта?
    options:
      - id: a
        text: '`href="style"`'
        feedback:
          en: The ending is part of a file's name, even if your computer hides it.
          vi: Phần đuôi là một phần của tên tệp, dù máy bạn có ẩn nó đi.
          ru: Расширение — часть имени файла, даже если компьютер его скрывает.
      - { id: b, text: '`href="style.css"`' }
      - { id: c, text: '`href="D:/web/style.css"`', misconception: own-disk }
      - id: d
        text: '`href="#style.css"`'
        feedback:
          en: A hash names a spot in the page, and fetches no file.
          vi: Dấu thăng chỉ một vị trí trong trang và không tải tệp nào.
          ru: Решётка называет место на странице и никакой файл не загружает.
    answer: b
    feedback:
      en: After the move that link would find no stylesheet. You need one that depends only on where the file lies beside the page.
      vi: Sau khi di chuyển, liên kết đó sẽ không tìm thấy tệp CSS. Bạn cần liên kết chỉ phụ thuộc vào vị trí của tệp so với trang.
      ru: После переноса эта ссылка не найдёт стили. Нужна такая, что зависит только от положения файла относительно страницы.
    hints:
      - en: The page and its stylesheet move together. What stays the same between them?
        vi: Trang và tệp CSS được chuyển đi cùng nhau. Điều gì giữa chúng không đổi?
        ru: Страница и стили переезжают вместе. Что между ними не меняется?

  - id: paths-6
    type: choice
    indicators: [paths]
    prompt:
      en: You want to show a photo from your Downloads folder. What do you do?
      vi: Bạn muốn hiện một bức ảnh trong thư mục Tải về. Bạn làm gì?
      ru: Вы хотите показать фото из папки «Загрузки». Что нужно сделать?
    options:
      - id: a
        text: { en: Type only its name, vi: Chỉ gõ tên của nó, ru: Написать только его имя }
        feedback:
          en: The browser would look for that name beside the page, and the photo is not there.
          vi: Trình duyệt sẽ tìm tên đó cạnh trang, mà ảnh không có ở đó.
          ru: Браузер будет искать это имя рядом со страницей, а фото там нет.
      - id: b
        text:
          en: Copy it into the site's folder and use a relative path
          vi: Chép nó vào thư mục trang web và dùng đường dẫn tương đối
          ru: Скопировать его в папку сайта и указать относительный путь
      - id: c
        text:
          en: Use its full path in Downloads
          vi: Dùng đường dẫn đầy đủ của nó trong thư mục Tải về
          ru: Указать полный путь к нему в «Загрузках»
        misconception: own-disk
      - id: d
        text: { en: Rename it to `index.jpg`, vi: Đổi tên nó thành `index.jpg`, ru: Переименовать его в `index.jpg` }
    answer: b
    feedback:
      en: The photo would still lie outside what you publish, so visitors could not get it.
      vi: Bức ảnh vẫn nằm ngoài những gì bạn đăng, nên người xem không lấy được.
      ru: Фото останется за пределами того, что вы публикуете, и посетители его не получат.
    hints:
      - en: Which folder goes online when you publish, and which stays behind?
        vi: Khi bạn đăng trang, thư mục nào lên mạng và thư mục nào ở lại?
        ru: Какая папка попадёт в интернет при публикации, а какая останется у вас?

  - id: paths-7
    type: choice
    indicators: [paths]
    prompt:
      en: Which link to your second page works for visitors?
      vi: Liên kết nào tới trang thứ hai của bạn dùng được với người xem?
      ru: Какая ссылка на вашу вторую страницу сработает у посетителей?
    options:
      - { id: a, text: "`about.html`" }
      - { id: b, text: "`/Users/me/site/about.html`", misconception: own-disk }
      - id: c
        text: "`about page`"
        feedback:
          en: That describes the page in words, but the browser needs its file's exact name.
          vi: Đó là mô tả trang bằng lời, còn trình duyệt cần tên tệp chính xác.
          ru: Это описание страницы словами, а браузеру нужно точное имя файла.
      - id: d
        text: "`#about.html`"
        feedback:
          en: The hash keeps the visitor on the page where they are.
          vi: Dấu thăng giữ người xem ở lại trang hiện tại.
          ru: Решётка оставит посетителя на той же странице.
    answer: a
    feedback:
      en: A visitor's browser would not reach your second page by that. It needs the way from this page to that file.
      vi: Trình duyệt của người xem sẽ không tới được trang thứ hai bằng cách đó. Nó cần đường đi từ trang này tới tệp kia.
      ru: Так браузер посетителя не попадёт на вторую страницу. Ему нужен путь от этой страницы к тому файлу.
    hints:
      - en: The two pages lie in one folder. How little does the link need to say?
        vi: Hai trang nằm trong cùng thư mục. Liên kết chỉ cần ghi tối thiểu những gì?
        ru: Обе страницы лежат в одной папке. Чего достаточно для ссылки?

  - id: paths-8
    type: text
    indicators: [paths]
    prompt:
      en: 'Your page is `C:\site\index.html` and a photo is `C:\site\img\dog.jpg`. Type a `src` that works online.'
      vi: 'Trang của bạn là `C:\site\index.html` và ảnh là `C:\site\img\dog.jpg`. Hãy gõ `src` dùng được trên mạng.'
      ru: 'Ваша страница — `C:\site\index.html`, а фото — `C:\site\img\dog.jpg`. Напишите `src`, который сработает в интернете.'
    answer: [img/dog.jpg, "./img/dog.jpg"]
    alternatives:
      - { answer: 'C:\site\img\dog.jpg', misconception: own-disk }
      - answer: dog.jpg
        feedback:
          en: The photo is not right beside the page. There is a folder to go into first.
          vi: Ảnh không nằm ngay cạnh trang. Cần đi vào một thư mục trước.
          ru: Фото лежит не рядом со страницей. Сначала нужно зайти в папку.
    feedback:
      en: Online that would not find the photo. Give only the way from the page's folder, written as web addresses are.
      vi: Trên mạng, cách đó sẽ không tìm thấy ảnh. Hãy chỉ ghi đường đi từ thư mục của trang, viết theo kiểu địa chỉ web.
      ru: В интернете фото так не найдётся. Укажите только путь от папки страницы и запишите его, как принято в веб-адресах.
    hints:
      - en: Write the two full paths one under the other, and strike out what they share.
        vi: Hãy viết hai đường dẫn đầy đủ thành hai dòng và gạch phần giống nhau.
        ru: Запишите оба полных пути один под другим и вычеркните общую часть.
    steps:
      - id: shared
        type: choice
        prompt:
          en: Which part do both full paths share, so that you can leave it out?
          vi: Phần nào có ở cả hai đường dẫn đầy đủ và có thể bỏ đi?
          ru: Какая часть у обоих полных путей общая, так что её можно отбросить?
        options:
          - { id: a, text: { en: Only the drive, vi: Chỉ ổ đĩa, ru: Только диск } }
          - { id: b, text: { en: The drive and `site`, vi: Ổ đĩa và `site`, ru: Диск и `site` } }
        answer: b
        feedback:
          en: The path starts in the page's own folder, so that folder is not named either.
          vi: Đường dẫn bắt đầu ngay trong thư mục của trang, nên cũng không cần nêu tên thư mục đó.
          ru: Путь начинается в папке самой страницы, поэтому её тоже не называют.
      - id: slash
        type: choice
        prompt:
          en: Which stroke parts folders in a web address?
          vi: Dấu gạch nào ngăn các thư mục trong địa chỉ web?
          ru: Какая черта разделяет папки в веб-адресе?
        options:
          - { id: a, text: "`/`" }
          - { id: b, text: '`\`' }
        answer: a
        feedback:
          en: That is the Windows way. Look at any address in your browser.
          vi: Đó là kiểu của Windows. Hãy nhìn một địa chỉ bất kỳ trong trình duyệt.
          ru: Так пишут в Windows. Посмотрите на любой адрес в браузере.
    solution:
      en: 'Both files are under `C:\site`, so leave that out. What remains, with a forward slash, is `img/dog.jpg`.'
      vi: 'Cả hai tệp đều nằm dưới `C:\site`, nên bỏ phần đó. Phần còn lại, viết với dấu gạch chéo xuôi, là `img/dog.jpg`.'
      ru: 'Оба файла лежат в `C:\site`, эту часть отбрасываем. Остаётся, с обычной косой чертой, `img/dog.jpg`.'

  - id: paths-9
    type: text
    indicators: [paths]
    prompt:
      en: Your page is `/home/me/site/index.html` and its styles are `/home/me/site/main.css`. Type an `href` that works online.
      vi: Trang của bạn là `/home/me/site/index.html` và tệp CSS là `/home/me/site/main.css`. Hãy gõ `href` dùng được trên mạng.
      ru: Ваша страница — `/home/me/site/index.html`, а стили — `/home/me/site/main.css`. Напишите `href`, который сработает в интернете.
    answer: [main.css, "./main.css"]
    alternatives:
      - { answer: "/home/me/site/main.css", misconception: own-disk }
      - answer: site/main.css
        feedback:
          en: The page is in `site` already, so this looks for a second `site` inside it.
          vi: Trang đã ở trong `site` rồi, nên cách này tìm thêm một `site` nữa bên trong.
          ru: Страница уже лежит в `site`, так что этот путь ищет внутри ещё одну папку `site`.
    feedback:
      en: That would miss the stylesheet on a server. The folders of your computer do not go online with the site.
      vi: Trên máy chủ, cách đó sẽ không tới được tệp CSS. Các thư mục trên máy bạn không lên mạng cùng trang web.
      ru: На сервере стили так не найдутся. Папки вашего компьютера не попадают в интернет вместе с сайтом.
    hints:
      - en: How many folders must you enter or leave to get from one file to the other?
        vi: Bạn phải vào hay ra bao nhiêu thư mục để đi từ tệp này tới tệp kia?
        ru: Во сколько папок нужно войти или выйти, чтобы попасть от одного файла к другому?

  - id: paths-10
    type: number
    indicators: [paths]
    prompt:
      en: 'How many of these can work for a visitor: `img/a.png`, `C:\img\a.png`, `file:///img/a.png`, `../a.png`?'
      vi: 'Bao nhiêu đường dẫn sau có thể dùng được với người xem: `img/a.png`, `C:\img\a.png`, `file:///img/a.png`, `../a.png`?'
      ru: 'Сколько из этих путей могут сработать у посетителя: `img/a.png`, `C:\img\a.png`, `file:///img/a.png`, `../a.png`?'
    answer: 2
    alternatives:
      - { answer: 4, misconception: own-disk }
      - answer: 1
        feedback:
          en: Did you leave out the path that goes up? Going up a folder is a step from the page too.
          vi: Bạn có bỏ sót đường dẫn đi lên không? Lên một thư mục cũng là một bước tính từ trang.
          ru: Вы не учли путь, который ведёт вверх? Подняться на папку — тоже шаг от страницы.
      - answer: 3
        feedback:
          en: "`file:///` looks like a web address, but think about where it makes the browser look."
          vi: "`file:///` trông giống địa chỉ web, nhưng hãy nghĩ xem nó khiến trình duyệt tìm ở đâu."
          ru: "`file:///` похож на веб-адрес, но подумайте, где он заставляет браузер искать."
    feedback:
      en: Your count is off. A path can work for others if it starts from the page, and cannot if it starts from your disk.
      vi: Bạn đếm chưa đúng. Đường dẫn dùng được với người khác nếu nó đi từ trang, và không dùng được nếu đi từ ổ đĩa của bạn.
      ru: Счёт не сходится. Путь может сработать у других, если идёт от страницы, и не может, если идёт от вашего диска.
    hints:
      - en: Look only at how each path begins.
        vi: Hãy chỉ nhìn phần đầu của mỗi đường dẫn.
        ru: Смотрите только на начало каждого пути.

tasks:
  - id: paths-lesson
    type: lesson
    title: { en: Finding files, vi: Tìm tệp, ru: Как найти файл }
    remedies: [own-disk]
    minutes: 7
    body:
      en: |
        ## One folder for the site

        Keep a site in one folder:

            index.html
            style.css
            img/cat.jpg
            blog/first.html

        ## Relative paths

        A **relative path** gives the way from the page to a file. From `index.html` the cat is `img/cat.jpg`. From
        `blog/first.html` it is `../img/cat.jpg`, since `..` means one folder up. Such paths keep working wherever the
        folder goes, while one that starts with `C:\` or `file:///` works on your computer alone.

        ## Naming files

        Most servers tell `Cat.jpg` from `cat.jpg` even if your computer does not, so use small letters and no spaces. A
        folder's address shows its `index.html`.
      vi: |
        ## Một thư mục cho cả trang web

        Hãy giữ trang web trong một thư mục:

            index.html
            style.css
            img/cat.jpg
            blog/first.html

        ## Đường dẫn tương đối

        **Đường dẫn tương đối** chỉ đường từ trang tới một tệp. Từ `index.html`, ảnh con mèo là `img/cat.jpg`. Từ
        `blog/first.html` thì là `../img/cat.jpg`, vì `..` nghĩa là lên một thư mục. Những đường dẫn này vẫn đúng dù thư
        mục được chuyển đi đâu, còn đường dẫn bắt đầu bằng `C:\` hay `file:///` chỉ dùng được trên máy bạn.

        ## Đặt tên tệp

        Hầu hết máy chủ phân biệt `Cat.jpg` với `cat.jpg` dù máy bạn thì không, nên hãy dùng chữ thường và không có dấu
        cách. Địa chỉ của một thư mục sẽ hiện tệp `index.html` trong đó.
      ru: |
        ## Одна папка для сайта

        Держите сайт в одной папке:

            index.html
            style.css
            img/cat.jpg
            blog/first.html

        ## Относительные пути

        **Относительный путь** ведёт от страницы к файлу. Из `index.html` путь к коту — `img/cat.jpg`. Из
        `blog/first.html` — `../img/cat.jpg`, потому что `..` означает «на папку выше». Такие пути работают, куда бы ни
        переехала папка, а путь, который начинается с `C:\` или `file:///`, — только на вашем компьютере.

        ## Имена файлов

        Большинство серверов различают `Cat.jpg` и `cat.jpg`, даже если ваш компьютер этого не делает, поэтому пишите
        имена строчными буквами и без пробелов. По адресу папки открывается её `index.html`.

  - id: paths-quiz
    type: quiz
    title: { en: From here to there, vi: Từ đây tới đó, ru: Отсюда туда }
    questions: [paths-1, paths-2, paths-3, paths-4]
    minutes: 4
    hints:
      - en: Start in the folder that the page is in, and take one step at a time.
        vi: Hãy bắt đầu từ thư mục chứa trang và đi từng bước một.
        ru: Начните с папки, в которой лежит страница, и двигайтесь по одному шагу.
    example:
      en: "From `news/today.html` to `logo.svg` at the top is one folder up: `../logo.svg`."
      vi: "Từ `news/today.html` tới `logo.svg` ở gốc là lên một thư mục: `../logo.svg`."
      ru: "От `news/today.html` до `logo.svg` в корне — на папку выше: `../logo.svg`."
