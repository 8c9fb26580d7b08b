package wording

import "maps"

// These say what sort of mistake a number shows.
const (
	WrongSign       Phrase = "WrongSign"
	PercentForShare Phrase = "PercentForShare"
	ShareForPercent Phrase = "ShareForPercent"
	UpsideDown      Phrase = "UpsideDown"
	PowerOfTenOff   Phrase = "PowerOfTenOff"
	UnitOff         Phrase = "UnitOff"
	OtherPart       Phrase = "OtherPart"
	OffByOne        Phrase = "OffByOne"
	RoundedTooFar   Phrase = "RoundedTooFar"
	RoundedTooEarly Phrase = "RoundedTooEarly"
	DigitsSwapped   Phrase = "DigitsSwapped"
	FactorMissed    Phrase = "FactorMissed"
	PowerMissed     Phrase = "PowerMissed"
	OneDigitOff     Phrase = "OneDigitOff"
	NearMiss        Phrase = "NearMiss"
	WrongForm       Phrase = "WrongForm"
)

// These say what sort of mistake a typed text shows.
const (
	WrongCase        Phrase = "WrongCase"
	WrongAccent      Phrase = "WrongAccent"
	WrongMarks       Phrase = "WrongMarks"
	WrongWordOrder   Phrase = "WrongWordOrder"
	LettersSwapped   Phrase = "LettersSwapped"
	OneLetterOff     Phrase = "OneLetterOff"
	SpellingOff      Phrase = "SpellingOff"
	WrongEnding      Phrase = "WrongEnding"
	TooMuchWritten   Phrase = "TooMuchWritten"
	SomethingLeftOut Phrase = "SomethingLeftOut"
	OneWordOff       Phrase = "OneWordOff"
	WrongAlphabet    Phrase = "WrongAlphabet"
)

// These say what sort of mistake a choice, some ticks or some pairs show.
const (
	DetailOff      Phrase = "DetailOff"
	EveryBoxTicked Phrase = "EveryBoxTicked"
	TooFewTicked   Phrase = "TooFewTicked"
	TooManyTicked  Phrase = "TooManyTicked"
	NoTickRight    Phrase = "NoTickRight"
	SomeTicksRight Phrase = "SomeTicksRight"
	PairsLeftOut   Phrase = "PairsLeftOut"
	NoPairRight    Phrase = "NoPairRight"
	PairsSwapped   Phrase = "PairsSwapped"
	SomePairsWrong Phrase = "SomePairsWrong"
)

// These give a learner something to do when nothing more is known. The argument, if there is one, is their answer.
const (
	TestYourOption    Phrase = "TestYourOption"
	TestYourNumber    Phrase = "TestYourNumber"
	TestYourTerm      Phrase = "TestYourTerm"
	ApproachOptions   Phrase = "ApproachOptions"
	ApproachTicks     Phrase = "ApproachTicks"
	ApproachStatement Phrase = "ApproachStatement"
	ApproachNumber    Phrase = "ApproachNumber"
	ApproachTerm      Phrase = "ApproachTerm"
	ApproachPairs     Phrase = "ApproachPairs"
	ApproachOwnWords  Phrase = "ApproachOwnWords"
	ApproachCriterion Phrase = "ApproachCriterion"
)

// These bring in a hint, a lesson or a skill.
const (
	HintOffered  Phrase = "HintOffered"
	LessonQuoted Phrase = "LessonQuoted"
	LessonLinked Phrase = "LessonLinked"
	SkillAsked   Phrase = "SkillAsked"
)

// BareVerdict is looked for in an author's feedback, which keeps its punctuation. It shows that the feedback only says "wrong".
const BareVerdict Cue = "BareVerdict"

func init() {
	// Banks in other Latin-script languages carry Moodle's own verdicts, so English knows those too.
	languageOf("en").cues[BareVerdict] = []string{
		`^((completely|sorry,?|that's|that is) )?((wrong|incorre\w+|no|false|falsch|faux|try again)[.,! ]*)+$`,
		`^(\w+ )?(answer|antwort|r.ponse|respuesta) (is |ist |est |es )?(\w+ )?(wrong|(in)?corre\w+|falsch|richtig)[.!]*$`,
	}
	languageOf("vi").cues[BareVerdict] = []string{
		`^(cau tra loi (cua ban )?)?(sai( roi)?|(khong|chua) (dung|chinh xac)|dung mot phan)[.!]*$`,
	}
	languageOf("ru").cues[BareVerdict] = []string{`^((ваш )?ответ )?(нет|(не|частично )(верн|правильн)\S+)[.!]*$`}
	maps.Copy(languageOf("en").phrases, englishAdvice)
	maps.Copy(languageOf("vi").phrases, vietnameseAdvice)
	maps.Copy(languageOf("ru").phrases, russianAdvice)
}

var englishAdvice = map[Phrase]string{
	WrongSign:       "Check the sign. Follow each plus and minus through your working, and see which way round you subtracted.",
	PercentForShare: "The digits are right, but the size is not. Did you give a percentage where a share of the whole is asked for, or misplace the decimal point?",
	ShareForPercent: "The digits are right, but the size is not. Did you give a share of the whole where a percentage is asked for?",
	UpsideDown:      "A division or a fraction seems to be upside down. Say in words what is divided by what.",
	PowerOfTenOff:   "The digits are right, but the size is not. Check the decimal point, the zeros and the units.",
	UnitOff:         "This looks like the amount in another unit. See which unit is asked for, and check each conversion.",
	OtherPart:       "You may have found the other part of the whole. Read again which part is asked for.",
	OffByOne:        "You are very close. Count or work it out again, and watch for something left out or counted twice.",
	RoundedTooFar:   "This is close, but rounded too far. Keep more digits, or give the exact value.",
	RoundedTooEarly: "This is close. Did you round along the way? Keep every digit until the last step.",
	DigitsSwapped:   "Some digits seem to have changed places. Compare what you typed with your working.",
	FactorMissed:    "A factor seems to be missing, or to be there once too often. Check where you double or halve.",
	PowerMissed:     "A square or a root seems to be missing, or not to belong. Check your last step against what is asked.",
	OneDigitOff:     "A single digit is off. Work it out again column by column, and watch what you carry.",
	NearMiss:        "This is close, so your method may be sound. Check the arithmetic line by line.",
	WrongForm:       "The value is right, but it is not written in the form that is asked for. Read that part of the question again.",

	WrongCase:        "Nearly. Capital and small letters count here, so check each one.",
	WrongAccent:      "Nearly. The letters are right, but an accent is missing or out of place.",
	WrongMarks:       "The letters and digits are right. Check the signs and spaces around them.",
	WrongWordOrder:   "All the parts are there, but not in the right order. Decide which must come first.",
	LettersSwapped:   "Nearly. Neighbouring characters have changed places, so read what you typed slowly.",
	OneLetterOff:     "Nearly. A single character is wrong, missing or extra, so spell it out slowly.",
	SpellingOff:      "This is close to the answer. Check its spelling, letter by letter.",
	WrongEnding:      "It starts well. Check the ending: which form does the question need?",
	TooMuchWritten:   "You wrote more than is asked for. Keep only the part that answers the question.",
	SomethingLeftOut: "What you wrote is part of the answer. See what else the question needs.",
	OneWordOff:       "All but one of the words are right. Check each against the question.",
	WrongAlphabet:    "The answer is written in another alphabet. Check your keyboard's layout, and which language is asked for.",

	DetailOff:      "Much of what you chose is right, but a detail is not. Find where the options differ, and decide on just that.",
	EveryBoxTicked: "You ticked every box, and not all of them belong. Find a reason against each, and keep those that have none.",
	TooFewTicked:   "What you ticked is right, but there is more. Go through the boxes that you left empty.",
	TooManyTicked:  "You found all that belong, but ticked too many. Give a reason for each tick, and drop any that has none.",
	NoTickRight:    "What you ticked does not belong. Read the question again: does it ask for the opposite of what you looked for?",
	SomeTicksRight: "Part of what you ticked is right and part is not, and something is still missing. Judge each box by itself.",
	PairsLeftOut:   "Some pairs are still to be made, and none that you made is wrong. Match the rest from what is left.",
	NoPairRight:    "No pair fits yet. Say what each item means before you look at its possible partners.",
	PairsSwapped:   "Two items have each other's partner, and the rest are right. Look for the two that are easiest to confuse.",
	SomePairsWrong: "Pairs that do not fit yet: %d of %d. Keep those that you can give a reason for, and try the others again.",

	TestYourOption:    "You chose “%s”. Say in your own words what that means, and find the words in the question that it does not fit. Then test the other options against those words.",
	TestYourNumber:    "Make a rough estimate, and compare it with your %s. Then work it out again, a step to each line, and check the result against the question.",
	TestYourTerm:      "You wrote %s. Say what that means, and compare it with each part of the question: the part that does not fit points to the answer.",
	ApproachOptions:   "Cover the options and answer in your own words first. Then rule out each option that you can give a reason against.",
	ApproachTicks:     "Take each box as a question of its own, and tick it only if you can say why.",
	ApproachStatement: "Find the word on which the statement turns. Then try it on an example of your own, and look for a case that would break it.",
	ApproachNumber:    "Write down what is given and what is asked, with units. Estimate the result, and then work it out, a step to each line.",
	ApproachTerm:      "Pick out the key words of the question, list the terms that you know on that subject, and test each against them.",
	ApproachPairs:     "Start with the pair that you are surest of, and give a reason for each of the others.",
	ApproachOwnWords:  "List what the question asks for. Answer each point in a sentence, and back it with a reason or an example.",
	ApproachCriterion: "Find the place in your work that should show this, and compare it with the task's words.",

	HintOffered:  "A hint: %s",
	LessonQuoted: "From the lesson “%s”:",
	LessonLinked: "The lesson “%s” covers this.",
	SkillAsked:   "This question is about “%s”, so give that some time.",

	NoAnswer:      "You left this blank.",
	NotShown:      "Your work does not show this yet.",
	TooFewMatches: "%d found, %d needed.",
	TooFewWords:   "Words: %d found, %d needed.",
}

var vietnameseAdvice = map[Phrase]string{
	WrongSign:       "Hãy kiểm tra dấu. Dò lại từng dấu cộng, dấu trừ trong bài làm và xem bạn đã trừ theo thứ tự nào.",
	PercentForShare: "Các chữ số đúng nhưng độ lớn thì chưa. Có phải bạn ghi số phần trăm trong khi đề hỏi tỉ lệ, hoặc đặt nhầm dấu thập phân?",
	ShareForPercent: "Các chữ số đúng nhưng độ lớn thì chưa. Có phải bạn ghi tỉ lệ trong khi đề hỏi số phần trăm?",
	UpsideDown:      "Có vẻ một phép chia hoặc phân số bị đảo ngược. Hãy nói thành lời: cái gì chia cho cái gì?",
	PowerOfTenOff:   "Các chữ số đúng nhưng độ lớn thì chưa. Hãy kiểm tra dấu thập phân, các số không và đơn vị.",
	UnitOff:         "Có vẻ kết quả đang ở đơn vị khác. Hãy xem đề hỏi đơn vị nào và kiểm tra từng bước đổi đơn vị.",
	OtherPart:       "Có thể bạn đã tìm phần còn lại của tổng thể. Hãy đọc lại xem đề hỏi phần nào.",
	OffByOne:        "Bạn đã rất gần đáp án. Hãy đếm hoặc tính lại, chú ý xem có gì bị sót hay bị tính lặp không.",
	RoundedTooFar:   "Gần đúng, nhưng làm tròn quá nhiều. Hãy giữ thêm chữ số hoặc ghi giá trị chính xác.",
	RoundedTooEarly: "Gần đúng. Bạn có làm tròn giữa chừng không? Hãy giữ đủ chữ số cho đến bước cuối.",
	DigitsSwapped:   "Có vẻ vài chữ số bị đổi chỗ. Hãy so số bạn gõ với bài nháp.",
	FactorMissed:    "Có vẻ thiếu hoặc thừa một thừa số. Hãy kiểm tra chỗ bạn nhân đôi hay chia đôi.",
	PowerMissed:     "Có vẻ thiếu hoặc thừa một phép bình phương hay khai căn. Hãy đối chiếu bước cuối với câu hỏi.",
	OneDigitOff:     "Chỉ sai một chữ số. Hãy tính lại từng hàng và chú ý số nhớ.",
	NearMiss:        "Gần đúng, nên có thể cách làm của bạn đã ổn. Hãy kiểm tra phép tính từng dòng.",
	WrongForm:       "Giá trị đúng nhưng chưa viết theo dạng đề yêu cầu. Hãy đọc lại phần đó của câu hỏi.",

	WrongCase:        "Gần đúng. Ở đây chữ hoa và chữ thường khác nhau, hãy kiểm tra từng chữ.",
	WrongAccent:      "Gần đúng. Các chữ cái đã đúng nhưng còn thiếu dấu hoặc sai dấu.",
	WrongMarks:       "Chữ và số đã đúng. Hãy kiểm tra các ký hiệu và khoảng trắng đi kèm.",
	WrongWordOrder:   "Đã đủ các phần nhưng chưa đúng thứ tự. Hãy xem phần nào phải đứng trước.",
	LettersSwapped:   "Gần đúng. Có ký tự cạnh nhau bị đổi chỗ, hãy đọc chậm lại những gì bạn gõ.",
	OneLetterOff:     "Gần đúng. Chỉ có một ký tự sai, thiếu hoặc thừa, hãy dò lại thật chậm.",
	SpellingOff:      "Đã gần với đáp án. Hãy kiểm tra chính tả từng chữ.",
	WrongEnding:      "Phần đầu đã đúng. Hãy kiểm tra phần cuối: câu hỏi cần dạng nào?",
	TooMuchWritten:   "Bạn viết nhiều hơn yêu cầu. Hãy chỉ giữ phần trả lời đúng câu hỏi.",
	SomethingLeftOut: "Bạn đã viết được một phần đáp án. Hãy xem câu hỏi còn cần gì nữa.",
	OneWordOff:       "Chỉ còn một từ chưa đúng. Hãy đối chiếu từng từ với câu hỏi.",
	WrongAlphabet:    "Đáp án được viết bằng bảng chữ cái khác. Hãy kiểm tra bàn phím và xem đề hỏi bằng ngôn ngữ nào.",

	DetailOff:      "Phương án bạn chọn đúng phần lớn nhưng sai một chi tiết. Hãy tìm chỗ các phương án khác nhau và cân nhắc riêng chỗ đó.",
	EveryBoxTicked: "Bạn đã chọn mọi ô, nhưng không phải ô nào cũng đúng. Hãy thử tìm lý do loại từng ô và giữ những ô không loại được.",
	TooFewTicked:   "Những ô bạn chọn đều đúng, nhưng chưa đủ. Hãy xem lại các ô còn bỏ trống.",
	TooManyTicked:  "Bạn đã chọn đủ các ô đúng nhưng còn chọn thừa. Hãy nêu lý do cho từng ô và bỏ ô nào không có lý do.",
	NoTickRight:    "Những ô bạn chọn đều chưa đúng. Hãy đọc lại câu hỏi: có phải đề hỏi điều ngược lại không?",
	SomeTicksRight: "Trong các ô bạn chọn có ô đúng, có ô sai, và vẫn còn thiếu. Hãy xét riêng từng ô.",
	PairsLeftOut:   "Vẫn còn cặp chưa ghép, và chưa có cặp nào ghép sai. Hãy ghép nốt từ những mục còn lại.",
	NoPairRight:    "Chưa có cặp nào đúng. Hãy nói rõ nghĩa của từng mục trước khi nhìn sang cột bên kia.",
	PairsSwapped:   "Có hai mục bị ghép lẫn cho nhau, còn lại đều đúng. Hãy tìm hai mục dễ nhầm nhất.",
	SomePairsWrong: "Số cặp chưa đúng: %d trên %d. Hãy giữ những cặp bạn giải thích được và ghép lại các cặp khác.",

	TestYourOption:    "Bạn đã chọn “%s”. Hãy tự diễn đạt ý đó và tìm những từ trong câu hỏi không khớp với nó. Sau đó đối chiếu các phương án còn lại với những từ ấy.",
	TestYourNumber:    "Hãy ước lượng kết quả rồi so với số %s của bạn. Sau đó tính lại, mỗi bước một dòng, và đối chiếu kết quả với đề bài.",
	TestYourTerm:      "Bạn đã viết %s. Hãy nói rõ nghĩa của nó rồi so với từng phần của câu hỏi: phần không khớp sẽ gợi ra đáp án.",
	ApproachOptions:   "Hãy che các phương án và tự trả lời trước. Sau đó loại từng phương án mà bạn có lý do để loại.",
	ApproachTicks:     "Hãy coi mỗi ô là một câu hỏi riêng và chỉ chọn khi bạn nói được lý do.",
	ApproachStatement: "Hãy tìm từ then chốt của nhận định. Sau đó thử với ví dụ của riêng bạn và tìm xem có trường hợp nào bác bỏ nó không.",
	ApproachNumber:    "Hãy ghi ra điều đã cho và điều cần tìm, kèm đơn vị. Ước lượng kết quả rồi tính, mỗi bước một dòng.",
	ApproachTerm:      "Hãy tìm các từ khóa của câu hỏi, liệt kê những thuật ngữ bạn biết về chủ đề này rồi đối chiếu từng thuật ngữ.",
	ApproachPairs:     "Hãy bắt đầu với cặp bạn chắc chắn nhất và nêu lý do cho từng cặp còn lại.",
	ApproachOwnWords:  "Hãy liệt kê những điều câu hỏi yêu cầu. Trả lời mỗi ý bằng một câu, kèm lý do hoặc ví dụ.",
	ApproachCriterion: "Hãy tìm chỗ trong bài lẽ ra phải thể hiện điều này và đối chiếu với yêu cầu của đề.",

	HintOffered:  "Gợi ý: %s",
	LessonQuoted: "Trích bài học “%s”:",
	LessonLinked: "Bài học “%s” có nói về điều này.",
	SkillAsked:   "Câu này thuộc phần “%s”, hãy dành thêm thời gian cho phần đó.",

	NoAnswer:      "Bạn chưa trả lời câu này.",
	NotShown:      "Bài làm của bạn chưa thể hiện điều này.",
	TooFewMatches: "Có %d, cần %d.",
	TooFewWords:   "Số từ: có %d, cần %d.",
}

var russianAdvice = map[Phrase]string{
	WrongSign:       "Проверьте знак. Проследите каждый плюс и минус в решении и посмотрите, что из чего вы вычитали.",
	PercentForShare: "Цифры верные, а величина нет. Может быть, вы указали проценты вместо доли или не там поставили запятую?",
	ShareForPercent: "Цифры верные, а величина нет. Может быть, вы указали долю вместо процентов?",
	UpsideDown:      "Похоже, деление или дробь перевёрнуты. Скажите словами, что на что делится.",
	PowerOfTenOff:   "Цифры верные, а величина нет. Проверьте запятую, нули и единицы измерения.",
	UnitOff:         "Похоже, ответ дан в других единицах. Посмотрите, какие нужны, и проверьте каждый перевод.",
	OtherPart:       "Возможно, вы нашли другую часть целого. Перечитайте, о какой части спрашивают.",
	OffByOne:        "Вы совсем близко. Посчитайте ещё раз и проверьте, не пропущено ли что-то и не учтено ли дважды.",
	RoundedTooFar:   "Близко, но округлено слишком грубо. Оставьте больше знаков или дайте точное значение.",
	RoundedTooEarly: "Близко. Вы округляли по ходу решения? Сохраняйте все знаки до последнего шага.",
	DigitsSwapped:   "Похоже, цифры поменялись местами. Сравните введённое со своим решением.",
	FactorMissed:    "Похоже, один множитель потерян или лишний. Проверьте, где вы удваиваете или делите пополам.",
	PowerMissed:     "Похоже, квадрат или корень пропущен либо лишний. Сверьте последний шаг с вопросом.",
	OneDigitOff:     "Неверна только одна цифра. Пересчитайте по разрядам и следите за переносом.",
	NearMiss:        "Близко, так что ход решения, возможно, верен. Проверьте вычисления строка за строкой.",
	WrongForm:       "Значение верное, но записано не в том виде. Перечитайте, какая запись нужна.",

	WrongCase:        "Почти. Здесь важны заглавные и строчные буквы: проверьте каждую.",
	WrongAccent:      "Почти. Буквы верные, но надстрочный знак пропущен или стоит не там.",
	WrongMarks:       "Буквы и цифры верные. Проверьте знаки и пробелы рядом с ними.",
	WrongWordOrder:   "Все части на месте, но порядок не тот. Решите, что должно идти первым.",
	LettersSwapped:   "Почти. Соседние символы поменялись местами: медленно перечитайте написанное.",
	OneLetterOff:     "Почти. Один символ неверен, пропущен или лишний: проверьте написанное по буквам.",
	SpellingOff:      "Это близко к ответу. Проверьте написание по буквам.",
	WrongEnding:      "Начало верное. Проверьте окончание: какая форма здесь нужна?",
	TooMuchWritten:   "Вы написали больше, чем нужно. Оставьте только то, что отвечает на вопрос.",
	SomethingLeftOut: "Вы написали часть ответа. Посмотрите, чего ещё требует вопрос.",
	OneWordOff:       "Верны все слова, кроме одного. Сверьте каждое с вопросом.",
	WrongAlphabet:    "Ответ пишется другим алфавитом. Проверьте раскладку и то, на каком языке нужно ответить.",

	DetailOff:      "В выбранном варианте многое верно, но одна деталь нет. Найдите, чем различаются варианты, и подумайте именно об этом.",
	EveryBoxTicked: "Вы отметили всё, но подходит не всё. Поищите довод против каждого пункта и оставьте те, где его нет.",
	TooFewTicked:   "Отмеченное верно, но это не всё. Пройдитесь по пунктам, которые вы пропустили.",
	TooManyTicked:  "Вы нашли всё нужное, но отметили и лишнее. Обоснуйте каждую отметку и снимите те, что не обосновать.",
	NoTickRight:    "Отмеченное не подходит. Перечитайте вопрос: не спрашивают ли об обратном?",
	SomeTicksRight: "Часть отметок верна, часть нет, и чего-то не хватает. Оцените каждый пункт отдельно.",
	PairsLeftOut:   "Составлены не все пары, но ошибок в них нет. Подберите остальные из того, что осталось.",
	NoPairRight:    "Пока ни одна пара не подходит. Сначала скажите, что значит каждый пункт, и лишь потом ищите ему пару.",
	PairsSwapped:   "Два пункта перепутаны между собой, остальное верно. Найдите те два, которые легче всего спутать.",
	SomePairsWrong: "Пока не подходят пары: %d из %d. Оставьте те, что можете обосновать, а остальные подберите заново.",

	TestYourOption:    "Вы выбрали «%s». Скажите своими словами, что это значит, и найдите в вопросе слова, которым это не отвечает. Затем проверьте по ним остальные варианты.",
	TestYourNumber:    "Прикиньте результат и сравните со своим ответом %s. Затем решите заново, записывая каждый шаг, и сверьте итог с условием.",
	TestYourTerm:      "Вы написали %s. Скажите, что это значит, и сравните с каждой частью вопроса: та, что не сходится, подскажет ответ.",
	ApproachOptions:   "Закройте варианты и сначала ответьте своими словами. Затем исключите те, против которых у вас есть довод.",
	ApproachTicks:     "Считайте каждый пункт отдельным вопросом и отмечайте его, только если можете объяснить почему.",
	ApproachStatement: "Найдите слово, от которого зависит смысл утверждения. Затем проверьте его на своём примере и поищите случай, который бы его опроверг.",
	ApproachNumber:    "Выпишите, что дано и что нужно найти, с единицами. Прикиньте результат, а затем решите, записывая каждый шаг.",
	ApproachTerm:      "Выделите ключевые слова вопроса, вспомните термины по этой теме и проверьте каждый.",
	ApproachPairs:     "Начните с пары, в которой уверены больше всего, и обоснуйте каждую следующую.",
	ApproachOwnWords:  "Перечислите, о чём спрашивают. Ответьте на каждый пункт одним предложением и подкрепите его доводом или примером.",
	ApproachCriterion: "Найдите место в работе, где это должно быть видно, и сверьте его с заданием.",

	HintOffered:  "Подсказка: %s",
	LessonQuoted: "Из урока «%s»:",
	LessonLinked: "Об этом говорится в уроке «%s».",
	SkillAsked:   "Этот вопрос относится к теме «%s»: уделите ей время.",

	NoAnswer:      "Вы не ответили на этот вопрос.",
	NotShown:      "В вашей работе этого пока не видно.",
	TooFewMatches: "Найдено %d, нужно %d.",
	TooFewWords:   "Слов: найдено %d, нужно %d.",
}
