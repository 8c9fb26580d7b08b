package wording

// Support's own replies.
var (
	Escalated = Phrase{
		"I have passed your question to a mentor, who will reply here.",
		"Câu hỏi của bạn đã được chuyển cho người hướng dẫn, và họ sẽ trả lời tại đây.",
		"Ваш вопрос передан наставнику, он ответит здесь.",
	}
	NoSpoilers = Phrase{
		"Answering that would give away part of your task. Ask for a hint there instead.",
		"Trả lời câu này sẽ làm lộ một phần đáp án. Bạn hãy xin gợi ý ngay trong bài.",
		"Ответ раскрыл бы часть вашего задания. Лучше попросите в нём подсказку.",
	}
)

// Where grading stands. The first argument is a task's title.
var (
	NothingHandedIn  = Phrase{"You have not handed anything in yet.", "Bạn chưa nộp bài nào.", "Вы пока ничего не сдавали."}
	StatusMarking    = Phrase{"“%s” is pending: it is being marked now.", "“%s” đang được chấm.", "Работа «%s» сейчас проверяется."}
	StatusWithMentor = Phrase{
		"“%s” is pending: it is waiting for a mentor to mark it.",
		"“%s” đang chờ người hướng dẫn chấm.",
		"Работа «%s» ждёт проверки наставником.",
	}
	StatusPassed = Phrase{
		"“%s” is marked, and passed with %.0f%%.",
		"“%s” đã được chấm và đạt với %.0f%%.",
		"Работа «%s» проверена и зачтена, результат %.0f%%.",
	}
	StatusNotPassed = Phrase{
		"“%s” is marked, and at %.0f%% has not passed yet.",
		"“%s” đã được chấm, được %.0f%% và chưa đạt.",
		"Работа «%s» проверена, результат %.0f%%, пока не зачтена.",
	}
	StatusVoid = Phrase{"“%s” could not be marked.", "“%s” chưa thể chấm được.", "Работу «%s» не удалось проверить."}
)
