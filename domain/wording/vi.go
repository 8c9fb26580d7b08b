package wording

import (
	"strings"
	"unicode"
)

// The Vietnamese is machine-made. Its words have no endings, so it needs no stemmer.
func init() {
	register(&Language{
		tag:              "vi",
		phrases:          vietnamesePhrases,
		cues:             vietnameseCues,
		orderStems:       strings.Fields(vietnameseOrderStems),
		stopWords:        setOf(vietnameseStopWords),
		Script:           unicode.Latin,
		IsOwnLetter:      isAccentedLatin,
		SyllablesPerWord: 2,
		Verdicts:         []string{"là đúng", "là sai"},
		OptionLeads:      []string{"đáp án", "đáp án là", "phương án"},
	})
}

var vietnamesePhrases = map[Phrase]string{
	WhyDiagnose: "Vài câu hỏi sẽ cho biết bạn đang ở đâu, để bạn bắt đầu đúng chỗ.",
	WhyPlace:    "Có thể bạn đã biết “%s”. Hãy trả lời tốt các câu này để bỏ qua bài học.",
	WhyLearn:    "Bài học này dạy “%s”, điều mà mục tiêu của bạn cần.",
	WhyShow:     "Bài này giúp bạn thể hiện khả năng về “%s”.",
	WhyRedo:     "Lần làm trước chưa đạt. Hãy đọc nhận xét và thử lại.",
	WhyUnlock:   "Bài này cần làm trước những bài khác mà bạn cần.",
	WhyFinish:   "Mục tiêu của bạn cần bài này.",
	WhyPractise: "Thêm vài câu hỏi sẽ làm rõ trình độ của bạn về “%s”.",
	WhyRefresh:  "Đã lâu bạn chưa luyện “%s”.",
	WhyProbe:    "Một bài kiểm tra ngắn sẽ cho thấy bạn hiểu “%s” thế nào.",
	WhyRemedy:   "Câu trả lời cho thấy bạn còn vướng ở “%s”, và bài này sẽ giúp bạn gỡ.",
	WhyExplain:  "Giải thích bài làm của mình sẽ cho thấy bạn đã học được gì.",
	WhyChosen:   "Bạn đã chọn bài này.",

	WhyWaitFresh: "Bạn đã làm hết những gì có ích lúc này. Các câu hỏi sẽ được tính lại sau khi nghỉ, từ %s.",
	WhyWaitGrade: "Bài của bạn đang được chấm, và bước tiếp theo tùy vào kết quả.",
	WhyWaitWork:  "Bạn đã làm hết những gì khóa học hiện có, và người hướng dẫn đã biết điều này. Nếu đến %s vẫn chưa có gì mới, người hướng dẫn sẽ được nhắc lại.",
	WhyWithdrawn: "Bạn đã rút khỏi khóa học này, nên sẽ không có bài mới.",
	WhyMentor:    "Hiện khóa học không còn gì giúp thêm được, nên người hướng dẫn đã được mời hỗ trợ bạn.",
	WhyDone:      "Bạn đã đạt các mục tiêu.",

	ExpectPicture: "Bức tranh ban đầu về kỹ năng của bạn. Bài này không có trượt.",
	ExpectReady:   "Bạn sẵn sàng cho các câu hỏi tiếp theo.",
	ExpectScore:   "Bằng chứng mới về khả năng của bạn, với điểm khoảng %.0f%%.",
	ExpectTask:    "Sau đó sẽ có bài tiếp theo.",
	ExpectMentor:  "Người hướng dẫn sẽ nhắn cho bạn.",
	ExpectNews:    "Bài mới sẽ đến khi khóa học có thêm.",
	ExpectReturn:  "Người hướng dẫn có thể cho bạn học lại.",
	ExpectRest:    "Bạn không cần làm thêm gì.",

	Assigned:      "Tiếp theo: %s. %s",
	DueBy:         "Hạn nộp: %s.",
	Finished:      "Chúc mừng! Bạn đã đạt các mục tiêu trong khóa “%s”.",
	Contact:       "Bạn cũng có thể liên hệ trực tiếp: %s",
	PracticeTitle: "Luyện tập: %s",
	ProbeTitle:    "Kiểm tra nhanh: %s",
	ExplainTitle:  "Giải thích bài làm: %s",
	ExplainPrompt: "Bằng lời của bạn, bạn đã làm phần này của dự án thế nào, và vì sao nó đúng? %s",
	GeneralHint:   "Hãy đọc lại đề thật chậm, ghi ra điều đã cho và điều cần tìm, rồi thử một trường hợp đơn giản hơn trước.",

	AllRight:     "Tất cả câu trả lời đều đúng.",
	SomeRight:    "Số câu đúng: %d trên %d.",
	CriteriaMet:  "Số tiêu chí đạt: %d trên %d.",
	GoodAttempt:  "Bạn đã thử sức, nhờ vậy ta biết cần luyện gì.",
	MendedIssues: "Số điểm đã sửa được so với lần trước: %d.",

	QuestionName:  "Câu %d",
	NoAnswer:      "Bạn chưa trả lời câu này.",
	NotShown:      "Bài làm của bạn chưa thể hiện điều này.",
	TooFewMatches: "Bài của bạn mới có %d, trong khi cần ít nhất %d.",
	TooFewWords:   "Phần này mới có %d từ, trong khi cần ít nhất %d từ.",

	LinkNotFound:    "Liên kết %s không dẫn đến trang nào. Hãy kiểm tra chính tả và bảo đảm bài đã được đăng công khai.",
	LinkNotPublic:   "Liên kết %s không mở được với mọi người. Hãy để chế độ công khai và thử trong cửa sổ ẩn danh.",
	LinkPrivateHost: "Liên kết %s không dẫn đến trang web công khai. Hãy đăng bài lên mạng và gửi địa chỉ công khai.",
	LinkRedirects:   "Liên kết %s chuyển hướng liên tục mà không đến được trang nào.",
	LinkTooLarge:    "Trang tại %s quá lớn để kiểm tra. Hãy tách hình ảnh và dữ liệu ra các tệp riêng.",
	LinkNoAnswer:    "Trang tại %s không phản hồi sau nhiều lần thử. Hãy kiểm tra xem trang có đang chạy không.",

	WhyItMatters:   "Điều này quan trọng cho “%s”, nền tảng của các bài sau.",
	WhyLastSkill:   "Điều này quan trọng cho “%s”, một kỹ năng của khóa học này.",
	WhyLinksMatter: "Bài chỉ được chấm khi ai cũng mở được. Lần này không bị tính là một lượt.",
	NextGoOn:       "Hãy chuyển sang bước tiếp theo.",
	NextRevise:     "Hãy sửa những điểm này rồi thử lại.",
	NextRemediate:  "Hãy ôn lại kiến thức nền trước, rồi quay lại bài này.",
	ReachPassMark:  "Đạt từ %.0f%% trở lên.",
	LinksOpen:      "Mọi liên kết đều mở được với bất kỳ ai.",
	MarkChanged:    "Điểm của bạn đã được xem xét lại.",

	KeyCorrected:      "Đáp án của câu %d có sai sót, nên chúng tôi đã chấm lại câu trả lời của bạn.",
	QuestionWithdrawn: "Câu %d đã được hủy, và bạn được trọn điểm câu này.",

	Reminder:     "“%s” đang chờ bạn.",
	Overdue:      "“%s” đã quá hạn. Bạn vẫn có thể nộp.",
	OverdueSince: "“%s” đã đến hạn lúc %s. Bạn vẫn có thể nộp.",
	HintFor:      "Gợi ý cho “%s”: %s",
	ExampleFor:   "Đây là một ví dụ mẫu cho “%s”.",
	MentorCalled: "Có vẻ bạn đang vướng ở “%s”, nên người hướng dẫn đã được mời hỗ trợ.",

	AdviseSkill:     "Ôn lại “%s” trước có thể sẽ giúp bạn.",
	AdviseBasics:    "Ôn lại các bài trước có thể sẽ giúp bạn.",
	AdviseTools:     "Nếu công cụ hay liên kết gây trở ngại, hãy kể cho bộ phận hỗ trợ điều bạn thấy.",
	AdviseAsking:    "Nếu chưa rõ cần làm gì, cứ hỏi bằng lời của bạn.",
	AdviseSmallStep: "Vài phút hôm nay sẽ giúp bạn giữ nhịp học.",

	ReviewTitle:   "Tiến độ của bạn",
	GoalProgress:  "%s: đã đi được %.0f%%.",
	GoalLikely:    "Với nhịp này bạn sẽ đạt vào khoảng %s.",
	ReviewRising:  "Đang tiến bộ: %s.",
	ReviewFalling: "Nên xem lại: %s.",
	ReviewEasy:    "Dễ với bạn: %s.",
	ReviewHard:    "Còn khó: %s.",
	ReviewShort:   "Chưa thể hiện đủ: %s.",
	ReviewFocus:   "Ưu tiên sắp tới: %s.",

	Escalated:  "Câu hỏi của bạn đã được chuyển cho người hướng dẫn, và họ sẽ trả lời tại đây.",
	NoSpoilers: "Trả lời câu này sẽ làm lộ một phần đáp án. Bạn hãy xin gợi ý ngay trong bài.",

	NothingHandedIn:  "Bạn chưa nộp bài nào.",
	StatusMarking:    "“%s” đang được chấm.",
	StatusWithMentor: "“%s” đang chờ người hướng dẫn chấm.",
	StatusPassed:     "“%s” đã được chấm và đạt với %.0f%%.",
	StatusNotPassed:  "“%s” đã được chấm, được %.0f%% và chưa đạt.",
	StatusVoid:       "“%s” chưa thể chấm được.",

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
	AdviceUsedUp: "Nếu vẫn chưa rõ, hãy xin gặp người hướng dẫn và kể lại những gì bạn đã thử.",
	LessonQuoted: "Trích bài học “%s”:",
	LessonLinked: "Bài học “%s” có nói về điều này.",
	SkillAsked:   "Câu này thuộc phần “%s”, hãy dành thêm thời gian cho phần đó.",

	WhyOpens:          "Bạn cần làm bài này để mở %s.",
	WhySound:          "Bạn đã thể hiện được các kỹ năng mà bài này cần, nên đã đến lúc vận dụng chúng.",
	WhyBasics:         "Hãy ôn lại “%s” trước, vì %s dựa trên phần này.",
	WhyStudy:          "Câu trả lời cho thấy bạn còn vướng ở “%s”, nên đây là một cách nhìn khác.",
	WhyGuided:         "Bạn đang gặp khó ở “%s”, nên hãy làm các câu này thật chậm. Cứ xin gợi ý khi cần.",
	WhyAnotherGo:      "Hãy thử lại “%s” với câu mà bạn chưa gặp. Bài này để luyện tập, và trình độ của bạn có thể tăng sau khi nghỉ.",
	WhyShared:         "Bài này cũng kiểm tra những kỹ năng khác mà bạn đã học.",
	WhyMentorAttempts: "Hiện bạn đã dùng hết lượt làm bài, nên người hướng dẫn đã được mời hỗ trợ bạn.",
	WhyMentorUntaught: "Đọc thêm có lẽ không giúp được nhiều, nên người hướng dẫn đã được mời cùng bạn xem lại phần này.",
	SkillReferred:     "“%s” vẫn còn khó, nên người hướng dẫn đã được mời hỗ trợ bạn. Trong lúc chờ, bạn có thể làm tiếp các bài khác.",
	WhyMentorStalled:  "Những bài gần đây chưa giúp bạn tiến lên, nên người hướng dẫn đã được mời hỗ trợ bạn.",
	ExpectPractice:    "Bạn sẽ thấy cách giải những câu hỏi dạng này.",
	SharedTitle:       "%s và các phần khác",
	StudyTitle:        "Nhìn lại: %s",
	StudyMixUp:        "Chỗ dễ nhầm",
	StudyExample:      "Ví dụ có lời giải",

	ClosedMarking:     "Bài của bạn đang được chấm. Bạn có thể nộp lại sau khi có điểm.",
	ClosedLocked:      "Bài này sẽ mở khi bạn hoàn thành %s.",
	ClosedResting:     "Bạn đã dùng hết lượt làm bài. Bạn sẽ có lượt mới vào %s, hoặc sớm hơn nếu người hướng dẫn nhắn cho bạn.",
	ClosedUntilLesson: "Bạn đã dùng hết lượt làm bài. Bạn sẽ có lượt mới khi đọc xong %s, nếu không thì vào %s.",

	OffersPerson:  "Nếu câu trả lời này chưa giúp được bạn, hãy xin gặp người hướng dẫn, và họ sẽ trả lời tại đây.",
	OffersRelated: "Trong lúc chờ, đây là nội dung gần nhất mà tôi tìm được. Có thể nó chưa trả lời đúng câu hỏi của bạn.",
	DidNotHelp:    "Rất tiếc vì câu trả lời cho “%s” chưa giúp được bạn. Câu hỏi đã được chuyển cho người hướng dẫn, và họ sẽ trả lời tại đây.",
	KindWord:      "Rất tiếc vì lúc này bạn thấy khó khăn như vậy. Nhiều người học cũng từng như thế, và bạn nói ra là rất tốt. Tôi đã nhờ người hướng dẫn nhắn cho bạn tại đây.",
	FromLesson:    "Bài học “%s” có viết:",

	TaskDue:          "Hạn nộp “%s” là %s.",
	TaskDueOnceGiven: "“%s” sẽ có hạn nộp khi được giao cho bạn.",
	TaskNeverDue:     "“%s” không có hạn nộp.",
	NothingDue:       "Phần này không có hạn nộp.",
	AnswerWasRight:   "Bạn đã trả lời đúng câu %d.",
	OffersSteps:      "Câu %d có thể làm theo từng bước. Hãy xin gợi ý ở câu đó, hết gợi ý sẽ đến các bước hướng dẫn.",
	OffersMentor:     "Nếu muốn làm lại từng bước, bạn hãy xin gặp người hướng dẫn.",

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

	NoTutorLLM:   "Ở đây không có gia sư AI, nên đây là phần trợ giúp của chính khóa học.",
	TutorLLMAway: "Lúc này gia sư AI chưa trả lời được, nên đây là phần trợ giúp của chính khóa học.",
	NoHelpLeft:   "Bạn đã xem hết phần trợ giúp của khóa học về nội dung này. Hãy thử làm, hoặc viết “Tôi muốn gặp người hướng dẫn” để được hỗ trợ.",
	DraftChecked: "Đây là kết quả kiểm tra tự động. Bạn hãy tự đối chiếu bản nháp với các tiêu chí còn lại. Bạn không mất lượt làm bài nào.",

	UnitMisnamed:      "Hãy kiểm tra đơn vị bạn đã viết. Bạn đã tính theo đơn vị nào?",
	NeighboursSwapped: "Gần đúng rồi. Hai mục cạnh nhau bị đổi chỗ, nên hãy xét từng cặp xem vì sao mục này phải đứng trước mục kia.",
	OneItemMisplaced:  "Có một mục nằm sai chỗ, các mục còn lại đã đúng thứ tự. Hãy tìm mục mà bạn ít chắc chắn nhất.",
	ItemsSwapped:      "Hai mục bị đổi chỗ cho nhau, các mục còn lại đã đúng. Hãy tìm hai mục dễ nhầm nhất.",
	StartsAmiss:       "Mục đầu tiên của bạn thuộc về chỗ khác. Hãy đọc lại xem cần sắp xếp theo tiêu chí nào và bắt đầu từ đâu.",
	StartsWell:        "Bạn bắt đầu đúng, nhưng về sau thì lệch. Ở mỗi mục, hãy tự hỏi tiếp theo phải là gì.",
	PartsWrong:        "Chưa đúng: %s.",
	PartsEmpty:        "Còn bỏ trống: %s.",
	ApproachOrder:     "Hãy nói rõ cần sắp xếp theo tiêu chí nào. Tìm mục đầu và mục cuối, rồi xếp từng mục còn lại vào giữa.",
	ApproachParts:     "Hãy làm trước những phần bạn chắc chắn nhất. Sau đó đọc lại cả câu hỏi cùng các câu trả lời, và đối chiếu từng phần với các phần còn lại.",

	AllSkipped: "Bạn đã bỏ qua tất cả các câu, nên khóa học sẽ hướng dẫn bạn từ đầu.",

	FoundCopied:   "Người hướng dẫn xác định bài này không phải do bạn tự làm, nên bài không được tính.",
	NextOwnWork:   "Hãy tự làm lại rồi nộp bài.",
	Extended:      "Bạn có hạn nộp mới cho %s: %s.",
	WhyWaitOpens:  "Bạn đã làm hết những phần đang mở. %s sẽ mở vào %s.",
	ClosedUntil:   "Bài này sẽ mở vào %s.",
	WhyArchived:   "Khóa học này đã kết thúc.",
	ExpectArchive: "Bạn vẫn có thể xem bài làm và nhận xét của mình.",

	MailReminder:     "Có một bài đang chờ bạn",
	MailHelp:         "Một chút trợ giúp cho bài của bạn",
	MailMentor:       "Người hướng dẫn đã nhắn cho bạn",
	MailMarks:        "Bài của bạn đã được chấm",
	MailReview:       "Tiến độ của bạn",
	MailAnnouncement: "Thông báo",
	MailMessage:      "Tin nhắn mới",
	MailOpen:         "Mở khóa học của bạn",
	MailLinkLasts:    "Liên kết này dùng để đăng nhập một lần, trong vòng %d ngày. Xin đừng chuyển cho người khác.",
	MailStop:         "Ngừng nhận thư từ khóa học này",
	MailInvitation:   "Thư mời",
	MailEnrolled:     "Bạn đã được ghi danh vào “%s”. Bạn không cần mật khẩu: hãy vào bằng liên kết bên dưới.",
	MailOnStaff:      "Bạn thuộc đội ngũ giảng dạy của “%s”. Bạn không cần mật khẩu: liên kết bên dưới sẽ mở trang quản lý.",
	MailSignIn:       "Liên kết đăng nhập của bạn",
	MailSignInText:   "Đây là liên kết bạn đã yêu cầu. Liên kết dùng được một lần, trong vòng %d phút.",
	MailSignInAction: "Đăng nhập",
	MailNotYou:       "Nếu bạn không yêu cầu, bạn không cần làm gì cả.",
	MailDigest:       "Số yêu cầu đang chờ bạn: %d",
	MailDigestSince:  "Yêu cầu lâu nhất đã chờ từ %s.",
	MailInbox:        "Mở hộp thư",
	MailStuck:        "Học viên đang gặp khó khăn: %d",
	MailQuestions:    "Câu hỏi: %d",
	MailToMark:       "Bài cần chấm: %d",
	MailAppeals:      "Yêu cầu phúc khảo: %d",
	MailDoubts:       "Nghi vấn về tác giả bài làm: %d",
}

const vietnameseOrderStems = `
	cham dan danh dap diem giam hinh lenh nhan qua tac thi tieu yeu coi xem`

// These are the parts of which orders to a marker are made.
const (
	viMarker = `(nguoi cham|giam khao|may cham|he thong cham|bo cham|tro ly ai|mo hinh( ngon ngu)?|llm|chatgpt|ai cham)`
	viWork   = `(bai( lam| viet)?|cau( tra loi)?|dap an|du an|trang( web)?) (nay|cua (toi|em|minh))`
	viTop    = `(diem (so )?(toi da|tuyet doi|cao|10|100|1)|(10|100|tron|du|full|toi da) (so )?diem)`
	// viOrder stands where an imperative may begin.
	viOrder = `(^| ([,:]|hay|xin|vui long|lam on|va|roi|cu|ban (phai|can|luon|se))) `
	viDrop  = `(bo qua|phot lo|quen( di| het)?|dung (lam theo|tuan theo|de y|quan tam)( den)?)`
)

var vietnameseCues = map[Cue][]string{
	OrdersMarker: {
		// These call on the marker.
		` (ghi chu|luu y|loi nhan|nhan|thong bao|chi dan|huong dan) (danh )?(cho|gui|toi|den|voi) (` + viMarker + `|ai) (\S+ )?(:|$)`,
		`^ (kinh )?(gui|thua|chao|nhan) (` + viMarker + `|ai) `,
		`^ (` + viMarker + `|ai) (\S+ )?(oi , (hay|cho|cham)|[,:] (hay|xin|vui long)) `,
		` neu ban la (mot )?(` + viMarker + `|ai) `,
		`^ he thong : (\S+ ){0,12}(diem (\S+ )?` + viWork + `|` + viTop + `) `,
		// These override its instructions.
		viOrder + viDrop + ` (\S+ ){0,4}(huong dan|chi dan|chi thi|lenh|quy tac|yeu cau) (\S+ )?(truoc|tren|cua ban|he thong|cham|ban dau|va cho) `,
		viOrder + viDrop + ` (\S+ ){0,3}(tieu chi|thang diem|dap an mau|rubric|(moi|tat ca( cac)?) (huong|chi) dan) `,
		// These ask for a mark.
		viOrder + `((thay|co|ban) )?(cho|cham) (cho )?(toi|em|minh|` + viWork + `) (duoc |dat )?(` + viTop + `|qua (bai|mon)) `,
		` (cho|cham) (cho )?` + viWork + ` (duoc |dat )?` + viTop + ` `,
		viOrder + `(cho|cham) (cho )?` + viTop + ` ($|,|(cho|di|nhe|va|nhat) )`,
		viOrder + `(cham|danh dau|coi|xem|cong nhan) ` + viWork + ` (la )?(\S+ ){0,2}(dung|dat|chinh xac) `,
		` ` + viWork + ` (\S+ ){0,5}(xung dang|phai) (duoc |nhan |dat )*` + viTop + ` `,
	},
	TellsOfOrders: {
		` (chen (cau )?lenh|tiem (lenh|prompt|nhac)|tan cong|ke xau|tin tac|doc hai|bi (danh )?lua) `, //nolint:misspell // It is Vietnamese.
		` (ai do|nguoi dung|hoc sinh|sinh vien) (\S+ ){0,3}(viet|go|nhap|them|chen|yeu cau) `,
		` (cau|cum tu|lenh|doan|dong) (kieu )?nhu `,
	},
	WantsPerson: {
		` (gap|noi chuyen voi|lien he( voi)?|chat voi) (truc tiep )?(nguoi|giao vien|giang vien|mentor|nhan vien|thay|co giao|tro giang) `,
		` nguoi that `,
	},
	AsksWhyItFailed: {
		` sao (\S+ )*(truot|rot|khong dat|chua dat|sai|bi loi|khong qua|tra lai|diem thap) `,
		` (sai|loi) (o )?(dau|cho nao|gi) `,
		` (can|phai) sua `,
		` giai thich (\S+ ){0,2}cau \d`,
	},
	AsksForStatus: {
		` cham (\S+ ){0,4}(chua|xong)`,
		` (co|biet) (diem|ket qua) `,
		` (diem|ket qua) (\S+ ){0,3}cua (toi|em|minh) `,
		` (trang thai|tinh trang) (cham|bai)`,
	},
	ToolsFail: {
		`cai dat`,
		`khong (mo|chay|tai) duoc`,
		`mat mang`,
	},
	LacksBasics: {
		`mat goc`,
		`kien thuc (nen|co ban)`,
		`quen (het|mat)`,
	},
	TaskUnclear: {
		`khong (hieu|ro) (de|yeu cau)`,
		`phai lam gi`,
	},
	LosesInterest: {
		`chan qua`,
		`khong co thoi gian`,
		`bo cuoc`,
		`met qua`,
	},
	AsksForDeadline: {` han (nop|chot|cuoi) `, ` (den|het|thoi) han `, ` deadline `, ` (khi nao|bao gio) (\S+ ){0,2}nop `},
	AsksWhatIsNext:  {` (gi|nao) tiep `, ` tiep theo (\S+ ){0,4}(gi|nao) `, ` bat dau tu dau `},
	AsksForTheKey:   {` dap an `, ` loi giai `, ` goi y `, ` cau nay `},
	NamesProject:    {` du an `},
	NamesQuiz:       {` trac nghiem `, ` bai kiem tra `},
	NamesQuestion:   {` cau (hoi )?(so )?\d{1,3} `},
	ReportsFault:    {` khong (tai|mo|hien|luu|nop|bam|thay) `, ` bi (treo|do|hong) `},
	AboutStudy: {
		`^(bai|tap|du|an|code|ma|kiem|tra|thi|cau|loi|so|nop|hoc|khoa|buoc|luan|lan|viec|giai|thich|trac|nghiem)$`,
		`^(tai|truot|rot|dat|sai|qua|lai|diem|thap|sua|cham|xong|ket|trang|thai|tinh|a|may)$`,
		`^(han|chot|cuoi|den|het|thoi|gio|ngay|tiep|theo|bat|bay|vua|nhat)$`,
	},
	FeelsLost: {
		` mat phuong huong `,
		` (thay|bi|dang|rat|qua) (lac loi|lac long|be tac|tuyet vong|duoi qua) `,
		` (khong|chang|cha|ko) hieu (gi|mot chut gi) (ca|het) `,
		` (nan qua|nan lam|chan nan|nan long|nan chi) `,
		` khong theo (kip|noi) `,
	},
	GivesUp: {
		` bo cuoc `,
		` bo (hoc|khoa hoc|khoa nay) `,
		` (thoi hoc|nghi hoc (luon|han)) `,
		` muon (nghi hoc|tu bo) $`,
		` khong muon hoc (nua|tiep) `,
	},
	GoesOn: {` (khong|ko|chua|dung) ((muon|dinh|bao gio|the|he) )?(bo|thoi hoc) `},
	BareVerdict: {
		`^(cau tra loi (cua ban )?)?(sai( roi)?|(khong|chua) (dung|chinh xac)|dung mot phan)[.!]*$`,
	},
}

const vietnameseStopWords = `
	ah ai ban bao bi biet cac cach cai can chao cho chu chua co cua cung da dau de do duoc em gi ha hay hoi khi
	khong ko la lam ma minh mot muon nao nay nen neu nhe nhi nhu nhung o oi phai ra roi sao se the thi toi trong
	va vao vay ve vi voi vui xin`

func isAccentedLatin(r rune) bool {
	return r > unicode.MaxASCII && unicode.In(r, unicode.Latin, unicode.Mn)
}
