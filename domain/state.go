package domain

import (
	"encoding/json"
	"fmt"
	"slices"

	"stepwell/domain/attempt"
	"stepwell/domain/authorship"
	"stepwell/domain/calendar"
	"stepwell/domain/coaching"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/enrolment"
	"stepwell/domain/feedback"
	"stepwell/domain/mastery"
	"stepwell/domain/misconception"
	"stepwell/domain/planning"
	"stepwell/domain/program"
	"stepwell/domain/record"
	"stepwell/domain/review"
	"stepwell/domain/support"
	"stepwell/domain/ticket"
)

// stateFormat is the version of State's stored form.
const stateFormat = 2

// State is one learner in one course. It is encoded on every input, so it grows with the course
// and never with the learner's history. The zero State is a learner who is not enrolled.
type State struct {
	Format int `json:"format"`
	// Seq and At are the number and the time of the last input.
	Seq           int           `json:"seq"`
	At            calendar.Time `json:"at"`
	CourseID      string        `json:"courseId"`
	CourseVersion int           `json:"courseVersion"`
	EnrolledAt    calendar.Time `json:"enrolledAt"`
	enrolment.Enrolment
	Take enrolment.Take `json:"take,omitzero"`

	// ModelVersion counts the changes to Model and Misconceptions.
	ModelVersion int `json:"modelVersion"`

	// Each of these belongs to a subject, and is changed only by that subject's code.
	Model          mastery.Model       `json:"model"`
	Misconceptions misconception.Cases `json:"misconceptions,omitempty"`
	Progress       planning.Progress   `json:"progress"`
	Guidance       attempt.Guidance    `json:"guidance,omitempty"`
	Tutored        attempt.Tutored     `json:"tutored,omitempty"`
	Told           feedback.Told       `json:"told,omitempty"`
	Watch          coaching.Watch      `json:"watch"`
	Reviews        review.Schedule     `json:"reviews"`
	Hold           coaching.Hold       `json:"hold,omitzero"`
	Asked          support.Asked       `json:"asked,omitempty"`
	Talked         support.Asked       `json:"talked,omitempty"` // to the tutor
	Trials         program.Trials      `json:"trials,omitzero"`
	Tickets        ticket.List         `json:"tickets,omitempty"`
	Doubts         authorship.Doubts   `json:"doubts,omitempty"`
	Owed           authorship.Owed     `json:"owed,omitempty"`
	Best           cohort.Bests        `json:"best,omitempty"`
	Mailbox        record.Mailbox      `json:"mailbox,omitzero"`

	// FinishedAt is when the goals were first met.
	FinishedAt calendar.Time `json:"finishedAt,omitempty"`
	// Overdue says that, at the last input, the learner owed a task whose deadline had passed.
	Overdue bool `json:"overdue,omitempty"`
}

// DecodeState opens a stored state.
func DecodeState(data []byte) (State, error) {
	var s State
	if err := json.Unmarshal(data, &s); err != nil {
		return State{}, fmt.Errorf("stored state: %w", err)
	}
	if s.Format == 1 {
		s.fromFormat1()
	}
	if s.Format != stateFormat {
		return State{}, fmt.Errorf("stored state has format %d, and this release reads up to %d", s.Format, stateFormat)
	}
	return s, nil
}

// clone copies the tickets and every map. Other slices are shared, so they are replaced rather than changed in place.
func (s *State) clone() State {
	c := *s
	c.Model = s.Model.Clone()
	c.Misconceptions = record.Writable(s.Misconceptions)
	c.Progress = s.Progress.Clone()
	c.Guidance = record.Writable(s.Guidance)
	c.Tutored = record.Writable(s.Tutored)
	c.Best = record.Writable(s.Best)
	c.Told = record.Writable(s.Told)
	c.Tickets = slices.Clone(s.Tickets)
	c.Doubts = record.Writable(s.Doubts)
	return c
}

// Enrolled reports whether s is more than the zero State.
func (s *State) Enrolled() bool { return s.Seq > 0 }

// Gaps returns what lies between the learner and their goals.
func (s *State) Gaps(c *course.Course) []record.Gap { return planning.Gaps(c, s.GoalsIn(c), &s.Model) }

// Deadlines returns when the learner's tasks open and are due.
func (s *State) Deadlines(newest *course.Course) planning.Deadlines {
	return planning.Deadlines{Progress: &s.Progress, Course: newest, Learner: &s.Enrolment, EnrolledAt: s.EnrolledAt}
}
