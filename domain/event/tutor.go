package event

import (
	"encoding/json"

	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/record"
	"stepwell/domain/validate"
)

// Turn is the data of TUTOR_ASKED.
type Turn struct {
	QuestionID string `json:"questionId,omitempty"`
	// EvaluationID asks about work that has been handed in.
	EvaluationID string `json:"evaluationId,omitempty"`
	Text         string `json:"text,omitempty"`
	// Draft is the answer or the deliverables that the learner has so far.
	Draft json.RawMessage `json:"draft,omitempty"`
	// Review asks for feedback on a project's draft against its rubric.
	Review bool `json:"review,omitempty"`
}

func (t Turn) check() error {
	var r validate.Report
	if t.Review {
		r.OptionalWords("data.text", t.Text, NoteRunesMax)
	} else {
		r.Words("data.text", t.Text, NoteRunesMax)
	}
	return r.Err()
}

// ParseTurn reads a request to the tutor as the event that it is recorded as.
func ParseTurn(body []byte, actor record.Actor) (*Event, error) {
	var request struct {
		ID      string `json:"id"`
		TaskID  string `json:"taskId" doc:"required"`
		Attempt *int   `json:"attempt"`
		Turn
	}
	if err := document.Unmarshal(body, &request); err != nil {
		return nil, err
	}
	envelope := Event{ID: request.ID, Type: TutorAsked, TaskID: request.TaskID, Attempt: request.Attempt, Actor: actor}
	envelope.Data = encode.JSON(request.Turn)
	return &envelope, envelope.admit()
}
