package domain

import (
	"stepwell/domain/attempt"
	"stepwell/domain/authorship"
	"stepwell/domain/course"
	"stepwell/domain/feedback"
	"stepwell/domain/grading"
	"stepwell/domain/record"
)

// This file tells the learner how their work went.

// advise gives each mark that falls short something to learn from, and notes the help that this is.
func advise(s *step, m grading.Marking) {
	adviser := feedback.Adviser{
		Marking: m,
		Voice:   s.voice(),
		Told:    s.Told,
		TakeHint: func(q *course.Question, fit func(attempt.Hint) bool) (attempt.Hint, bool) {
			return takeHint(s, q, fit)
		},
		CanRead: func(lesson *course.Task) bool { return canRead(s, lesson) },
	}
	s.Model.NoteHelp(adviser.Advise(), s.At)
}

func giveFeedback(s *step, m grading.Marking, hadOutcome bool) error {
	revised, err := s.revised(m.Work)
	if err != nil {
		return err
	}
	feedback.Writer{Work: m.Work, Revised: revised, Misconceptions: s.Misconceptions, Voice: s.voice()}.Write()
	if m.Copied {
		m.Feedback = authorship.Feedback(m.Evaluation, s.voice())
	}
	tell(s, m, hadOutcome)
	return nil
}

// tell sends the learner word of a marking. One who has withdrawn is left in peace, and can read it with the work.
func tell(s *step, m grading.Marking, hadOutcome bool) {
	if s.Hold.Withdrawn() {
		return
	}
	message := feedback.Message(m, hadOutcome, s.voice())
	isAwaited := record.SeqOf(m.ID) == s.Seq || !hadOutcome && m.IsPromptRun(s.At)
	if !isAwaited {
		message.EvaluationID = m.ID
	}
	s.say(message)
}
