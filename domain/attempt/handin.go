package attempt

import (
	"stepwell/domain/course"
	"stepwell/domain/event"
	"stepwell/domain/fault"
)

// CheckQuiz refuses answers for a task that is no quiz.
func (p Paper) CheckQuiz() error {
	if p.Task.Type != course.Quiz {
		return fault.Field("type", fault.Inconsistent,
			"%q is a %s, which is handed in with %s", p.Task.ID, p.Task.Type, event.TaskSubmitted)
	}
	return nil
}

// CheckSubmission refuses a submission for a quiz, and deliverables for a lesson.
func (p Paper) CheckSubmission(submission event.Submission) error {
	switch {
	case p.Task.Type == course.Quiz:
		return fault.Field("type", fault.Inconsistent, "%q is a quiz, which is handed in with %s", p.Task.ID, event.QuizCompleted)
	case p.Task.Type == course.Lesson && len(submission.Deliverables) > 0:
		return fault.Field("data.deliverables", fault.Misplaced, "%q is a lesson, which takes none", p.Task.ID)
	default:
		return nil
	}
}
