package wording

// Why a task was chosen. The argument, if any, is a skill's title.
var (
	WhyDiagnose = Phrase{
		"A few questions show where you are, so that you start in the right place.",
		"Vài câu hỏi sẽ cho biết bạn đang ở đâu, để bạn bắt đầu đúng chỗ.",
		"Несколько вопросов покажут ваш уровень, чтобы начать с нужного места.",
	}
	WhyPlace = Phrase{
		"You may know “%s” already. Answer these well and you skip its lesson.",
		"Có thể bạn đã biết “%s”. Hãy trả lời tốt các câu này để bỏ qua bài học.",
		"Возможно, тема «%s» вам уже знакома. Ответьте верно, и урок можно будет пропустить.",
	}
	WhyLearn = Phrase{
		"This lesson teaches “%s”, which your goal needs.",
		"Bài học này dạy “%s”, điều mà mục tiêu của bạn cần.",
		"Этот урок посвящён навыку «%s», который нужен для вашей цели.",
	}
	WhyShow = Phrase{
		"This task lets you show what you can do in “%s”.",
		"Bài này giúp bạn thể hiện khả năng về “%s”.",
		"В этом задании вы сможете показать навык «%s».",
	}
	WhyRedo = Phrase{
		"Your last try did not pass yet. Use the feedback and try again.",
		"Lần làm trước chưa đạt. Hãy đọc nhận xét và thử lại.",
		"Прошлая попытка пока не зачтена. Прочитайте отзыв и попробуйте снова.",
	}
	WhyUnlock = Phrase{
		"This task comes before others that you need.",
		"Bài này cần làm trước những bài khác mà bạn cần.",
		"Это задание открывает другие, которые вам нужны.",
	}
	WhyFinish = Phrase{
		"Your goal needs this task.",
		"Mục tiêu của bạn cần bài này.",
		"Это задание нужно для вашей цели.",
	}
	WhyPractise = Phrase{
		"A few more questions will make your level in “%s” clear.",
		"Thêm vài câu hỏi sẽ làm rõ trình độ của bạn về “%s”.",
		"Ещё несколько вопросов прояснят ваш уровень в навыке «%s».",
	}
	WhyRefresh = Phrase{
		"It has been a while since you practised “%s”.",
		"Đã lâu bạn chưa luyện “%s”.",
		"Вы давно не тренировали навык «%s».",
	}
	WhyProbe = Phrase{
		"A short check will show how you think about “%s”.",
		"Một bài kiểm tra ngắn sẽ cho thấy bạn hiểu “%s” thế nào.",
		"Короткая проверка покажет, как вы понимаете тему «%s».",
	}
	WhyRemedy = Phrase{
		"Your answers show a snag in “%s”, and this task clears it up.",
		"Câu trả lời cho thấy bạn còn vướng ở “%s”, và bài này sẽ giúp bạn gỡ.",
		"Ответы показывают трудность в теме «%s», и это задание поможет разобраться.",
	}
	WhyExplain = Phrase{
		"Explaining your own work shows what you learnt from it.",
		"Giải thích bài làm của mình sẽ cho thấy bạn đã học được gì.",
		"Объяснив свою работу, вы покажете, чему научились.",
	}
	WhyChosen = Phrase{"You chose this task.", "Bạn đã chọn bài này.", "Вы выбрали это задание."}
)

// Why there is no task.
var (
	WhyWaitFresh = Phrase{
		"You have done all that helps for now. Questions count again after a break, from %s.",
		"Bạn đã làm hết những gì có ích lúc này. Các câu hỏi sẽ được tính lại sau khi nghỉ, từ %s.",
		"Пока вы сделали всё, что полезно. После перерыва вопросы снова будут засчитываться, с %s.",
	}
	WhyWaitGrade = Phrase{
		"Your work is being marked, and the next step depends on it.",
		"Bài của bạn đang được chấm, và bước tiếp theo tùy vào kết quả.",
		"Ваша работа на проверке, и следующий шаг зависит от результата.",
	}
	WhyMentor = Phrase{
		"The course has nothing more that would help right now, so a mentor has been asked to step in.",
		"Hiện khóa học không còn gì giúp thêm được, nên người hướng dẫn đã được mời hỗ trợ bạn.",
		"Сейчас в курсе нет ничего, что помогло бы дальше, поэтому мы позвали наставника.",
	}
	WhyDone = Phrase{"You have met your goals.", "Bạn đã đạt các mục tiêu.", "Вы достигли своих целей."}
)

// What is expected to come of an action.
var (
	ExpectPicture = Phrase{
		"A first picture of your skills. It cannot be failed.",
		"Bức tranh ban đầu về kỹ năng của bạn. Bài này không có trượt.",
		"Первое представление о ваших навыках. Провалить его нельзя.",
	}
	ExpectReady = Phrase{
		"You are ready for the next questions.",
		"Bạn sẵn sàng cho các câu hỏi tiếp theo.",
		"Вы будете готовы к следующим вопросам.",
	}
	ExpectScore = Phrase{
		"New evidence of what you can do, with a score of about %.0f%%.",
		"Bằng chứng mới về khả năng của bạn, với điểm khoảng %.0f%%.",
		"Новое подтверждение ваших навыков, с результатом около %.0f%%.",
	}
	ExpectTask   = Phrase{"A next task follows.", "Sau đó sẽ có bài tiếp theo.", "Затем появится следующее задание."}
	ExpectMentor = Phrase{"A mentor writes to you.", "Người hướng dẫn sẽ nhắn cho bạn.", "Наставник напишет вам."}
	ExpectRest   = Phrase{"Nothing more is asked of you.", "Bạn không cần làm thêm gì.", "Больше ничего делать не нужно."}
)

// Messages about tasks, and the titles of the agent's own.
var (
	Assigned = Phrase{"Next: %s. %s", "Tiếp theo: %s. %s", "Дальше: %s. %s"}
	DueBy    = Phrase{"It is due by %s.", "Hạn nộp: %s.", "Срок сдачи: %s."}
	Finished = Phrase{
		"Congratulations! You have met your goals in “%s”.",
		"Chúc mừng! Bạn đã đạt các mục tiêu trong khóa “%s”.",
		"Поздравляем! Вы достигли своих целей в курсе «%s».",
	}
	Contact = Phrase{
		"You can also reach a person here: %s",
		"Bạn cũng có thể liên hệ trực tiếp: %s",
		"Связаться с человеком можно и так: %s",
	}

	PracticeTitle = Phrase{"Practice: %s", "Luyện tập: %s", "Практика: %s"}
	ProbeTitle    = Phrase{"Quick check: %s", "Kiểm tra nhanh: %s", "Быстрая проверка: %s"}
	ExplainTitle  = Phrase{"Explain your work: %s", "Giải thích bài làm: %s", "Объясните свою работу: %s"}
	ExplainPrompt = Phrase{
		"In your own words, how did you make this part of your project, and why does it work? %s",
		"Bằng lời của bạn, bạn đã làm phần này của dự án thế nào, và vì sao nó đúng? %s",
		"Расскажите своими словами, как вы сделали эту часть проекта и почему она работает. %s",
	}
	GeneralHint = Phrase{
		"Read the task again slowly, note what is given and what is asked, and try a simpler case first.",
		"Hãy đọc lại đề thật chậm, ghi ra điều đã cho và điều cần tìm, rồi thử một trường hợp đơn giản hơn trước.",
		"Медленно перечитайте задание, отметьте, что дано и что нужно найти, и сначала попробуйте случай попроще.",
	}
)
