package attempt

import (
	"stepwell/domain/course"
	"stepwell/domain/mastery"
)

// Tutored holds the projects that the tutor has spoken of. It outlasts an attempt, since the next one revises the same work.
type Tutored map[string]bool

// NoteTalk notes that the tutor spoke of these questions, or of the project, and returns what that helps with.
// The dialogue stays beside them as a hint does, so it counts for as long as the attempt is open.
func (s *Sitting) NoteTalk(questions []*course.Question) mastery.Help {
	if s.Task.Type == course.Project {
		s.Guide.Tutored[s.Task.ID] = true
		return s.helpWithAll()
	}
	for _, q := range questions {
		s.Guide.keep(q, s.Guide.Guidance[q.ID])
	}
	return mastery.Help{Questions: questions}
}

// HintsShown returns the hints and steps that the learner has had with a question, or with the whole task for "".
func (s *Sitting) HintsShown(questionID string) []course.Text {
	var shown []course.Text
	for _, hint := range s.hintsFor(questionID) {
		if !hint.Fresh {
			shown = append(shown, hint.Text)
		}
	}
	return shown
}
