package wording

// Nudges.
var (
	Reminder = Phrase{
		"“%s” is waiting for you. A few minutes today will keep you going.",
		"“%s” đang chờ bạn. Vài phút hôm nay sẽ giúp bạn giữ nhịp học.",
		"Вас ждёт задание «%s». Несколько минут сегодня помогут не сбиться с темпа.",
	}
	Overdue = Phrase{
		"“%s” was due by %s. You can still hand it in.",
		"“%s” đã đến hạn lúc %s. Bạn vẫn có thể nộp.",
		"Срок задания «%s» истёк %s. Его ещё можно сдать.",
	}
)
