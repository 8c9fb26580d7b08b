package mastery

import (
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Answers returns the answers behind a ledger of pieces from questions, in order of time and as last corrected.
// The pieces of one answer follow each other, one for each of its question's indicators. A skipped question is no answer.
func Answers(ledger []record.Evidence) []Answer {
	var answers []Answer
	pieces := Live(ledger)
	for len(pieces) > 0 {
		first := pieces[0]
		question := &course.Metadata{ID: first.QuestionID}
		for len(pieces) > 0 && pieces[0].At == first.At && pieces[0].QuestionID == first.QuestionID {
			question.Indicators = append(question.Indicators, pieces[0].Indicator)
			pieces = pieces[1:]
		}
		if first.Kind != record.Skipped {
			answers = append(answers, Answer{Question: question, Right: first.Supports})
		}
	}
	return answers
}
