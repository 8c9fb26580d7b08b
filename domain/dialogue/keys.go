package dialogue

import (
	"slices"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/pattern"
	"stepwell/domain/support"
)

// Vet reports whether a reply to what the learner said keeps the keys of the topic's own questions.
// It also returns the talk, in which those of other questions are still to be looked for.
func (t *Topic) Vet(said, reply string) (talk support.Talk, keepsKeys bool) {
	talk = support.Talk{Learner: []string{said}, Reply: t.claims(reply)}
	for _, m := range t.Earlier {
		talk.Learner = append(talk.Learner, m.Question)
	}
	return talk, !answer.Leaks(talk.Reply, t.unsolved()...)
}

// unsolved returns the discussed questions whose keys are still a secret, which are all but those that the work in question has right.
func (t *Topic) unsolved() []*course.Question {
	isSolved := func(q *course.Question) bool {
		if !t.HandedIn {
			return false
		}
		judgement := t.LastWork.Mark(q.ID).Judgement
		return judgement != nil && judgement.Score == 1
	}
	return slices.DeleteFunc(t.Discussed(), isSolved)
}

// interrogative matches a sentence that ends in a question mark. A full stop inside a number does not end one.
var interrogative = pattern.Lazy(`(?:[^.!?\n]|\.\d)+\?`)

// claims returns the part of a reply that could give a key away. That leaves out a question which sets
// two options side by side, since "Which is more, 1/4 or 1/7?" is how a tutor begins.
func (t *Topic) claims(reply string) string {
	questions := t.Discussed()
	return interrogative().ReplaceAllStringFunc(reply, func(sentence string) string {
		if slices.ContainsFunc(questions, func(q *course.Question) bool { return t.offersChoice(sentence, q) }) {
			return ""
		}
		return sentence
	})
}

// offersChoice reports whether a sentence names a wrong option that the question's own prompt names too.
func (t *Topic) offersChoice(sentence string, q *course.Question) bool {
	sentence = strings.ToLower(sentence)
	prompt := strings.ToLower(t.Voice.Read(q.Prompt))
	return slices.ContainsFunc(q.Options, func(option course.Option) bool {
		words := strings.ToLower(t.Voice.Read(option.Text))
		return !slices.Contains(q.Key.Options, option.ID) && strings.Contains(prompt, words) && strings.Contains(sentence, words)
	})
}
