package domain

import (
	"stepwell/domain/feedback"
	"stepwell/domain/grading"
	"stepwell/domain/record"
)

// takeComment takes in the LLM's comment on an answer. It comes after the mark, which never waits for it.
func takeComment(s *step, r *record.Result) error {
	w, err := s.work(r.Effect.Subject.EvaluationID)
	if err != nil {
		return err
	}
	if kept := w.TakeComment(r); !kept {
		return nil
	}
	advise(s, grading.Marking{Work: w, Judged: r.Effect.Subject.MarkIDs})
	writer := feedback.Writer{Work: w, Misconceptions: s.Misconceptions, Voice: s.voice()}
	message, reworded := writer.Reword(r.Effect.Subject.MarkIDs[0])
	if reworded && !s.Hold.Withdrawn() {
		s.say(message)
	}
	s.save(w)
	return nil
}
