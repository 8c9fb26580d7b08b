misconceptions:
  - id: heading-for-size
    indicator: text
    title: { en: Picks headings by their size, vi: Chọn tiêu đề theo cỡ chữ, ru: Выбирает заголовки по размеру }
    explanation:
      en: A heading's number is its place in the outline. How large text looks is a job for CSS.
      vi: Số của tiêu đề là vị trí của nó trong dàn ý. Cỡ chữ là việc của CSS.
      ru: Номер заголовка означает его место в плане страницы. Размер текста задают в CSS.

questions:
  - id: text-1
    type: choice
    indicators: [text]
    prompt:
      en: A section comes straight under the `<h1>`. Its heading should look small. Which do you use?
      vi: Một mục nằm ngay dưới `<h1>`, và tiêu đề của nó cần trông nhỏ. Bạn dùng gì?
      ru: Раздел идёт сразу под `<h1>`, а его заголовок должен быть мелким. Что выбрать?
    options:
      - { id: a, text: { en: "`<h2>` + CSS", vi: "`<h2>` và CSS", ru: "`<h2>` и CSS" } }
      - { id: b, text: "`<h5>`", misconception: heading-for-size }
      - id: c
        text: "`<p>`"
        feedback:
          en: A paragraph is not a heading, so a screen reader would not list this section at all.
          vi: Đoạn văn không phải tiêu đề, nên trình đọc màn hình sẽ không liệt kê mục này.
          ru: Абзац — не заголовок, и экранный диктор вообще не покажет этот раздел в плане.
      - id: d
        text: "`<small>`"
        feedback:
          en: "`small` marks small print, such as a legal note. It does not start a section."
          vi: "`small` đánh dấu dòng chữ phụ, như ghi chú pháp lý. Nó không mở đầu một mục."
          ru: "`small` отмечает мелкий шрифт вроде юридических сносок. Раздел он не начинает."
    answer: a
    feedback:
      en: That element is not a heading at the right level, so the outline would be broken. Settle the level first and the look afterwards.
      vi: Phần tử đó không phải tiêu đề đúng cấp, nên dàn ý sẽ hỏng. Hãy chọn cấp trước, vẻ ngoài tính sau.
      ru: Это не заголовок нужного уровня, и план страницы нарушится. Сначала выберите уровень, а внешний вид — потом.
    hints:
      - en: "There are two questions here: which level the section has, and what sets the size of text."
        vi: "Ở đây có hai câu hỏi: mục này ở cấp nào, và cái gì quyết định cỡ chữ."
        ru: "Здесь два вопроса: какого уровня этот раздел и чем задают размер текста."
    steps:
      - id: level
        type: number
        prompt:
          en: The page's name is level 1 of the outline. Which level is a section straight under it?
          vi: Tên trang là cấp 1 của dàn ý. Mục nằm ngay dưới nó là cấp mấy?
          ru: Название страницы — уровень 1 плана. Какой уровень у раздела сразу под ним?
        answer: 2
        feedback:
          en: Levels go down one at a time, with none skipped.
          vi: Các cấp đi xuống từng bậc một, không nhảy bậc.
          ru: Уровни идут по одному, без пропусков.
      - id: size
        type: boolean
        prompt:
          en: Does a section move to another level when you want its letters smaller?
          vi: Một mục có đổi sang cấp khác khi bạn muốn chữ của nó nhỏ hơn không?
          ru: Меняется ли уровень раздела, если вам нужны буквы помельче?
        answer: false
        feedback:
          en: It is still the same section, under the same heading. Only its look changes.
          vi: Nó vẫn là mục đó, dưới cùng tiêu đề đó. Chỉ vẻ ngoài thay đổi.
          ru: Это всё тот же раздел под тем же заголовком. Меняется только вид.
    solution:
      en: A section straight under the `<h1>` is level 2, so its heading is an `<h2>`. CSS then makes it as small as you like.
      vi: Mục nằm ngay dưới `<h1>` là cấp 2, nên tiêu đề là `<h2>`. Sau đó CSS làm nó nhỏ tùy ý.
      ru: Раздел сразу под `<h1>` — это уровень 2, значит нужен `<h2>`. А мелким его сделает CSS.

  - id: text-2
    type: match
    indicators: [text]
    prompt:
      en: Match each element with what it draws.
      vi: Ghép mỗi phần tử với thứ nó hiển thị.
      ru: Сопоставьте элемент и то, что он выводит.
    answer: { "<ol>": "1. 2. 3.", "<ul>": "• • •", "<hr>": "────" }
    feedback:
      en: At least one pair is mixed up. Two of these are lists, which differ in whether order matters, and one divides topics.
      vi: Ít nhất một cặp bị nhầm. Hai phần tử là danh sách, khác nhau ở chỗ thứ tự có quan trọng không, còn một phần tử ngăn các chủ đề.
      ru: Хотя бы одна пара перепутана. Два элемента — списки, и различаются они тем, важен ли порядок, а третий разделяет темы.
    hints:
      - en: The names are short for “ordered list”, “unordered list” and “horizontal rule”.
        vi: Các tên này viết tắt từ “ordered list” (danh sách có thứ tự), “unordered list” (không có thứ tự) và “horizontal rule” (đường kẻ ngang).
        ru: Имена сокращены от «ordered list» (упорядоченный список), «unordered list» (неупорядоченный) и «horizontal rule» (горизонтальная черта).

  - id: text-3
    type: text
    indicators: [text]
    prompt:
      en: Which element holds one item of a list?
      vi: Phần tử nào chứa một mục của danh sách?
      ru: Какой элемент содержит один пункт списка?
    answer: [li, "<li>"]
    alternatives:
      - answer: ul
        feedback:
          en: "`ul` is the whole bulleted list. What goes inside it, around each entry?"
          vi: "`ul` là cả danh sách dấu chấm. Cái gì nằm trong nó, bao quanh từng mục?"
          ru: "`ul` — весь маркированный список. А что внутри него окружает каждый пункт?"
      - answer: ol
        feedback:
          en: "`ol` is the whole numbered list. You need the element that gets one number."
          vi: "`ol` là cả danh sách đánh số. Bạn cần phần tử nhận một con số."
          ru: "`ol` — весь нумерованный список. Вам нужен элемент, который получает один номер."
    feedback:
      en: That is not the element for an item. Both kinds of list use the same one, once for each bullet or number.
      vi: Đó không phải phần tử cho một mục. Cả hai loại danh sách dùng chung một phần tử, mỗi dấu chấm hay số là một lần.
      ru: Это не элемент пункта. В обоих видах списков он один и тот же, по одному на каждую точку или номер.
    hints:
      - en: Its name is made of the first letters of “list item”.
        vi: Tên của nó ghép từ các chữ cái đầu của “list item”.
        ru: Его имя составлено из первых букв слов «list item».

  - id: text-4
    type: choice
    indicators: [text]
    prompt:
      en: One ordinary sentence should look large. Which do you use?
      vi: Một câu bình thường cần trông thật to. Bạn dùng gì?
      ru: Обычное предложение должно быть крупным. Что выбрать?
    options:
      - { id: a, text: "`<h1>`", misconception: heading-for-size }
      - id: b
        text: "`<li>`"
        feedback:
          en: "`li` makes an item of a list, and this sentence is not in a list."
          vi: "`li` tạo một mục của danh sách, mà câu này không nằm trong danh sách."
          ru: "`li` создаёт пункт списка, а это предложение не в списке."
      - { id: c, text: { en: "`<p>` + CSS", vi: "`<p>` và CSS", ru: "`<p>` и CSS" } }
      - { id: d, text: "`<title>`" }
    answer: c
    feedback:
      en: That element would tell the browser that the sentence is something it is not. Choose by meaning, and leave the size to styles.
      vi: Phần tử đó khiến trình duyệt hiểu sai vai trò của câu. Hãy chọn theo ý nghĩa, còn cỡ chữ để phần tạo kiểu lo.
      ru: Этот элемент выдаст предложение за то, чем оно не является. Выбирайте по смыслу, а размер оставьте стилям.
    hints:
      - en: Which element would you use if the sentence were of normal size?
        vi: Nếu câu này có cỡ chữ bình thường, bạn sẽ dùng phần tử nào?
        ru: Какой элемент вы бы взяли, будь предложение обычного размера?

  - id: text-5
    type: choice
    indicators: [text]
    prompt:
      en: Which is a sound order of headings?
      vi: Thứ tự tiêu đề nào hợp lý?
      ru: Какой порядок заголовков правильный?
    options:
      - { id: a, text: "`h1, h4, h4`", misconception: heading-for-size }
      - { id: b, text: "`h1, h2, h3, h2`" }
      - id: c
        text: "`h3, h2, h1`"
        feedback:
          en: The numbers are not a countdown. This starts with part of a section before any section exists.
          vi: Các con số không phải đếm ngược. Cách này mở đầu bằng mục con khi chưa có mục nào.
          ru: Номера — не обратный отсчёт. Здесь подраздел идёт раньше, чем появился хоть один раздел.
      - id: d
        text: "`h2, h1, h3`"
        feedback:
          en: A section comes before the page has a name, and then a level is skipped.
          vi: Một mục xuất hiện trước khi trang có tên, rồi lại bị nhảy một cấp.
          ru: Раздел идёт раньше названия страницы, а потом ещё и пропущен уровень.
    answer: b
    feedback:
      en: That order would make a muddled table of contents. An outline starts at the top and goes deeper one level at a time.
      vi: Thứ tự đó sẽ tạo ra một mục lục lộn xộn. Dàn ý bắt đầu từ cấp cao nhất và đi sâu từng cấp một.
      ru: Из такого порядка выйдет путаное оглавление. План начинается с верхнего уровня и углубляется по одному шагу.
    hints:
      - en: Indent each heading by its number. Going back out is fine, but jumping in by two is not.
        vi: Hãy thụt lề mỗi tiêu đề theo số của nó. Lùi ra thì được, nhưng nhảy vào hai bậc thì không.
        ru: Сдвиньте каждый заголовок вправо по его номеру. Возвращаться можно, а прыгать вглубь через уровень нельзя.

  - id: text-6
    type: choice
    indicators: [text]
    prompt:
      en: A photo's caption should be tiny. Which do you use?
      vi: Chú thích ảnh cần thật nhỏ. Bạn dùng gì?
      ru: Подпись к фото должна быть мелкой. Что выбрать?
    options:
      - { id: a, text: { en: "`<p>` + CSS", vi: "`<p>` và CSS", ru: "`<p>` и CSS" } }
      - id: b
        text: "`<ol>`"
        feedback:
          en: "`ol` starts a numbered list, and a caption has no items to number."
          vi: "`ol` mở một danh sách đánh số, mà chú thích không có mục nào để đánh số."
          ru: "`ol` начинает нумерованный список, а в подписи нечего нумеровать."
      - { id: c, text: "`<h6>`", misconception: heading-for-size }
      - { id: d, text: "`<title>`" }
    answer: a
    feedback:
      en: A caption is ordinary text beside a picture, and that element means something else.
      vi: Chú thích là chữ bình thường bên cạnh ảnh, còn phần tử đó mang nghĩa khác.
      ru: Подпись — обычный текст рядом с картинкой, а этот элемент означает другое.
    hints:
      - en: Would you want the caption to appear in the page's table of contents?
        vi: Bạn có muốn chú thích xuất hiện trong mục lục của trang không?
        ru: Нужна ли эта подпись в оглавлении страницы?

  - id: text-7
    type: choice
    indicators: [text]
    prompt:
      en: "“Soups” is part of “Recipes”, an `<h2>`. Both should look alike. Which heading is “Soups”?"
      vi: "“Súp” thuộc mục “Công thức”, là `<h2>`. Cả hai cần trông giống nhau. “Súp” là tiêu đề nào?"
      ru: "«Супы» входят в раздел «Рецепты» с `<h2>`. Выглядеть они должны одинаково. Какой заголовок у «Супов»?"
    options:
      - { id: a, text: "`<h2>`", misconception: heading-for-size }
      - { id: b, text: "`<h3>`" }
      - id: c
        text: "`<h1>`"
        feedback:
          en: That would put “Soups” above “Recipes”, as the name of the whole page.
          vi: Như vậy “Súp” sẽ đứng trên “Công thức”, thành tên của cả trang.
          ru: Так «Супы» окажутся выше «Рецептов» и станут названием всей страницы.
      - { id: d, text: "`<p>`" }
    answer: b
    feedback:
      en: That does not show that “Soups” lies inside “Recipes”. A heading's number says what it is part of.
      vi: Cách đó không cho thấy “Súp” nằm trong “Công thức”. Số của tiêu đề cho biết nó thuộc về mục nào.
      ru: Так не видно, что «Супы» входят в «Рецепты». Номер заголовка показывает, частью чего он является.
    hints:
      - en: Ignore the sentence about looks, and sketch the outline.
        vi: Hãy bỏ qua câu nói về vẻ ngoài và phác ra dàn ý.
        ru: Забудьте про внешний вид и набросайте план.

  - id: text-8
    type: text
    indicators: [text]
    prompt:
      en: The main title of a page should look small. Which element is it?
      vi: Tiêu đề chính của trang cần trông nhỏ. Đó là phần tử nào?
      ru: Главный заголовок страницы должен быть мелким. Какой это элемент?
    answer: [h1, "<h1>"]
    alternatives:
      - { answer: h6, misconception: heading-for-size }
      - { answer: "<h6>", misconception: heading-for-size }
      - answer: title
        feedback:
          en: "`title` names the browser's tab. The question means the heading that is seen in the page."
          vi: "`title` đặt tên tab của trình duyệt. Câu hỏi nói về tiêu đề nhìn thấy trong trang."
          ru: "`title` называет вкладку. А вопрос — о заголовке, который виден на странице."
    feedback:
      en: That is not the element for a page's main heading. Being small does not move it from the top of the outline.
      vi: Đó không phải phần tử cho tiêu đề chính. Chữ nhỏ không làm nó rời khỏi đỉnh dàn ý.
      ru: Это не элемент главного заголовка. Мелкий шрифт не сдвигает его с вершины плана.
    hints:
      - en: Headings are numbered by rank. Which rank has the one that names the whole page?
        vi: Tiêu đề được đánh số theo thứ bậc. Tiêu đề đặt tên cả trang ở bậc nào?
        ru: Заголовки нумеруют по старшинству. Какое место у того, что называет всю страницу?

  - id: text-9
    type: text
    indicators: [text]
    prompt:
      en: A part of an `h3` section needs a huge heading. Which element is it?
      vi: Một mục con của mục `h3` cần tiêu đề thật to. Đó là phần tử nào?
      ru: Подразделу раздела `h3` нужен огромный заголовок. Какой это элемент?
    answer: [h4, "<h4>"]
    alternatives:
      - { answer: h1, misconception: heading-for-size }
      - { answer: "<h1>", misconception: heading-for-size }
      - answer: h3
        feedback:
          en: The same number starts a new section beside the old one, and you need a part of it.
          vi: Cùng một số sẽ mở một mục mới ngang hàng, mà bạn cần một mục con.
          ru: Тот же номер начинает соседний раздел, а вам нужна часть прежнего.
    feedback:
      en: That heading would not sit directly inside the `h3` section. The word “huge” has no bearing on the choice.
      vi: Tiêu đề đó không nằm ngay trong mục `h3`. Chữ “thật to” không ảnh hưởng đến lựa chọn.
      ru: Такой заголовок не окажется прямо внутри раздела `h3`. Слово «огромный» на выбор не влияет.
    hints:
      - en: Think of chapters, sections and subsections. What happens to the number as you go deeper?
        vi: Hãy nghĩ đến chương, mục và tiểu mục. Càng đi sâu thì con số thay đổi ra sao?
        ru: Вспомните главы, разделы и подразделы. Что происходит с номером, когда вы идёте глубже?
    steps:
      - id: decides
        type: choice
        prompt:
          en: What decides a heading's number?
          vi: Điều gì quyết định số của một tiêu đề?
          ru: От чего зависит номер заголовка?
        options:
          - { id: a, text: { en: The size of its letters, vi: Cỡ chữ của nó, ru: От размера букв } }
          - { id: b, text: { en: Its place in the outline, vi: Vị trí của nó trong dàn ý, ru: От места в плане } }
        answer: b
        feedback:
          en: CSS can make any heading any size, so the number is free to mean something else.
          vi: CSS có thể cho tiêu đề bất kỳ cỡ nào, nên con số mang ý nghĩa khác.
          ru: CSS сделает любой заголовок любого размера, так что номер означает другое.
      - id: below
        type: number
        prompt:
          en: Try an easier case. Which number has the heading of a part of an `h2` section?
          vi: Hãy thử trường hợp dễ hơn. Mục con của mục `h2` có tiêu đề số mấy?
          ru: Возьмём случай проще. Какой номер у заголовка подраздела внутри раздела `h2`?
        answer: 3
        feedback:
          en: A part is one level deeper than its section, and deeper levels have higher numbers.
          vi: Mục con sâu hơn mục cha một cấp, và cấp càng sâu thì số càng lớn.
          ru: Подраздел на уровень глубже раздела, а чем глубже, тем больше номер.
    solution:
      en: A part is one level deeper than its section, so under an `h3` comes an `h4`. CSS can make it huge.
      vi: Mục con sâu hơn mục cha một cấp, nên dưới `h3` là `h4`. CSS có thể làm nó thật to.
      ru: Подраздел на уровень глубже раздела, значит под `h3` идёт `h4`. Огромным его сделает CSS.

  - id: text-10
    type: number
    indicators: [text]
    prompt:
      en: A page has a title, four sections and a slogan in huge letters. How many `h1` elements does it need?
      vi: Trang có một tiêu đề, bốn mục và một khẩu hiệu chữ thật to. Cần bao nhiêu phần tử `h1`?
      ru: На странице есть заголовок, четыре раздела и девиз огромными буквами. Сколько нужно элементов `h1`?
    answer: 1
    alternatives:
      - { answer: 2, misconception: heading-for-size }
      - answer: 5
        feedback:
          en: You counted the sections too, but they lie a level below the page's name.
          vi: Bạn đã đếm cả các mục, nhưng chúng thấp hơn tên trang một cấp.
          ru: Вы посчитали и разделы, но они на уровень ниже названия страницы.
    feedback:
      en: That count does not fit the job of `h1`, which is to name the page as a whole.
      vi: Con số đó không hợp với nhiệm vụ của `h1` là đặt tên cho cả trang.
      ru: "Это число не вяжется с задачей `h1`: называть страницу целиком."
    hints:
      - en: Choose an element for the title, for a section and for the slogan, and only then count.
        vi: Hãy chọn phần tử cho tiêu đề, cho mỗi mục và cho khẩu hiệu, rồi mới đếm.
        ru: Подберите элемент для заголовка, для раздела и для девиза и только потом считайте.

tasks:
  - id: text-lesson
    type: lesson
    title: { en: Giving text a shape, vi: Tạo cấu trúc cho văn bản, ru: Структура текста }
    remedies: [heading-for-size]
    minutes: 6
    body:
      en: |
        ## Headings

        Headings make an outline. `<h1>` names the page, `<h2>` each section, and `<h3>` the parts of a section. Screen
        readers and search engines follow that outline, so never skip a number to get a size: CSS will do sizes.

        ## Lists and lines

        `<ul>` is a list with bullets and `<ol>` one with numbers. Each item of either is an `<li>`. `<hr>` draws a line
        between topics. Give your page a heading and a list of three things that you like.
      vi: |
        ## Tiêu đề

        Các tiêu đề tạo nên dàn ý. `<h1>` đặt tên trang, `<h2>` cho mỗi mục, `<h3>` cho các phần của mục. Trình đọc màn
        hình và công cụ tìm kiếm đi theo dàn ý đó, nên đừng nhảy số để lấy cỡ chữ: CSS sẽ lo việc này.

        ## Danh sách và đường kẻ

        `<ul>` là danh sách có dấu chấm, `<ol>` là danh sách đánh số. Mỗi mục là một `<li>`. `<hr>` kẻ một đường giữa
        các chủ đề. Hãy thêm vào trang một tiêu đề và danh sách ba điều bạn thích.
      ru: |
        ## Заголовки

        Заголовки образуют план. `<h1>` называет страницу, `<h2>` — раздел, `<h3>` — его части. По этому плану идут
        экранные дикторы и поисковики, поэтому не пропускайте номера ради размера: размер задаст CSS.

        ## Списки и разделители

        `<ul>` — список с точками, `<ol>` — с номерами. Каждый пункт — это `<li>`. `<hr>` проводит черту между темами.
        Добавьте на страницу заголовок и список из трёх любимых вещей.

  - id: text-quiz
    type: quiz
    title: { en: Outlines and lists, vi: Dàn ý và danh sách, ru: План и списки }
    questions: [text-1, text-2, text-3, text-4]
    minutes: 4
    hints:
      - en: Ask what the text is, not how it should look.
        vi: Hãy hỏi đoạn chữ đó là gì, chứ không phải trông ra sao.
        ru: Думайте о том, чем текст является, а не как он выглядит.
    example:
      en: "“My town” is the `h1`, “Parks” an `h2`, and “River Park” under it an `h3`."
      vi: "“Thị trấn” là `h1`, “Công viên” là `h2`, và “Công viên Bờ Sông” bên dưới là `h3`."
      ru: "«Мой город» — это `h1`, «Парки» — `h2`, а «Речной парк» под ним — `h3`."
