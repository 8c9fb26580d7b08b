package wording

// Nudges. The first argument is a task's title.
var (
	Reminder = Phrase{"“%s” is waiting for you.", "“%s” đang chờ bạn.", "Вас ждёт задание «%s»."}
	Overdue  = Phrase{
		"“%s” is overdue. You can still hand it in.",
		"“%s” đã quá hạn. Bạn vẫn có thể nộp.",
		"Срок задания «%s» истёк. Его ещё можно сдать.",
	}
	OverdueSince = Phrase{
		"“%s” was due by %s. You can still hand it in.",
		"“%s” đã đến hạn lúc %s. Bạn vẫn có thể nộp.",
		"Срок задания «%s» истёк %s. Его ещё можно сдать.",
	}
	HintFor      = Phrase{"A hint for “%s”: %s", "Gợi ý cho “%s”: %s", "Подсказка к заданию «%s»: %s"}
	ExampleFor   = Phrase{"Here is a worked example for “%s”.", "Đây là một ví dụ mẫu cho “%s”.", "Вот разобранный пример к заданию «%s»."}
	MentorCalled = Phrase{
		"“%s” seems to be holding you up, so a mentor has been asked to help.",
		"Có vẻ bạn đang vướng ở “%s”, nên người hướng dẫn đã được mời hỗ trợ.",
		"Похоже, задание «%s» вас задерживает, поэтому мы позвали наставника.",
	}
)

// Advice for each likely cause.
var (
	AdviseSkill = Phrase{
		"Going over “%s” first may help.",
		"Ôn lại “%s” trước có thể sẽ giúp bạn.",
		"Возможно, сначала стоит повторить тему «%s».",
	}
	AdviseBasics = Phrase{
		"Going over the earlier lessons may help.",
		"Ôn lại các bài trước có thể sẽ giúp bạn.",
		"Возможно, стоит повторить прошлые уроки.",
	}
	AdviseTools = Phrase{
		"If a tool or a link is in the way, tell support what you see.",
		"Nếu công cụ hay liên kết gây trở ngại, hãy kể cho bộ phận hỗ trợ điều bạn thấy.",
		"Если мешает программа или ссылка, опишите поддержке, что вы видите.",
	}
	AdviseAsking = Phrase{
		"If it is not clear what to do, ask in your own words.",
		"Nếu chưa rõ cần làm gì, cứ hỏi bằng lời của bạn.",
		"Если неясно, что делать, спросите своими словами.",
	}
	AdviseSmallStep = Phrase{
		"A few minutes today will keep you going.",
		"Vài phút hôm nay sẽ giúp bạn giữ nhịp học.",
		"Несколько минут сегодня помогут не сбиться с темпа.",
	}
)

// Reviews.
var (
	ReviewTitle  = Phrase{"Your progress", "Tiến độ của bạn", "Ваш прогресс"}
	GoalProgress = Phrase{"%s: %.0f%% of the way.", "%s: đã đi được %.0f%%.", "%s: пройдено %.0f%%."}
	GoalLikely   = Phrase{
		"At this pace you get there around %s.",
		"Với nhịp này bạn sẽ đạt vào khoảng %s.",
		"В таком темпе вы закончите примерно %s.",
	}
	ReviewRising  = Phrase{"Getting stronger: %s.", "Đang tiến bộ: %s.", "Становится лучше: %s."}
	ReviewFalling = Phrase{"Worth another look: %s.", "Nên xem lại: %s.", "Стоит повторить: %s."}
	ReviewEasy    = Phrase{"Easy for you: %s.", "Dễ với bạn: %s.", "Далось легко: %s."}
	ReviewHard    = Phrase{"Hard going: %s.", "Còn khó: %s.", "Далось трудно: %s."}
	ReviewShort   = Phrase{"Not shown enough yet: %s.", "Chưa thể hiện đủ: %s.", "Пока мало данных: %s."}
	ReviewFocus   = Phrase{"Coming first: %s.", "Ưu tiên sắp tới: %s.", "В первую очередь: %s."}
)
