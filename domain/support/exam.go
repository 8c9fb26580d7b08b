package support

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/wording"
)

// Pasted returns the first of some questions that a learner's text gives nearly word for word, or nil. A looser likeness
// would refuse honest questions on a topic for as long as an exam on it is still to come.
func Pasted(text string, questions []*course.Question) *course.Question {
	const (
		termsMin = 3
		shareMin = 0.8
	)
	said := newTalk(text)
	isPasted := func(t course.Translation) bool {
		p := readPrompt(t)
		return len(p.terms) >= termsMin && said.shareOf(p) >= shareMin || len(p.terms) > 1 && said.quotes(p)
	}
	for _, q := range questions {
		if slices.ContainsFunc(q.Prompt, isPasted) {
			return q
		}
	}
	return nil
}

// SeeksAnswers reports whether a learner who is sitting an exam asks about its questions, and not about a fault or a deadline.
func (w Words) SeeksAnswers() bool {
	isAboutQuestions := w.show(wording.NamesQuestion) || w.show(wording.AsksForTheKey)
	return isAboutQuestions && !w.show(wording.ReportsFault) && !w.show(wording.AsksForDeadline)
}
