package wording

import "maps"

// These say why a task cannot be started, and what opens it.
const (
	ClosedMarking     Phrase = "ClosedMarking"
	ClosedLocked      Phrase = "ClosedLocked"      // the tasks to pass
	ClosedResting     Phrase = "ClosedResting"     // a time
	ClosedUntilLesson Phrase = "ClosedUntilLesson" // a lesson, a time
)

// These say why a task was chosen, or why there is none.
const (
	WhyOpens          Phrase = "WhyOpens" // a later task
	WhySound          Phrase = "WhySound"
	WhyBasics         Phrase = "WhyBasics"    // a skill, the task that was sent back
	WhyStudy          Phrase = "WhyStudy"     // a skill
	WhyGuided         Phrase = "WhyGuided"    // a skill
	WhyAnotherGo      Phrase = "WhyAnotherGo" // a skill
	WhyShared         Phrase = "WhyShared"
	WhyMentorAttempts Phrase = "WhyMentorAttempts"
	WhyMentorStalled  Phrase = "WhyMentorStalled"
	ExpectPractice    Phrase = "ExpectPractice"
)

// These are in the tasks that the agent makes up.
const (
	SharedTitle  Phrase = "SharedTitle" // the title that the quiz would have alone
	StudyTitle   Phrase = "StudyTitle"  // a skill
	StudyMixUp   Phrase = "StudyMixUp"
	StudyExample Phrase = "StudyExample"
)

func init() {
	maps.Copy(languageOf("en").phrases, map[Phrase]string{
		WhyOpens:          "You need this to open %s.",
		WhySound:          "You have shown the skills that this task needs, so it is time to put them to use.",
		WhyBasics:         "Go over “%s” first, since %s builds on it.",
		WhyStudy:          "Your answers show a snag in “%s”, so here is another way to look at it.",
		WhyGuided:         "“%s” is giving you trouble, so take these questions slowly. Ask for a hint whenever you need one.",
		WhyAnotherGo:      "Here is another go at “%s”, with something that you have not seen yet. It is for practice, and your level can rise after a break.",
		WhyShared:         "The quiz also checks other skills that you have worked on.",
		WhyMentorAttempts: "You have used all your attempts for now, so a mentor has been asked to help you.",
		WhyMentorStalled:  "The last tasks have not moved you on, so a mentor has been asked to help you.",
		ExpectPractice:    "You see how questions of this kind are solved.",
		SharedTitle:       "%s, and more",
		StudyTitle:        "Another look: %s",
		StudyMixUp:        "An easy thing to mix up",
		StudyExample:      "A worked example",
		WhyRemedy:         "Your answers show a snag in “%s”, and this task goes over it.",

		ClosedMarking:     "Your work is being marked. You can hand it in again once it has its mark.",
		ClosedLocked:      "This opens once you have finished %s.",
		ClosedResting:     "You have used all your attempts. They come back on %s, or sooner if a mentor writes to you.",
		ClosedUntilLesson: "You have used all your attempts. They come back when you read %s, or else on %s.",
	})
	maps.Copy(languageOf("ru").phrases, map[Phrase]string{
		WhyOpens:          "Это нужно, чтобы открыть задание %s.",
		WhySound:          "Вы показали навыки, нужные для этого задания. Пора их применить.",
		WhyBasics:         "Сначала повторите тему «%s»: на ней строится задание %s.",
		WhyStudy:          "Ответы показывают трудность в теме «%s», поэтому посмотрим на неё с другой стороны.",
		WhyGuided:         "Тема «%s» пока даётся трудно, поэтому не спешите. Просите подсказку, когда она нужна.",
		WhyAnotherGo:      "Вот ещё одна попытка по теме «%s», с тем, чего вы ещё не видели. Это тренировка: уровень сможет вырасти после перерыва.",
		WhyShared:         "Заодно тест проверит другие навыки, над которыми вы работали.",
		WhyMentorAttempts: "Попытки пока закончились, поэтому мы попросили наставника помочь вам.",
		WhyMentorStalled:  "Последние задания не помогли продвинуться, поэтому мы попросили наставника помочь вам.",
		ExpectPractice:    "Вы разберётесь, как решать такие вопросы.",
		SharedTitle:       "%s и не только",
		StudyTitle:        "Ещё один взгляд: %s",
		StudyMixUp:        "Здесь легко запутаться",
		StudyExample:      "Разобранный пример",

		ClosedMarking:     "Ваша работа на проверке. Сдать её снова можно будет после оценки.",
		ClosedLocked:      "Откроется, когда вы пройдёте %s.",
		ClosedResting:     "Вы использовали все попытки. Они вернутся %s или раньше, если вам напишет наставник.",
		ClosedUntilLesson: "Вы использовали все попытки. Они вернутся, когда вы прочитаете %s, а иначе — %s.",
	})
	maps.Copy(languageOf("vi").phrases, map[Phrase]string{
		WhyOpens:          "Bạn cần làm bài này để mở %s.",
		WhySound:          "Bạn đã thể hiện được các kỹ năng mà bài này cần, nên đã đến lúc vận dụng chúng.",
		WhyBasics:         "Hãy ôn lại “%s” trước, vì %s dựa trên phần này.",
		WhyStudy:          "Câu trả lời cho thấy bạn còn vướng ở “%s”, nên đây là một cách nhìn khác.",
		WhyGuided:         "Bạn đang gặp khó ở “%s”, nên hãy làm các câu này thật chậm. Cứ xin gợi ý khi cần.",
		WhyAnotherGo:      "Hãy thử lại “%s” với câu mà bạn chưa gặp. Bài này để luyện tập, và trình độ của bạn có thể tăng sau khi nghỉ.",
		WhyShared:         "Bài này cũng kiểm tra những kỹ năng khác mà bạn đã học.",
		WhyMentorAttempts: "Hiện bạn đã dùng hết lượt làm bài, nên người hướng dẫn đã được mời hỗ trợ bạn.",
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
	})
}
