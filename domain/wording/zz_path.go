package wording

import "maps"

// These say why a task cannot be started, and what opens it.
const (
	ClosedMarking     Phrase = "ClosedMarking"
	ClosedLocked      Phrase = "ClosedLocked"      // the tasks to pass
	ClosedResting     Phrase = "ClosedResting"     // a time
	ClosedUntilLesson Phrase = "ClosedUntilLesson" // a lesson, a time
)

func init() {
	maps.Copy(languageOf("en").phrases, map[Phrase]string{
		ClosedMarking:     "Your work is being marked. You can hand it in again once it has its mark.",
		ClosedLocked:      "This opens once you have finished %s.",
		ClosedResting:     "You have used all your attempts. They come back on %s, or sooner if a mentor writes to you.",
		ClosedUntilLesson: "You have used all your attempts. They come back when you read %s, or else on %s.",
	})
	maps.Copy(languageOf("ru").phrases, map[Phrase]string{
		ClosedMarking:     "Ваша работа на проверке. Сдать её снова можно будет после оценки.",
		ClosedLocked:      "Откроется, когда вы пройдёте %s.",
		ClosedResting:     "Вы использовали все попытки. Они вернутся %s или раньше, если вам напишет наставник.",
		ClosedUntilLesson: "Вы использовали все попытки. Они вернутся, когда вы прочитаете %s, а иначе — %s.",
	})
	maps.Copy(languageOf("vi").phrases, map[Phrase]string{
		ClosedMarking:     "Bài của bạn đang được chấm. Bạn có thể nộp lại sau khi có điểm.",
		ClosedLocked:      "Bài này sẽ mở khi bạn hoàn thành %s.",
		ClosedResting:     "Bạn đã dùng hết lượt làm bài. Bạn sẽ có lượt mới vào %s, hoặc sớm hơn nếu người hướng dẫn nhắn cho bạn.",
		ClosedUntilLesson: "Bạn đã dùng hết lượt làm bài. Bạn sẽ có lượt mới khi đọc xong %s, nếu không thì vào %s.",
	})
}
