package domain

import (
	"encoding/json"

	"stepwell/domain/calendar"
	"stepwell/domain/enrolment"
	"stepwell/domain/event"
	"stepwell/domain/grading"
	"stepwell/domain/record"
)

// Input is something that happens to a learner. At most one of its pointers is set. With none, the
// learner only catches up with the clock and the course.
type Input struct {
	At calendar.Time `json:"at"`
	// CourseVersion is the newest.
	CourseVersion int `json:"courseVersion"`
	// Calibration is the number of the course's calibration that was in use, if any was.
	Calibration int `json:"calibration,omitempty"`
	// LLM says whether one is set up.
	LLM bool `json:"llm,omitempty"`
	// Branch is set once the learner has been restored from a backup.
	Branch record.Branch `json:"branch,omitzero"`
	// Draft is the saved draft that the step read. It is kept with the input, since saving a draft leaves it out of the journal.
	Draft json.RawMessage `json:"draft,omitempty"`

	Enrolment *enrolment.Enrolment `json:"enrolment,omitempty"`
	Event     *event.Event         `json:"event,omitempty"`
	Result    *record.Result       `json:"result,omitempty"`
	Parked    *Parked              `json:"parked,omitempty"`
	Regrade   *grading.Regrade     `json:"regrade,omitempty"`
	Shown     *Shown               `json:"shown,omitempty"`
}

// Shown reports that the learner has read a task in a version of the course, or the list of all tasks for "".
type Shown struct {
	TaskID        string `json:"taskId,omitempty"`
	CourseVersion int    `json:"courseVersion"`
}

// Parked reports an input that the rules failed on again and again.
type Parked struct {
	What         string `json:"what"`
	EvaluationID string `json:"evaluationId,omitempty"`
}
