misconceptions:
  - id: margin-inside
    indicator: boxes
    title: { en: Swaps margin and padding, vi: Nhầm margin với padding, ru: Путает margin и padding }
    explanation:
      en: Padding is inside the border and takes the background. Margin is outside, and keeps other elements away.
      vi: Padding nằm trong đường viền và mang màu nền. Margin nằm ngoài và giữ khoảng cách với các phần tử khác.
      ru: Padding находится внутри рамки и закрашивается фоном. Margin лежит снаружи и отодвигает другие элементы.

questions:
  - id: boxes-1
    type: choice
    indicators: [boxes]
    prompt:
      en: Text touches the border of its box. What do you add?
      vi: Chữ chạm vào đường viền của hộp. Bạn thêm gì?
      ru: Текст касается рамки своего блока. Что добавить?
    options:
      - { id: a, text: "`padding`" }
      - { id: b, text: "`margin`", misconception: margin-inside }
      - id: c
        text: "`height`"
        feedback:
          en: A taller box has spare room at the bottom, but the text still starts right at the border.
          vi: Hộp cao hơn sẽ thừa chỗ ở dưới, nhưng chữ vẫn bắt đầu sát viền.
          ru: В высоком блоке появится место внизу, но текст всё так же начнётся у самой рамки.
      - id: d
        text: "`outline`"
        feedback:
          en: An outline is one more line, drawn outside the border. It moves nothing.
          vi: Outline là một đường kẻ nữa, vẽ ngoài đường viền. Nó không dịch chuyển gì cả.
          ru: Outline — это ещё одна линия, снаружи рамки. Она ничего не сдвигает.
    answer: a
    feedback:
      en: The text would still touch the border. You need room between the content and the border, on every side.
      vi: Chữ vẫn sẽ chạm viền. Bạn cần khoảng trống giữa nội dung và đường viền, ở mọi phía.
      ru: Текст всё равно будет касаться рамки. Нужно место между содержимым и рамкой, со всех сторон.
    hints:
      - en: Think of a parcel. What keeps the contents from touching its walls?
        vi: Hãy nghĩ đến một kiện hàng. Thứ gì giữ cho đồ bên trong không chạm thành hộp?
        ru: Представьте посылку. Что не даёт содержимому касаться стенок?

  - id: boxes-2
    type: number
    indicators: [boxes]
    prompt:
      en: "A box has `width: 100px`, `padding: 20px` and a border of 5px. How many pixels wide is it, border included?"
      vi: "Một hộp có `width: 100px`, `padding: 20px` và đường viền 5px. Tính cả viền, nó rộng bao nhiêu pixel?"
      ru: "У блока `width: 100px`, `padding: 20px` и рамка 5px. Какова его ширина в пикселях вместе с рамкой?"
    answer: 150
    alternatives:
      - answer: 125
        feedback:
          en: You added the padding and the border once. They are on the left and on the right.
          vi: Bạn mới cộng padding và viền một lần. Chúng có ở cả bên trái lẫn bên phải.
          ru: Вы прибавили padding и рамку по одному разу. А они есть и слева, и справа.
      - answer: 140
        feedback:
          en: You have the content and its padding. The question includes the border too.
          vi: Bạn đã tính nội dung và padding. Câu hỏi tính cả đường viền nữa.
          ru: Содержимое и padding вы учли. Но в вопросе есть ещё рамка.
      - answer: 100
        feedback:
          en: That is the content alone. Unless `box-sizing` says otherwise, the other layers are added to it.
          vi: Đó chỉ là nội dung. Trừ khi `box-sizing` quy định khác, các lớp còn lại được cộng thêm vào.
          ru: Это одно содержимое. Если `box-sizing` не задан, остальные слои прибавляются к нему.
    feedback:
      en: That is not the distance from edge to edge. `width` is only the content, and each layer around it lies on both sides.
      vi: Đó không phải khoảng cách từ mép này sang mép kia. `width` chỉ là nội dung, và mỗi lớp bao quanh nằm ở cả hai bên.
      ru: От края до края выходит не столько. `width` — это только содержимое, а каждый слой вокруг него есть с обеих сторон.
    hints:
      - en: Walk across the box from left to right, and write down each layer that you cross.
        vi: Hãy đi ngang qua hộp từ trái sang phải và ghi lại từng lớp bạn đi qua.
        ru: Пройдите блок слева направо и запишите каждый слой, который пересекаете.
    steps:
      - id: padding
        type: number
        prompt:
          en: How many pixels does the padding add, left and right together?
          vi: Padding thêm bao nhiêu pixel, tính cả trái và phải?
          ru: Сколько пикселей добавляет padding слева и справа вместе?
        answer: 40
        feedback:
          en: "`padding: 20px` puts that much on each side."
          vi: "`padding: 20px` đặt chừng ấy ở mỗi bên."
          ru: "`padding: 20px` даёт столько с каждой стороны."
      - id: border
        type: number
        prompt:
          en: How many pixels does the border add, left and right together?
          vi: Đường viền thêm bao nhiêu pixel, tính cả trái và phải?
          ru: Сколько пикселей добавляет рамка слева и справа вместе?
        answer: 10
        feedback:
          en: "You cross the border twice: on the way in and on the way out."
          vi: "Bạn đi qua đường viền hai lần: lúc vào và lúc ra."
          ru: "Рамку вы пересекаете дважды: на входе и на выходе."
      - id: add
        prompt:
          en: Add both to the width of the content.
          vi: Hãy cộng cả hai vào chiều rộng của nội dung.
          ru: Прибавьте оба числа к ширине содержимого.
    solution:
      en: The content is 100 pixels, the padding 2 × 20 = 40 and the border 2 × 5 = 10. Together they make 150.
      vi: Nội dung là 100 pixel, padding là 2 × 20 = 40 và viền là 2 × 5 = 10. Tổng cộng là 150.
      ru: Содержимое — 100 пикселей, padding — 2 × 20 = 40, рамка — 2 × 5 = 10. Вместе 150.

  - id: boxes-3
    type: choice
    indicators: [boxes]
    prompt:
      en: Two bordered cards touch each other. What moves them apart?
      vi: Hai thẻ bài có viền đang chạm nhau. Cái gì tách chúng ra?
      ru: Две карточки с рамками касаются друг друга. Что их раздвинет?
    options:
      - { id: a, text: "`margin`" }
      - { id: b, text: "`padding`", misconception: margin-inside }
      - id: c
        text: "`color`"
        feedback:
          en: "`color` paints the text. It moves nothing."
          vi: "`color` tô màu chữ. Nó không dịch chuyển gì."
          ru: "`color` красит текст и ничего не двигает."
      - id: d
        text: "`width`"
        feedback:
          en: The cards would change size, and each would still begin where the other ends.
          vi: Các thẻ sẽ đổi cỡ, nhưng thẻ này vẫn bắt đầu ngay chỗ thẻ kia kết thúc.
          ru: Карточки изменят размер, но одна по-прежнему начнётся там, где кончается другая.
    answer: a
    feedback:
      en: Their borders would still touch. The space that you want lies outside both cards.
      vi: Viền của chúng vẫn sẽ chạm nhau. Khoảng trống bạn cần nằm ngoài cả hai thẻ.
      ru: Их рамки всё равно будут соприкасаться. Нужное место находится снаружи обеих карточек.
    hints:
      - en: Which of a box's four layers is the outermost?
        vi: Trong bốn lớp của hộp, lớp nào ở ngoài cùng?
        ru: Какой из четырёх слоёв блока самый внешний?

  - id: boxes-4
    type: number
    indicators: [boxes]
    prompt:
      en: "A box has `box-sizing: border-box`, `width: 300px` and `padding: 25px`. How many pixels wide is its content?"
      vi: "Một hộp có `box-sizing: border-box`, `width: 300px` và `padding: 25px`. Nội dung của nó rộng bao nhiêu pixel?"
      ru: "У блока `box-sizing: border-box`, `width: 300px` и `padding: 25px`. Какова ширина его содержимого в пикселях?"
    answer: 250
    alternatives:
      - answer: 275
        feedback:
          en: You took the padding off one side only.
          vi: Bạn mới trừ padding ở một bên.
          ru: Вы вычли padding только с одной стороны.
      - answer: 350
        feedback:
          en: You added the padding, as for an ordinary box. This box cannot grow beyond its `width`.
          vi: Bạn đã cộng padding như với hộp thường. Hộp này không thể lớn hơn `width` của nó.
          ru: Вы прибавили padding, как у обычного блока. А этот не может стать шире своего `width`.
      - answer: 300
        feedback:
          en: That is the whole box. The padding takes up some of it.
          vi: Đó là cả chiếc hộp. Padding chiếm mất một phần.
          ru: Это весь блок. Часть его занимает padding.
    feedback:
      en: That is not the room left for the content. With `border-box`, the padding has to fit within `width`.
      vi: Đó không phải chỗ còn lại cho nội dung. Với `border-box`, padding phải nằm gọn trong `width`.
      ru: Для содержимого остаётся не столько. При `border-box` padding должен уместиться внутри `width`.
    hints:
      - en: Draw the outside of the box first, and then draw the padding inwards from it.
        vi: Hãy vẽ mép ngoài của hộp trước, rồi vẽ padding hướng vào trong.
        ru: Сначала нарисуйте внешний край блока, а потом отложите от него padding внутрь.
    steps:
      - id: whole
        type: number
        prompt:
          en: With `border-box`, how many pixels wide is the whole box?
          vi: Với `border-box`, cả hộp rộng bao nhiêu pixel?
          ru: Какова ширина всего блока в пикселях при `border-box`?
        answer: 300
        feedback:
          en: Here `width` measures from edge to edge, so nothing is added to it.
          vi: Ở đây `width` đo từ mép này sang mép kia, nên không cộng thêm gì.
          ru: Здесь `width` измеряет от края до края, и к нему ничего не прибавляется.
      - id: padding
        type: number
        prompt:
          en: How many of those pixels are padding?
          vi: Bao nhiêu pixel trong đó là padding?
          ru: Сколько из этих пикселей занимает padding?
        answer: 50
        feedback:
          en: Count the padding on the left and the padding on the right.
          vi: Hãy tính padding bên trái và padding bên phải.
          ru: Учтите padding и слева, и справа.
      - id: rest
        prompt:
          en: The content gets whatever remains.
          vi: Nội dung nhận phần còn lại.
          ru: Содержимому достаётся всё остальное.
    solution:
      en: The whole box is 300 pixels, and the padding takes 2 × 25 = 50 of them. That leaves 250 for the content.
      vi: Cả hộp rộng 300 pixel, padding chiếm 2 × 25 = 50. Còn lại 250 cho nội dung.
      ru: Весь блок — 300 пикселей, из них padding занимает 2 × 25 = 50. Содержимому остаётся 250.

  - id: boxes-5
    type: choice
    indicators: [boxes]
    prompt:
      en: Which layer shows the element's background colour?
      vi: Lớp nào hiện màu nền của phần tử?
      ru: В каком слое виден цвет фона элемента?
    options:
      - id: a
        text: { en: Margin, vi: Margin (lề ngoài), ru: Margin (внешний отступ) }
        misconception: margin-inside
      - id: b
        text:
          en: Neither padding nor margin
          vi: Không phải padding, cũng không phải margin
          ru: Ни в padding, ни в margin
      - { id: c, text: { en: Padding, vi: Padding (lề trong), ru: Padding (внутренний отступ) } }
      - id: d
        text: { en: Only the border, vi: Chỉ đường viền, ru: Только в рамке }
        feedback:
          en: The border has a colour of its own. The background covers an area.
          vi: Đường viền có màu riêng. Màu nền thì phủ cả một vùng.
          ru: У рамки свой цвет. А фон закрашивает целую область.
    answer: c
    feedback:
      en: The background fills the box right up to its border. Think about which layers lie within that.
      vi: Màu nền phủ kín hộp cho tới đường viền. Hãy nghĩ xem những lớp nào nằm trong đó.
      ru: Фон заполняет блок до самой рамки. Подумайте, какие слои лежат внутри неё.
    hints:
      - en: Picture a coloured button. What do we call the coloured room around its word?
        vi: Hãy hình dung một nút bấm có màu. Khoảng có màu quanh chữ của nó gọi là gì?
        ru: Представьте цветную кнопку. Как называется закрашенное место вокруг надписи?

  - id: boxes-6
    type: choice
    indicators: [boxes]
    prompt:
      en: Which order runs from the inside out?
      vi: Thứ tự nào đi từ trong ra ngoài?
      ru: Где слои перечислены изнутри наружу?
    options:
      - id: a
        text:
          en: Border, content, padding, margin
          vi: Viền, nội dung, padding, margin
          ru: Рамка, содержимое, padding, margin
      - id: b
        text:
          en: Content, padding, border, margin
          vi: Nội dung, padding, viền, margin
          ru: Содержимое, padding, рамка, margin
      - id: c
        text:
          en: Content, margin, border, padding
          vi: Nội dung, margin, viền, padding
          ru: Содержимое, margin, рамка, padding
        misconception: margin-inside
      - id: d
        text:
          en: Padding, content, margin, border
          vi: Padding, nội dung, margin, viền
          ru: Padding, содержимое, margin, рамка
    answer: b
    feedback:
      en: The layers do not lie that way. Start from what the box holds, and remember that the border has space on each side of it.
      vi: Các lớp không xếp như vậy. Hãy bắt đầu từ thứ hộp chứa, và nhớ rằng hai bên đường viền đều có khoảng trống.
      ru: Слои лежат не так. Начните с того, что блок в себе держит, и помните, что отступ есть по обе стороны рамки.
    hints:
      - en: "Think of a framed photo on a wall: the photo, the card around it, the frame, and bare wall."
        vi: "Hãy nghĩ đến bức ảnh lồng khung trên tường: ảnh, lớp bìa quanh ảnh, khung, rồi khoảng tường trống."
        ru: "Представьте фото в раме на стене: снимок, паспарту, рама и пустая стена вокруг."

  - id: boxes-7
    type: choice
    indicators: [boxes]
    prompt:
      en: A button's coloured area should be larger around its word. What do you raise?
      vi: Vùng màu quanh chữ của một nút bấm cần rộng hơn. Bạn tăng gì?
      ru: Цветная область вокруг надписи на кнопке должна стать больше. Что увеличить?
    options:
      - id: a
        text: "`opacity`"
        feedback:
          en: "`opacity` sets how see-through the button is, and not how large."
          vi: "`opacity` quyết định độ trong suốt của nút, không phải kích thước."
          ru: "`opacity` задаёт прозрачность кнопки, а не размер."
      - { id: b, text: "`padding`" }
      - { id: c, text: "`margin`", misconception: margin-inside }
      - { id: d, text: "`outline`" }
    answer: b
    feedback:
      en: The coloured area would stay the same size. It grows only with a layer that the background fills.
      vi: Vùng màu sẽ vẫn giữ nguyên cỡ. Nó chỉ lớn lên cùng lớp được màu nền phủ.
      ru: Цветная область останется прежней. Она растёт только вместе со слоем, который закрашен фоном.
    hints:
      - en: Is the room that you want within the button's edge or beyond it?
        vi: Khoảng trống bạn muốn nằm trong hay ngoài mép nút?
        ru: Нужное место находится внутри края кнопки или за ним?

  - id: boxes-8
    type: text
    indicators: [boxes]
    prompt:
      en: Which property makes room between a box's text and its border?
      vi: Thuộc tính nào tạo khoảng trống giữa chữ và đường viền của hộp?
      ru: Какое свойство создаёт место между текстом блока и его рамкой?
    answer: [padding]
    alternatives:
      - { answer: margin, misconception: margin-inside }
      - answer: gap
        feedback:
          en: "`gap` spaces the children of a container from each other. It leaves no room along the border."
          vi: "`gap` tạo khoảng cách giữa các con của một vùng chứa. Nó không chừa chỗ dọc đường viền."
          ru: "`gap` раздвигает дочерние элементы контейнера. Места вдоль рамки он не оставляет."
    feedback:
      en: That property does not hold the text away from the border. Type the CSS name of the layer that lies between them.
      vi: Thuộc tính đó không giữ chữ cách xa viền. Hãy gõ tên CSS của lớp nằm giữa chúng.
      ru: Это свойство не отодвигает текст от рамки. Напишите, как в CSS называется слой между ними.
    hints:
      - en: It is also the English word for the soft lining of a jacket.
        vi: Đó cũng là từ tiếng Anh chỉ lớp đệm mềm trong áo khoác.
        ru: По-английски так же называют мягкую набивку в куртке.

  - id: boxes-9
    type: number
    indicators: [boxes]
    variables: { w: { from: 100, to: 300, step: 20 }, p: { from: 5, to: 30, step: 5 }, m: { from: 4, to: 32, step: 4 } }
    where: [p != m]
    prompt:
      en: "A box with no border has `width: {{w}}px`, `padding: {{p}}px` and `margin: {{m}}px`. How many pixels wide is its background?"
      vi: "Một hộp không viền có `width: {{w}}px`, `padding: {{p}}px` và `margin: {{m}}px`. Phần nền của nó rộng bao nhiêu pixel?"
      ru: "У блока без рамки `width: {{w}}px`, `padding: {{p}}px` и `margin: {{m}}px`. Какова ширина его фона в пикселях?"
    answer: w + 2 * p
    alternatives:
      - { answer: w + 2 * m, misconception: margin-inside }
      - { answer: w + p, feedback: { en: A box has two sides., vi: Hộp có hai bên., ru: У блока две стороны. } }
      - answer: w + 2 * p + 2 * m
        feedback:
          en: That is all the room that the box takes up, and part of it is never painted.
          vi: Đó là toàn bộ chỗ mà hộp chiếm, nhưng một phần trong đó không bao giờ được tô màu.
          ru: Это всё место, которое занимает блок, но часть его никогда не закрашивается.
    feedback:
      en: The background is not that wide. It covers the content and one of the two kinds of space, on the left and on the right.
      vi: Phần nền không rộng như vậy. Nó phủ nội dung và một trong hai loại khoảng trống, ở cả trái lẫn phải.
      ru: Ширина фона другая. Он покрывает содержимое и один из двух видов отступа, слева и справа.
    hints:
      - en: One of the three numbers plays no part. Decide which before you add.
        vi: Một trong ba con số không liên quan. Hãy xác định nó trước khi cộng.
        ru: Одно из трёх чисел здесь ни при чём. Решите какое, прежде чем складывать.

  - id: boxes-10
    type: number
    indicators: [boxes]
    variables: { p: { from: 5, to: 30, step: 5 }, m: { from: 4, to: 32, step: 4 } }
    where: [p != m]
    prompt:
      en: "Two bordered cards sit side by side, each with `padding: {{p}}px` and `margin: {{m}}px`. How many pixels lie between their borders?"
      vi: "Hai thẻ bài có viền nằm cạnh nhau, mỗi thẻ có `padding: {{p}}px` và `margin: {{m}}px`. Giữa hai đường viền là bao nhiêu pixel?"
      ru: "Две карточки с рамками стоят рядом, у каждой `padding: {{p}}px` и `margin: {{m}}px`. Сколько пикселей между их рамками?"
    answer: "2 * m"
    alternatives:
      - { answer: "2 * p", misconception: margin-inside }
    feedback:
      en: The gap is not that wide. Count only the space outside the borders, and remember that each card brings its own.
      vi: Khoảng cách không phải như vậy. Chỉ tính khoảng trống ngoài đường viền, và nhớ rằng mỗi thẻ có phần của riêng nó.
      ru: Промежуток другой. Считайте только место снаружи рамок и помните, что у каждой карточки оно своё.
    hints:
      - en: Sketch both cards, and label each layer on the way from one text to the other.
        vi: Hãy phác cả hai thẻ và ghi tên từng lớp trên đường từ chữ của thẻ này sang thẻ kia.
        ru: Нарисуйте обе карточки и подпишите каждый слой на пути от одного текста к другому.

tasks:
  - id: boxes-lesson
    type: lesson
    title: { en: Everything is a box, vi: Mọi thứ đều là hộp, ru: Всё состоит из блоков }
    remedies: [margin-inside]
    minutes: 7
    body:
      en: |
        ## The four layers

        Each element is a box of four layers. From the inside out they are **content, padding, border, margin**.

            .card { width: 200px; padding: 10px; border: 2px solid; margin: 30px; }

        ## Padding and margin

        Padding is room inside the border, and the background fills it. Margin is clear space outside, which keeps other
        boxes away.

        ## How wide a box is

        `width` measures only the content, so this card is 200 + 2 × 10 + 2 × 2 = 224 pixels from edge to edge. With
        `box-sizing: border-box` it would be 200, which is easier to plan with.

        ## Try it

        Right-click your page and choose Inspect to see each layer in its own colour.
      vi: |
        ## Bốn lớp

        Mỗi phần tử là một chiếc hộp có bốn lớp. Từ trong ra ngoài là **nội dung, padding (lề trong), viền, margin (lề
        ngoài)**.

            .card { width: 200px; padding: 10px; border: 2px solid; margin: 30px; }

        ## Padding và margin

        Padding là khoảng trống bên trong viền và được màu nền phủ kín. Margin là khoảng trong suốt bên ngoài, giữ các
        hộp khác ở xa.

        ## Hộp rộng bao nhiêu

        `width` chỉ đo nội dung, nên thẻ bài này rộng 200 + 2 × 10 + 2 × 2 = 224 pixel từ mép này sang mép kia. Với
        `box-sizing: border-box` nó sẽ là 200, dễ tính toán hơn.

        ## Hãy thử

        Hãy nhấp chuột phải vào trang và chọn Kiểm tra (Inspect) để thấy mỗi lớp một màu.
      ru: |
        ## Четыре слоя

        Каждый элемент — это блок из четырёх слоёв. Изнутри наружу: **содержимое, padding (внутренний отступ), рамка,
        margin (внешний отступ)**.

            .card { width: 200px; padding: 10px; border: 2px solid; margin: 30px; }

        ## Padding и margin

        Padding — это место внутри рамки, его заполняет фон. Margin — пустое место снаружи, оно отодвигает другие блоки.

        ## Ширина блока

        `width` измеряет только содержимое, поэтому от края до края в этой карточке 200 + 2 × 10 + 2 × 2 = 224 пикселя.
        С `box-sizing: border-box` было бы 200, и так рассчитывать проще.

        ## Попробуйте

        Щёлкните по странице правой кнопкой и выберите «Просмотреть код» (Inspect): каждый слой будет показан своим
        цветом.

  - id: boxes-quiz
    type: quiz
    title: { en: "Inside or outside?", vi: "Bên trong hay bên ngoài?", ru: "Внутри или снаружи?" }
    questions: [boxes-1, boxes-2, boxes-3, boxes-4]
    minutes: 4
    hints:
      - en: Sketch the border first. Is the space that you want inside it or outside?
        vi: Hãy phác đường viền trước. Khoảng trống bạn muốn nằm trong hay ngoài nó?
        ru: Сначала нарисуйте рамку. Нужное место находится внутри неё или снаружи?
    example:
      en: "With `width: 50px`, `padding: 5px` and a border of 1px, the box is 50 + 10 + 2 = 62 pixels wide."
      vi: "Với `width: 50px`, `padding: 5px` và viền 1px, hộp rộng 50 + 10 + 2 = 62 pixel."
      ru: "При `width: 50px`, `padding: 5px` и рамке 1px ширина блока равна 50 + 10 + 2 = 62 пикселям."
