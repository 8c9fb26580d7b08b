package support

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/wording"
)

// Pasted returns those of some questions that a learner's text gives nearly word for word. A looser likeness
// would refuse honest questions on a topic for as long as an exam on it is still to come.
func Pasted(text string, questions []*course.Question) []*course.Question {
	const (
		termsMin = 3
		shareMin = 0.8
	)
	said := newHaystack(text)
	isPasted := func(t course.Translation) bool {
		p := readPrompt(t)
		return len(p.terms) >= termsMin && said.shareOf(p) >= shareMin || len(p.terms) > 1 && said.quotes(p)
	}
	return slices.DeleteFunc(slices.Clone(questions), func(q *course.Question) bool { return !slices.ContainsFunc(q.Prompt, isPasted) })
}

// QuestionMeant returns the id of the one question of a quiz that a learner names by its number or pastes, or "".
func QuestionMeant(text string, questions []*course.Question) string {
	if number := Read(text).questionNumber(); 0 < number && number <= len(questions) {
		return questions[number-1].ID
	}
	if pasted := Pasted(text, questions); len(pasted) == 1 {
		return pasted[0].ID
	}
	return ""
}

// SeeksAnswers reports whether a learner who is sitting an exam asks about its questions, and not about a fault or a deadline.
func (w Words) SeeksAnswers() bool {
	isAboutQuestions := w.show(wording.NamesQuestion) || w.show(wording.AsksForTheKey)
	return isAboutQuestions && !w.show(wording.ReportsFault) && !w.show(wording.AsksForDeadline)
}
