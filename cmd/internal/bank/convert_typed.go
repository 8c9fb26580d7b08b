package bank

import (
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// setTypedAnswers fills in a number or a text question. It returns the feedback on the key, and on any answer that is not foreseen.
func (it *item) setTypedAnswers(q *course.Question) (onKey, onOthers []passage) {
	q.CaseSensitive = it.caseSensitive
	add := it.addText
	if it.kind == course.Number {
		add = it.addNumber
	}
	for _, r := range it.responses {
		typed := strings.TrimSpace(r.text.text)
		if typed == "*" && it.wildcards && r.weight <= 0 {
			onOthers = append(onOthers, r.feedback)
			continue
		}
		if r.weight < 0 {
			it.note("%s earns 0, since a mark cannot be negative", fault.Quote(typed))
		}
		isKey := add(q, typed, r)
		if isKey {
			onKey = append(onKey, r.feedback)
		}
	}
	if q.Key.Number == "" && q.Key.Texts == nil {
		it.refuse("no answer earns full marks")
	}
	return onKey, onOthers
}

// addNumber makes the first number with full marks the key, and any other an alternative.
func (it *item) addNumber(q *course.Question, typed string, r response) (isKey bool) {
	value, tolerance := it.interval(typed, r.tolerance)
	if r.weight == 1 && q.Key.Number == "" {
		q.Key.Number = value
		q.Tolerance = tolerance
		return true
	}
	alternative := it.alternative(course.Scalar(value), r)
	alternative.Tolerance = tolerance
	q.Alternatives = append(q.Alternatives, alternative)
	return false
}

// addText adds a text with full marks to the key, and makes any other an alternative.
func (it *item) addText(q *course.Question, typed string, r response) (isKey bool) {
	isPattern := it.wildcards && strings.Contains(typed, "*")
	if isPattern {
		q.Wildcards = true
	}
	if r.weight != 1 {
		q.Alternatives = append(q.Alternatives, it.alternative(course.Scalar(typed), r))
		return false
	}
	if isPattern && len(q.Alternatives) > 0 {
		it.note("%s is now tried before the answers above it that earn less", fault.Quote(typed))
	}
	q.Key.Texts = append(q.Key.Texts, typed)
	return true
}

func (it *item) alternative(answer course.Scalar, r response) course.Alternative {
	return course.Alternative{Answer: answer, Score: max(0, r.weight), Feedback: it.paragraphs(r.feedback)}
}
