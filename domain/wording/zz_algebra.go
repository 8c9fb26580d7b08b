package wording

import "maps"

// These say why a typed expression cannot be read. The argument, if there is one, is the part at fault.
const (
	MathsUnknown    Phrase = "MathsUnknown"
	MathsMisplaced  Phrase = "MathsMisplaced"
	MathsUnfinished Phrase = "MathsUnfinished"
	MathsUnclosed   Phrase = "MathsUnclosed"
	MathsAmbiguous  Phrase = "MathsAmbiguous"
	MathsTooLarge   Phrase = "MathsTooLarge"
)

// These say what sort of mistake an expression shows.
const (
	HandedBack         Phrase = "HandedBack"
	NotSolved          Phrase = "NotSolved"
	NotSimplified      Phrase = "NotSimplified"
	NotExpanded        Phrase = "NotExpanded"
	NotFactored        Phrase = "NotFactored"
	OtherVariable      Phrase = "OtherVariable"
	NeedsValue         Phrase = "NeedsValue"
	NeedsEquation      Phrase = "NeedsEquation"
	NeedsInequality    Phrase = "NeedsInequality"
	NeedsTuple         Phrase = "NeedsTuple"
	TooFewSolutions    Phrase = "TooFewSolutions"
	TooManySolutions   Phrase = "TooManySolutions"
	CoordinatesSwapped Phrase = "CoordinatesSwapped"
	InequalityReversed Phrase = "InequalityReversed"
	BoundaryOff        Phrase = "BoundaryOff"
	NotExact           Phrase = "NotExact"
	PositiveOnly       Phrase = "PositiveOnly"
	TermSignOff        Phrase = "TermSignOff"
	MultipleOff        Phrase = "MultipleOff"
	ExponentOff        Phrase = "ExponentOff"
	TermOff            Phrase = "TermOff"
	DivisorUnbracketed Phrase = "DivisorUnbracketed"
)

// These give a learner something to do about an expression when nothing more is known.
const (
	TestYourExpression Phrase = "TestYourExpression"
	ApproachExpression Phrase = "ApproachExpression"
)

func init() {
	maps.Copy(languageOf("en").phrases, map[Phrase]string{
		MathsUnknown:    "“%s” is not understood. Type only the mathematics, like 2x^2 - 3/4 or sqrt(x).",
		MathsMisplaced:  "“%s” cannot stand where it does. Check what comes before and after it.",
		MathsUnfinished: "Something is missing after “%s”.",
		MathsUnclosed:   "“%s” has no partner. Check your brackets.",
		MathsAmbiguous:  "“%s” can be read in several ways. Type ^ before a power, * before a factor, or _ before an index.",
		MathsTooLarge:   "This is too long, or too deeply nested, to be read.",

		HandedBack:         "That is what the question gave you. Read what it asks you to do with it, and take the first step.",
		NotSolved:          "That is true, but it is not solved yet. Go on until the variable stands alone on its side.",
		NotSimplified:      "That has the right value, but it can be made simpler. Look for terms to collect, factors to cancel, and powers or roots to work out.",
		NotExpanded:        "That has the right value, but it is not fully expanded. Multiply out every bracket, and then collect like terms.",
		NotFactored:        "That has the right value, but it is not fully factored. Take out any common factor, and see whether each bracket can be factored again.",
		OtherVariable:      "Your answer has a letter that does not belong here. Check which variables the question uses.",
		NeedsValue:         "The answer here is a number or an expression, with no sign of equality or inequality.",
		NeedsEquation:      "The answer here is an equation. Write both sides, with an equals sign between them.",
		NeedsInequality:    "The answer here is an inequality. Say which side is the greater.",
		NeedsTuple:         "The answer here goes in brackets, as a point or an interval does.",
		TooFewSolutions:    "What you have is right, but there is more to find. Check whether you have covered every case.",
		TooManySolutions:   "Not all that you list belongs here. Put each value back into the question, and see whether it holds.",
		CoordinatesSwapped: "Check the order inside your brackets. Which value comes first?",
		InequalityReversed: "Check which way the inequality points. It turns round when you multiply or divide by a negative number.",
		BoundaryOff:        "Look at the boundary itself. Try it in the question, and decide whether it is included.",
		NotExact:           "That is close, but this needs the exact value. Keep fractions and roots as they are, and do not round.",
		PositiveOnly:       "That holds only while the variables are positive. Try a negative value, and see what happens.",
		TermSignOff:        "The sign of a term seems to be wrong. Follow each minus through your working, above all before a bracket.",
		MultipleOff:        "A numerical factor seems to be missing or left over. Check the coefficients wherever you multiply or cancel.",
		ExponentOff:        "An exponent seems to be off. Check when exponents are added, subtracted and multiplied.",
		TermOff:            "A term seems to be missing, left over or wrong. Go through your working term by term.",
		DivisorUnbracketed: "Check how your fraction is read. A denominator with several factors needs brackets around it.",

		TestYourExpression: "Test your %s: try easy numbers in it and in the question, and see whether they agree. Then work it out again, a step to each line.",
		ApproachExpression: "Copy the question, and change just a little on each line. Check the result by trying easy numbers in it and in the question.",
	})
	maps.Copy(languageOf("vi").phrases, map[Phrase]string{
		MathsUnknown:    "Không hiểu được “%s”. Hãy chỉ gõ biểu thức toán, ví dụ 2x^2 - 3/4 hoặc sqrt(x).",
		MathsMisplaced:  "“%s” không thể đứng ở vị trí này. Hãy kiểm tra phần đứng trước và sau nó.",
		MathsUnfinished: "Còn thiếu phần đứng sau “%s”.",
		MathsUnclosed:   "“%s” chưa đủ cặp. Hãy kiểm tra các dấu ngoặc.",
		MathsAmbiguous:  "“%s” có thể hiểu theo nhiều cách. Hãy gõ ^ trước số mũ, * trước thừa số hoặc _ trước chỉ số.",
		MathsTooLarge:   "Biểu thức quá dài hoặc lồng quá nhiều lớp nên không đọc được.",

		HandedBack:         "Đó chính là biểu thức của đề bài. Hãy đọc xem đề yêu cầu làm gì với nó rồi làm bước đầu tiên.",
		NotSolved:          "Điều đó đúng nhưng bạn chưa giải xong. Hãy làm tiếp cho đến khi ẩn đứng riêng ở vế của nó.",
		NotSimplified:      "Giá trị đúng nhưng còn rút gọn được. Hãy tìm hạng tử đồng dạng, nhân tử chung, lũy thừa hoặc căn còn tính được.",
		NotExpanded:        "Giá trị đúng nhưng chưa khai triển hết. Hãy nhân phá mọi dấu ngoặc rồi thu gọn các hạng tử đồng dạng.",
		NotFactored:        "Giá trị đúng nhưng chưa phân tích hết thành nhân tử. Hãy đặt nhân tử chung và xem từng ngoặc còn phân tích được nữa không.",
		OtherVariable:      "Câu trả lời có chữ cái không thuộc bài này. Hãy xem đề bài dùng những biến nào.",
		NeedsValue:         "Đáp án ở đây là số hoặc biểu thức, không có dấu bằng hay dấu bất đẳng thức.",
		NeedsEquation:      "Đáp án ở đây là phương trình. Hãy viết cả hai vế với dấu bằng ở giữa.",
		NeedsInequality:    "Đáp án ở đây là bất đẳng thức. Hãy cho biết vế nào lớn hơn.",
		NeedsTuple:         "Đáp án ở đây được viết trong ngoặc, như tọa độ điểm hoặc khoảng.",
		TooFewSolutions:    "Phần bạn tìm được là đúng nhưng chưa đủ. Hãy kiểm tra xem đã xét hết các trường hợp chưa.",
		TooManySolutions:   "Không phải giá trị nào bạn nêu cũng thỏa mãn. Hãy thay từng giá trị vào đề bài để thử lại.",
		CoordinatesSwapped: "Hãy kiểm tra thứ tự trong ngoặc. Giá trị nào đứng trước?",
		InequalityReversed: "Hãy kiểm tra chiều của bất đẳng thức. Nó đổi chiều khi bạn nhân hoặc chia cho số âm.",
		BoundaryOff:        "Hãy xét chính giá trị ở biên. Thay nó vào đề bài rồi quyết định có lấy nó hay không.",
		NotExact:           "Gần đúng rồi, nhưng ở đây cần giá trị chính xác. Hãy giữ nguyên phân số và căn, đừng làm tròn.",
		PositiveOnly:       "Điều đó chỉ đúng khi các biến dương. Hãy thử với giá trị âm xem sao.",
		TermSignOff:        "Có vẻ có hạng tử bị sai dấu. Hãy dò lại từng dấu trừ, nhất là dấu trừ đứng trước ngoặc.",
		MultipleOff:        "Có vẻ thiếu hoặc thừa thừa số bằng số. Hãy kiểm tra hệ số ở những chỗ bạn nhân hoặc rút gọn.",
		ExponentOff:        "Có vẻ số mũ chưa đúng. Hãy xem lại khi nào cộng, trừ và nhân các số mũ.",
		TermOff:            "Có vẻ có hạng tử bị thiếu, thừa hoặc sai. Hãy dò lại bài làm theo từng hạng tử.",
		DivisorUnbracketed: "Hãy xem phân thức của bạn được đọc thế nào. Mẫu có nhiều thừa số thì cần đặt trong ngoặc.",

		TestYourExpression: "Hãy thử lại %s: thay vài số dễ tính vào đó và vào đề bài xem có khớp không. Sau đó làm lại, mỗi bước một dòng.",
		ApproachExpression: "Hãy chép lại đề và mỗi dòng chỉ biến đổi một chút. Thử lại bằng cách thay vài số dễ tính vào kết quả và vào đề bài.",
	})
	maps.Copy(languageOf("ru").phrases, map[Phrase]string{
		MathsUnknown:    "Не удалось понять «%s». Введите только формулу, например 2x^2 - 3/4 или sqrt(x).",
		MathsMisplaced:  "«%s» не может стоять на этом месте. Проверьте, что написано до и после.",
		MathsUnfinished: "После «%s» чего-то не хватает.",
		MathsUnclosed:   "У «%s» нет пары. Проверьте скобки.",
		MathsAmbiguous:  "«%s» можно прочитать по-разному. Ставьте ^ перед степенью, * перед множителем или _ перед индексом.",
		MathsTooLarge:   "Запись слишком длинная или в ней слишком много вложенных частей.",

		HandedBack:         "Это то, что дано в условии. Прочитайте, что нужно с этим сделать, и выполните первый шаг.",
		NotSolved:          "Это верно, но решение не закончено. Продолжайте, пока переменная не останется в своей части одна.",
		NotSimplified:      "Значение верное, но запись можно упростить. Поищите подобные слагаемые, общие множители, степени и корни, которые можно вычислить.",
		NotExpanded:        "Значение верное, но преобразование не закончено. Раскройте все скобки и приведите подобные слагаемые.",
		NotFactored:        "Значение верное, но разложение не закончено. Вынесите общий множитель и проверьте, не раскладывается ли каждая скобка дальше.",
		OtherVariable:      "В ответе есть лишняя буква. Проверьте, какие переменные даны в условии.",
		NeedsValue:         "Здесь ответ — число или выражение, без знака равенства или неравенства.",
		NeedsEquation:      "Здесь ответ — уравнение. Запишите обе части и знак равенства между ними.",
		NeedsInequality:    "Здесь ответ — неравенство. Укажите, какая часть больше.",
		NeedsTuple:         "Здесь ответ записывается в скобках, как точка или промежуток.",
		TooFewSolutions:    "Найденное верно, но это ещё не всё. Проверьте, все ли случаи вы рассмотрели.",
		TooManySolutions:   "Подходит не всё, что вы перечислили. Подставьте каждое значение в условие и проверьте.",
		CoordinatesSwapped: "Проверьте порядок в скобках. Какое значение идёт первым?",
		InequalityReversed: "Проверьте знак неравенства. Он меняется при умножении или делении на отрицательное число.",
		BoundaryOff:        "Посмотрите на саму границу. Подставьте её в условие и решите, входит ли она в ответ.",
		NotExact:           "Близко, но здесь нужно точное значение. Оставьте дроби и корни как есть и не округляйте.",
		PositiveOnly:       "Это верно только для положительных значений переменных. Подставьте отрицательное и посмотрите, что получится.",
		TermSignOff:        "Похоже, у слагаемого неверный знак. Проследите каждый минус в решении, особенно перед скобками.",
		MultipleOff:        "Похоже, числовой множитель потерян или лишний. Проверьте коэффициенты там, где умножаете или сокращаете.",
		ExponentOff:        "Похоже, показатель степени неверен. Вспомните, когда показатели складывают, вычитают и перемножают.",
		TermOff:            "Похоже, слагаемое потеряно, лишнее или неверное. Проверьте решение по слагаемым.",
		DivisorUnbracketed: "Посмотрите, как читается ваша дробь. Знаменатель из нескольких множителей нужно взять в скобки.",

		TestYourExpression: "Проверьте свой ответ %s: подставьте простые числа в него и в условие и сравните. Затем решите заново, записывая каждый шаг.",
		ApproachExpression: "Перепишите условие и в каждой строке меняйте понемногу. Проверьте итог, подставив простые числа в него и в условие.",
	})
}
