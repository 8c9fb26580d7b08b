package support

import (
	"slices"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/course"
)

// Secrets holds the questions whose keys a reply of the LLM might give away.
type Secrets struct {
	// Open holds the questions of the learner's open attempts.
	Open []*course.Question
	// AskedAbout holds those that the talk resembles, and ToCome those of them that the learner has yet to answer.
	AskedAbout []*course.Question
	ToCome     []*course.Question
	// UnderExam reports whether a question is part of an exam in progress.
	UnderExam func(questionID string) bool
}

// Vet reports whether a reply may be given, and if so returns the questions that it helps with.
//
// It may never hold the key of a question that the talk resembles. Nor may it hold that of any other
// question in an open attempt, unless it is known to be on another subject. That question then counts
// as helped, so a wrong guess about the subject earns nobody a level.
func (s Secrets) Vet(talk Talk, isOnOtherSubject bool) (helped []*course.Question, fit bool) {
	for _, q := range s.Open {
		if !answer.Leaks(talk.Reply, q) {
			continue
		}
		isAskedAbout := slices.ContainsFunc(s.AskedAbout, func(other *course.Question) bool { return other.ID == q.ID })
		isByChance := isOnOtherSubject || !answer.Leaks(talk.afterGreeting(), q)
		if isAskedAbout || s.UnderExam(q.ID) || !isByChance {
			return nil, false
		}
		helped = append(helped, q)
	}
	if answer.Leaks(talk.Reply, s.ToCome...) {
		return nil, false
	}
	// A learner can paste a question, and be led to its answer without the key being stated.
	pasted := Pasted(strings.Join(talk.Learner, "\n"), slices.Concat(s.Open, s.ToCome))
	return append(helped, pasted...), true
}
