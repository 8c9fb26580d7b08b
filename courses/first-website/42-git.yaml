misconceptions:
  - id: commit-uploads
    indicator: git
    title: { en: Thinks that a commit uploads, vi: Tưởng commit là tải lên, ru: "Думает, что коммит отправляет файлы" }
    explanation:
      en: A commit is saved on your own computer. Only a push sends it to GitHub.
      vi: Commit được lưu trên máy của bạn. Chỉ khi push nó mới được gửi lên GitHub.
      ru: Коммит сохраняется на вашем компьютере. На GitHub его отправляет только push.

questions:
  - id: git-1
    type: choice
    indicators: [git]
    prompt:
      en: You ran `git commit`. Where is the new version?
      vi: Bạn đã chạy `git commit`. Phiên bản mới nằm ở đâu?
      ru: Вы выполнили `git commit`. Где теперь новая версия?
    options:
      - { id: a, text: { en: On GitHub, vi: Trên GitHub, ru: На GitHub }, misconception: commit-uploads }
      - id: b
        text: { en: Nowhere yet, vi: Chưa ở đâu cả, ru: Пока нигде }
        feedback:
          en: A commit does save a version, and you could go back to it at once.
          vi: Commit thực sự lưu một phiên bản, và bạn có thể quay lại nó ngay.
          ru: Коммит уже сохранил версию, и к ней можно вернуться хоть сейчас.
      - { id: c, text: { en: On your computer only, vi: Chỉ trên máy của bạn, ru: Только на вашем компьютере } }
      - id: d
        text: { en: In the browser's cache, vi: Trong bộ nhớ đệm của trình duyệt, ru: В кэше браузера }
        feedback:
          en: Git is a program of its own, and your browser plays no part in a commit.
          vi: Git là một chương trình riêng, trình duyệt không tham gia vào việc commit.
          ru: Git — отдельная программа, и браузер в коммите не участвует.
    answer: c
    feedback:
      en: A commit is written into the repository in which you ran the command. Think about where that repository is.
      vi: Commit được ghi vào kho nơi bạn chạy lệnh. Hãy nghĩ xem kho đó nằm ở đâu.
      ru: Коммит записывается в репозиторий, в котором вы выполнили команду. Подумайте, где он находится.
    hints:
      - en: The lesson has three commands. Why is one more needed after this one?
        vi: Bài học có ba lệnh. Vì sao sau lệnh này còn cần thêm một lệnh nữa?
        ru: В уроке три команды. Зачем после этой нужна ещё одна?

  - id: git-2
    type: match
    indicators: [git]
    prompt:
      en: Match each command with its job.
      vi: Ghép mỗi lệnh với việc nó làm.
      ru: Сопоставьте команду и её задачу.
    answer: { git add: picks changes, git commit: saves a version, git push: sends versions to GitHub }
    translations:
      picks changes: { vi: chọn các thay đổi, ru: отбирает изменения }
      saves a version: { vi: lưu một phiên bản, ru: сохраняет версию }
      sends versions to GitHub: { vi: gửi các phiên bản lên GitHub, ru: отправляет версии на GitHub }
    feedback:
      en: Some of those jobs are swapped. Each command works on what the one before it has left.
      vi: Có việc bị đổi chỗ cho nhau. Mỗi lệnh làm việc với kết quả của lệnh trước nó.
      ru: Часть задач перепутана. Каждая команда работает с тем, что оставила предыдущая.
    hints:
      - en: "Think of posting a parcel: you fill it, seal it and hand it over. In which order do you type the commands?"
        vi: "Hãy nghĩ đến việc gửi bưu kiện: xếp đồ, dán kín, rồi gửi đi. Bạn gõ các lệnh theo thứ tự nào?"
        ru: "Вспомните посылку: её собирают, запечатывают и сдают на почту. В каком порядке вы вводите команды?"

  - id: git-3
    type: choice
    indicators: [git]
    prompt:
      en: You committed, but GitHub shows the old page. What is missing?
      vi: Bạn đã commit, nhưng GitHub vẫn hiện trang cũ. Còn thiếu gì?
      ru: Вы сделали коммит, но на GitHub всё ещё старая страница. Чего не хватает?
    options:
      - { id: a, text: "`git push`" }
      - id: b
        text: { en: Nothing; it arrives by itself, vi: Không thiếu gì; nó sẽ tự tới, ru: "Ничего, версия придёт сама" }
        misconception: commit-uploads
      - id: c
        text: "`git status`"
        feedback:
          en: That command only reports where things stand. It changes nothing.
          vi: Lệnh đó chỉ báo tình trạng hiện tại. Nó không thay đổi gì.
          ru: Эта команда лишь сообщает, как обстоят дела. Она ничего не меняет.
      - id: d
        text: "`git pull`"
        feedback:
          en: That brings versions from GitHub to you, which is the opposite direction.
          vi: Lệnh đó đưa các phiên bản từ GitHub về máy bạn, tức là chiều ngược lại.
          ru: Она приносит версии с GitHub к вам, то есть в обратную сторону.
    answer: a
    feedback:
      en: GitHub would still have the old page. Your new version has yet to travel from your computer.
      vi: GitHub vẫn sẽ giữ trang cũ. Phiên bản mới của bạn còn chưa rời khỏi máy.
      ru: На GitHub останется старая страница. Новая версия ещё не покинула ваш компьютер.
    hints:
      - en: Who has the new version, and who needs it?
        vi: Ai đang có phiên bản mới, và ai cần nó?
        ru: У кого новая версия есть и кому она нужна?

  - id: git-4
    type: boolean
    indicators: [git]
    prompt:
      en: Deleting a password in a later commit removes it from the history.
      vi: Xóa mật khẩu trong một commit sau sẽ loại nó khỏi lịch sử.
      ru: Если удалить пароль в следующем коммите, он исчезнет из истории.
    answer: false
    feedback:
      en: Git exists so that you can go back to any saved version. Think about what the version before the deletion holds.
      vi: Git tồn tại để bạn quay lại được mọi phiên bản đã lưu. Hãy nghĩ xem phiên bản trước khi xóa chứa gì.
      ru: Git нужен для того, чтобы вернуться к любой сохранённой версии. Подумайте, что лежит в версии до удаления.
    hints:
      - en: Commits are like photos in an album. What does a new photo do to the older ones?
        vi: Các commit giống như ảnh trong album. Một bức ảnh mới ảnh hưởng gì tới các ảnh cũ?
        ru: Коммиты похожи на снимки в альбоме. Что новый снимок делает со старыми?

  - id: git-5
    type: choice
    indicators: [git]
    prompt:
      en: Can you commit with no internet?
      vi: Bạn có thể commit khi không có internet không?
      ru: Можно ли сделать коммит без интернета?
    options:
      - id: a
        text: { en: "No, a commit needs GitHub", vi: "Không, commit cần GitHub", ru: "Нет, для коммита нужен GitHub" }
        misconception: commit-uploads
      - { id: b, text: { en: Only once, vi: Chỉ một lần, ru: Только один раз } }
      - { id: c, text: { en: "Yes", vi: "Có, được", ru: Да } }
      - id: d
        text: { en: Only if nothing has changed, vi: Chỉ khi chưa có gì thay đổi, ru: Только если ничего не изменилось }
        feedback:
          en: With nothing changed there would be nothing to commit, online or not.
          vi: Nếu chưa thay đổi gì thì chẳng có gì để commit, dù có mạng hay không.
          ru: Если ничего не изменилось, коммитить нечего, хоть с интернетом, хоть без.
    answer: c
    feedback:
      en: Git sets no such limit. Think about which computers take part in a commit.
      vi: Git không đặt giới hạn như vậy. Hãy nghĩ xem những máy nào tham gia vào một commit.
      ru: Такого ограничения в Git нет. Подумайте, какие компьютеры участвуют в коммите.
    hints:
      - en: Of `add`, `commit` and `push`, which has to talk to another computer?
        vi: Trong `add`, `commit` và `push`, lệnh nào phải liên lạc với máy khác?
        ru: Какой из команд `add`, `commit` и `push` нужно связаться с другим компьютером?

  - id: git-6
    type: choice
    indicators: [git]
    prompt:
      en: Your laptop is lost after three commits and no push. What does GitHub have?
      vi: Bạn mất laptop sau ba commit và chưa push lần nào. GitHub có gì?
      ru: Вы сделали три коммита, ни разу не выполнили push и потеряли ноутбук. Что есть на GitHub?
    options:
      - { id: a, text: { en: The last one, vi: Commit cuối cùng, ru: Последний коммит } }
      - { id: b, text: { en: None of the three, vi: Không commit nào trong ba, ru: Ни одного из трёх } }
      - { id: c, text: { en: All three, vi: Cả ba, ru: Все три }, misconception: commit-uploads }
      - { id: d, text: { en: The first one, vi: Commit đầu tiên, ru: Первый коммит } }
    answer: b
    feedback:
      en: No commit is special for being first or last. Each reaches GitHub in the same way, so check whether that happened.
      vi: Không commit nào đặc biệt vì đứng đầu hay cuối. Commit nào cũng lên GitHub theo cùng một cách, hãy xem việc đó đã xảy ra chưa.
      ru: Первый и последний коммиты ничем не особенные. Все попадают на GitHub одним способом, так что проверьте, было ли это.
    hints:
      - en: Follow the story step by step, and note each time that something leaves the laptop.
        vi: Hãy theo dõi câu chuyện từng bước và ghi lại mỗi lần có thứ gì rời khỏi laptop.
        ru: Проследите историю шаг за шагом и отметьте каждый раз, когда что-то уходит с ноутбука.
    steps:
      - id: where
        type: choice
        prompt:
          en: Where is a commit saved when you make it?
          vi: Khi bạn tạo commit, nó được lưu ở đâu?
          ru: Где сохраняется коммит, когда вы его делаете?
        options:
          - { id: a, text: { en: On the laptop, vi: Trên laptop, ru: На ноутбуке } }
          - { id: b, text: { en: On GitHub, vi: Trên GitHub, ru: На GitHub } }
        answer: a
        feedback:
          en: You can commit on a train with no internet, so it cannot be there.
          vi: Bạn commit được cả trên tàu khi không có mạng, nên nó không thể ở đó.
          ru: Коммит можно сделать в поезде без интернета, значит он не там.
      - id: sent
        type: boolean
        prompt:
          en: In this story, was the command that sends commits ever run?
          vi: Trong câu chuyện này, lệnh gửi commit đã từng được chạy chưa?
          ru: Выполнялась ли в этой истории команда, которая отправляет коммиты?
        answer: false
        feedback:
          en: Only a push sends them. Read the question's first sentence again.
          vi: Chỉ push mới gửi chúng đi. Hãy đọc lại câu đầu của đề.
          ru: Их отправляет только push. Перечитайте первое предложение вопроса.
    solution:
      en: All three commits were saved on the laptop. With no push, none of them reached GitHub.
      vi: Cả ba commit đều được lưu trên laptop. Vì chưa push, không commit nào lên tới GitHub.
      ru: Все три коммита сохранились на ноутбуке. Без push ни один из них не попал на GitHub.

  - id: git-7
    type: choice
    indicators: [git]
    prompt:
      en: Which step first lets a friend see your change on GitHub?
      vi: Sau bước nào bạn của bạn mới thấy được thay đổi trên GitHub?
      ru: После какого шага друг впервые увидит ваше изменение на GitHub?
    options:
      - { id: a, text: { en: The push, vi: Bước push, ru: После push } }
      - { id: b, text: { en: The commit, vi: Bước commit, ru: После коммита }, misconception: commit-uploads }
      - id: c
        text: { en: Saving the file, vi: Lưu tệp, ru: После сохранения файла }
        feedback:
          en: Saving writes to your own disk. Git has not even recorded the change yet.
          vi: Lưu tệp chỉ ghi vào ổ đĩa của bạn. Git còn chưa ghi nhận thay đổi.
          ru: Сохранение пишет на ваш диск. Git это изменение ещё даже не записал.
      - id: d
        text: "`git add`"
        feedback:
          en: That only picks what will go into the next version.
          vi: Lệnh đó chỉ chọn những gì sẽ vào phiên bản tiếp theo.
          ru: Эта команда лишь отбирает то, что войдёт в следующую версию.
    answer: a
    feedback:
      en: After that step the change is still only on your computer, where your friend cannot look.
      vi: Sau bước đó, thay đổi vẫn chỉ ở trên máy bạn, nơi bạn ấy không xem được.
      ru: На этом шаге изменение всё ещё только у вас на компьютере, куда другу не заглянуть.
    hints:
      - en: Put the four steps in order, and find the first that needs the internet.
        vi: Hãy xếp bốn bước theo thứ tự và tìm bước đầu tiên cần internet.
        ru: Расставьте четыре шага по порядку и найдите первый, которому нужен интернет.

  - id: git-8
    type: text
    indicators: [git]
    prompt:
      en: Which Git command sends your versions to GitHub?
      vi: Lệnh Git nào gửi các phiên bản của bạn lên GitHub?
      ru: Какая команда Git отправляет ваши версии на GitHub?
    answer: [push, git push]
    alternatives:
      - { answer: commit, misconception: commit-uploads }
      - { answer: git commit, misconception: commit-uploads }
      - answer: git pull
        feedback:
          en: That fetches versions from GitHub. You want them to go the other way.
          vi: Lệnh đó lấy các phiên bản từ GitHub về. Bạn cần chúng đi theo chiều ngược lại.
          ru: Она забирает версии с GitHub. А вам нужно в обратную сторону.
      - answer: git add
        feedback:
          en: That picks the changes for a version, all on your own computer.
          vi: Lệnh đó chọn các thay đổi cho một phiên bản, hoàn toàn trên máy bạn.
          ru: Она отбирает изменения для версии, и всё это на вашем компьютере.
    feedback:
      en: That command sends nothing to GitHub. You want the last of the three that you run after each change.
      vi: Lệnh đó không gửi gì lên GitHub. Bạn cần lệnh cuối trong ba lệnh vẫn chạy sau mỗi thay đổi.
      ru: Эта команда ничего не отправляет на GitHub. Нужна последняя из трёх, которые выполняют после каждого изменения.
    hints:
      - en: It is the English word on a door that opens away from you.
        vi: Đó là từ tiếng Anh ghi trên cánh cửa phải đẩy để mở.
        ru: Это английское слово пишут на двери, которая открывается от себя.

  - id: git-9
    type: number
    indicators: [git]
    prompt:
      en: In an empty repository you commit twice, push, and commit three more times. How many commits does GitHub have?
      vi: Trong một kho trống, bạn commit hai lần, push, rồi commit thêm ba lần. GitHub có bao nhiêu commit?
      ru: В пустом репозитории вы сделали два коммита, выполнили push и сделали ещё три коммита. Сколько коммитов на GitHub?
    answer: 2
    alternatives:
      - { answer: 5, misconception: commit-uploads }
      - answer: 1
        feedback:
          en: A push does not merge commits. Each arrives as a version of its own.
          vi: Push không gộp các commit. Mỗi commit tới nơi như một phiên bản riêng.
          ru: Push не склеивает коммиты. Каждый приходит отдельной версией.
      - answer: 3
        feedback:
          en: Those are the commits that are still waiting on your computer.
          vi: Đó là số commit còn đang chờ trên máy bạn.
          ru: Это коммиты, которые ещё ждут на вашем компьютере.
    feedback:
      en: GitHub does not have that many. A push sends every commit made so far, and knows nothing of later ones.
      vi: Số commit trên GitHub không phải vậy. Push gửi mọi commit đã có, và không biết gì về các commit sau đó.
      ru: На GitHub их не столько. Push отправляет все уже сделанные коммиты, а о будущих ничего не знает.
    hints:
      - en: Keep two tallies, “my computer” and “GitHub”, and update them after each step.
        vi: Hãy lập hai cột “máy của tôi” và “GitHub”, rồi cập nhật sau mỗi bước.
        ru: Заведите два столбца, «мой компьютер» и «GitHub», и обновляйте их после каждого шага.
    steps:
      - id: local
        type: number
        prompt:
          en: How many commits has your own computer at the end?
          vi: Cuối cùng, máy của bạn có bao nhiêu commit?
          ru: Сколько коммитов в итоге на вашем компьютере?
        answer: 5
        feedback:
          en: Every commit is kept there, whether it was pushed or not.
          vi: Mọi commit đều được giữ ở đó, dù đã push hay chưa.
          ru: Там хранится каждый коммит, отправлен он или нет.
      - id: waiting
        type: number
        prompt:
          en: How many of them were made after the push?
          vi: Bao nhiêu commit được tạo sau lần push?
          ru: Сколько из них сделано после push?
        answer: 3
        feedback:
          en: Count only what comes after the word “push” in the question.
          vi: Chỉ đếm những gì đứng sau từ “push” trong đề.
          ru: Считайте только то, что идёт в вопросе после слова «push».
      - id: rest
        prompt:
          en: Those are waiting for the next push. GitHub has the rest.
          vi: Các commit đó đang chờ lần push tiếp theo. GitHub có số còn lại.
          ru: Они ждут следующего push. На GitHub лежат остальные.
    solution:
      en: The push sent the 2 commits that existed then. The 3 later ones are only on your computer, so GitHub has 2.
      vi: Lần push đã gửi 2 commit có lúc đó. 3 commit sau chỉ ở trên máy bạn, nên GitHub có 2.
      ru: Push отправил 2 коммита, которые тогда были. Ещё 3 есть только у вас, поэтому на GitHub их 2.

  - id: git-10
    type: number
    indicators: [git]
    prompt:
      en: You commit four times and never push. How many of the four can a friend see on GitHub?
      vi: Bạn commit bốn lần và không hề push. Bạn của bạn thấy được bao nhiêu commit đó trên GitHub?
      ru: Вы сделали четыре коммита и ни разу не выполнили push. Сколько из них друг увидит на GitHub?
    answer: 0
    alternatives:
      - { answer: 4, misconception: commit-uploads }
    feedback:
      en: Your friend sees only what has been sent to GitHub, and committing more often does not send anything.
      vi: Bạn ấy chỉ thấy những gì đã được gửi lên GitHub, và commit nhiều lần cũng không gửi gì đi.
      ru: Друг видит только то, что отправлено на GitHub, а от частых коммитов ничего не отправляется.
    hints:
      - en: Which word in the question tells you whether anything was sent?
        vi: Từ nào trong đề cho biết đã có gì được gửi đi hay chưa?
        ru: Какие слова в вопросе говорят, было ли что-то отправлено?

tasks:
  - id: git-lesson
    type: lesson
    title: { en: Keeping versions, vi: Lưu giữ các phiên bản, ru: Храним версии }
    remedies: [commit-uploads]
    minutes: 7
    body:
      en: |
        ## A repository

        Git keeps the history of a folder, called a **repository**, and GitHub keeps a copy online. Make a free account
        and a public repository, then `git clone` its address and move your site into the new folder. After each change:

            git add .
            git commit -m "Add the recipes page"
            git push

        ## Add, commit and push

        `add` picks the changes, `commit` saves them as a version **on your computer**, and `push` sends your commits to
        GitHub. `git status` says where you are. If you prefer, GitHub's Add file button uploads and commits in one go.

        ## The history is public

        Anyone can read a public repository and all its history, so never commit a password.
      vi: |
        ## Kho mã

        Git lưu lịch sử của một thư mục, gọi là **kho** (repository), còn GitHub giữ một bản sao trên mạng. Hãy tạo tài
        khoản miễn phí và một kho công khai, rồi `git clone` địa chỉ của nó và chuyển trang web vào thư mục mới. Sau mỗi
        thay đổi:

            git add .
            git commit -m "Add the recipes page"
            git push

        ## Add, commit và push

        `add` chọn các thay đổi, `commit` lưu chúng thành một phiên bản **trên máy của bạn**, và `push` gửi các commit
        lên GitHub. `git status` cho biết bạn đang ở bước nào. Nếu thích, nút Add file của GitHub sẽ tải lên và commit
        cùng một lúc.

        ## Lịch sử là công khai

        Ai cũng đọc được kho công khai và toàn bộ lịch sử của nó, nên đừng bao giờ commit mật khẩu.
      ru: |
        ## Репозиторий

        Git хранит историю папки, которую называют **репозиторием**, а GitHub держит её копию в интернете. Заведите
        бесплатный аккаунт и публичный репозиторий, выполните `git clone` с его адресом и перенесите сайт в новую папку.
        После каждого изменения:

            git add .
            git commit -m "Add the recipes page"
            git push

        ## Add, commit и push

        `add` отбирает изменения, `commit` сохраняет их как версию **на вашем компьютере**, а `push` отправляет коммиты
        на GitHub. `git status` показывает, на каком вы шаге. Если так удобнее, кнопка Add file на GitHub загружает файл
        и сразу делает коммит.

        ## История видна всем

        Публичный репозиторий и всю его историю может прочитать любой, поэтому никогда не добавляйте в коммит пароль.

  - id: git-quiz
    type: quiz
    title: { en: "Save, then send", vi: Lưu rồi gửi, ru: Сохранить и отправить }
    questions: [git-1, git-2, git-3, git-4]
    minutes: 4
    hints:
      - en: For each step, ask which computer it changes.
        vi: Với mỗi bước, hãy hỏi nó làm thay đổi máy nào.
        ru: "О каждом шаге спросите: на каком компьютере он что-то меняет?"
    example:
      en: After two commits on a train with no internet, GitHub has neither. One push at home sends both.
      vi: Sau hai commit trên tàu không có mạng, GitHub chưa có commit nào. Một lần push ở nhà sẽ gửi cả hai.
      ru: После двух коммитов в поезде без интернета на GitHub нет ни одного. Один push из дома отправит оба.
