package wording

import "maps"

// What is said of copied work, of dates, and of a course that is put away.
const (
	FoundCopied   Phrase = "foundCopied"
	NextOwnWork   Phrase = "nextOwnWork"
	Extended      Phrase = "extended"     // a task's title, its new deadline
	WhyWaitOpens  Phrase = "whyWaitOpens" // a task's title, when it opens
	ClosedUntil   Phrase = "closedUntil"  // when it opens
	WhyArchived   Phrase = "whyArchived"
	ExpectArchive Phrase = "expectArchive"
)

func init() {
	maps.Copy(languageOf("en").phrases, map[Phrase]string{
		FoundCopied:   "A mentor has found that this is not your own work, so it does not count.",
		NextOwnWork:   "Do it again by yourself, and hand it in.",
		Extended:      "You have a new deadline for %s: %s.",
		WhyWaitOpens:  "You have done all that is open. %s opens on %s.",
		ClosedUntil:   "It opens on %s.",
		WhyArchived:   "This course has ended.",
		ExpectArchive: "You can still read your work and its feedback.",
	})
	maps.Copy(languageOf("vi").phrases, map[Phrase]string{
		FoundCopied:   "Người hướng dẫn xác định bài này không phải do bạn tự làm, nên bài không được tính.",
		NextOwnWork:   "Hãy tự làm lại rồi nộp bài.",
		Extended:      "Bạn có hạn nộp mới cho %s: %s.",
		WhyWaitOpens:  "Bạn đã làm hết những phần đang mở. %s sẽ mở vào %s.",
		ClosedUntil:   "Bài này sẽ mở vào %s.",
		WhyArchived:   "Khóa học này đã kết thúc.",
		ExpectArchive: "Bạn vẫn có thể xem bài làm và nhận xét của mình.",
	})
	maps.Copy(languageOf("ru").phrases, map[Phrase]string{
		FoundCopied:   "Наставник установил, что работа выполнена не вами, поэтому она не засчитывается.",
		NextOwnWork:   "Выполните её самостоятельно и сдайте снова.",
		Extended:      "У вас новый срок для задания %s: %s.",
		WhyWaitOpens:  "Вы сделали всё, что уже открыто. Задание %s откроется %s.",
		ClosedUntil:   "Задание откроется %s.",
		WhyArchived:   "Этот курс завершён.",
		ExpectArchive: "Вы по-прежнему можете читать свои работы и отзывы на них.",
	})
}
