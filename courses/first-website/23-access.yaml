misconceptions:
  - id: alt-is-label
    indicator: access
    title:
      en: Writes alt text as a name or a label
      vi: Viết alt như một cái tên hay nhãn
      ru: Пишет в alt название или ярлык
    explanation:
      en: Alt text stands in for the picture. It should tell someone who cannot see it what they are missing.
      vi: Văn bản alt thay thế cho bức ảnh. Nó cần cho người không thấy ảnh biết họ đang bỏ lỡ điều gì.
      ru: Текст alt заменяет картинку. Он должен рассказать тому, кто её не видит, что он упускает.

questions:
  - id: access-1
    type: choice
    indicators: [access]
    prompt:
      en: Which `alt` suits a photo of a dog catching a ball?
      vi: "`alt` nào hợp với ảnh chú chó bắt bóng?"
      ru: Какой `alt` подходит для фото, где собака ловит мяч?
    options:
      - { id: a, text: { en: "“dog1.jpg”", vi: "“dog1.jpg”", ru: "«dog1.jpg»" }, misconception: alt-is-label }
      - id: b
        text:
          en: "“dog dogs puppy pets cheap”"
          vi: "“chó cún chó con thú cưng giá rẻ”"
          ru: "«собака собаки щенок питомцы дёшево»"
        feedback:
          en: That is a heap of search words. Read aloud, it describes nothing.
          vi: Đó là một mớ từ khóa tìm kiếm. Đọc lên thì chẳng mô tả được gì.
          ru: Это набор слов для поиска. Если прочитать его вслух, он ничего не описывает.
      - id: c
        text:
          en: "“A dog leaps to catch a red ball”"
          vi: "“Chú chó nhảy lên bắt quả bóng đỏ”"
          ru: "«Собака в прыжке ловит красный мяч»"
      - id: d
        text:
          en: "“Photo by Sam, 2024, all rights reserved”"
          vi: "“Ảnh của Sam, 2024, giữ mọi bản quyền”"
          ru: "«Фото Сэма, 2024, все права защищены»"
        feedback:
          en: A credit says who took the photo, and belongs in a caption. It does not say what is in it.
          vi: Dòng ghi công cho biết ai chụp và nên để ở chú thích. Nó không nói trong ảnh có gì.
          ru: Так указывают автора, и место этому в подписи. О том, что на фото, здесь ни слова.
    answer: c
    feedback:
      en: Someone who hears only those words still does not know what is happening in the photo.
      vi: Người chỉ nghe những chữ đó vẫn không biết trong ảnh đang diễn ra chuyện gì.
      ru: Тот, кто услышит только эти слова, так и не узнает, что происходит на фото.
    hints:
      - en: What would you say about this photo to a friend on the phone?
        vi: Bạn sẽ nói gì về bức ảnh này với một người bạn qua điện thoại?
        ru: Что бы вы рассказали об этом фото другу по телефону?

  - id: access-2
    type: multi
    indicators: [access]
    prompt:
      en: Which help a visitor who uses a screen reader?
      vi: Những điều nào giúp ích cho người dùng trình đọc màn hình?
      ru: Что помогает посетителю, который пользуется экранным диктором?
    options:
      - id: a
        text: { en: Red text for warnings, vi: Chữ đỏ cho các cảnh báo, ru: Красный текст для предупреждений }
        feedback:
          en: Colour is not read aloud, so a red warning sounds like any other text.
          vi: Màu sắc không được đọc lên, nên cảnh báo màu đỏ nghe như mọi chữ khác.
          ru: Цвет вслух не читается, и красное предупреждение звучит как любой другой текст.
      - { id: b, text: { en: Headings in order, vi: Tiêu đề theo đúng thứ tự, ru: Заголовки по порядку } }
      - id: c
        text:
          en: '`alt="image"` on every picture'
          vi: '`alt="image"` cho mọi bức ảnh'
          ru: '`alt="image"` у каждой картинки'
        misconception: alt-is-label
      - { id: d, text: { en: "`lang` on `<html>`", vi: "`lang` trên `<html>`", ru: "`lang` у `<html>`" } }
    answer: [b, d]
    feedback:
      en: A screen reader turns a page into speech. Tick all that makes the speech clearer or easier to move through, and only that.
      vi: Trình đọc màn hình biến trang thành lời nói. Hãy chọn tất cả và chỉ những gì giúp lời đọc rõ hơn hoặc dễ di chuyển hơn.
      ru: Экранный диктор превращает страницу в речь. Отметьте всё, что делает её понятнее или помогает по ней перемещаться, и только это.
    hints:
      - en: For each option, ask whether a listener would notice it and be the better for it.
        vi: Với mỗi lựa chọn, hãy hỏi người nghe có nhận ra nó và được lợi gì không.
        ru: "О каждом варианте спросите: заметит ли это слушатель и станет ли ему легче?"
    steps:
      - id: colour
        type: boolean
        prompt:
          en: Does a listener hear which colour a sentence has?
          vi: Người nghe có nghe được câu chữ mang màu gì không?
          ru: Слышит ли слушатель, какого цвета предложение?
        answer: false
        feedback:
          en: The voice reads words and structure, and leaves out how they look.
          vi: Giọng đọc chỉ đọc chữ và cấu trúc, bỏ qua vẻ ngoài.
          ru: Голос читает слова и структуру, а внешний вид опускает.
      - id: voice
        type: boolean
        prompt:
          en: Does the voice need to know the page's language to pronounce it well?
          vi: Giọng đọc có cần biết ngôn ngữ của trang để phát âm đúng không?
          ru: Нужно ли голосу знать язык страницы, чтобы правильно её произнести?
        answer: true
        feedback:
          en: The same letters sound quite different in English and in French.
          vi: Cùng những chữ cái ấy nhưng tiếng Anh và tiếng Pháp đọc rất khác nhau.
          ru: Одни и те же буквы по-английски и по-французски звучат совсем по-разному.
      - id: skim
        prompt:
          en: A listener cannot skim with their eyes, so they jump through the page's outline. Judge the other options with that in mind.
          vi: Người nghe không thể lướt bằng mắt, nên họ nhảy theo dàn ý của trang. Hãy xét các lựa chọn còn lại theo đó.
          ru: Слушатель не может пробежать страницу глазами и переходит по её плану. Оцените остальные варианты с учётом этого.
    solution:
      en: Headings in order let a listener jump through the page, and `lang` sets the pronunciation. Red is not heard, and “image” describes nothing.
      vi: Tiêu đề đúng thứ tự giúp người nghe di chuyển trong trang, còn `lang` quyết định cách phát âm. Màu đỏ không nghe được, và “image” không mô tả gì.
      ru: Заголовки по порядку позволяют переходить по странице, а `lang` задаёт произношение. Красный цвет не слышен, а «image» ничего не описывает.

  - id: access-3
    type: choice
    indicators: [access]
    prompt:
      en: Which link text is best?
      vi: Dòng chữ nào tốt nhất cho liên kết?
      ru: Какой текст ссылки лучше?
    options:
      - { id: a, text: { en: "“More”", vi: "“Thêm”", ru: "«Ещё»" } }
      - id: b
        text: { en: "“Read the bus timetable”", vi: "“Xem lịch xe buýt”", ru: "«Посмотреть расписание автобусов»" }
      - id: c
        text: { en: "“Click here”", vi: "“Bấm vào đây”", ru: "«Нажмите здесь»" }
        feedback:
          en: That says what to do with the mouse, and not what you will get.
          vi: Dòng đó nói phải làm gì với chuột, chứ không nói bạn sẽ nhận được gì.
          ru: Здесь сказано, что делать мышью, но не сказано, что вы получите.
      - id: d
        text: { en: "“Link”", vi: "“Liên kết”", ru: "«Ссылка»" }
        feedback:
          en: A screen reader already announces each link as one, so the listener hears the same word twice.
          vi: Trình đọc màn hình vốn đã báo đó là liên kết, nên người nghe sẽ nghe một từ hai lần.
          ru: Экранный диктор и так объявляет ссылку, и слушатель услышит одно слово дважды.
    answer: b
    feedback:
      en: Those words could stand on any link at all, so they do not help anyone decide whether to follow it.
      vi: Những chữ đó đặt ở liên kết nào cũng được, nên không giúp ai quyết định có nên mở hay không.
      ru: Такие слова подойдут любой ссылке, поэтому не помогают решить, стоит ли по ней идти.
    hints:
      - en: Cover the rest of the page. Can you still tell where the link goes?
        vi: Hãy che phần còn lại của trang. Bạn còn biết liên kết dẫn tới đâu không?
        ru: Закройте остальную страницу. Понятно ли теперь, куда ведёт ссылка?

  - id: access-4
    type: choice
    indicators: [access]
    prompt:
      en: A swirl is only decoration. What is its `alt`?
      vi: Một họa tiết xoắn chỉ để trang trí. `alt` của nó là gì?
      ru: Завиток служит только для украшения. Каким будет его `alt`?
    options:
      - { id: a, text: '`alt="decoration image"`', misconception: alt-is-label }
      - id: b
        text: { en: It has no `alt` at all, vi: Không có `alt` nào cả, ru: У него вообще нет `alt` }
        feedback:
          en: With the attribute missing, many screen readers read out the file's name instead.
          vi: Khi thiếu thuộc tính này, nhiều trình đọc màn hình sẽ đọc tên tệp.
          ru: Если атрибута нет, многие дикторы читают вместо него имя файла.
      - { id: c, text: { en: 'Empty: `alt=""`', vi: 'Để trống: `alt=""`', ru: 'Пустым: `alt=""`' } }
      - id: d
        text: '`alt="none"`'
        feedback:
          en: "“none” is not a command. It would be read aloud like any other word."
          vi: "“none” không phải là lệnh. Nó sẽ được đọc lên như mọi từ khác."
          ru: "«none» — не команда. Это слово прочитают вслух, как любое другое."
    answer: c
    feedback:
      en: A listener would be interrupted by a picture that tells them nothing. The aim is for the screen reader to pass it by.
      vi: Người nghe sẽ bị ngắt quãng bởi một hình chẳng nói lên gì. Mục tiêu là để trình đọc màn hình bỏ qua nó.
      ru: Слушателя отвлечёт картинка, которая ничего ему не даёт. Нужно, чтобы диктор её пропустил.
    hints:
      - en: How do you show that you have thought about this picture and have nothing to say?
        vi: Làm sao cho thấy bạn đã cân nhắc bức hình này và không có gì cần nói?
        ru: Как показать, что вы не забыли про эту картинку, но сказать о ней нечего?

  - id: access-5
    type: choice
    indicators: [access]
    prompt:
      en: A chart shows that sales doubled. Which `alt` is best?
      vi: Một biểu đồ cho thấy doanh số tăng gấp đôi. `alt` nào tốt nhất?
      ru: График показывает, что продажи выросли вдвое. Какой `alt` лучше?
    options:
      - { id: a, text: { en: "“See above”", vi: "“Xem ở trên”", ru: "«См. выше»" } }
      - id: b
        text:
          en: "“Sales doubled from May to June”"
          vi: "“Doanh số tăng gấp đôi từ tháng 5 đến tháng 6”"
          ru: "«С мая по июнь продажи выросли вдвое»"
      - { id: c, text: { en: "“Chart”", vi: "“Biểu đồ”", ru: "«График»" }, misconception: alt-is-label }
      - id: d
        text:
          en: "“Blue bars on a white ground”"
          vi: "“Các cột xanh trên nền trắng”"
          ru: "«Синие столбцы на белом фоне»"
        feedback:
          en: That is how the chart looks, but it was not put there for its colours.
          vi: Đó là vẻ ngoài của biểu đồ, nhưng nó được đặt ở đó không phải vì màu sắc.
          ru: Так график выглядит, но поставили его не ради цветов.
    answer: b
    feedback:
      en: A sighted visitor learns something from this chart, and those words do not pass it on.
      vi: Người nhìn thấy biểu đồ sẽ biết được một điều, còn những chữ đó không truyền đạt được điều ấy.
      ru: Зрячий посетитель что-то узнаёт из этого графика, а эти слова ничего такого не передают.
    hints:
      - en: If you had to replace the chart with one sentence, what would you write?
        vi: Nếu phải thay biểu đồ bằng một câu, bạn sẽ viết gì?
        ru: Если бы график пришлось заменить одной фразой, что бы вы написали?

  - id: access-6
    type: choice
    indicators: [access]
    prompt:
      en: A logo links to the home page. Which `alt` is best?
      vi: Một logo là liên kết về trang chủ. `alt` nào tốt nhất?
      ru: Логотип ведёт на главную страницу. Какой `alt` лучше?
    options:
      - { id: a, text: { en: "“Green Café home”", vi: "“Trang chủ Green Café”", ru: "«Главная страница Green Café»" } }
      - { id: b, text: { en: "“logo”", vi: "“logo”", ru: "«логотип»" }, misconception: alt-is-label }
      - { id: c, text: { en: "“click”", vi: "“bấm”", ru: "«нажмите»" } }
      - id: d
        text: { en: "“https://example.org/”", vi: "“https://example.org/”", ru: "«https://example.org/»" }
        feedback:
          en: An address is read out sign by sign, which is slow and hard to follow.
          vi: Địa chỉ bị đọc từng ký hiệu một, vừa chậm vừa khó hiểu.
          ru: Адрес читают знак за знаком, это долго и непонятно.
    answer: a
    feedback:
      en: This picture is a link, so its `alt` serves as the link's text. Those words would leave a listener guessing.
      vi: Hình này là một liên kết, nên `alt` của nó đóng vai dòng chữ của liên kết. Những chữ đó khiến người nghe phải đoán.
      ru: Эта картинка — ссылка, и её `alt` служит текстом ссылки. С такими словами слушателю придётся гадать.
    hints:
      - en: What does a listener want to know before following a link?
        vi: Người nghe muốn biết điều gì trước khi mở một liên kết?
        ru: Что слушатель хочет знать, прежде чем перейти по ссылке?

  - id: access-7
    type: choice
    indicators: [access]
    prompt:
      en: Who is `alt` mainly written for?
      vi: "`alt` chủ yếu được viết cho ai?"
      ru: Для кого в первую очередь пишут `alt`?
    options:
      - id: a
        text:
          en: Anyone who cannot see the picture
          vi: Bất kỳ ai không nhìn thấy ảnh
          ru: Для всех, кто не видит картинку
      - id: b
        text:
          en: You, to tell your files apart
          vi: Cho bạn, để phân biệt các tệp
          ru: Для вас, чтобы различать файлы
        misconception: alt-is-label
      - { id: c, text: { en: The printer, vi: Máy in, ru: Для принтера } }
      - id: d
        text: { en: The host's server, vi: Máy chủ lưu trữ, ru: Для сервера хостинга }
        feedback:
          en: A server only hands out files. It never reads your descriptions.
          vi: Máy chủ chỉ gửi tệp đi. Nó không bao giờ đọc lời mô tả của bạn.
          ru: Сервер только раздаёт файлы. Ваших описаний он не читает.
    answer: a
    feedback:
      en: "`alt` is made of ordinary words, for a visitor to read or hear. Think about when a visitor meets them."
      vi: "`alt` là lời lẽ bình thường để người xem đọc hoặc nghe. Hãy nghĩ xem khi nào họ gặp những lời ấy."
      ru: "`alt` состоит из обычных слов, которые посетитель читает или слышит. Подумайте, когда он с ними встречается."
    hints:
      - en: The name is short for “alternative”. An alternative to what?
        vi: Tên này viết tắt từ “alternative” (thay thế). Thay thế cho cái gì?
        ru: Это сокращение от «alternative», то есть «замена». Замена чему?

  - id: access-8
    type: open
    indicators: [access]
    prompt:
      en: Why is “click here” poor link text?
      vi: Vì sao “bấm vào đây” là dòng chữ kém cho liên kết?
      ru: Почему «нажмите здесь» — плохой текст для ссылки?
    answer:
      en: Screen readers can list links without the words around them, so each link must say by itself where it leads.
      vi: Trình đọc màn hình có thể liệt kê các liên kết mà không kèm chữ xung quanh, nên mỗi liên kết phải tự nói lên nó dẫn tới đâu.
      ru: Экранные дикторы могут перечислять ссылки без окружающих слов, поэтому каждая ссылка должна сама говорить, куда она ведёт.
    criteria:
      - en: Says that links are read or scanned out of context
        vi: Nêu rằng liên kết được đọc hoặc lướt qua ngoài ngữ cảnh
        ru: Сказано, что ссылки читают или просматривают вне контекста
      - en: Says that the text should name the destination
        vi: Nêu rằng dòng chữ nên cho biết đích đến
        ru: Сказано, что текст должен называть, куда ведёт ссылка
    feedback:
      en: Think of a visitor who meets the link without the sentence around it. Say what they cannot tell, and what would help.
      vi: Hãy nghĩ đến người gặp liên kết mà không có câu văn đi kèm. Hãy nêu họ không biết được gì, và điều gì sẽ giúp họ.
      ru: Подумайте о посетителе, который встретил ссылку отдельно от фразы. Скажите, чего он не поймёт и что бы ему помогло.
    hints:
      - en: Imagine hearing “click here” five times in a row, and nothing else. What would you be unable to decide?
        vi: Hãy tưởng tượng bạn nghe “bấm vào đây” năm lần liền và không gì khác. Bạn sẽ không quyết định được điều gì?
        ru: Представьте, что слышите «нажмите здесь» пять раз подряд и больше ничего. Чего вы не сможете решить?
      - en: "Give both halves: what goes wrong for the visitor, and what better wording would do."
        vi: "Hãy nêu đủ hai ý: người xem gặp khó khăn gì, và cách viết tốt hơn sẽ giúp gì."
        ru: "Раскройте обе стороны: что мешает посетителю и чем поможет удачная формулировка."

  - id: access-9
    type: text
    indicators: [access]
    prompt:
      en: A line across the page is only decoration. Type its whole `alt` attribute.
      vi: Một đường kẻ ngang trang chỉ để trang trí. Hãy gõ trọn thuộc tính `alt` của nó.
      ru: Линия поперёк страницы служит только для украшения. Напишите её атрибут `alt` целиком.
    answer: ['alt=""', alt='']
    alternatives:
      - { answer: 'alt="line"', misconception: alt-is-label }
      - { answer: 'alt="decoration"', misconception: alt-is-label }
      - answer: 'alt="none"'
        feedback:
          en: A screen reader would say “none” aloud, since it speaks whatever stands between the quotes.
          vi: Trình đọc màn hình sẽ đọc to “none”, vì nó đọc mọi thứ nằm giữa hai dấu nháy.
          ru: "Диктор произнесёт «none» вслух: он читает всё, что стоит в кавычках."
    feedback:
      en: That would not make a screen reader skip the line. Write the name, an equals sign and quotes, and think about what a listener needs between them.
      vi: Như vậy trình đọc màn hình sẽ không bỏ qua đường kẻ. Hãy viết tên, dấu bằng và cặp dấu nháy, rồi nghĩ xem người nghe cần gì ở giữa.
      ru: Так диктор не пропустит линию. Напишите имя, знак равенства и кавычки и подумайте, что нужно слушателю между ними.
    hints:
      - en: How many words does a listener need about a line that means nothing?
        vi: Người nghe cần bao nhiêu từ về một đường kẻ không mang ý nghĩa gì?
        ru: Сколько слов нужно слушателю о линии, которая ничего не значит?
    steps:
      - id: loss
        type: boolean
        prompt:
          en: Would a listener miss any information if the line were skipped?
          vi: Nếu bỏ qua đường kẻ, người nghe có mất thông tin nào không?
          ru: Упустит ли слушатель что-нибудь, если линию пропустить?
        answer: false
        feedback:
          en: The line is there only to look nice. The page says the same without it.
          vi: Đường kẻ chỉ để cho đẹp. Không có nó, nội dung trang vẫn vậy.
          ru: Линия нужна только для красоты. Без неё страница говорит то же самое.
      - id: keep
        type: boolean
        prompt:
          en: Should the attribute still be written?
          vi: Có nên vẫn viết thuộc tính này không?
          ru: Нужно ли всё равно писать этот атрибут?
        answer: true
        feedback:
          en: Without it, a screen reader may fall back on the file's name.
          vi: Nếu không có nó, trình đọc màn hình có thể đọc tên tệp.
          ru: Без него диктор может прочитать имя файла.
    solution:
      en: 'Keep the attribute and leave it empty: `alt=""`. That tells a screen reader to pass the picture by.'
      vi: 'Hãy giữ thuộc tính và để trống: `alt=""`. Như vậy trình đọc màn hình sẽ bỏ qua hình.'
      ru: 'Оставьте атрибут пустым: `alt=""`. Так диктор поймёт, что картинку нужно пропустить.'

  - id: access-10
    type: number
    indicators: [access]
    prompt:
      en: "How many of these `alt` texts help someone who cannot see: “photo”, “IMG_0042”, “Two children fly a kite”, “banner”?"
      vi: "Bao nhiêu `alt` sau giúp được người không nhìn thấy: “ảnh”, “IMG_0042”, “Hai đứa trẻ thả diều”, “banner”?"
      ru: "Сколько из этих `alt` помогут тому, кто не видит: «фото», «IMG_0042», «Двое детей запускают змея», «баннер»?"
    answer: 1
    alternatives:
      - { answer: 4, misconception: alt-is-label }
      - answer: 3
        feedback:
          en: Real words are not enough. Naming the kind of picture does not say what is in it.
          vi: Là từ có nghĩa thôi chưa đủ. Gọi tên loại hình không cho biết trong hình có gì.
          ru: Мало, чтобы это были настоящие слова. Назвать вид картинки — не значит сказать, что на ней.
    feedback:
      en: Your count is off. A text helps only if a listener can imagine the scene from it.
      vi: Bạn đếm chưa đúng. Một dòng chữ chỉ có ích khi người nghe hình dung được cảnh trong ảnh.
      ru: Счёт не сходится. Текст помогает, только если по нему можно представить, что изображено.
    hints:
      - en: Try to draw each picture from its text alone.
        vi: Hãy thử vẽ từng bức ảnh chỉ dựa vào dòng chữ của nó.
        ru: Попробуйте нарисовать каждую картинку только по её тексту.

  - id: access-11
    type: number
    indicators: [access]
    prompt:
      en: A page has three photos that tell a story and two swirls for decoration. How many of the five need words in `alt`?
      vi: Một trang có ba bức ảnh kể một câu chuyện và hai họa tiết trang trí. Bao nhiêu trong năm hình cần có chữ trong `alt`?
      ru: На странице три фотографии, которые рассказывают историю, и два завитка для украшения. Скольким из пяти нужны слова в `alt`?
    answer: 3
    alternatives:
      - { answer: 5, misconception: alt-is-label }
    feedback:
      en: That count does not fit. Every picture has the attribute, but only those that carry meaning need words in it.
      vi: Con số đó chưa khớp. Hình nào cũng có thuộc tính này, nhưng chỉ hình mang ý nghĩa mới cần chữ.
      ru: Число не сходится. Атрибут есть у каждой картинки, но слова нужны только тем, что несут смысл.
    hints:
      - en: Take each picture away in your mind. Does the page then say less?
        vi: Hãy thử bỏ từng hình đi trong đầu. Trang có mất bớt nội dung không?
        ru: Мысленно уберите каждую картинку. Стала ли страница сообщать меньше?

tasks:
  - id: access-lesson
    type: lesson
    title: { en: A page that everyone can use, vi: Trang web ai cũng dùng được, ru: "Страница, удобная для всех" }
    remedies: [alt-is-label]
    minutes: 7
    body:
      en: |
        ## Who visits your page

        Some visitors hear your page through a screen reader, and some use only a keyboard. A few habits serve them all.

        ## Alt text for pictures

        Give each picture an `alt` that says what it shows, as you would over the phone. “photo” or a file name tells
        nothing. A picture that is only decoration gets `alt=""`, and one that is a link says where it leads.

        ## Links, language and colour

        - Write link text that makes sense alone: “Opening hours” rather than “click here”.
        - Keep headings in order, since a listener jumps from one to the next.
        - Put `lang` on `<html>`, so that the words are pronounced properly.
        - Keep text dark on light or light on dark, and never let colour alone carry a meaning.

        ## Try it

        Try your page now with the Tab key only.
      vi: |
        ## Ai ghé thăm trang của bạn

        Có người nghe trang của bạn qua trình đọc màn hình, có người chỉ dùng bàn phím. Vài thói quen sẽ giúp được tất
        cả.

        ## Văn bản alt cho ảnh

        Hãy cho mỗi ảnh một `alt` nói lên ảnh có gì, như khi bạn tả qua điện thoại. “ảnh” hay tên tệp chẳng cho biết gì.
        Ảnh chỉ để trang trí thì dùng `alt=""`, còn ảnh là liên kết thì nói nó dẫn tới đâu.

        ## Liên kết, ngôn ngữ và màu sắc

        - Viết chữ của liên kết sao cho đứng riêng vẫn hiểu: “Giờ mở cửa” thay vì “bấm vào đây”.
        - Giữ các tiêu đề đúng thứ tự, vì người nghe nhảy từ tiêu đề này sang tiêu đề khác.
        - Đặt `lang` trên `<html>` để các từ được phát âm đúng.
        - Dùng chữ tối trên nền sáng hoặc ngược lại, và đừng chỉ dùng màu để truyền ý.

        ## Hãy thử

        Giờ hãy thử dùng trang của bạn chỉ bằng phím Tab.
      ru: |
        ## Кто приходит на вашу страницу

        Одни посетители слушают страницу через экранного диктора, другие пользуются только клавиатурой. Всем им помогут
        несколько привычек.

        ## Текст alt для картинок

        Дайте каждой картинке `alt`, который говорит, что на ней, как вы рассказали бы по телефону. «Фото» или имя файла
        не сообщают ничего. Украшению ставят `alt=""`, а у картинки-ссылки пишут, куда она ведёт.

        ## Ссылки, язык и цвет

        - Пишите текст ссылки так, чтобы он был понятен сам по себе: «Часы работы», а не «нажмите здесь».
        - Соблюдайте порядок заголовков: слушатель переходит от одного к другому.
        - Укажите `lang` у `<html>`, чтобы слова произносились правильно.
        - Пишите тёмным по светлому или светлым по тёмному и не передавайте смысл одним только цветом.

        ## Попробуйте

        Пройдите по своей странице с помощью одной только клавиши Tab.

  - id: access-quiz
    type: quiz
    title: { en: Hearing a page, vi: Nghe một trang web, ru: Страница на слух }
    questions: [access-1, access-2, access-3, access-4]
    minutes: 4
    hints:
      - en: Imagine the page read aloud to you with your eyes shut.
        vi: Hãy tưởng tượng bạn nhắm mắt và nghe người khác đọc trang.
        ru: Представьте, что вам читают страницу вслух, а глаза у вас закрыты.
    example:
      en: 'For a photo of a queue at a bakery, `alt="Ten people queue outside a bakery"` tells what `alt="bakery.jpg"` does not.'
      vi: 'Với ảnh hàng người trước tiệm bánh, `alt="Mười người xếp hàng trước tiệm bánh"` nói được điều mà `alt="bakery.jpg"` không nói.'
      ru: 'Для фото очереди в пекарню `alt="Десять человек стоят в очереди у пекарни"` сообщает то, чего не скажет `alt="bakery.jpg"`.'
