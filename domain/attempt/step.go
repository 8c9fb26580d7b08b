package attempt

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// StepToAnswer returns a step of a question, if it has been shown and takes an answer.
func (s *Sitting) StepToAnswer(q *course.Question, stepID string) (*course.Step, error) {
	i := slices.IndexFunc(q.Steps, func(step course.Step) bool { return step.ID == stepID })
	switch {
	case i < 0:
		return nil, fault.Field("data.stepId", fault.UnknownID, "%s is not a step of question %q", fault.Quote(stepID), q.ID)
	case i >= s.Guide.Guidance[q.ID].Steps:
		return nil, fault.New(fault.Conflict, "step_not_shown", "step %q of %q has not been shown; a hint gives the next one", stepID, q.ID)
	case !q.Steps[i].Asks():
		return nil, fault.Field("data.stepId", fault.Inconsistent, "step %q is only read, and takes no answer", stepID)
	default:
		return &q.Steps[i], nil
	}
}

// NoteStep notes that a step was answered, and returns what that helps with.
func (s *Sitting) NoteStep(q *course.Question, stepID string, correct bool) mastery.Help {
	guided := s.Guide.Guidance[q.ID]
	variant := course.VariantName(s.Attempt.Values[q.ID])
	if guided.Variant != variant {
		guided.Variant = variant
		guided.Answers = nil
	}
	guided.Answers = record.Writable(guided.Answers)
	guided.Answers[stepID] = guided.Answers[stepID] || correct
	return s.Guide.keep(q, guided)
}
