misconceptions:
  - id: flex-on-items
    indicator: layout
    title:
      en: "Puts display: flex on the items"
      vi: "Đặt display: flex lên các phần tử con"
      ru: "Задаёт display: flex дочерним элементам"
    explanation:
      en: "`display: flex` goes on the parent, and arranges that parent's children."
      vi: "`display: flex` được đặt trên phần tử cha và sắp xếp các con của nó."
      ru: "`display: flex` задают родителю, и он расставляет дочерние элементы этого родителя."

questions:
  - id: layout-1
    type: choice
    indicators: [layout]
    prompt:
      en: The items of a `<ul>` should sit in a row. Which rule does it?
      vi: Các mục của một `<ul>` cần nằm trên một hàng. Quy tắc nào làm được?
      ru: Пункты `<ul>` должны встать в ряд. Какое правило это сделает?
    options:
      - { id: a, text: "`li { display: flex; }`", misconception: flex-on-items }
      - id: b
        text: "`ul { text-align: row; }`"
        feedback:
          en: "`text-align` shifts text left, right or to the centre. It has no value `row`."
          vi: "`text-align` căn chữ sang trái, phải hoặc giữa. Nó không có giá trị `row`."
          ru: "`text-align` сдвигает текст влево, вправо или к центру. Значения `row` у него нет."
      - { id: c, text: "`ul { display: flex; }`" }
      - id: d
        text: "`ul { list-style: row; }`"
        feedback:
          en: "`list-style` chooses the bullets. It does not arrange the items."
          vi: "`list-style` chọn kiểu dấu đầu dòng. Nó không sắp xếp các mục."
          ru: "`list-style` выбирает маркеры. Пункты он не расставляет."
    answer: c
    feedback:
      en: The items would stay stacked. A row needs the right property, set on the right element.
      vi: Các mục vẫn sẽ xếp chồng. Muốn có một hàng cần đúng thuộc tính, đặt trên đúng phần tử.
      ru: Пункты останутся друг под другом. Для ряда нужно подходящее свойство у подходящего элемента.
    hints:
      - en: Which element is the parent here, and which are its children?
        vi: Ở đây phần tử nào là cha, phần tử nào là con?
        ru: Какой элемент здесь родитель, а какие — дочерние?

  - id: layout-2
    type: multi
    indicators: [layout]
    prompt:
      en: Which help a page fit a phone?
      vi: Những điều nào giúp trang vừa với điện thoại?
      ru: Что помогает странице уместиться на телефоне?
    options:
      - { id: a, text: { en: The viewport `meta`, vi: Thẻ `meta` viewport, ru: Тег `meta` с viewport } }
      - id: b
        text: { en: "`width: 1200px` on the body", vi: "`width: 1200px` cho body", ru: "`width: 1200px` у body" }
        feedback:
          en: A phone is about 400 pixels wide, so visitors would have to scroll sideways.
          vi: Điện thoại rộng khoảng 400 pixel, nên người xem sẽ phải cuộn ngang.
          ru: Ширина телефона — около 400 пикселей, и страницу придётся прокручивать вбок.
      - id: c
        text:
          en: "`max-width: 100%` on pictures"
          vi: "`max-width: 100%` cho ảnh"
          ru: "`max-width: 100%` у картинок"
      - id: d
        text: { en: Smaller text everywhere, vi: Chữ nhỏ hơn ở mọi nơi, ru: Более мелкий текст повсюду }
        feedback:
          en: Text wraps to fit by itself. Shrinking it only makes it harder to read.
          vi: Chữ tự xuống dòng cho vừa. Thu nhỏ chỉ làm nó khó đọc hơn.
          ru: Текст и сам переносится по ширине. От уменьшения его только труднее читать.
    answer: [a, c]
    feedback:
      en: A page fits when it follows the width of the screen. Tick all that lets it do so, and nothing that fixes a size.
      vi: Trang vừa vặn khi nó theo chiều rộng màn hình. Hãy chọn mọi thứ giúp được điều đó, và bỏ những gì cố định kích thước.
      ru: Страница умещается, когда следует за шириной экрана. Отметьте всё, что этому помогает, и ничего, что жёстко задаёт размер.
    hints:
      - en: "Two things go wrong on phones: the page is drawn as if on a wide screen, and large things stick out."
        vi: "Trên điện thoại hay gặp hai vấn đề: trang bị vẽ như trên màn hình rộng, và những thứ to bị tràn ra."
        ru: "На телефонах бывают две беды: страница рисуется как для широкого экрана, а крупные элементы вылезают за край."

  - id: layout-3
    type: choice
    indicators: [layout]
    prompt:
      en: "`.card { display: flex; }` leaves three cards stacked. Why?"
      vi: "Với `.card { display: flex; }`, ba thẻ bài vẫn xếp chồng lên nhau. Vì sao?"
      ru: "С `.card { display: flex; }` три карточки остаются друг под другом. Почему?"
    options:
      - id: a
        text: { en: Flex needs exactly two items, vi: Flex cần đúng hai phần tử, ru: Для flex нужно ровно два элемента }
        feedback:
          en: A flex row takes any number of items.
          vi: Một hàng flex nhận bao nhiêu phần tử cũng được.
          ru: Во flex-ряду может быть сколько угодно элементов.
      - id: b
        text:
          en: It arranges only what is inside each card
          vi: Nó chỉ sắp xếp những gì bên trong mỗi thẻ
          ru: Оно расставляет только то, что внутри каждой карточки
      - id: c
        text:
          en: It must be repeated for each card
          vi: Phải lặp lại nó cho từng thẻ
          ru: Его нужно повторить для каждой карточки
        misconception: flex-on-items
      - id: d
        text:
          en: Flex works only on lists
          vi: Flex chỉ dùng được với danh sách
          ru: Flex работает только со списками
        feedback:
          en: Any element that holds others can be a flex container, be it a list or not.
          vi: Phần tử nào chứa phần tử khác cũng có thể là vùng chứa flex, dù có phải danh sách hay không.
          ru: Flex-контейнером может быть любой элемент, в котором лежат другие, а не только список.
    answer: b
    feedback:
      en: The rule does work, though not on what you hoped. Ask which elements it has made into flex containers.
      vi: Quy tắc vẫn có tác dụng, nhưng không phải lên thứ bạn mong. Hãy hỏi nó đã biến phần tử nào thành vùng chứa flex.
      ru: Правило работает, но не с тем, с чем вы хотели. Подумайте, какие элементы оно сделало flex-контейнерами.
    hints:
      - en: Imagine that each card holds a photo and a caption. What would this rule do to those?
        vi: Hãy tưởng tượng mỗi thẻ có một ảnh và một chú thích. Quy tắc này sẽ làm gì với chúng?
        ru: Представьте, что в каждой карточке есть фото и подпись. Что это правило сделает с ними?
    steps:
      - id: whom
        type: choice
        prompt:
          en: Whom does a flex container line up?
          vi: Vùng chứa flex xếp hàng cho những phần tử nào?
          ru: Кого выстраивает в ряд flex-контейнер?
        options:
          - { id: a, text: { en: Its children, vi: Các con của nó, ru: Свои дочерние элементы } }
          - id: b
            text: { en: Itself and its neighbours, vi: Chính nó và các phần tử bên cạnh, ru: Себя и своих соседей }
        answer: a
        feedback:
          en: A container has no say over what stands beside it.
          vi: Vùng chứa không quyết định được những gì đứng cạnh nó.
          ru: Контейнер не распоряжается тем, что стоит рядом с ним.
      - id: cards
        type: boolean
        prompt:
          en: The rule makes each card a container. Are the three cards children of one another?
          vi: Quy tắc biến mỗi thẻ thành một vùng chứa. Ba thẻ có phải là con của nhau không?
          ru: Правило делает контейнером каждую карточку. Вложены ли три карточки друг в друга?
        answer: false
        feedback:
          en: They follow one another in the HTML, within some other element.
          vi: Chúng nối tiếp nhau trong HTML, bên trong một phần tử khác.
          ru: В HTML они идут одна за другой внутри какого-то другого элемента.
    solution:
      en: Flex arranges an element's children, so this rule arranges only what is inside each card. To line up the cards, put it on their parent.
      vi: Flex sắp xếp các con của một phần tử, nên quy tắc này chỉ sắp xếp những gì trong mỗi thẻ. Muốn các thẻ thành hàng, hãy đặt nó lên phần tử cha.
      ru: Flex расставляет дочерние элементы, поэтому правило действует только внутри каждой карточки. Чтобы выстроить сами карточки, задайте его их родителю.

  - id: layout-4
    type: boolean
    indicators: [layout]
    prompt:
      en: "Rules in `@media (min-width: 700px)` apply on a screen that is 400 pixels wide."
      vi: "Các quy tắc trong `@media (min-width: 700px)` có hiệu lực trên màn hình rộng 400 pixel."
      ru: "Правила внутри `@media (min-width: 700px)` действуют на экране шириной 400 пикселей."
    answer: false
    feedback:
      en: The condition is about the screen, and “min” gives the least width that it may have. Compare the two numbers again.
      vi: Điều kiện này nói về màn hình, và “min” là chiều rộng nhỏ nhất được chấp nhận. Hãy so lại hai con số.
      ru: Условие относится к экрану, а «min» задаёт наименьшую допустимую ширину. Сравните два числа ещё раз.
    hints:
      - en: "Read it like a sign at a fairground ride: “minimum height 120 cm”. Who may go on?"
        vi: "Hãy đọc nó như biển báo ở trò chơi: “chiều cao tối thiểu 120 cm”. Ai được vào?"
        ru: "Прочитайте это как табличку у аттракциона: «минимальный рост 120 см». Кого пустят?"

  - id: layout-5
    type: choice
    indicators: [layout]
    prompt:
      en: "A `<nav>` holds four links. Where does `display: flex` go?"
      vi: "Một `<nav>` chứa bốn liên kết. `display: flex` đặt ở đâu?"
      ru: "В `<nav>` четыре ссылки. Чему задать `display: flex`?"
    options:
      - { id: a, text: { en: On the `nav`, vi: Trên `nav`, ru: Элементу `nav` } }
      - { id: b, text: { en: On each link, vi: Trên từng liên kết, ru: Каждой ссылке }, misconception: flex-on-items }
      - id: c
        text: { en: On `html`, vi: Trên `html`, ru: Элементу `html` }
        feedback:
          en: "That is too far out: its child is the body, and the links lie deeper."
          vi: "Chỗ đó quá xa: con của nó là body, còn các liên kết nằm sâu hơn."
          ru: "Это слишком далеко: его дочерний элемент — body, а ссылки лежат глубже."
      - id: d
        text: { en: On the `head`, vi: Trên `head`, ru: Элементу `head` }
        feedback:
          en: The head is not drawn, and the links are not in it.
          vi: Phần head không được vẽ ra, và các liên kết không nằm trong đó.
          ru: head не выводится на экран, и ссылок в нём нет.
    answer: a
    feedback:
      en: From there flex would not arrange the links. It reaches just one level down.
      vi: Từ chỗ đó flex sẽ không sắp xếp các liên kết. Nó chỉ tác động xuống đúng một cấp.
      ru: Оттуда flex не расставит ссылки. Он действует лишь на один уровень вниз.
    hints:
      - en: Start at one link and step outwards just once.
        vi: Hãy bắt đầu từ một liên kết và bước ra ngoài đúng một bậc.
        ru: Начните с любой ссылки и сделайте ровно один шаг наружу.

  - id: layout-6
    type: choice
    indicators: [layout]
    prompt:
      en: "Where does `justify-content: center` go, to centre a row of buttons?"
      vi: "Để căn giữa một hàng nút bấm, `justify-content: center` đặt ở đâu?"
      ru: "Чему задать `justify-content: center`, чтобы ряд кнопок встал по центру?"
    options:
      - id: a
        text:
          en: "On each button, with `display: flex`"
          vi: "Trên từng nút, cùng với `display: flex`"
          ru: "Каждой кнопке, вместе с `display: flex`"
        misconception: flex-on-items
      - { id: b, text: { en: On the first button, vi: Trên nút đầu tiên, ru: Первой кнопке } }
      - { id: c, text: { en: On their flex parent, vi: Trên phần tử cha flex của chúng, ru: Их flex-родителю } }
      - { id: d, text: { en: On the last button, vi: Trên nút cuối cùng, ru: Последней кнопке } }
    answer: c
    feedback:
      en: This property shares out the free room in a whole row, and no single button is in charge of that room.
      vi: Thuộc tính này phân chia chỗ trống của cả hàng, mà không nút riêng lẻ nào quản lý chỗ trống đó.
      ru: Это свойство распределяет свободное место во всём ряду, а отдельная кнопка им не распоряжается.
    hints:
      - en: Which element knows how wide the whole row is?
        vi: Phần tử nào biết cả hàng rộng bao nhiêu?
        ru: Какой элемент знает ширину всего ряда?

  - id: layout-7
    type: choice
    indicators: [layout]
    prompt:
      en: "`<main>` holds an `<article>` and an `<aside>`. Which rule sets them side by side?"
      vi: "`<main>` chứa một `<article>` và một `<aside>`. Quy tắc nào đặt chúng cạnh nhau?"
      ru: В `<main>` лежат `<article>` и `<aside>`. Какое правило поставит их рядом?
    options:
      - { id: a, text: "`article, aside { display: flex; }`", misconception: flex-on-items }
      - id: b
        text: "`main { display: block; }`"
        feedback:
          en: "`block` is what it has already, and it stacks what is inside."
          vi: "`block` vốn là giá trị sẵn có của nó, và nó xếp chồng những gì bên trong."
          ru: "`block` у него и так стоит, и содержимое при этом идёт сверху вниз."
      - { id: c, text: "`main { display: flex; }`" }
      - id: d
        text: "`aside { text-align: right; }`"
        feedback:
          en: That moves the words within the `aside`. The box itself stays where it was.
          vi: Cách đó dịch chữ bên trong `aside`. Bản thân chiếc hộp vẫn ở chỗ cũ.
          ru: Так сдвинутся слова внутри `aside`. Сам блок останется на месте.
    answer: c
    feedback:
      en: The two would stay one above the other. Something has to arrange them both at once.
      vi: Hai phần tử vẫn sẽ nằm trên dưới. Cần một thứ sắp xếp cả hai cùng lúc.
      ru: Они останутся один под другим. Что-то должно расставить сразу оба.
    hints:
      - en: Draw the three elements as boxes. Choose the box for the rule first, and the value second.
        vi: Hãy vẽ ba phần tử thành các hộp. Chọn hộp nhận quy tắc trước, rồi chọn giá trị.
        ru: Нарисуйте три элемента как коробки. Сначала выберите коробку для правила, потом значение.

  - id: layout-8
    type: open
    indicators: [layout]
    prompt:
      en: "Why does `max-width: 600px` suit phones better than `width: 600px`?"
      vi: "Vì sao `max-width: 600px` hợp với điện thoại hơn `width: 600px`?"
      ru: "Почему `max-width: 600px` лучше подходит для телефонов, чем `width: 600px`?"
    answer:
      en: A fixed width stays 600 pixels on a narrower screen and forces sideways scrolling, while a maximum lets the box shrink to fit.
      vi: Chiều rộng cố định vẫn là 600 pixel trên màn hình hẹp hơn và buộc phải cuộn ngang, còn mức tối đa cho phép hộp co lại cho vừa.
      ru: Фиксированная ширина остаётся равной 600 пикселям и на более узком экране, из-за чего нужна прокрутка вбок, а максимум позволяет блоку сжаться.
    criteria:
      - en: Says that a fixed width overflows a narrow screen
        vi: Nêu rằng chiều rộng cố định bị tràn trên màn hình hẹp
        ru: Сказано, что фиксированная ширина не помещается на узком экране
      - en: Says that max-width lets the box shrink
        vi: Nêu rằng max-width cho phép hộp co lại
        ru: Сказано, что max-width позволяет блоку сжиматься
    feedback:
      en: A full answer compares the two rules on a small display. Check that yours says what each of them does there.
      vi: Câu trả lời đầy đủ cần so sánh hai quy tắc trên một thiết bị nhỏ. Hãy xem bạn đã nói mỗi quy tắc làm gì ở đó chưa.
      ru: В полном ответе два правила сравниваются на маленьком дисплее. Проверьте, сказано ли у вас, что там делает каждое.
    hints:
      - en: Try each rule in your mind on a phone that is 400 pixels across, and describe both results.
        vi: Hãy thử hình dung từng quy tắc trên điện thoại rộng 400 pixel và mô tả cả hai kết quả.
        ru: Мысленно примените каждое правило на телефоне в 400 пикселей и опишите оба результата.
      - en: One rule says “exactly” and the other says “at most”. When does that matter?
        vi: Một quy tắc nói “đúng bằng”, quy tắc kia nói “nhiều nhất là”. Khi nào điều đó quan trọng?
        ru: Одно правило говорит «ровно», другое — «не больше». Когда это важно?

  - id: layout-9
    type: text
    indicators: [layout]
    prompt:
      en: "A `footer` holds three `a` elements that should sit in a row. Which element gets `display: flex`?"
      vi: "Một `footer` chứa ba phần tử `a` cần nằm trên một hàng. Phần tử nào nhận `display: flex`?"
      ru: "В `footer` три элемента `a`, которые должны встать в ряд. Какому элементу задать `display: flex`?"
    answer: [footer, "<footer>"]
    alternatives:
      - { answer: a, misconception: flex-on-items }
      - { answer: "<a>", misconception: flex-on-items }
    feedback:
      en: That element is not directly around the three links, so it cannot line them up. Answer with an element's name.
      vi: Phần tử đó không bao trực tiếp ba liên kết, nên không xếp hàng cho chúng được. Hãy trả lời bằng tên một phần tử.
      ru: Этот элемент не окружает три ссылки напрямую и не может их выстроить. В ответе нужно имя элемента.
    hints:
      - en: Write out the HTML, and see whose tags enclose all three.
        vi: Hãy viết HTML ra và xem cặp thẻ nào bao cả ba.
        ru: Выпишите HTML и посмотрите, чьи теги охватывают все три.

  - id: layout-10
    type: number
    indicators: [layout]
    prompt:
      en: "A `section` holds five cards that should sit in a row. How many elements need `display: flex`?"
      vi: "Một `section` chứa năm thẻ bài cần nằm trên một hàng. Bao nhiêu phần tử cần `display: flex`?"
      ru: "В `section` пять карточек, которые должны встать в ряд. Скольким элементам нужен `display: flex`?"
    answer: 1
    alternatives:
      - { answer: 5, misconception: flex-on-items }
      - answer: 6
        feedback:
          en: The cards need no rule of their own to be arranged by something else.
          vi: Các thẻ không cần quy tắc riêng để được phần tử khác sắp xếp.
          ru: Карточкам не нужно своё правило, чтобы их расставил кто-то другой.
    feedback:
      en: That is not how many need it. Only an element that does the arranging gets the rule.
      vi: Số phần tử cần nó không phải vậy. Chỉ phần tử làm việc sắp xếp mới nhận quy tắc.
      ru: Оно нужно другому числу элементов. Правило получает только тот, кто расставляет.
    hints:
      - en: Would your answer change if there were fifty cards?
        vi: Nếu có năm mươi thẻ, câu trả lời của bạn có đổi không?
        ru: Изменился бы ваш ответ, будь карточек пятьдесят?

  - id: layout-11
    type: text
    indicators: [layout]
    prompt:
      en: The `li` elements of an `ol` sit in a row and need room between them. Which element gets `gap`?
      vi: Các phần tử `li` của một `ol` nằm trên một hàng và cần khoảng cách giữa chúng. Phần tử nào nhận `gap`?
      ru: Элементы `li` списка `ol` стоят в ряд, и между ними нужно место. Какому элементу задать `gap`?
    answer: [ol, "<ol>"]
    alternatives:
      - { answer: li, misconception: flex-on-items }
      - { answer: "<li>", misconception: flex-on-items }
      - answer: ul
        feedback:
          en: The idea is sound, but check which kind of list the question has.
          vi: Ý tưởng đúng rồi, nhưng hãy xem lại câu hỏi nói về loại danh sách nào.
          ru: Мысль верная, но проверьте, какой именно список в вопросе.
    feedback:
      en: "`gap` would not part the items from there. It works only on the element that lays out the row."
      vi: Đặt ở đó, `gap` sẽ không tách các mục. Nó chỉ có tác dụng trên phần tử dàn hàng.
      ru: Оттуда `gap` не раздвинет пункты. Он работает только у элемента, который выстраивает ряд.
    hints:
      - en: In the lesson's gallery, which other properties stood in the same rule as `gap`?
        vi: Trong ví dụ gallery của bài học, những thuộc tính nào nằm cùng quy tắc với `gap`?
        ru: Какие ещё свойства стояли в одном правиле с `gap` в галерее из урока?
    steps:
      - id: flex
        type: choice
        prompt:
          en: "The items already sit in a row. Where must `display: flex` be?"
          vi: "Các mục đã nằm trên một hàng. Vậy `display: flex` phải ở đâu?"
          ru: "Пункты уже стоят в ряд. Где должен быть `display: flex`?"
        options:
          - { id: a, text: { en: On each item, vi: Trên từng mục, ru: У каждого пункта } }
          - { id: b, text: { en: On their parent, vi: Trên phần tử cha của chúng, ru: У их родителя } }
        answer: b
        feedback:
          en: There it would arrange only the words within an item.
          vi: Ở đó nó chỉ sắp xếp chữ bên trong một mục.
          ru: Там он расставлял бы только слова внутри пункта.
      - id: owner
        type: boolean
        prompt:
          en: A gap lies between two items. Does it belong to either of them?
          vi: Khoảng cách nằm giữa hai mục. Nó có thuộc về mục nào trong hai không?
          ru: Промежуток лежит между двумя пунктами. Принадлежит ли он одному из них?
        answer: false
        feedback:
          en: That would be a margin. A gap is left by whatever places the items.
          vi: Nếu vậy thì đó là margin. Gap do phần tử xếp các mục chừa ra.
          ru: Тогда это был бы margin. А gap оставляет тот, кто расставляет пункты.
    solution:
      en: "`gap` goes with `display: flex` on the parent, and the parent of these items is the `ol`."
      vi: "`gap` đi cùng `display: flex` trên phần tử cha, và cha của các mục này là `ol`."
      ru: "`gap` задают родителю вместе с `display: flex`, а родитель этих пунктов — `ol`."

tasks:
  - id: layout-lesson
    type: lesson
    title: { en: Rows that fit a phone, vi: Những hàng vừa với điện thoại, ru: "Ряды, которые умещаются на телефоне" }
    remedies: [flex-on-items]
    minutes: 7
    body:
      en: |
        ## A row with flex

        To set elements side by side, make their **parent** a flex container:

            .gallery { display: flex; flex-wrap: wrap; gap: 16px; }

        Its children line up in a row, `gap` spaces them, and `flex-wrap` starts a new row when they do not fit.
        `justify-content`, also on the parent, says where they sit along the row.

        ## Fitting a phone

        For phones, put `<meta name="viewport" content="width=device-width, initial-scale=1">` in the head, prefer
        `max-width` to `width`, and give pictures `max-width: 100%`. Rules inside `@media (min-width: 600px) { … }`
        apply only on screens at least that wide. Narrow your window to try it.
      vi: |
        ## Tạo hàng bằng flex

        Để đặt các phần tử cạnh nhau, hãy biến **phần tử cha** của chúng thành vùng chứa flex:

            .gallery { display: flex; flex-wrap: wrap; gap: 16px; }

        Các con của nó xếp thành hàng, `gap` tạo khoảng cách giữa chúng, và `flex-wrap` xuống hàng mới khi không đủ chỗ.
        `justify-content`, cũng đặt trên phần tử cha, quyết định vị trí của chúng dọc theo hàng.

        ## Vừa với điện thoại

        Với điện thoại, hãy đặt `<meta name="viewport" content="width=device-width, initial-scale=1">` vào head, ưu tiên
        `max-width` hơn `width`, và cho ảnh `max-width: 100%`. Các quy tắc trong `@media (min-width: 600px) { … }` chỉ
        áp dụng trên màn hình rộng từ mức đó trở lên. Hãy thu hẹp cửa sổ để thử.
      ru: |
        ## Ряд с помощью flex

        Чтобы поставить элементы рядом, сделайте их **родителя** flex-контейнером:

            .gallery { display: flex; flex-wrap: wrap; gap: 16px; }

        Его дочерние элементы встают в ряд, `gap` раздвигает их, а `flex-wrap` начинает новый ряд, когда они не
        помещаются. `justify-content`, тоже у родителя, задаёт их положение вдоль ряда.

        ## Вёрстка для телефона

        Для телефонов добавьте в head `<meta name="viewport" content="width=device-width, initial-scale=1">`, выбирайте
        `max-width` вместо `width` и задайте картинкам `max-width: 100%`. Правила внутри
        `@media (min-width: 600px) { … }` действуют только на экранах не меньше этой ширины. Сузьте окно и проверьте.

  - id: layout-quiz
    type: quiz
    title: { en: Side by side, vi: Cạnh nhau, ru: Бок о бок }
    questions: [layout-1, layout-2, layout-3, layout-4]
    minutes: 4
    hints:
      - en: Find the one element that holds all the things to be arranged.
        vi: Hãy tìm phần tử duy nhất chứa tất cả những thứ cần sắp xếp.
        ru: Найдите тот единственный элемент, в котором лежит всё, что нужно расставить.
    example:
      en: 'For `<div class="team">` holding three photos, `.team { display: flex; }` puts the photos in a row.'
      vi: 'Với `<div class="team">` chứa ba bức ảnh, `.team { display: flex; }` xếp các ảnh thành một hàng.'
      ru: 'Если в `<div class="team">` три фотографии, `.team { display: flex; }` поставит их в ряд.'
