// Package dialogue holds the rules of talking a task through: what the LLM is shown, what the
// learner gets in its place, and feedback on a draft.
//
// The model only proposes words. It is never given a key, and whatever it speaks of counts as
// helped, so even a model that blurts an answer cannot earn anyone a level.
package dialogue

import (
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/grading"
	"stepwell/domain/lesson"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// Limits on a dialogue.
const (
	// TurnsPerHourMax is a turn a minute, which a learner who reads the replies does not reach.
	TurnsPerHourMax = 60
	// ExchangesMax is how many earlier exchanges a turn is read with.
	ExchangesMax = 8
	// ReplyRunesMax is several times what the model is asked for. A longer reply is a lecture, and is not used.
	ReplyRunesMax = 2000
)

// Topic is what a dialogue is about: a task in one attempt, and perhaps just one of its questions.
type Topic struct {
	attempt.Sitting
	QuestionID string
	// LastWork is the work that the topic is, or else the last that was handed in for the task. It may be nil.
	LastWork *grading.Work
	// Earlier holds the last exchanges on the topic, in order.
	Earlier []record.Message
	Voice   wording.Voice
	// CanRead reports whether a lesson is open to the learner.
	CanRead func(lesson *course.Task) bool
}

// Subject names the topic in an effect.
func (t *Topic) Subject() record.Subject {
	subject := record.Subject{TaskID: t.Task.ID, Attempt: t.Attempt.Number}
	if t.HandedIn {
		subject.EvaluationID = t.LastWork.ID
	}
	return subject
}

func (t *Topic) includes(questionID string) bool {
	// Another task's exam may share a question with this one.
	return (t.QuestionID == "" || t.QuestionID == questionID) && !t.Withholds(questionID)
}

// asked returns the questions of the attempt that the dialogue is about.
func (t *Topic) asked() []*course.Question {
	return slices.DeleteFunc(slices.Clone(t.Questions), func(q *course.Question) bool { return !t.includes(q.ID) })
}

// Discussed returns every question that the model is shown. A reply helps with them all.
func (t *Topic) Discussed() []*course.Question {
	questions := t.asked()
	if t.LastWork == nil || t.HandedIn {
		return questions
	}
	for _, q := range t.LastWork.Questions {
		if t.includes(q.ID) {
			questions = append(questions, q)
		}
	}
	return questions
}

// skills returns the indicators that the dialogue is about.
func (t *Topic) skills() []string {
	if q := t.Question(t.QuestionID); q != nil {
		return q.Indicators
	}
	return t.Task.Indicators
}

// passages returns up to limit passages of open lessons that bear on the topic and state no key, the best first.
// Those that wanted refuses are passed over.
func (t *Topic) passages(limit int, wanted func(lesson.Passage) bool) []lesson.Passage {
	// Looking for keys is slow, so only the first few candidates are tried.
	const triedMax = 12
	candidates := slices.DeleteFunc(t.candidates(), func(p lesson.Passage) bool { return !wanted(p) })
	secret := slices.Concat(t.Questions, t.Discussed())
	var fit []lesson.Passage
	for _, p := range candidates[:min(len(candidates), triedMax)] {
		if len(fit) < limit && !slices.Contains(fit, p) && !answer.Leaks(p.Text, secret...) {
			fit = append(fit, p)
		}
	}
	return fit
}

// candidates returns the passages that match the topic's own words, and then all of the first open lesson on its main skill.
func (t *Topic) candidates() []lesson.Passage {
	if t.Task.Type == course.Lesson {
		return lesson.Passages(t.Task, t.Voice)
	}
	if len(t.skills()) == 0 {
		return nil
	}
	var point []course.Text
	for _, q := range t.asked() {
		point = append(point, q.Prompt)
	}
	for _, criterion := range t.Task.Rubric {
		point = append(point, criterion.Text)
	}
	skill := t.skills()[0]
	isLocked := func(p lesson.Passage) bool { return !t.CanRead(t.Course.Task(p.TaskID)) }
	found := slices.DeleteFunc(lesson.Find(t.Course, skill, point, t.Voice), isLocked)
	lessons := lesson.On(t.Course, skill)
	if first := slices.IndexFunc(lessons, t.CanRead); first >= 0 {
		found = append(found, lesson.Passages(lessons[first], t.Voice)...)
	}
	return found
}
