misconceptions:
  - id: image-inside
    indicator: images
    title:
      en: Thinks that a picture is stored in the page
      vi: Tưởng ảnh được lưu bên trong trang
      ru: Думает, что картинка хранится в странице
    explanation:
      en: The page holds only the picture's address. The file stays apart, and has to travel with the page.
      vi: Trang chỉ giữ địa chỉ của ảnh. Tệp ảnh nằm riêng và phải đi cùng với trang.
      ru: В странице записан только адрес картинки. Сам файл лежит отдельно, и переносить его нужно вместе со страницей.

questions:
  - id: images-1
    type: choice
    indicators: [images]
    prompt:
      en: 'You e-mail only `index.html` to a friend. What do they see where `<img src="dog.jpg" alt="A dog">` is?'
      vi: 'Bạn chỉ gửi `index.html` qua email cho một người bạn. Họ thấy gì ở chỗ `<img src="dog.jpg" alt="A dog">`?'
      ru: 'Вы отправили другу только `index.html`. Что он увидит на месте `<img src="dog.jpg" alt="A dog">`?'
    options:
      - { id: a, text: { en: The picture, vi: Bức ảnh, ru: Картинку }, misconception: image-inside }
      - id: b
        text: { en: A blank page, vi: Một trang trắng, ru: Пустую страницу }
        feedback:
          en: One missing file does not stop a page. All the rest is still drawn.
          vi: Thiếu một tệp không làm hỏng cả trang. Mọi phần còn lại vẫn được vẽ.
          ru: Один пропавший файл не ломает страницу. Всё остальное выводится.
      - { id: c, text: { en: The words “A dog”, vi: Dòng chữ “A dog”, ru: Слова «A dog» } }
      - id: d
        text: { en: The words “dog.jpg”, vi: Dòng chữ “dog.jpg”, ru: Слова «dog.jpg» }
        feedback:
          en: The file's name is meant for the browser. The tag holds something else that is meant for people.
          vi: Tên tệp là dành cho trình duyệt. Trong thẻ còn một thứ khác dành cho con người.
          ru: Имя файла нужно браузеру. А для людей в теге есть кое-что другое.
    answer: c
    feedback:
      en: Your friend's browser cannot find the file that `src` names. Think about what the tag offers in its place.
      vi: Trình duyệt của bạn ấy không tìm thấy tệp mà `src` chỉ tới. Hãy nghĩ xem thẻ có gì để thay thế.
      ru: Браузер друга не найдёт файл, указанный в `src`. Подумайте, что тег предлагает взамен.
    hints:
      - en: List the files that your friend has, and then read both attributes of the tag.
        vi: Hãy liệt kê các tệp bạn ấy có, rồi đọc cả hai thuộc tính của thẻ.
        ru: Перечислите файлы, которые есть у друга, а потом прочитайте оба атрибута тега.
    steps:
      - id: sent
        type: boolean
        prompt:
          en: Did the photo's file travel with your e-mail?
          vi: Tệp ảnh có đi cùng email của bạn không?
          ru: Ушёл ли файл с фотографией вместе с письмом?
        answer: false
        feedback:
          en: You attached only the page, and a page holds just the photo's address.
          vi: Bạn chỉ đính kèm trang, mà trang chỉ giữ địa chỉ của ảnh.
          ru: Вы приложили только страницу, а в ней лишь адрес фотографии.
      - id: instead
        type: choice
        prompt:
          en: Which attribute stands in for a picture that cannot be shown?
          vi: Thuộc tính nào thay thế cho bức ảnh không hiển thị được?
          ru: Какой атрибут заменяет картинку, если её нельзя показать?
        options:
          - { id: a, text: "`src`" }
          - { id: b, text: "`alt`" }
        answer: b
        feedback:
          en: That one says where to look. The other is short for “alternative”.
          vi: Thuộc tính đó cho biết tìm ở đâu. Thuộc tính kia viết tắt từ “alternative” (thay thế).
          ru: Этот говорит, где искать. А другой — сокращение от «alternative», то есть «замена».
    solution:
      en: "`dog.jpg` stayed on your computer, so it cannot be shown. The browser shows the `alt` text instead: “A dog”."
      vi: "`dog.jpg` vẫn ở máy bạn nên không hiển thị được. Trình duyệt hiện văn bản `alt` thay vào đó: “A dog”."
      ru: "`dog.jpg` остался у вас, показать его нельзя. Вместо него браузер выводит текст из `alt`: «A dog»."

  - id: images-2
    type: text
    indicators: [images]
    prompt:
      en: Which attribute of `img` names the picture's file?
      vi: Thuộc tính nào của `img` chỉ tới tệp ảnh?
      ru: Какой атрибут `img` указывает файл картинки?
    answer: [src]
    alternatives:
      - answer: href
        feedback:
          en: "`href` says where a link leads. A picture has an attribute of its own for where it comes from."
          vi: "`href` cho biết liên kết dẫn tới đâu. Ảnh có thuộc tính riêng cho biết nó đến từ đâu."
          ru: "`href` говорит, куда ведёт ссылка. У картинки свой атрибут для того, откуда она берётся."
      - answer: alt
        feedback:
          en: "`alt` describes the picture in words. Another attribute says where its file is."
          vi: "`alt` mô tả ảnh bằng lời. Một thuộc tính khác cho biết tệp ở đâu."
          ru: "`alt` описывает картинку словами. А где лежит файл, говорит другой атрибут."
    feedback:
      en: "`img` would not find its file through that attribute. Type just the attribute's name, without a value."
      vi: "`img` sẽ không tìm được tệp qua thuộc tính đó. Hãy chỉ gõ tên thuộc tính, không kèm giá trị."
      ru: По этому атрибуту `img` свой файл не найдёт. Напишите только имя атрибута, без значения.
    hints:
      - en: It is three letters taken from the English word “source”.
        vi: Nó gồm ba chữ cái lấy từ từ tiếng Anh “source” (nguồn).
        ru: Это три буквы из английского слова «source» (источник).

  - id: images-3
    type: choice
    indicators: [images]
    prompt:
      en: You rename `cat.jpg` to `tom.jpg` and reload. What happens to the picture?
      vi: Bạn đổi tên `cat.jpg` thành `tom.jpg` rồi tải lại trang. Bức ảnh sẽ ra sao?
      ru: Вы переименовали `cat.jpg` в `tom.jpg` и обновили страницу. Что будет с картинкой?
    options:
      - id: a
        text:
          en: The browser finds the new name
          vi: Trình duyệt tự tìm ra tên mới
          ru: Браузер сам найдёт новое имя
        feedback:
          en: The browser does not search your folder, and it cannot know that the two names mean one photo.
          vi: Trình duyệt không lục tìm thư mục của bạn, và không thể biết hai cái tên là cùng một ảnh.
          ru: Браузер не обыскивает папку и не может знать, что два имени означают одно фото.
      - id: b
        text:
          en: It breaks until you change `src`
          vi: Ảnh bị lỗi cho đến khi bạn sửa `src`
          ru: Она пропадёт, пока вы не исправите `src`
      - id: c
        text:
          en: It stays, since it is in the page already
          vi: Ảnh vẫn còn, vì nó đã nằm trong trang
          ru: Она останется, ведь она уже в странице
        misconception: image-inside
      - id: d
        text: { en: The page no longer opens, vi: Trang không mở được nữa, ru: Страница перестанет открываться }
        feedback:
          en: The HTML file has not been touched, so it opens as before.
          vi: Tệp HTML không bị đụng tới, nên vẫn mở như trước.
          ru: Файл HTML никто не трогал, и он откроется как раньше.
    answer: b
    feedback:
      en: On each load the browser asks for the very name that is written in the page. Think about what it finds under that name.
      vi: Mỗi lần tải, trình duyệt hỏi đúng cái tên viết trong trang. Hãy nghĩ xem nó tìm thấy gì dưới tên đó.
      ru: При каждой загрузке браузер запрашивает именно то имя, что записано в странице. Подумайте, что он под ним найдёт.
    hints:
      - en: Does renaming a file alter any text in your HTML?
        vi: Đổi tên tệp có làm thay đổi chữ nào trong HTML của bạn không?
        ru: Меняется ли текст вашего HTML, когда вы переименовываете файл?

  - id: images-4
    type: boolean
    indicators: [images]
    prompt:
      en: 'Setting `width="100"` makes a large photo quicker to download.'
      vi: 'Đặt `width="100"` giúp một bức ảnh lớn tải về nhanh hơn.'
      ru: 'С `width="100"` большая фотография скачивается быстрее.'
    answer: false
    feedback:
      en: How large a picture is drawn and how large its file is are two different things. Which of them does this attribute touch?
      vi: Ảnh được vẽ to cỡ nào và tệp nặng bao nhiêu là hai chuyện khác nhau. Thuộc tính này tác động đến cái nào?
      ru: Размер картинки на экране и вес её файла — разные вещи. На какую из них влияет этот атрибут?
    hints:
      - en: What must the browser already have before it can draw a photo small?
        vi: Trình duyệt phải có sẵn thứ gì thì mới vẽ nhỏ bức ảnh được?
        ru: Что уже должно быть у браузера, чтобы он мог нарисовать фото маленьким?

  - id: images-5
    type: choice
    indicators: [images]
    prompt:
      en: Your page shows three photos. What do you upload?
      vi: Trang của bạn có ba bức ảnh. Bạn cần tải lên những gì?
      ru: На вашей странице три фотографии. Что нужно загрузить на сайт?
    options:
      - { id: a, text: { en: Just the page, vi: Chỉ trang, ru: Только страницу }, misconception: image-inside }
      - id: b
        text: { en: Just the photos, vi: Chỉ các bức ảnh, ru: Только фотографии }
        feedback:
          en: Then there would be no HTML to hold the text and say where each photo goes.
          vi: Khi đó sẽ không có HTML để chứa chữ và cho biết mỗi ảnh nằm ở đâu.
          ru: Тогда не будет HTML, в котором записан текст и место каждой фотографии.
      - id: c
        text: { en: The page and the three photos, vi: Trang và cả ba bức ảnh, ru: Страницу и три фотографии }
      - { id: d, text: { en: Just the largest photo, vi: Chỉ bức ảnh lớn nhất, ru: Только самую большую фотографию } }
    answer: c
    feedback:
      en: Visitors would find something missing. Their browser can fetch only the files that you have put online.
      vi: Người xem sẽ thấy thiếu thứ gì đó. Trình duyệt của họ chỉ lấy được những tệp bạn đã đưa lên mạng.
      ru: Посетителям чего-то не хватит. Их браузер может получить только те файлы, которые вы выложили.
    hints:
      - en: Look in your site's folder. Which of its files could a visitor do without?
        vi: Hãy nhìn vào thư mục trang web. Người xem có thể thiếu tệp nào trong đó không?
        ru: Загляните в папку сайта. Без каких файлов посетитель мог бы обойтись?

  - id: images-6
    type: choice
    indicators: [images]
    prompt:
      en: You edit a photo and save it under the same name. What must change in the HTML?
      vi: Bạn chỉnh sửa một bức ảnh và lưu với tên cũ. Cần đổi gì trong HTML?
      ru: Вы отредактировали фото и сохранили под тем же именем. Что нужно изменить в HTML?
    options:
      - { id: a, text: { en: Nothing, vi: Không cần đổi gì, ru: Ничего } }
      - id: b
        text: { en: The photo must be inserted again, vi: Phải chèn lại ảnh, ru: Нужно вставить фото заново }
        misconception: image-inside
      - id: c
        text: { en: The `alt` must be removed, vi: Phải xóa `alt`, ru: Нужно удалить `alt` }
        feedback:
          en: The edited photo still needs its description for those who cannot see it.
          vi: Ảnh đã sửa vẫn cần lời mô tả cho người không nhìn thấy nó.
          ru: Исправленному фото по-прежнему нужно описание для тех, кто его не видит.
      - { id: d, text: { en: The `src` needs a new number, vi: "`src` cần một số mới", ru: В `src` нужен новый номер } }
    answer: a
    feedback:
      en: That edit is not needed. The page knows the photo only by its address, so ask what has become of the address.
      vi: Không cần sửa như vậy. Trang chỉ biết ảnh qua địa chỉ, nên hãy hỏi địa chỉ ấy giờ ra sao.
      ru: Эта правка не нужна. Страница знает фото только по адресу, так что подумайте, что стало с адресом.
    hints:
      - en: When the page is next loaded, which file will the browser fetch?
        vi: Lần tải trang tiếp theo, trình duyệt sẽ lấy tệp nào?
        ru: Какой файл браузер получит при следующей загрузке страницы?

  - id: images-7
    type: choice
    indicators: [images]
    prompt:
      en: You add a photo of 5 MB. How much does the HTML file grow?
      vi: Bạn thêm một bức ảnh nặng 5 MB. Tệp HTML lớn thêm bao nhiêu?
      ru: Вы добавили фото весом 5 МБ. Насколько вырастет файл HTML?
    options:
      - { id: a, text: { en: By about 5 MB, vi: Khoảng 5 MB, ru: Примерно на 5 МБ }, misconception: image-inside }
      - { id: b, text: { en: It doubles, vi: Gấp đôi, ru: Вдвое } }
      - { id: c, text: { en: By one short line, vi: Thêm một dòng ngắn, ru: На одну короткую строку } }
      - { id: d, text: { en: It shrinks, vi: Nó nhỏ đi, ru: Он уменьшится } }
    answer: c
    feedback:
      en: An HTML file is only text, so it changes by just as much as you type into it.
      vi: Tệp HTML chỉ là văn bản, nên nó thay đổi đúng bằng lượng chữ bạn gõ vào.
      ru: Файл HTML — это только текст, и меняется он ровно настолько, сколько вы в него впишете.
    hints:
      - en: Write out what you would add to the page to show the photo.
        vi: Hãy viết ra thứ bạn sẽ thêm vào trang để hiện bức ảnh.
        ru: Выпишите то, что вы добавили бы в страницу, чтобы показать фото.

  - id: images-8
    type: number
    indicators: [images]
    prompt:
      en: A page shows four different photos. How many files does a visitor's browser fetch, the page included?
      vi: Một trang có bốn bức ảnh khác nhau. Trình duyệt của người xem tải bao nhiêu tệp, tính cả trang?
      ru: На странице четыре разные фотографии. Сколько файлов получит браузер посетителя, считая саму страницу?
    answer: 5
    alternatives:
      - { answer: 1, misconception: image-inside }
      - answer: 4
        feedback:
          en: You have counted the photos. How did the browser learn of them?
          vi: Bạn mới đếm các bức ảnh. Nhờ đâu trình duyệt biết đến chúng?
          ru: Вы посчитали фотографии. А откуда браузер о них узнал?
    feedback:
      en: That is not how many downloads it takes. The browser reads the page first, and then asks for each file that the page names.
      vi: Số lượt tải không phải như vậy. Trình duyệt đọc trang trước, rồi xin từng tệp mà trang nhắc tới.
      ru: Загрузок будет не столько. Сначала браузер читает страницу, а потом запрашивает каждый названный в ней файл.
    hints:
      - en: Make up a name for every file of this site, and count the names.
        vi: Hãy đặt tên cho từng tệp của trang web này rồi đếm số tên.
        ru: Придумайте имя каждому файлу этого сайта и посчитайте имена.

  - id: images-9
    type: number
    indicators: [images]
    prompt:
      en: Your site is two pages, and each shows three photos of its own. How many files do you upload?
      vi: Trang web của bạn có hai trang, mỗi trang có ba bức ảnh riêng. Bạn tải lên bao nhiêu tệp?
      ru: На вашем сайте две страницы, и на каждой три свои фотографии. Сколько файлов нужно загрузить?
    answer: 8
    alternatives:
      - { answer: 2, misconception: image-inside }
      - answer: 6
        feedback:
          en: Those are the photos alone. The pages have to be uploaded too.
          vi: Đó mới chỉ là số ảnh. Các trang cũng phải được tải lên.
          ru: Это одни фотографии. Страницы тоже нужно загрузить.
      - answer: 5
        feedback:
          en: "The pages do not share their photos: each has three of its own."
          vi: "Hai trang không dùng chung ảnh: mỗi trang có ba ảnh riêng."
          ru: "Фотографии у страниц не общие: у каждой три свои."
    feedback:
      en: That is not the number of files in this site. Every page is a file, and so is every photo.
      vi: Đó không phải số tệp của trang web này. Mỗi trang là một tệp, và mỗi ảnh cũng vậy.
      ru: Файлов на этом сайте не столько. Каждая страница — файл, и каждая фотография тоже.
    hints:
      - en: Count the two kinds of file apart, and then add them.
        vi: Hãy đếm riêng hai loại tệp rồi cộng lại.
        ru: Посчитайте файлы каждого вида отдельно, а потом сложите.
    steps:
      - id: photos
        type: number
        prompt:
          en: How many photo files has the site in all?
          vi: Trang web có tất cả bao nhiêu tệp ảnh?
          ru: Сколько всего файлов с фотографиями на сайте?
        answer: 6
        feedback:
          en: There are three for the first page, and three more for the second.
          vi: Có ba ảnh cho trang thứ nhất và ba ảnh nữa cho trang thứ hai.
          ru: Три для первой страницы и ещё три для второй.
      - id: pages
        type: number
        prompt:
          en: How many HTML files has it?
          vi: Nó có bao nhiêu tệp HTML?
          ru: А сколько на нём файлов HTML?
        answer: 2
        feedback:
          en: Each page is a single HTML file, however many photos it shows.
          vi: Mỗi trang là một tệp HTML, dù nó có bao nhiêu ảnh.
          ru: Каждая страница — один файл HTML, сколько бы фото на ней ни было.
      - id: add
        prompt:
          en: No file is stored inside another, so add your two counts.
          vi: Không tệp nào nằm trong tệp khác, nên hãy cộng hai số vừa đếm.
          ru: Ни один файл не хранится внутри другого, поэтому сложите оба числа.
    solution:
      en: There are 2 × 3 = 6 photos and 2 pages. Each is a file of its own, which makes 8.
      vi: Có 2 × 3 = 6 ảnh và 2 trang. Mỗi thứ là một tệp riêng, tổng cộng là 8.
      ru: Фотографий 2 × 3 = 6, страниц 2. Всё это отдельные файлы, итого 8.

  - id: images-10
    type: number
    indicators: [images]
    prompt:
      en: A page shows six photos. You delete two of the photo files and reload. How many photos show?
      vi: Một trang có sáu bức ảnh. Bạn xóa hai tệp ảnh rồi tải lại. Bao nhiêu ảnh còn hiển thị?
      ru: На странице шесть фотографий. Вы удалили два файла с фото и обновили её. Сколько фотографий видно?
    answer: 4
    alternatives:
      - { answer: 6, misconception: image-inside }
      - answer: 0
        feedback:
          en: A missing file spoils only its own picture. The others do not depend on it.
          vi: Tệp bị thiếu chỉ làm hỏng ảnh của chính nó. Các ảnh khác không phụ thuộc vào nó.
          ru: Без файла пропадает только его картинка. Остальные от него не зависят.
    feedback:
      en: That is not how many are left. Each photo is fetched by itself, and shows only if its own file is there.
      vi: Số ảnh còn lại không phải vậy. Mỗi ảnh được tải riêng và chỉ hiện khi tệp của nó còn đó.
      ru: Останется не столько. Каждое фото загружается отдельно и видно, только если его файл на месте.
    hints:
      - en: The page still asks for all six. How many of those requests succeed?
        vi: Trang vẫn yêu cầu cả sáu ảnh. Bao nhiêu yêu cầu thành công?
        ru: Страница по-прежнему запрашивает все шесть. Сколько запросов окажутся удачными?

tasks:
  - id: images-lesson
    type: lesson
    title: { en: Showing a picture, vi: Hiển thị hình ảnh, ru: Показываем картинку }
    remedies: [image-inside]
    minutes: 7
    body:
      en: |
        ## Adding a picture

        Put a picture in the same folder as your page, and point at it:

            <img src="cat.jpg" alt="A grey cat asleep on a book" width="400">

        ## The picture stays a file of its own

        `img` has no closing tag, since nothing goes inside it. The picture is **not** copied into the page: the browser
        fetches the file that `src` names each time. Rename or forget the file, and the picture is gone. The words of
        `alt` are shown in its place.

        ## Formats and sizes

        Use JPEG or WebP for photos, and SVG for logos, which stay sharp at any size. `width` changes how large a
        picture is drawn and not how much is downloaded, so shrink a large photo before you use it. Use only pictures
        that you made or may reuse.
      vi: |
        ## Thêm một bức ảnh

        Hãy đặt ảnh vào cùng thư mục với trang và trỏ tới nó:

            <img src="cat.jpg" alt="A grey cat asleep on a book" width="400">

        ## Ảnh vẫn là một tệp riêng

        `img` không có thẻ đóng vì bên trong nó không có gì. Ảnh **không** được chép vào trang: mỗi lần, trình duyệt đều
        tải tệp mà `src` chỉ tới. Đổi tên hay bỏ quên tệp là ảnh biến mất. Dòng chữ trong `alt` sẽ hiện thay cho nó.

        ## Định dạng và kích thước

        Hãy dùng JPEG hoặc WebP cho ảnh chụp, và SVG cho logo để luôn sắc nét ở mọi cỡ. `width` thay đổi cỡ ảnh được vẽ
        chứ không đổi dung lượng tải về, nên hãy thu nhỏ ảnh lớn trước khi dùng. Chỉ dùng ảnh do bạn tạo hoặc được phép
        dùng lại.
      ru: |
        ## Как добавить картинку

        Положите картинку в одну папку со страницей и укажите на неё:

            <img src="cat.jpg" alt="A grey cat asleep on a book" width="400">

        ## Картинка остаётся отдельным файлом

        У `img` нет закрывающего тега, ведь внутри него ничего нет. Картинка **не** копируется в страницу: браузер
        каждый раз загружает файл, указанный в `src`. Переименуйте или забудьте файл, и картинка пропадёт. На её месте
        появятся слова из `alt`.

        ## Форматы и размеры

        Для фотографий берите JPEG или WebP, а для логотипов — SVG, он чёткий при любом размере. `width` меняет размер
        картинки на экране, но не объём загрузки, поэтому большое фото уменьшите заранее. Используйте только свои
        картинки или те, которые разрешено брать.

  - id: images-quiz
    type: quiz
    title: { en: Pictures on a page, vi: Ảnh trên trang, ru: Картинки на странице }
    questions: [images-1, images-2, images-3, images-4]
    minutes: 4
    hints:
      - en: Think about which files the browser has to fetch.
        vi: Hãy nghĩ xem trình duyệt phải tải những tệp nào.
        ru: Подумайте, какие файлы браузеру нужно загрузить.
    example:
      en: "A page with two different `img` elements takes three downloads: the page and each picture."
      vi: "Trang có hai phần tử `img` khác nhau cần ba lượt tải: trang và từng bức ảnh."
      ru: "Странице с двумя разными `img` нужны три загрузки: она сама и каждая картинка."
