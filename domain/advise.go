package domain

import (
	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/feedback"
	"stepwell/domain/grading"
)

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
