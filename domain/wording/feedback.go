package wording

// What went well.
var (
	AllRight    = Phrase{"Every answer is right.", "Tất cả câu trả lời đều đúng.", "Все ответы верны."}
	SomeRight   = Phrase{"Right answers: %d of %d.", "Số câu đúng: %d trên %d.", "Верных ответов: %d из %d."}
	CriteriaMet = Phrase{"Criteria met: %d of %d.", "Số tiêu chí đạt: %d trên %d.", "Выполнено критериев: %d из %d."}
	GoodAttempt = Phrase{
		"You had a go, and that shows what to work on.",
		"Bạn đã thử sức, nhờ vậy ta biết cần luyện gì.",
		"Вы попробовали, и теперь видно, над чем поработать.",
	}
	MendedIssues = Phrase{
		"Points mended since last time: %d.",
		"Số điểm đã sửa được so với lần trước: %d.",
		"Исправлено замечаний с прошлого раза: %d.",
	}
)

// What is missing.
var (
	QuestionName = Phrase{"Question %d", "Câu %d", "Вопрос %d"}
	WrongAnswer  = Phrase{
		"this is not right yet. Work through it again step by step.",
		"chưa đúng. Hãy làm lại từng bước.",
		"пока неверно. Разберите его ещё раз по шагам.",
	}
	PartlyRight = Phrase{
		"this is partly right. Check each part again.",
		"mới đúng một phần. Hãy kiểm tra lại từng phần.",
		"верно лишь отчасти. Проверьте каждую часть.",
	}
	NoAnswer = Phrase{
		"there is no answer, so we cannot tell what you know.",
		"chưa có câu trả lời, nên chưa thể biết bạn hiểu đến đâu.",
		"ответа нет, поэтому неясно, что вы знаете.",
	}
	NotShown = Phrase{
		"your work does not show this yet.",
		"bài làm của bạn chưa thể hiện điều này.",
		"в вашей работе этого пока не видно.",
	}
	TooFewMatches = Phrase{
		"%d found, %d needed.",
		"có %d, cần %d.",
		"найдено %d, нужно %d.",
	}
	TooFewWords = Phrase{"words: %d found, %d needed.", "số từ: có %d, cần %d.", "слов: найдено %d, нужно %d."}
)

// Why a link did not open. The argument names the link.
var (
	LinkNotFound = Phrase{
		"The link %s leads to no page. Check its spelling, and that the work is published and public.",
		"Liên kết %s không dẫn đến trang nào. Hãy kiểm tra chính tả và bảo đảm bài đã được đăng công khai.",
		"Ссылка %s никуда не ведёт. Проверьте адрес и то, что работа опубликована и открыта для всех.",
	}
	LinkNotPublic = Phrase{
		"The link %s does not open for everyone. Make it public, and try it in a private window.",
		"Liên kết %s không mở được với mọi người. Hãy để chế độ công khai và thử trong cửa sổ ẩn danh.",
		"Ссылка %s открывается не для всех. Сделайте её общедоступной и проверьте в приватном окне.",
	}
	LinkPrivateHost = Phrase{
		"The link %s does not lead to a public website. Publish your work and send its public address.",
		"Liên kết %s không dẫn đến trang web công khai. Hãy đăng bài lên mạng và gửi địa chỉ công khai.",
		"Ссылка %s не ведёт на общедоступный сайт. Опубликуйте работу и пришлите её публичный адрес.",
	}
	LinkRedirects = Phrase{
		"The link %s keeps redirecting and never reaches a page.",
		"Liên kết %s chuyển hướng liên tục mà không đến được trang nào.",
		"Ссылка %s всё время перенаправляет и не доходит до страницы.",
	}
	LinkTooLarge = Phrase{
		"The page at %s is too large to check. Move pictures and other data into files of their own.",
		"Trang tại %s quá lớn để kiểm tra. Hãy tách hình ảnh và dữ liệu ra các tệp riêng.",
		"Страница %s слишком велика для проверки. Вынесите картинки и другие данные в отдельные файлы.",
	}
	LinkNoAnswer = Phrase{
		"The site at %s did not answer after several tries. Check that it is running.",
		"Trang tại %s không phản hồi sau nhiều lần thử. Hãy kiểm tra xem trang có đang chạy không.",
		"Сайт %s не ответил после нескольких попыток. Проверьте, что он работает.",
	}
)

// Why it matters, and what to do next.
var (
	WhyItMatters = Phrase{
		"This matters for “%s”, which later work builds on.",
		"Điều này quan trọng cho “%s”, nền tảng của các bài sau.",
		"Это важно для навыка «%s», на котором строится дальнейшая работа.",
	}
	WhyLinksMatter = Phrase{
		"Work can be marked only if anyone can open it. This used up no attempt.",
		"Bài chỉ được chấm khi ai cũng mở được. Lần này không bị tính là một lượt.",
		"Работу можно проверить, только если она открывается у всех. Попытка не потрачена.",
	}
	NextGoOn   = Phrase{"Go on to your next step.", "Hãy chuyển sang bước tiếp theo.", "Переходите к следующему шагу."}
	NextRevise = Phrase{
		"Mend these points and try again.",
		"Hãy sửa những điểm này rồi thử lại.",
		"Исправьте замечания и попробуйте снова.",
	}
	NextRemediate = Phrase{
		"Go over the basics first, then come back to this.",
		"Hãy ôn lại kiến thức nền trước, rồi quay lại bài này.",
		"Сначала повторите основы, а потом вернитесь к этому заданию.",
	}
	ReachPassMark = Phrase{"A score of %.0f%% or more.", "Đạt từ %.0f%% trở lên.", "Результат не ниже %.0f%%."}
	LinksOpen     = Phrase{"Every link opens for anyone.", "Mọi liên kết đều mở được với bất kỳ ai.", "Все ссылки открываются у всех."}
	MarkChanged   = Phrase{"Your mark was looked at again.", "Điểm của bạn đã được xem xét lại.", "Ваша оценка пересмотрена."}
)

// Why a mark has changed. The argument is the question's number.
var (
	KeyCorrected = Phrase{
		"We had a mistake in the key to question %d, and have marked your answer again.",
		"Đáp án của câu %d có sai sót, nên chúng tôi đã chấm lại câu trả lời của bạn.",
		"В ключе к вопросу %d была ошибка, поэтому мы проверили ваш ответ заново.",
	}
	QuestionWithdrawn = Phrase{
		"Question %d has been withdrawn, and you have full marks for it.",
		"Câu %d đã được hủy, và bạn được trọn điểm câu này.",
		"Вопрос %d снят, и за него начислен полный балл.",
	}
)
