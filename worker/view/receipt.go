package view

import "stepwell/domain"

// Receipt is the reply to an event.
type Receipt struct {
	EventID       string      `json:"eventId"`
	ModelVersion  int         `json:"learnerModelVersion"`
	CurrentTaskID *string     `json:"currentTaskId"`
	Evaluation    *Evaluation `json:"evaluation,omitempty"`
	Hint          string      `json:"hint,omitempty"`
	Step          *step       `json:"step,omitempty"`
	Solution      string      `json:"solution,omitempty"`
}

// ReceiptOf shows what an event led to. It is always for the learner, who can have it again by repeating the event.
func ReceiptOf(eventID string, after *domain.State, out domain.Output) Receipt {
	view := Receipt{
		EventID:       eventID,
		ModelVersion:  after.ModelVersion,
		CurrentTaskID: orNull(after.Progress.Current),
		Hint:          out.Hint,
		Step:          stepReplyOf(after, out.Step),
		Solution:      out.Solution,
	}
	if len(out.Evaluations) > 0 {
		// The event's own evaluation is saved last.
		own := &out.Evaluations[len(out.Evaluations)-1]
		view.Evaluation = new(evaluationOf(own, ForLearner))
	}
	return view
}
