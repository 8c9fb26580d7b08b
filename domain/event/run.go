package event

import (
	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/validate"
)

// Run is the data of RUN_REQUESTED. It names either a code question, or a criterion of a project that tests judge.
type Run struct {
	QuestionID  string `json:"questionId,omitempty"`
	CriterionID string `json:"criterionId,omitempty"`
	Code        string `json:"code" doc:"required"`
	Stdin       string `json:"stdin,omitempty"`
	// SkipTests runs only the program itself.
	SkipTests bool `json:"skipTests,omitempty"`
}

func (run Run) check() error {
	var r validate.Report
	if run.QuestionID == "" && run.CriterionID == "" {
		r.Add("data.questionId", fault.Required, "is required")
	}
	r.OnlyFor("data.criterionId", run.CriterionID != "", run.QuestionID == "", "runs that name no question")
	r.Program("data.code", run.Code)
	r.Program("data.stdin", run.Stdin)
	return r.Err()
}

// ParseRun reads a request for a trial run as the event that it is recorded as.
func ParseRun(id string, body []byte, actor record.Actor) (*Event, error) {
	var request struct {
		TaskID string `json:"taskId"`
		Run
	}
	if err := document.Unmarshal(body, &request); err != nil {
		return nil, err
	}
	envelope := Event{ID: id, Type: RunRequested, TaskID: request.TaskID, Actor: actor, Data: encode.JSON(request.Run)}
	return &envelope, envelope.admit()
}
