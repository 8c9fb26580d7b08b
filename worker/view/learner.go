package view

import (
	"stepwell/domain/calendar"
	"stepwell/domain/enrolment"
	"stepwell/domain/record"
)

// Standing is where a learner is in a course, in brief.
type Standing struct {
	LearnerID        string  `json:"learnerId"`
	ModelVersion     int     `json:"learnerModelVersion"`
	CurrentTaskID    *string `json:"currentTaskId"`
	DiagnosticStatus string  `json:"diagnosticStatus"`
	// DueBeforeStart is only in the reply to an enrolment, and warns of the tasks that are late already.
	DueBeforeStart []string `json:"dueBeforeStart,omitempty"`
}

// Standing shows where the learner is.
func (s Source) Standing() Standing {
	view := Standing{
		LearnerID:        s.State.LearnerID,
		ModelVersion:     s.State.ModelVersion,
		CurrentTaskID:    orNull(s.State.Progress.Current),
		DiagnosticStatus: "completed",
	}
	if s.State.Progress.DiagnosticPending(s.Newest) {
		view.DiagnosticStatus = "pending"
	}
	return view
}

// Learner is all that a front end needs to draw the learner's present step.
type Learner struct {
	Standing
	NextAction record.Action     `json:"nextAction"`
	Task       *Task             `json:"task"`
	Profile    enrolment.Profile `json:"profile"`
	Goals      []string          `json:"goals"`
	Group      string            `json:"group,omitempty"`
	StartsAt   calendar.Time     `json:"startsAt,omitempty"`
	Status     string            `json:"status"`
	HeldUntil  calendar.Time     `json:"pausedUntil,omitempty"`
	// Revision rises with every input, so that a front end can tell cheaply whether to read again.
	Revision int `json:"revision"`
	// Awaiting says that a grade is on its way.
	Awaiting  bool          `json:"awaitingGrade"`
	Finished  bool          `json:"finished"`
	Archived  bool          `json:"archived,omitempty"`
	Take      int           `json:"take"`
	RetakenAt calendar.Time `json:"retakenAt,omitempty"`
	// MailOff says that the learner wants no mail, and MailRefused that the provider will not deliver to their address.
	MailOff     bool `json:"mailOff,omitempty"`
	MailRefused bool `json:"mailRefused,omitempty"`
}

// Learner shows the learner with their current task.
func (s Source) Learner() (Learner, error) {
	state := s.State
	view := Learner{
		Standing:    s.Standing(),
		NextAction:  state.Progress.Action,
		Profile:     state.Profile,
		Group:       state.Group,
		StartsAt:    state.StartsAt,
		Status:      state.Hold.Status(),
		HeldUntil:   state.Hold.Until,
		Revision:    state.Seq,
		Awaiting:    state.Progress.Awaiting(),
		Finished:    state.Progress.Action.Type == record.Done,
		Archived:    state.Hold.Archived,
		Take:        state.Take.Number + 1,
		RetakenAt:   state.Take.At,
		MailOff:     state.Mailbox.Off,
		MailRefused: state.Mailbox.Refuses(state.Profile.Email),
	}
	for _, chosen := range state.GoalsIn(s.Newest) {
		view.Goals = append(view.Goals, chosen.ID)
	}
	if state.Progress.Current == "" {
		return view, nil
	}
	task, err := s.Task(state.Progress.Current)
	view.Task = &task
	return view, err
}
