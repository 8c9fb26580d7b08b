package domaintest

import (
	"slices"
	"strings"

	"stepwell/domain/course"
)

// typedParts reads the answers to parts, which a story writes as a:Paris;b:35.
func typedParts(q *course.Question, written string) any {
	answers := object{}
	for each := range strings.SplitSeq(written, ";") {
		id, typed, _ := strings.Cut(each, ":")
		var asked *course.Question
		if i := slices.IndexFunc(q.Parts, func(part course.Part) bool { return part.ID == id }); i >= 0 {
			asked = asQuestion(q.Parts[i])
		}
		answers[id] = typedAnswer(asked, typed)
	}
	return answers
}

// everyPart answers all the parts of a question in one manner.
func everyPart(q *course.Question, answer manner) any {
	answers := object{}
	for _, part := range q.Parts {
		answers[part.ID] = answer(asQuestion(part))
	}
	return answers
}

func asQuestion(part course.Part) *course.Question {
	return &course.Question{Metadata: course.Metadata{ID: part.ID, Type: part.Type}, Content: part.Content}
}

// itemsInOrder returns the key of an order question as a learner sends it.
func itemsInOrder(q *course.Question) []string {
	var items []string
	for _, text := range q.Key.Items {
		items = append(items, text.In())
	}
	return items
}

func itemsBackward(q *course.Question) []string {
	items := itemsInOrder(q)
	slices.Reverse(items)
	return items
}
