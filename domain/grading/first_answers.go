package grading

import (
	"stepwell/domain/answer"
	"stepwell/domain/record"
)

// FirstAnswers returns the learner's part in the author's tally of how each question is answered, given what a marking has found.
// A skip counts too, or a question that only the best dare to answer would look easy.
func (m Marking) FirstAnswers(found Findings) []record.Fact {
	var facts []record.Fact
	for _, p := range found.Pieces {
		if !p.Clues.Primary || !p.Novel {
			continue
		}
		fact := record.Fact{Kind: record.FirstAnswer, Subject: p.QuestionID, Value: p.Score}
		if mark := m.Mark(p.QuestionID); mark.Skipped {
			fact.Skipped = true
		} else {
			fact.Answer = string(answer.Tallied(m.Question(p.QuestionID), mark.Answer))
		}
		facts = append(facts, fact)
	}
	return facts
}
