// Package grading marks submissions, turns marks into evidence and decides outcomes.
package grading

import (
	"encoding/json"
	"slices"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// Answer is a learner's reply to one question.
type Answer struct {
	QuestionID string          `json:"questionId" doc:"required"`
	Answer     json.RawMessage `json:"answer"`
	Confidence *float64        `json:"confidence"`
}

// MarkQuiz returns a mark for each question asked. Open answers are left without a judgement.
// If any answer cannot be read, the whole submission is refused.
func MarkQuiz(asked []*course.Question, answers []Answer, path string, voice wording.Voice) ([]record.Mark, error) {
	marks := make([]record.Mark, len(asked))
	var problems fault.Problems
	for i, given := range answers {
		path := document.Index(path, i)
		n := slices.IndexFunc(asked, func(q *course.Question) bool { return q.ID == given.QuestionID })
		switch {
		case n < 0:
			problems.Add(path+".questionId", fault.UnknownID, "%s is not a question of this attempt", fault.Quote(given.QuestionID))
		case marks[n].ID != "":
			problems.Add(path+".questionId", fault.Duplicate, "%q is answered twice", given.QuestionID)
		default:
			var err error
			if marks[n], err = markAnswer(asked[n], given, voice); err != nil {
				problems.AddError(path+".answer", err)
			}
		}
		if c := given.Confidence; c != nil && (*c < 0 || *c > 1) {
			problems.Add(path+".confidence", fault.OutOfRange, "must be from 0 to 1")
		}
	}
	for n, q := range asked {
		if marks[n].ID == "" {
			marks[n] = record.Mark{ID: q.ID, Skipped: true, Judgement: &record.Judgement{By: record.Rule()}}
		}
	}
	return marks, problems.Err()
}

func markAnswer(q *course.Question, given Answer, voice wording.Voice) (record.Mark, error) {
	result, err := answer.Mark(q.Item(), given.Answer, voice.Locale)
	mark := record.Mark{ID: q.ID, Answer: given.Answer, Confidence: given.Confidence, Skipped: result.Skipped}
	if err != nil || result.NeedsGrader {
		return mark, err
	}
	mark.Judgement = judge(q, result, voice)
	return mark, nil
}

// judge adds to a score what the author says of the answer, and the misconceptions that it points at.
func judge(q *course.Question, result answer.Result, voice wording.Voice) *record.Judgement {
	judgement := &record.Judgement{Score: record.Round(result.Score), By: record.Rule()}
	var comments []string
	note := func(feedback course.Text, misconception string) {
		if feedback != nil {
			comments = append(comments, voice.Read(feedback))
		}
		if misconception != "" && !slices.Contains(judgement.Signs, misconception) {
			judgement.Signs = append(judgement.Signs, misconception)
		}
	}
	for _, diagnosis := range result.Diagnoses {
		note(diagnosis.Feedback, diagnosis.Misconception)
	}
	switch {
	case judgement.Score == 1: // only now can nothing give the key away
		for _, praise := range result.Praise {
			note(praise, "")
		}
		note(q.Explanation, "")
	case len(comments) == 0 && !result.Skipped:
		note(q.Feedback, "")
	}
	judgement.Comment = wording.Shorten(strings.Join(comments, " "), CommentRunesMax)
	return judgement
}

// CommentRunesMax bounds a comment or a quote on one mark, so that an evaluation fits a row.
const CommentRunesMax = 600
