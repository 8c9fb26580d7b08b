misconceptions:
  - id: dot-or-hash
    indicator: selectors
    title: { en: Mixes up the dot and the hash, vi: Nhầm dấu chấm với dấu thăng, ru: Путает точку и решётку }
    explanation:
      en: A dot picks a `class`, which many elements can share. A hash picks the one element with that `id`.
      vi: Dấu chấm chọn một `class`, thứ mà nhiều phần tử có thể dùng chung. Dấu thăng chọn phần tử duy nhất có `id` đó.
      ru: Точка выбирает `class`, который может быть у многих элементов. Решётка выбирает единственный элемент с таким `id`.

questions:
  - id: selectors-1
    type: choice
    indicators: [selectors]
    prompt:
      en: 'Which selector picks `<div id="menu">`?'
      vi: 'Bộ chọn nào chọn `<div id="menu">`?'
      ru: 'Какой селектор выбирает `<div id="menu">`?'
    options:
      - id: a
        text: "`menu`"
        feedback:
          en: A bare name picks elements by their tag, and the tag here is `div`.
          vi: Tên trần chọn phần tử theo thẻ, mà thẻ ở đây là `div`.
          ru: Имя без знака выбирает элементы по тегу, а тег здесь — `div`.
      - { id: b, text: "`#menu`" }
      - { id: c, text: "`.menu`", misconception: dot-or-hash }
      - id: d
        text: "`div menu`"
        feedback:
          en: A space means “inside”, so this looks for another element within the `div`.
          vi: Dấu cách nghĩa là “bên trong”, nên bộ chọn này tìm một phần tử khác nằm trong `div`.
          ru: Пробел означает «внутри», так что этот селектор ищет другой элемент внутри `div`.
    answer: b
    feedback:
      en: That selector never looks at an element's `id`, so it passes this one by.
      vi: Bộ chọn đó không xét `id` của phần tử, nên nó bỏ qua phần tử này.
      ru: Этот селектор не смотрит на `id`, поэтому пройдёт мимо нашего элемента.
    hints:
      - en: A link that jumps to an `id` starts with the same sign as the selector for one.
        vi: Liên kết nhảy tới một `id` bắt đầu bằng cùng ký hiệu với bộ chọn id.
        ru: Ссылка на `id` начинается с того же знака, что и селектор для него.

  - id: selectors-2
    type: match
    indicators: [selectors]
    prompt:
      en: Match each selector with what it picks.
      vi: Ghép mỗi bộ chọn với thứ nó chọn.
      ru: Сопоставьте селектор и то, что он выбирает.
    answer: { h2: every second-level heading, ".big": everything with a certain class, nav a: links inside the menu }
    translations:
      every second-level heading: { vi: mọi tiêu đề cấp hai, ru: все заголовки второго уровня }
      everything with a certain class: { vi: mọi thứ có một class nhất định, ru: всё с определённым классом }
      links inside the menu: { vi: các liên kết trong menu, ru: ссылки в меню }
    feedback:
      en: Some of those selectors pick something else. A bare name, a dot and a space each have a meaning of their own.
      vi: Có bộ chọn lại chọn thứ khác. Tên trần, dấu chấm và dấu cách đều có ý nghĩa riêng.
      ru: Часть этих селекторов выбирает другое. У имени без знака, у точки и у пробела — свой смысл.
    hints:
      - en: Begin with the selector that is just the name of a tag that you know.
        vi: Hãy bắt đầu với bộ chọn chỉ là tên một thẻ bạn đã biết.
        ru: Начните с селектора, который состоит из одного знакомого вам тега.

  - id: selectors-3
    type: choice
    indicators: [selectors]
    prompt:
      en: 'Five cards have `class="card"`. Which rule colours them all?'
      vi: 'Năm thẻ bài có `class="card"`. Quy tắc nào tô màu cho tất cả?'
      ru: 'У пяти карточек есть `class="card"`. Какое правило окрасит их все?'
    options:
      - { id: a, text: "`#card { color: teal; }`", misconception: dot-or-hash }
      - id: b
        text: "`card = teal`"
        feedback:
          en: That is not a CSS rule. A rule has a selector, and then a property and its value in braces.
          vi: Đó không phải quy tắc CSS. Một quy tắc gồm bộ chọn, rồi thuộc tính và giá trị trong ngoặc nhọn.
          ru: Это не правило CSS. В правиле есть селектор, а за ним свойство и значение в фигурных скобках.
      - { id: c, text: "`.card { color: teal; }`" }
      - id: d
        text: "`card { color: teal; }`"
        feedback:
          en: With no sign before it, the name means a `<card>` tag, which HTML does not have.
          vi: Không có ký hiệu đứng trước, tên này nghĩa là thẻ `<card>`, mà HTML không có thẻ đó.
          ru: Без знака впереди имя означает тег `<card>`, которого в HTML нет.
    answer: c
    feedback:
      en: That rule reaches none of the cards. Its selector has to say that “card” is a class.
      vi: Quy tắc đó không tới được thẻ bài nào. Bộ chọn phải cho biết “card” là một class.
      ru: Это правило не затронет ни одной карточки. Селектор должен показать, что «card» — это класс.
    hints:
      - en: Three of the rules differ only at the very start. Which start suits a name that many elements share?
        vi: Ba quy tắc chỉ khác nhau ở phần đầu. Phần đầu nào hợp với một tên mà nhiều phần tử dùng chung?
        ru: Три правила различаются только самым началом. Какое подходит для имени, общего для многих элементов?

  - id: selectors-4
    type: text
    indicators: [selectors]
    prompt:
      en: "With `p { color: red; }` and later `p { color: green; }`, what colour is a paragraph?"
      vi: "Với `p { color: red; }` và sau đó là `p { color: green; }`, đoạn văn có màu gì?"
      ru: "Сначала идёт `p { color: red; }`, а ниже — `p { color: green; }`. Какого цвета будет абзац?"
    answer:
      - green
      - xanh lá
      - xanh lá cây
      - xanh lục
      - xanh
      - lục
      - màu xanh lá
      - màu xanh lá cây
      - màu xanh lục
      - màu xanh
      - зелёный
      - зелёного
      - зелёным
      - зелёного цвета
    alternatives:
      - answer: red
        feedback:
          en: That rule is read first, but the browser does not stop there. What does an equal rule further down do?
          vi: Quy tắc đó được đọc trước, nhưng trình duyệt không dừng ở đó. Một quy tắc ngang hàng ở phía dưới sẽ làm gì?
          ru: Это правило читается первым, но браузер на нём не останавливается. Что делает равное правило ниже?
    feedback:
      en: The browser does not mix the colours or drop both. When two rules disagree, exactly one of them wins.
      vi: Trình duyệt không trộn hai màu và cũng không bỏ cả hai. Khi hai quy tắc mâu thuẫn, chỉ một quy tắc thắng.
      ru: Браузер не смешивает цвета и не отбрасывает оба. Когда два правила спорят, побеждает ровно одно.
    hints:
      - en: Think of the rules as coats of paint, put on from the top of the file down.
        vi: Hãy coi các quy tắc như những lớp sơn được quét lần lượt từ đầu tệp xuống.
        ru: Представьте, что правила — это слои краски, которые наносят по порядку сверху вниз.
    steps:
      - id: equal
        type: boolean
        prompt:
          en: Are the two selectors equally strong?
          vi: Hai bộ chọn có mạnh ngang nhau không?
          ru: Одинаково ли сильны эти два селектора?
        answer: true
        feedback:
          en: An id or a class would be stronger, but each of these is the same bare name.
          vi: Id hay class sẽ mạnh hơn, nhưng cả hai ở đây là cùng một tên trần.
          ru: Id или класс были бы сильнее, но здесь оба раза одно и то же имя без знака.
      - id: tie
        type: choice
        prompt:
          en: Between rules of equal strength, which wins?
          vi: Giữa các quy tắc mạnh ngang nhau, quy tắc nào thắng?
          ru: Какое из равных по силе правил побеждает?
        options:
          - { id: a, text: { en: The earlier one, vi: Quy tắc đứng trước, ru: "То, что выше" } }
          - { id: b, text: { en: The later one, vi: Quy tắc đứng sau, ru: "То, что ниже" } }
        answer: b
        feedback:
          en: If that were so, you could never change a style by adding a rule at the end of the file.
          vi: Nếu vậy, bạn sẽ không bao giờ đổi được kiểu bằng cách thêm quy tắc vào cuối tệp.
          ru: Будь это так, вы не смогли бы изменить стиль, дописав правило в конец файла.
    solution:
      en: Both selectors are `p`, so they are equally strong. The later rule wins, and the paragraph is green.
      vi: Cả hai bộ chọn đều là `p` nên mạnh ngang nhau. Quy tắc sau thắng, và đoạn văn có màu xanh lá.
      ru: Оба селектора — `p`, они равны по силе. Побеждает нижнее правило, и абзац будет зелёным.

  - id: selectors-5
    type: choice
    indicators: [selectors]
    prompt:
      en: What does `#intro` pick?
      vi: "`#intro` chọn gì?"
      ru: Что выбирает `#intro`?
    options:
      - { id: a, text: '`<p id="intro">`' }
      - { id: b, text: '`<p class="intro">`', misconception: dot-or-hash }
      - id: c
        text: "`<intro>`"
        feedback:
          en: A tag is picked by its bare name, with no sign in front.
          vi: Thẻ được chọn bằng tên trần, không có ký hiệu đứng trước.
          ru: Тег выбирают просто по имени, без знака впереди.
      - id: d
        text: { en: Any text with the word “intro”, vi: Mọi đoạn chữ có từ “intro”, ru: Любой текст со словом «intro» }
        feedback:
          en: Selectors look at tags and attributes. They do not read the words on the page.
          vi: Bộ chọn xét thẻ và thuộc tính. Chúng không đọc chữ trên trang.
          ru: Селекторы смотрят на теги и атрибуты. Слов на странице они не читают.
    answer: a
    feedback:
      en: The hash sends the browser to one particular attribute, and that choice does not have it.
      vi: Dấu thăng hướng trình duyệt tới một thuộc tính nhất định, mà lựa chọn đó không có.
      ru: Решётка отсылает браузер к определённому атрибуту, а в этом варианте его нет.
    hints:
      - en: "Like the number in “room #12”, this sign points at just one of a kind."
        vi: "Giống như số trong “phòng #12”, ký hiệu này chỉ tới một thứ duy nhất."
        ru: "Как номер в записи «комната #12», этот знак указывает на что-то единственное."

  - id: selectors-6
    type: choice
    indicators: [selectors]
    prompt:
      en: What does `.warning` pick?
      vi: "`.warning` chọn gì?"
      ru: Что выбирает `.warning`?
    options:
      - { id: a, text: '`<p class="warning">`' }
      - { id: b, text: '`<p id="warning">`', misconception: dot-or-hash }
      - id: c
        text:
          en: Any text with the word “warning”
          vi: Mọi đoạn chữ có từ “warning”
          ru: Любой текст со словом «warning»
        feedback:
          en: CSS cannot search the text. An element has to be marked in its opening tag.
          vi: CSS không tìm kiếm trong chữ được. Phần tử phải được đánh dấu ở thẻ mở.
          ru: CSS не умеет искать по тексту. Элемент нужно пометить в открывающем теге.
      - { id: d, text: "`<warning>`" }
    answer: a
    feedback:
      en: "The dot is not decoration: it says where in the HTML the name must stand, and there it stands elsewhere."
      vi: "Dấu chấm không phải để trang trí: nó cho biết tên phải nằm ở đâu trong HTML, mà ở lựa chọn đó tên nằm chỗ khác."
      ru: "Точка стоит не для красоты: она говорит, где в HTML должно быть это имя, а там оно в другом месте."
    hints:
      - en: A page may have many warnings. Which attribute can they all share?
        vi: Một trang có thể có nhiều cảnh báo. Chúng có thể dùng chung thuộc tính nào?
        ru: Предупреждений на странице может быть много. Какой атрибут может быть у них общим?

  - id: selectors-7
    type: choice
    indicators: [selectors]
    prompt:
      en: '`#price { color: red; }` does nothing to `<b class="price">`. What mends it?'
      vi: '`#price { color: red; }` không tác động tới `<b class="price">`. Sửa thế nào?'
      ru: '`#price { color: red; }` не действует на `<b class="price">`. Как это исправить?'
    options:
      - { id: a, text: { en: Write `b#price`, vi: Viết `b#price`, ru: Написать `b#price` }, misconception: dot-or-hash }
      - id: b
        text: { en: Write `colour`, vi: Viết `colour`, ru: Написать `colour` }
        feedback:
          en: CSS uses the American spelling, so the property is fine. The fault lies before the brace.
          vi: CSS dùng chính tả Mỹ, nên thuộc tính đã đúng. Lỗi nằm trước dấu ngoặc nhọn.
          ru: В CSS американское написание, так что со свойством всё в порядке. Ошибка — до фигурной скобки.
      - { id: c, text: { en: Write `.price`, vi: Viết `.price`, ru: Написать `.price` } }
      - id: d
        text: { en: Write `price`, vi: Viết `price`, ru: Написать `price` }
        feedback:
          en: With no sign at all, the selector looks for a tag of that name, and this tag is `b`.
          vi: Không có ký hiệu nào, bộ chọn sẽ tìm thẻ mang tên đó, mà thẻ này là `b`.
          ru: Совсем без знака селектор ищет тег с таким именем, а этот тег — `b`.
    answer: c
    feedback:
      en: The rule would still miss the element. Compare what the selector asks for with the attribute that the element has.
      vi: Quy tắc vẫn không trúng phần tử. Hãy so thứ bộ chọn tìm với thuộc tính mà phần tử có.
      ru: Правило по-прежнему не попадёт в элемент. Сравните то, что ищет селектор, с атрибутом элемента.
    hints:
      - en: Does this element have an `id` at all?
        vi: Phần tử này có `id` không?
        ru: А есть ли у этого элемента вообще `id`?

  - id: selectors-8
    type: text
    indicators: [selectors]
    prompt:
      en: 'Type the shortest selector that picks `<li class="done">` by its class.'
      vi: 'Hãy gõ bộ chọn ngắn nhất chọn `<li class="done">` theo class của nó.'
      ru: 'Напишите самый короткий селектор, который выбирает `<li class="done">` по классу.'
    answer: [".done"]
    alternatives:
      - { answer: "#done", misconception: dot-or-hash }
      - answer: li.done
        feedback:
          en: That works, but it can be shorter. A class can be picked whatever the tag is.
          vi: Cách đó dùng được, nhưng có thể ngắn hơn. Có thể chọn class mà không cần biết thẻ là gì.
          ru: Это сработает, но можно короче. Класс можно выбрать независимо от тега.
    feedback:
      en: That is not the shortest selector for this class. It takes one sign and the class's name, with no braces or quotes.
      vi: Đó không phải bộ chọn ngắn nhất cho class này. Chỉ cần một ký hiệu và tên class, không ngoặc, không dấu nháy.
      ru: Это не самый короткий селектор для этого класса. Нужны один знак и имя класса, без скобок и кавычек.
    hints:
      - en: 'Recall how the lesson picked everything with `class="tip"`.'
        vi: 'Hãy nhớ lại cách bài học chọn mọi thứ có `class="tip"`.'
        ru: 'Вспомните, как в уроке выбирали всё, у чего есть `class="tip"`.'

  - id: selectors-9
    type: text
    indicators: [selectors]
    prompt:
      en: 'Type the shortest selector that picks `<nav id="top">` by its id.'
      vi: 'Hãy gõ bộ chọn ngắn nhất chọn `<nav id="top">` theo id của nó.'
      ru: 'Напишите самый короткий селектор, который выбирает `<nav id="top">` по id.'
    answer: ["#top"]
    alternatives:
      - { answer: ".top", misconception: dot-or-hash }
      - answer: nav#top
        feedback:
          en: That finds it, but an id is unique on a page, so part of your selector is spare.
          vi: Cách đó tìm được, nhưng id là duy nhất trên trang, nên một phần bộ chọn của bạn bị thừa.
          ru: Элемент найдётся, но id на странице уникален, так что часть вашего селектора лишняя.
      - answer: top
        feedback:
          en: A name with no sign means a kind of tag. Show that this one is an id.
          vi: Tên không có ký hiệu nghĩa là một loại thẻ. Hãy cho thấy đây là một id.
          ru: Имя без знака означает вид тега. Покажите, что это id.
    feedback:
      en: That does not pick by the id alone. You need the sign for an id, with the id's value straight after it.
      vi: Cách đó không chọn riêng theo id. Bạn cần ký hiệu của id, ngay sau nó là giá trị của id.
      ru: Это не выбор по одному только id. Нужен знак для id и сразу за ним его значение.
    hints:
      - en: 'Recall how the lesson picked the element with `id="menu"`.'
        vi: 'Hãy nhớ lại cách bài học chọn phần tử có `id="menu"`.'
        ru: 'Вспомните, как в уроке выбирали элемент с `id="menu"`.'

  - id: selectors-10
    type: text
    indicators: [selectors]
    prompt:
      en: 'Type the selector for the links inside anything with `class="card"`.'
      vi: 'Hãy gõ bộ chọn cho các liên kết nằm trong bất kỳ thứ gì có `class="card"`.'
      ru: 'Напишите селектор для ссылок внутри любого элемента с `class="card"`.'
    answer: [".card a"]
    alternatives:
      - { answer: "#card a", misconception: dot-or-hash }
      - answer: ".card"
        feedback:
          en: That picks the cards themselves. Go on to say what you want inside them.
          vi: Cách đó chọn chính các thẻ bài. Hãy viết tiếp thứ bạn muốn chọn bên trong.
          ru: Так выбираются сами карточки. Допишите, что вам нужно внутри них.
      - answer: a.card
        feedback:
          en: That picks links which have the class themselves, and here it is on the element around them.
          vi: Cách đó chọn các liên kết tự mang class này, còn ở đây class nằm trên phần tử bao quanh.
          ru: Так выбираются ссылки, у которых этот класс стоит на них самих, а здесь он у внешнего элемента.
    feedback:
      en: That does not pick the links within the cards. The selector needs two parts, with the outer element first.
      vi: Cách đó không chọn các liên kết trong thẻ bài. Bộ chọn cần hai phần, phần tử bên ngoài đứng trước.
      ru: Так ссылки внутри карточек не выбрать. В селекторе должно быть две части, и внешний элемент идёт первым.
    hints:
      - en: "`#menu li` means “items inside the menu”. Build yours in the same way."
        vi: "`#menu li` nghĩa là “các mục trong menu”. Hãy viết theo cách tương tự."
        ru: "`#menu li` означает «пункты внутри меню». Составьте свой селектор так же."
    steps:
      - id: outer
        type: text
        prompt:
          en: Type the selector for the outer elements alone.
          vi: Hãy gõ bộ chọn chỉ cho các phần tử bên ngoài.
          ru: Напишите селектор только для внешних элементов.
        answer: [".card"]
        feedback:
          en: They are known by their class, so the name needs the sign for a class.
          vi: Chúng được nhận ra nhờ class, nên tên cần ký hiệu của class.
          ru: Их узнают по классу, поэтому перед именем нужен знак класса.
      - id: inner
        type: text
        prompt:
          en: Type the selector that picks every link.
          vi: Hãy gõ bộ chọn chọn mọi liên kết.
          ru: Напишите селектор, который выбирает все ссылки.
        answer: [a]
        feedback:
          en: It is the bare name of the link's tag, which is one letter long.
          vi: Đó là tên trần của thẻ liên kết, chỉ có một chữ cái.
          ru: Это просто имя тега ссылки, в нём одна буква.
      - id: join
        prompt:
          en: Join your two selectors, outer first, with what means “inside” between them.
          vi: Hãy nối hai bộ chọn, cái bên ngoài trước, ở giữa là thứ có nghĩa “bên trong”.
          ru: "Соедините оба селектора: сначала внешний, а между ними то, что означает «внутри»."
    solution:
      en: "`.card` picks the cards and `a` picks links. A space between them means “inside”: `.card a`."
      vi: "`.card` chọn các thẻ bài, `a` chọn liên kết. Dấu cách ở giữa nghĩa là “bên trong”: `.card a`."
      ru: "`.card` выбирает карточки, `a` — ссылки. Пробел между ними означает «внутри»: `.card a`."

tasks:
  - id: selectors-lesson
    type: lesson
    title: { en: Rules and selectors, vi: Quy tắc và bộ chọn, ru: Правила и селекторы }
    remedies: [dot-or-hash]
    minutes: 7
    body:
      en: |
        ## Adding a stylesheet

        CSS says how elements look. Make `style.css` beside your page, and put
        `<link rel="stylesheet" href="style.css">` in the head.

            p { color: navy; }
            .tip { background: gold; }
            #menu a { font-weight: bold; }

        ## Picking by tag, class or id

        Each rule has a **selector**, then properties and values in braces. A bare name picks every element of that
        kind. A dot picks a `class`, which you can give to many elements, and a hash picks the one element with that
        `id`. A space means “inside”.

        ## When rules disagree

        When rules disagree, an id beats a class and a class beats a bare name. Between equals, the later rule wins.
      vi: |
        ## Thêm tệp CSS

        CSS quy định các phần tử trông ra sao. Hãy tạo `style.css` cạnh trang của bạn và đặt
        `<link rel="stylesheet" href="style.css">` vào head.

            p { color: navy; }
            .tip { background: gold; }
            #menu a { font-weight: bold; }

        ## Chọn theo thẻ, class hoặc id

        Mỗi quy tắc có một **bộ chọn**, rồi đến các thuộc tính và giá trị trong ngoặc nhọn. Tên trần chọn mọi phần tử
        thuộc loại đó. Dấu chấm chọn một `class` mà bạn có thể gán cho nhiều phần tử, còn dấu thăng chọn phần tử duy
        nhất có `id` đó. Dấu cách nghĩa là “bên trong”.

        ## Khi các quy tắc mâu thuẫn

        Khi các quy tắc mâu thuẫn, id thắng class và class thắng tên trần. Nếu ngang nhau, quy tắc đứng sau thắng.
      ru: |
        ## Подключаем стили

        CSS описывает, как выглядят элементы. Создайте `style.css` рядом со страницей и добавьте в head
        `<link rel="stylesheet" href="style.css">`.

            p { color: navy; }
            .tip { background: gold; }
            #menu a { font-weight: bold; }

        ## Выбор по тегу, классу или id

        В каждом правиле есть **селектор**, а за ним свойства и значения в фигурных скобках. Имя без знака выбирает все
        элементы этого вида. Точка выбирает `class`, который можно дать многим элементам, а решётка — единственный
        элемент с таким `id`. Пробел означает «внутри».

        ## Когда правила спорят

        Когда правила спорят, id сильнее класса, а класс сильнее имени тега. Из равных побеждает то, что написано позже.

  - id: selectors-quiz
    type: quiz
    title: { en: Picking elements, vi: Chọn phần tử, ru: Выбираем элементы }
    questions: [selectors-1, selectors-2, selectors-3, selectors-4]
    minutes: 4
    hints:
      - en: Look at whether the HTML says `class` or `id`.
        vi: Hãy xem HTML ghi `class` hay `id`.
        ru: "Посмотрите, что написано в HTML: `class` или `id`."
    example:
      en: '`<li class="done">` is picked by `.done`, and `<ul id="jobs">` by `#jobs`. `#jobs .done` picks the first inside the second.'
      vi: '`<li class="done">` được chọn bằng `.done`, còn `<ul id="jobs">` bằng `#jobs`. `#jobs .done` chọn cái thứ nhất nằm trong cái thứ hai.'
      ru: '`<li class="done">` выбирают через `.done`, а `<ul id="jobs">` — через `#jobs`. `#jobs .done` выбирает первый внутри второго.'
