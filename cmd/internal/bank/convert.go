package bank

import (
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// entriesMax bounds the answers that are read for one question. It is well past what a course takes.
const entriesMax = 2 * course.OptionsMax

const noReference = "The author gave no reference answer. Judge whether the answer is right and complete."

// question converts an item, or refuses it. It sets neither the id nor the indicator.
func (it *item) question() course.Question {
	q := course.Question{Metadata: course.Metadata{Type: it.kind, Difficulty: it.difficulty}}
	if len(it.responses)+len(it.pairs)+len(it.hints) >= entriesMax {
		it.refuse("may have at most %d answers", course.OptionsMax)
	}
	if it.isRefused() {
		return q
	}
	q.Prompt = it.paragraphs(it.prompt)
	for _, hint := range it.hints {
		if text := it.paragraphs(hint); text != nil {
			q.Hints = append(q.Hints, text)
		}
	}
	whenRight := []passage{it.whenRight}
	whenWrong := []passage{it.whenWrong}
	switch it.kind {
	case course.Choice, course.Multi:
		it.setOptions(&q)
	case course.Boolean:
		q.Key.Truth = it.truth
	case course.Number, course.ShortText:
		onKey, onOthers := it.setTypedAnswers(&q)
		whenRight = append(whenRight, onKey...)
		whenWrong = append(whenWrong, onOthers...)
	case course.Match:
		it.setPairs(&q)
	case course.Open:
		it.setReference(&q)
		return q
	}
	// General feedback usually states the key, so it may follow only a right answer.
	whenRight = append(whenRight, it.generalFeedback)
	q.Explanation = it.paragraphs(whenRight...)
	q.Feedback = it.paragraphs(whenWrong...)
	return q
}

func (it *item) setReference(q *course.Question) {
	q.Key.Reference = it.paragraphs(it.reference, it.generalFeedback)
	if q.Key.Reference == nil {
		q.Key.Reference = course.Plain(noReference)
		it.note("has no reference answer; write one, so that it can be marked well")
	}
}

func (it *item) setPairs(q *course.Question) {
	q.Key.Pairs = map[string]string{}
	for _, p := range it.pairs {
		left := it.plainText(p.left)
		right := it.plainText(p.right)
		earlier, repeated := q.Key.Pairs[left]
		switch {
		case left == "" && right == "":
			// An empty pair says nothing.
		case left == "":
			q.Distractors = append(q.Distractors, right)
		case !repeated:
			q.Key.Pairs[left] = right
		case earlier == right:
			it.note("the pair of %s is given twice, and kept once", fault.Quote(left))
		default:
			it.refuse("%s is on the left twice, with different matches", fault.Quote(left))
		}
	}
}
