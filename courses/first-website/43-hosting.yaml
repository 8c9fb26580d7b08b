misconceptions:
  - id: localhost-is-public
    indicator: hosting
    title:
      en: Takes a local address for a public one
      vi: Tưởng địa chỉ cục bộ là địa chỉ công khai
      ru: Принимает локальный адрес за публичный
    explanation:
      en: "`localhost`, `127.0.0.1` and `file:///` all mean “this computer”, whoever opens them. Others need a host's address."
      vi: "`localhost`, `127.0.0.1` và `file:///` đều nghĩa là “máy này”, bất kể ai mở. Người khác cần địa chỉ của máy chủ lưu trữ."
      ru: "`localhost`, `127.0.0.1` и `file:///` означают «этот компьютер», кто бы их ни открыл. Другим людям нужен адрес на хостинге."

questions:
  - id: hosting-1
    type: choice
    indicators: [hosting]
    prompt:
      en: Which address shows your site to a friend?
      vi: Địa chỉ nào cho bạn của bạn xem được trang web?
      ru: По какому адресу друг увидит ваш сайт?
    options:
      - { id: a, text: "`http://localhost:5500`", misconception: localhost-is-public }
      - id: b
        text: "`https://github.com/sam/site`"
        feedback:
          en: That opens the repository, so your friend would see a list of files and their code.
          vi: Địa chỉ đó mở kho mã, nên bạn ấy sẽ thấy danh sách tệp và mã của chúng.
          ru: Так откроется репозиторий, и друг увидит список файлов и их код.
      - { id: c, text: "`https://sam.github.io/site/`" }
      - id: d
        text: "`https://github.io/`"
        feedback:
          en: Nothing in that address says whose site is wanted.
          vi: Địa chỉ đó không cho biết cần trang web của ai.
          ru: В этом адресе не сказано, чей сайт нужен.
    answer: c
    feedback:
      en: That address does not show your pages. It has to name a host that serves them, and say whose site and which.
      vi: Địa chỉ đó không hiện các trang của bạn. Nó phải nêu máy chủ phục vụ chúng, và cho biết trang web nào của ai.
      ru: По этому адресу ваших страниц нет. В нём должен быть хостинг, который их раздаёт, и указание, чей это сайт и какой.
    hints:
      - en: GitHub keeps your code at one domain and serves your site from another.
        vi: GitHub giữ mã của bạn ở một tên miền và phục vụ trang web ở tên miền khác.
        ru: Ваш код GitHub хранит на одном домене, а сайт показывает на другом.

  - id: hosting-2
    type: text
    indicators: [hosting]
    prompt:
      en: Which file does a host show when the address names only a folder?
      vi: Máy chủ hiện tệp nào khi địa chỉ chỉ nêu một thư mục?
      ru: Какой файл показывает хостинг, если в адресе указана только папка?
    answer: [index.html, index.htm]
    alternatives:
      - answer: index
        feedback:
          en: That is the start of the name. A file's full name has an ending too.
          vi: Đó là phần đầu của tên. Tên đầy đủ của tệp còn có phần đuôi.
          ru: Это начало имени. В полном имени файла есть ещё расширение.
      - answer: home.html
        feedback:
          en: People call it the home page, but hosts know it by another name.
          vi: Người ta gọi nó là trang chủ, nhưng máy chủ biết nó dưới tên khác.
          ru: Люди называют её домашней страницей, но хостинг знает её под другим именем.
    feedback:
      en: A host does not look for that name. It tries one agreed name, ending included, in every folder.
      vi: Máy chủ không tìm tên đó. Trong mọi thư mục, nó thử một tên đã quy ước, gồm cả phần đuôi.
      ru: Такое имя хостинг не ищет. В любой папке он пробует одно условленное имя, вместе с расширением.
    hints:
      - en: You gave this name to your very first page.
        vi: Bạn đã đặt tên này cho trang đầu tiên của mình.
        ru: Так вы назвали свою самую первую страницу.

  - id: hosting-3
    type: choice
    indicators: [hosting]
    prompt:
      en: A friend opens your link to `localhost`. Which computer is asked?
      vi: Một người bạn mở liên kết tới `localhost` mà bạn gửi. Máy nào nhận yêu cầu?
      ru: Друг открывает вашу ссылку на `localhost`. К какому компьютеру идёт запрос?
    options:
      - { id: a, text: { en: Yours, vi: Máy của bạn, ru: К вашему }, misconception: localhost-is-public }
      - id: b
        text: { en: GitHub's, vi: Máy của GitHub, ru: К серверу GitHub }
        feedback:
          en: Nothing in this address mentions GitHub, so the browser has no reason to ask it.
          vi: Địa chỉ này không nhắc gì tới GitHub, nên trình duyệt không có lý do để hỏi nơi đó.
          ru: GitHub в этом адресе не упомянут, и браузеру незачем к нему обращаться.
      - { id: c, text: { en: Their own, vi: Máy của chính người đó, ru: К его собственному } }
      - id: d
        text: { en: Their internet provider's, vi: Máy của nhà mạng của người đó, ru: К серверу его провайдера }
    answer: c
    feedback:
      en: A request for `localhost` never goes out to the internet. Think about which machine it can reach without doing so.
      vi: Yêu cầu tới `localhost` không bao giờ đi ra internet. Hãy nghĩ xem khi đó nó tới được máy nào.
      ru: Запрос к `localhost` вообще не выходит в интернет. Подумайте, до какой машины он при этом может дойти.
    hints:
      - en: "`localhost` works like the word “here”: its meaning depends on who says it."
        vi: "`localhost` giống từ “ở đây”: nghĩa của nó tùy vào người nói."
        ru: "`localhost` похож на слово «здесь»: смысл зависит от того, кто его произносит."
    steps:
      - id: name
        type: boolean
        prompt:
          en: Does the word `localhost` say anything about who sent the link?
          vi: Từ `localhost` có cho biết gì về người gửi liên kết không?
          ru: Говорит ли слово `localhost` что-нибудь о том, кто прислал ссылку?
        answer: false
        feedback:
          en: It is the same word on every computer in the world.
          vi: Từ này giống hệt nhau trên mọi máy tính trên thế giới.
          ru: Это одно и то же слово на всех компьютерах мира.
      - id: means
        type: choice
        prompt:
          en: What does a browser take it to mean?
          vi: Trình duyệt hiểu từ đó là gì?
          ru: Как его понимает браузер?
        options:
          - { id: a, text: { en: The nearest server, vi: Máy chủ gần nhất, ru: Ближайший сервер } }
          - id: b
            text:
              en: The computer that I am running on
              vi: Máy mà tôi đang chạy trên đó
              ru: Компьютер, на котором я запущен
        answer: b
        feedback:
          en: "“Local” is closer than that: no network is used at all."
          vi: "“Local” còn gần hơn thế: hoàn toàn không dùng đến mạng."
          ru: "«Local» — это ещё ближе: сеть не используется вовсе."
      - id: apply
        prompt:
          en: Now ask whose browser is opening the link.
          vi: Giờ hãy hỏi trình duyệt của ai đang mở liên kết.
          ru: Теперь спросите себя, чей браузер открывает ссылку.
    solution:
      en: "`localhost` means the computer that the browser runs on. Your friend's browser therefore asks their own computer, which has no copy of your site."
      vi: "`localhost` nghĩa là máy đang chạy trình duyệt. Vì vậy trình duyệt của bạn ấy hỏi chính máy của họ, nơi không có trang web của bạn."
      ru: "`localhost` — это компьютер, на котором работает браузер. Значит, браузер друга обращается к его собственному компьютеру, где вашего сайта нет."

  - id: hosting-4
    type: number
    indicators: [hosting]
    prompt:
      en: Which status code means that the host has no file at that path?
      vi: Mã trạng thái nào nghĩa là máy chủ không có tệp ở đường dẫn đó?
      ru: Какой код состояния означает, что по этому пути на хостинге нет файла?
    answer: 404
    alternatives:
      - answer: 200
        feedback:
          en: That code means that all went well and the file was sent.
          vi: Mã đó nghĩa là mọi việc ổn và tệp đã được gửi.
          ru: Этот код означает, что всё в порядке и файл отправлен.
      - answer: 403
        feedback:
          en: That one means that you are not allowed in, whether or not the file is there.
          vi: Mã đó nghĩa là bạn không được phép truy cập, dù tệp có hay không.
          ru: Он означает, что доступ запрещён, есть там файл или нет.
      - answer: 500
        feedback:
          en: That one means that the server itself has gone wrong.
          vi: Mã đó nghĩa là chính máy chủ gặp lỗi.
          ru: Он означает, что сбой произошёл на самом сервере.
    feedback:
      en: That code does not mean a missing file. The one that you want has three digits and comes with the words “Not Found”.
      vi: Mã đó không có nghĩa là thiếu tệp. Mã cần tìm có ba chữ số và đi kèm dòng chữ “Not Found”.
      ru: Этот код не означает, что файла нет. В нужном три цифры, и рядом с ним пишут «Not Found».
    hints:
      - en: You have probably seen it in large figures after following a dead link.
        vi: Có lẽ bạn từng thấy nó hiện thật to khi mở một liên kết hỏng.
        ru: Вы наверняка видели его крупными цифрами, перейдя по битой ссылке.

  - id: hosting-5
    type: choice
    indicators: [hosting]
    prompt:
      en: How do you make sure that your site is public?
      vi: Làm sao để chắc rằng trang web của bạn đã công khai?
      ru: Как убедиться, что ваш сайт доступен всем?
    options:
      - id: a
        text: { en: Check that the file is saved, vi: Kiểm tra tệp đã được lưu, ru: "Проверить, что файл сохранён" }
      - id: b
        text:
          en: Open it on a phone, on mobile data
          vi: Mở nó trên điện thoại bằng dữ liệu di động
          ru: Открыть его на телефоне через мобильный интернет
      - id: c
        text:
          en: See that it opens from your editor's preview
          vi: Thấy nó mở được trong bản xem trước của trình soạn thảo
          ru: Увидеть, что он открывается в предпросмотре редактора
        misconception: localhost-is-public
      - id: d
        text:
          en: Check that the last commit has a message
          vi: Kiểm tra commit cuối có lời nhắn
          ru: Проверить, что у последнего коммита есть сообщение
        feedback:
          en: A message describes a version. It does not show that the version is online.
          vi: Lời nhắn mô tả một phiên bản. Nó không cho thấy phiên bản đã lên mạng.
          ru: Сообщение описывает версию, но не доказывает, что она в интернете.
    answer: b
    feedback:
      en: That could be so while nobody else can reach the site. A real test does not rely on your computer.
      vi: Điều đó có thể đúng trong khi không ai khác vào được trang. Phép thử thật sự không dựa vào máy của bạn.
      ru: Это возможно и тогда, когда сайт никому больше не доступен. Настоящая проверка не зависит от вашего компьютера.
    hints:
      - en: Which check puts you in the place of a stranger?
        vi: Cách kiểm tra nào đặt bạn vào vị trí của người lạ?
        ru: Какая проверка ставит вас на место постороннего человека?

  - id: hosting-6
    type: choice
    indicators: [hosting]
    prompt:
      en: You switch your laptop off. What happens to your site on GitHub Pages?
      vi: Bạn tắt laptop. Trang web của bạn trên GitHub Pages sẽ ra sao?
      ru: Вы выключили ноутбук. Что будет с вашим сайтом на GitHub Pages?
    options:
      - id: a
        text:
          en: It goes offline, since it runs on your laptop
          vi: Nó ngừng hoạt động, vì nó chạy trên laptop của bạn
          ru: Он отключится, ведь он работает на вашем ноутбуке
        misconception: localhost-is-public
      - { id: b, text: { en: It is deleted, vi: Nó bị xóa, ru: Он будет удалён } }
      - { id: c, text: { en: It stays online, vi: Nó vẫn ở trên mạng, ru: Он останется в сети } }
      - id: d
        text: { en: It loses its pictures, vi: Nó mất các bức ảnh, ru: С него пропадут картинки }
        feedback:
          en: The pictures were pushed with the pages, and are kept in the same place.
          vi: Ảnh đã được push cùng các trang và được giữ ở cùng một nơi.
          ru: Картинки отправлены вместе со страницами и хранятся там же.
    answer: c
    feedback:
      en: That would happen only if the site still needed your laptop. Think about where your files went when you pushed.
      vi: Điều đó chỉ xảy ra nếu trang web vẫn cần laptop của bạn. Hãy nghĩ xem các tệp đã đi đâu khi bạn push.
      ru: Так было бы, если бы сайту всё ещё был нужен ваш ноутбук. Подумайте, куда ушли файлы после push.
    hints:
      - en: Whose computer answers when a visitor opens your address?
        vi: Máy của ai trả lời khi người xem mở địa chỉ của bạn?
        ru: Чей компьютер отвечает, когда посетитель открывает ваш адрес?

  - id: hosting-7
    type: choice
    indicators: [hosting]
    prompt:
      en: Your editor shows the site at `127.0.0.1:5500`. Is it published?
      vi: Trình soạn thảo hiện trang web ở `127.0.0.1:5500`. Trang đã được đăng chưa?
      ru: Редактор показывает сайт по адресу `127.0.0.1:5500`. Он опубликован?
    options:
      - id: a
        text:
          en: Yes, since it has a web address
          vi: Rồi, vì nó có địa chỉ web
          ru: Да, ведь у него есть веб-адрес
        misconception: localhost-is-public
      - { id: b, text: { en: "Yes, for a day", vi: "Rồi, trong một ngày", ru: "Да, на один день" } }
      - id: c
        text:
          en: No, only you can open that
          vi: Chưa, chỉ bạn mở được địa chỉ đó
          ru: Нет, открыть его можете только вы
      - { id: d, text: { en: Only for search engines, vi: Chỉ với công cụ tìm kiếm, ru: Только для поисковиков } }
    answer: c
    feedback:
      en: A preview copies your files to no host, not for a while and not for some visitors. Think about what those numbers stand for.
      vi: Bản xem trước không chép tệp lên máy chủ nào, dù tạm thời hay cho một số người. Hãy nghĩ xem những con số đó chỉ cái gì.
      ru: Предпросмотр не копирует файлы на хостинг — ни на время, ни для избранных. Подумайте, что означают эти числа.
    hints:
      - en: "`127.0.0.1` is another way to write `localhost`."
        vi: "`127.0.0.1` là một cách viết khác của `localhost`."
        ru: "`127.0.0.1` — это другая запись для `localhost`."

  - id: hosting-8
    type: open
    indicators: [hosting]
    prompt:
      en: What happens between a friend typing your address and seeing your page?
      vi: Điều gì diễn ra từ lúc một người bạn gõ địa chỉ của bạn đến lúc họ thấy trang?
      ru: Что происходит с момента, когда друг ввёл ваш адрес, до того, как он увидел страницу?
    answer:
      en: Their browser asks the host for the page, the host sends the HTML, and the browser fetches the styles and pictures that it names and draws them.
      vi: Trình duyệt của họ xin máy chủ trang đó, máy chủ gửi HTML, rồi trình duyệt tải các tệp CSS và ảnh được nhắc tới và vẽ chúng ra.
      ru: Его браузер запрашивает страницу у хостинга, хостинг присылает HTML, а браузер загружает названные в нём стили и картинки и рисует их.
    criteria:
      - en: Says that the browser asks a host or server
        vi: Nêu rằng trình duyệt gửi yêu cầu tới máy chủ
        ru: Сказано, что браузер обращается к хостингу или серверу
      - en: Says that files come back and the browser draws them
        vi: Nêu rằng các tệp được gửi về và trình duyệt vẽ chúng
        ru: Сказано, что файлы приходят в ответ и браузер их рисует
    feedback:
      en: A full answer follows the journey there and back. Check that yours says who takes part and what passes between them.
      vi: Câu trả lời đầy đủ cần theo cả chặng đi lẫn chặng về. Hãy xem bạn đã nêu ai tham gia và họ trao đổi những gì chưa.
      ru: Полный ответ прослеживает путь туда и обратно. Проверьте, сказано ли у вас, кто участвует и чем они обмениваются.
    hints:
      - en: Tell it as a talk between two computers. Who speaks first, and what is the reply?
        vi: Hãy kể như cuộc trò chuyện giữa hai máy tính. Ai nói trước, và câu trả lời là gì?
        ru: Опишите это как разговор двух компьютеров. Кто начинает и что слышит в ответ?
      - en: Do not stop at the first reply. What is left to do before anything appears?
        vi: Đừng dừng ở lời đáp đầu tiên. Còn phải làm gì trước khi có thứ hiện lên?
        ru: Не останавливайтесь на первом ответе. Что ещё нужно сделать, чтобы что-то появилось?

  - id: hosting-9
    type: number
    indicators: [hosting]
    prompt:
      en: "How many of these can a friend open from home: `http://localhost:8000`, `http://127.0.0.1:5500`, `https://me.github.io/site/`?"
      vi: "Một người bạn mở được bao nhiêu địa chỉ sau từ nhà họ: `http://localhost:8000`, `http://127.0.0.1:5500`, `https://me.github.io/site/`?"
      ru: "Сколько из этих адресов друг сможет открыть у себя дома: `http://localhost:8000`, `http://127.0.0.1:5500`, `https://me.github.io/site/`?"
    answer: 1
    alternatives:
      - { answer: 3, misconception: localhost-is-public }
      - answer: 2
        feedback:
          en: Did you count the address made of numbers? Those numbers have the same meaning as `localhost`.
          vi: Bạn có tính địa chỉ toàn số không? Những con số đó có cùng nghĩa với `localhost`.
          ru: Вы посчитали адрес из цифр? Эти цифры значат то же, что и `localhost`.
    feedback:
      en: Your count is off. An address brings a friend to your site only if it names a host on the internet.
      vi: Bạn đếm chưa đúng. Một địa chỉ chỉ đưa bạn ấy tới trang của bạn khi nó nêu một máy chủ trên internet.
      ru: Счёт не сходится. Адрес приведёт друга на ваш сайт, только если называет хостинг в интернете.
    hints:
      - en: Cross out each address that means “this computer”.
        vi: Hãy gạch mỗi địa chỉ có nghĩa là “máy này”.
        ru: Вычеркните каждый адрес, который означает «этот компьютер».

  - id: hosting-10
    type: number
    indicators: [hosting]
    prompt:
      en: Your site runs only on your laptop. You send `http://localhost:8000` to six friends. How many of them see it?
      vi: Trang web chỉ chạy trên laptop của bạn. Bạn gửi `http://localhost:8000` cho sáu người bạn. Bao nhiêu người thấy nó?
      ru: Сайт работает только на вашем ноутбуке. Вы отправили `http://localhost:8000` шести друзьям. Сколько из них его увидят?
    answer: 0
    alternatives:
      - { answer: 6, misconception: localhost-is-public }
      - answer: 1
        feedback:
          en: You can see it yourself, but the question counts only your friends.
          vi: Chính bạn thì thấy được, nhưng câu hỏi chỉ đếm những người bạn.
          ru: Вы сами его видите, но в вопросе считают только друзей.
    feedback:
      en: The same thing happens to every friend, so work out what a single one of them sees.
      vi: Người bạn nào cũng gặp điều giống nhau, nên hãy tìm xem một người trong số họ thấy gì.
      ru: С каждым другом произойдёт одно и то же, так что разберитесь, что увидит один из них.
    hints:
      - en: Does anything in this address lead to your laptop rather than to theirs?
        vi: Trong địa chỉ này có gì dẫn tới laptop của bạn thay vì máy của họ không?
        ru: Есть ли в этом адресе что-то, что ведёт к вашему ноутбуку, а не к их компьютерам?

  - id: hosting-11
    type: text
    indicators: [hosting]
    prompt:
      en: You preview your site at `localhost:5500`. Your GitHub name is `sam` and the repository is `blog`. Type the address to share.
      vi: Bạn xem trước trang web ở `localhost:5500`. Tên GitHub của bạn là `sam` và kho là `blog`. Hãy gõ địa chỉ để chia sẻ.
      ru: Вы смотрите сайт на `localhost:5500`. Ваше имя на GitHub — `sam`, репозиторий — `blog`. Напишите адрес, которым можно поделиться.
    answer: ["https://sam.github.io/blog/", "https://sam.github.io/blog", sam.github.io/blog/, sam.github.io/blog]
    alternatives:
      - { answer: "localhost:5500", misconception: localhost-is-public }
      - { answer: "http://localhost:5500", misconception: localhost-is-public }
      - answer: https://github.com/sam/blog
        feedback:
          en: That is where your code is kept. The site itself is served from another domain.
          vi: Đó là nơi giữ mã của bạn. Bản thân trang web được phục vụ từ tên miền khác.
          ru: Там хранится ваш код. Сам сайт открывается на другом домене.
      - answer: https://sam.github.io
        feedback:
          en: That is a good start, but you may have many sites. Say which repository is meant.
          vi: Khởi đầu tốt, nhưng bạn có thể có nhiều trang web. Hãy nói rõ là kho nào.
          ru: Начало хорошее, но сайтов у вас может быть много. Укажите, какой репозиторий нужен.
    feedback:
      en: GitHub Pages would not serve your site there. Its address is built from your name, the Pages domain and the repository.
      vi: GitHub Pages không phục vụ trang của bạn ở đó. Địa chỉ được ghép từ tên bạn, tên miền của Pages và tên kho.
      ru: По этому адресу GitHub Pages ваш сайт не покажет. Адрес складывается из вашего имени, домена Pages и репозитория.
    hints:
      - en: The preview's address is no part of the answer. Recall the pattern in the lesson's third step.
        vi: Địa chỉ xem trước không liên quan tới đáp án. Hãy nhớ lại mẫu ở bước thứ ba của bài học.
        ru: Адрес предпросмотра в ответ не входит. Вспомните образец из третьего шага урока.
    steps:
      - id: domain
        type: choice
        prompt:
          en: At which domain does GitHub Pages serve sites?
          vi: GitHub Pages phục vụ các trang web ở tên miền nào?
          ru: На каком домене GitHub Pages показывает сайты?
        options:
          - { id: a, text: "`github.com`" }
          - { id: b, text: "`github.io`" }
        answer: b
        feedback:
          en: That one shows repositories and their code.
          vi: Tên miền đó hiện các kho và mã của chúng.
          ru: На нём показывают репозитории и их код.
      - id: name
        type: choice
        prompt:
          en: Where does your own name go?
          vi: Tên của bạn đặt ở đâu?
          ru: Где стоит ваше имя?
        options:
          - id: a
            text:
              en: Before the domain, with a dot
              vi: Trước tên miền, ngăn bằng dấu chấm
              ru: Перед доменом, через точку
          - id: b
            text:
              en: After the domain, with a slash
              vi: Sau tên miền, ngăn bằng dấu gạch chéo
              ru: После домена, через косую черту
        answer: a
        feedback:
          en: That place is for the repository. Each user has a domain of their own.
          vi: Chỗ đó dành cho tên kho. Mỗi người dùng có một tên miền con riêng.
          ru: Это место для репозитория. У каждого пользователя свой поддомен.
      - id: finish
        prompt:
          en: End with a slash and the repository's name.
          vi: Hãy kết thúc bằng dấu gạch chéo và tên kho.
          ru: В конце добавьте косую черту и имя репозитория.
    solution:
      en: The pattern is `https://YOUR-NAME.github.io/REPOSITORY/`, which gives `https://sam.github.io/blog/`.
      vi: Mẫu là `https://YOUR-NAME.github.io/REPOSITORY/`, nên địa chỉ là `https://sam.github.io/blog/`.
      ru: По образцу `https://YOUR-NAME.github.io/REPOSITORY/` получается `https://sam.github.io/blog/`.

tasks:
  - id: hosting-lesson
    type: lesson
    title: { en: Putting it online, vi: Đưa lên mạng, ru: Выкладываем в интернет }
    remedies: [localhost-is-public]
    minutes: 7
    body:
      en: |
        ## What a host does

        A **host** is a computer that is always on and gives your files to anyone who asks. A visitor's browser asks it
        for the page, then for the styles and pictures, and draws them. GitHub Pages is a free host.

        ## Turning on GitHub Pages

        1. Push your site, with `index.html` at the top of the repository.
        2. Open the repository's Settings, then Pages, and choose to deploy from the `main` branch.
        3. After a minute or two the site is at `https://YOUR-NAME.github.io/REPOSITORY/`. Each push updates it.

        ## The address to share

        Share the address on `github.io`. The one on `github.com` shows your code, and one with `localhost`, `127.0.0.1`
        or `file:///` means the reader's own computer. Check it on your phone, or in a private window. A 404 means that
        the host has no file at that path.
      vi: |
        ## Máy chủ lưu trữ làm gì

        **Máy chủ lưu trữ** (host) là máy tính luôn bật và gửi tệp của bạn cho bất kỳ ai yêu cầu. Trình duyệt của người
        xem xin nó trang, rồi các tệp CSS và ảnh, và vẽ chúng ra. GitHub Pages là một dịch vụ lưu trữ miễn phí.

        ## Bật GitHub Pages

        1. Push trang web, với `index.html` ở thư mục gốc của kho.
        2. Mở Settings của kho, vào Pages và chọn triển khai từ nhánh `main`.
        3. Sau một hai phút, trang web có ở `https://YOUR-NAME.github.io/REPOSITORY/`. Mỗi lần push sẽ cập nhật nó.

        ## Địa chỉ để chia sẻ

        Hãy chia sẻ địa chỉ trên `github.io`. Địa chỉ trên `github.com` hiện mã của bạn, còn địa chỉ có `localhost`,
        `127.0.0.1` hay `file:///` chỉ máy của chính người đọc. Hãy kiểm tra trên điện thoại hoặc trong cửa sổ ẩn danh.
        Lỗi 404 nghĩa là máy chủ không có tệp ở đường dẫn đó.
      ru: |
        ## Что делает хостинг

        **Хостинг** — это компьютер, который всегда включён и отдаёт ваши файлы каждому, кто попросит. Браузер
        посетителя запрашивает у него страницу, затем стили и картинки, и рисует их. GitHub Pages — бесплатный хостинг.

        ## Включаем GitHub Pages

        1. Отправьте сайт через push, положив `index.html` в корень репозитория.
        2. Откройте в репозитории Settings, затем Pages и выберите публикацию из ветки `main`.
        3. Через пару минут сайт появится по адресу `https://YOUR-NAME.github.io/REPOSITORY/`. Каждый push его
           обновляет.

        ## Каким адресом делиться

        Делитесь адресом на `github.io`. Адрес на `github.com` показывает ваш код, а адрес с `localhost`, `127.0.0.1`
        или `file:///` означает компьютер самого читателя. Проверьте сайт с телефона или в приватном окне. Ошибка 404
        значит, что по этому пути на хостинге нет файла.

  - id: hosting-quiz
    type: quiz
    title: { en: "Who can open it?", vi: "Ai mở được?", ru: "Кто сможет открыть?" }
    questions: [hosting-1, hosting-2, hosting-3, hosting-4]
    minutes: 4
    hints:
      - en: Ask which computer the address names when someone else types it.
        vi: Hãy hỏi địa chỉ đó chỉ máy nào khi người khác gõ nó.
        ru: Подумайте, какой компьютер означает этот адрес, когда его вводит другой человек.
    example:
      en: If you send `http://127.0.0.1:5500`, your friend's browser asks their own computer, which has no site.
      vi: Nếu bạn gửi `http://127.0.0.1:5500`, trình duyệt của bạn ấy sẽ hỏi chính máy của họ, nơi không có trang web nào.
      ru: Если отправить `http://127.0.0.1:5500`, браузер друга обратится к его же компьютеру, где сайта нет.
