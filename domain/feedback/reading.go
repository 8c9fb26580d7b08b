package feedback

import (
	"maps"
	"slices"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/lesson"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// reading is a place in a lesson, with the words that send a learner there. It is zero if there is none.
type reading struct {
	place *record.LessonPlace
	text  string
	// isQuoted is set if the words hold a passage, and do not only name the lesson.
	isQuoted bool
}

// readingFor finds where a question is taught. A passage is not quoted if it states the key to any
// question that the learner has yet to get right in this quiz.
func (a Adviser) readingFor(q *course.Question) reading {
	if len(q.Indicators) == 0 {
		return reading{}
	}
	isQuotable := func(text string) bool { return !a.Assesses(q) && !answer.Leaks(text, a.unsolved()...) }
	return a.readingOn(q.Indicators[0], pointOfQuestion(q), isQuotable)
}

// readingOn quotes the best passage on a point that may be quoted. Failing that it links the best
// one's section, or else the indicator's first lesson.
func (a Adviser) readingOn(indicator string, point []course.Text, isQuotable func(text string) bool) reading {
	isLocked := func(p lesson.Passage) bool { return !a.CanRead(a.Course.Task(p.TaskID)) }
	passages := slices.DeleteFunc(lesson.Find(a.Course, indicator, point, a.Voice), isLocked)
	for _, p := range passages {
		if fitsAdvice(p.Text) && isQuotable(p.Text) {
			return a.quote(p)
		}
	}
	if len(passages) > 0 {
		return a.link(passages[0].TaskID, passages[0].Section)
	}
	for _, task := range lesson.On(a.Course, indicator) {
		if a.CanRead(task) {
			return a.link(task.ID, "")
		}
	}
	return reading{}
}

func (a Adviser) quote(p lesson.Passage) reading {
	lead := a.Voice.Say(wording.LessonQuoted, a.Voice.Name(a.Course.Task(p.TaskID).Title))
	return reading{
		place:    &record.LessonPlace{TaskID: p.TaskID, Section: p.Section},
		text:     paragraphs(lead, "> "+strings.ReplaceAll(p.Text, "\n", "\n> ")),
		isQuoted: true,
	}
}

// link leaves the section's heading out of its words, since a heading may be the very answer.
func (a Adviser) link(taskID, section string) reading {
	return reading{
		place: &record.LessonPlace{TaskID: taskID, Section: section},
		text:  a.Voice.Say(wording.LessonLinked, a.Voice.Name(a.Course.Task(taskID).Title)),
	}
}

// unsolved returns the questions that do not have full marks.
func (a Adviser) unsolved() []*course.Question {
	var questions []*course.Question
	for i, mark := range a.Marks {
		if mark.Judgement == nil || mark.Judgement.Score < 1 {
			questions = append(questions, a.Questions[i])
		}
	}
	return questions
}

// pointOfQuestion returns the texts that say what a question is about: its prompt and its key.
func pointOfQuestion(q *course.Question) []course.Text {
	point := []course.Text{q.Prompt, q.Key.Reference}
	for _, id := range q.Key.Options {
		point = append(point, q.Option(id).Text)
	}
	for _, text := range q.Key.Texts {
		point = append(point, course.Plain(text))
	}
	for _, left := range slices.Sorted(maps.Keys(q.Key.Pairs)) {
		point = append(point, course.Plain(left), course.Plain(q.Key.Pairs[left]))
	}
	return point
}
