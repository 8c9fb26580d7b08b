package feedback

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/lesson"
	"stepwell/domain/record"
	"stepwell/domain/search"
	"stepwell/domain/wording"
)

// passagesMax is how many passages are tried for a quotation. Those further down are seldom to the point.
const passagesMax = 3

// reading is where a point is taught. It is zero if no lesson on it is open.
type reading struct {
	place *record.LessonPlace
	// text sends the learner there.
	text string
	// passages are those that could be quoted, the best first.
	passages []lesson.Passage
}

func (a Adviser) readingFor(q *course.Question) reading {
	if len(q.Indicators) == 0 {
		return reading{}
	}
	r := a.readingOn(q.Indicators[0], pointOfQuestion(q))
	// A passage that the prompt holds matches it best, and tells the learner nothing.
	prompt := wordsOf(a.Voice.Read(q.Prompt))
	r.passages = slices.DeleteFunc(r.passages, func(p lesson.Passage) bool { return strings.Contains(prompt, wordsOf(p.Text)) })
	return r
}

// wordsOf returns a text without its case and punctuation, and with a space on both sides of each word.
func wordsOf(text string) string { return " " + strings.Join(search.Words(text), " ") + " " }

// readingOn links the section of the best passage on a point, or else the indicator's first lesson.
func (a Adviser) readingOn(indicator string, point []course.Text) reading {
	isLocked := func(p lesson.Passage) bool { return !a.CanRead(a.Course.Task(p.TaskID)) }
	passages := slices.DeleteFunc(lesson.Find(a.Course, indicator, point, a.Voice), isLocked)
	if len(passages) > 0 {
		found := a.link(passages[0].TaskID, passages[0].Section)
		found.passages = passages[:min(len(passages), passagesMax)]
		return found
	}
	for _, task := range lesson.On(a.Course, indicator) {
		if a.CanRead(task) {
			return a.link(task.ID, "")
		}
	}
	return reading{}
}

// link leaves the section's heading out of its words, since a heading may be the very answer.
func (a Adviser) link(taskID, section string) reading {
	return reading{
		place: &record.LessonPlace{TaskID: taskID, Section: section},
		text:  a.Voice.Say(wording.LessonLinked, a.Voice.Name(a.Course.Task(taskID).Title)),
	}
}

// quotations yields the passages of a reading that state the key to none of the secret questions, the best first.
func (a Adviser) quotations(r reading, secret ...*course.Question) iter.Seq[record.MarkAdvice] {
	return func(yield func(record.MarkAdvice) bool) {
		for _, p := range r.passages {
			if fitsAdvice(p.Text) && !answer.Leaks(p.Text, secret...) && !yield(a.quote(p)) {
				return
			}
		}
	}
}

func (a Adviser) quote(p lesson.Passage) record.MarkAdvice {
	lead := a.Voice.Say(wording.LessonQuoted, a.Voice.Name(a.Course.Task(p.TaskID).Title))
	return record.MarkAdvice{
		Source: record.FromLesson,
		Text:   paragraphs(lead, "> "+strings.ReplaceAll(p.Text, "\n", "\n> ")),
		Lesson: &record.LessonPlace{TaskID: p.TaskID, Section: p.Section},
	}
}

// unsolvedOn returns the questions on an indicator that do not have full marks, and so may be tried again.
func (a Adviser) unsolvedOn(indicator string) []*course.Question {
	var questions []*course.Question
	for i, q := range a.Questions {
		judgement := a.Marks[i].Judgement
		if slices.Contains(q.Indicators, indicator) && (judgement == nil || judgement.Score < 1) {
			questions = append(questions, q)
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
