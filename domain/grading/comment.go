package grading

import (
	"stepwell/domain/answer"
	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

// The marker of an answer has seen the reference, and can retell it in words or a language that no
// check would know. So its comment is for mentors, and the learner's comes from a second call.

// commentPatience is short, since a comment is of little use once the learner has moved on.
const commentPatience = 5 * calendar.Minute

// askForComment returns the effect that has a comment written on an answer, from only what the learner knows.
func askForComment(w Work, grade *record.Grade, item record.GradeItem, score float64) record.Effect {
	subject := w.subject()
	subject.MarkIDs = []string{item.ID}
	return record.Effect{
		Key:      "comment/" + w.ID + "/" + item.ID,
		Patience: commentPatience,
		Subject:  subject,
		Comment: &record.Comment{
			Language: grade.Language,
			Brief:    grade.Brief,
			Question: item.Text,
			Work:     grade.Work,
			Score:    score,
			Budget:   grade.Budget,
		},
	}
}

// TakeComment adds the LLM's comment and notes to the mark or the suggestion that they were written for.
// It reports whether any of that was fit to keep and still wanted.
func (w Work) TakeComment(r *record.Result) bool {
	mark := w.Mark(r.Effect.Subject.MarkIDs[0])
	judgement := mark.Judgement
	if judgement == nil {
		judgement = mark.Suggested
	}
	// The comment suits the score that it was written for, so it is dropped if a mentor has given another.
	marker := judgement
	if confirms(mark, judgement) {
		marker = mark.Suggested
	}
	if marker == nil || marker.By.Kind != record.ByLLM || judgement.Comment != "" {
		return false
	}
	comment := w.vetted(record.Judgement{By: marker.By, Comment: r.Comment}).Comment
	// Whatever the way by which the marker's words came back, they are not for the learner.
	if answer.Plain(comment) == answer.Plain(marker.MarkerComment) {
		comment = ""
	}
	notes := judgement.Notes
	if len(notes) == 0 {
		notes = w.vettedNotes(r.Notes)
	}
	if comment == "" && len(notes) == len(judgement.Notes) {
		return false
	}
	marker.Comment = comment
	judgement.Comment = comment
	judgement.Notes = notes
	return true
}

// confirms reports whether a mentor's judgement gives the very score that the LLM suggested. A suggestion
// with no reason for its hold is from format 1, where its comment was the marker's own, and is never taken over.
func confirms(mark *record.Mark, j *record.Judgement) bool {
	return mark.Held != "" && j.By.Kind == record.ByMentor && record.Round(j.Score) == mark.Suggested.Score
}
