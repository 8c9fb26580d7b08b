package domain

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/coaching"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/misconception"
	"stepwell/domain/planning"
	"stepwell/domain/record"
	"stepwell/domain/review"
	"stepwell/domain/wording"
)

// StateFormat is the version of State's stored form.
const StateFormat = 1

// State is one learner in one course. It is encoded on every input, so it grows with the course
// and never with the learner's history. The zero State is a learner who is not enrolled.
type State struct {
	Format        int           `json:"format"`
	Seq           int           `json:"seq"` // of the last input
	At            calendar.Time `json:"at"`
	CourseID      string        `json:"courseId"`
	CourseVersion int           `json:"courseVersion"`
	EnrolledAt    calendar.Time `json:"enrolledAt"`
	Enrolment

	ModelVersion   int                 `json:"modelVersion"`
	Model          mastery.Model       `json:"model"`
	Misconceptions misconception.Cases `json:"misconceptions,omitempty"`
	Progress       planning.Progress   `json:"progress"`
	Watch          coaching.Watch      `json:"watch"`
	Reviews        review.Schedule     `json:"reviews"`
	Hold           Hold                `json:"hold,omitzero"`
	Asked          []calendar.Time     `json:"asked,omitempty"` // when support was, in the last hour

	Tickets []record.Ticket `json:"tickets,omitempty"` // the open ones
	// Doubts holds, by project, what the learner has yet to explain.
	Doubts     map[string]record.Excerpt `json:"doubts,omitempty"`
	FinishedAt calendar.Time             `json:"finishedAt,omitempty"` // when the goals were first met
}

// DecodeState opens a stored state.
func DecodeState(data []byte) (State, error) {
	var s State
	if err := json.Unmarshal(data, &s); err != nil {
		return State{}, fmt.Errorf("stored state: %w", err)
	}
	if s.Format != StateFormat {
		return State{}, fmt.Errorf("stored state has format %d, and this release reads %d", s.Format, StateFormat)
	}
	return s, nil
}

// clone copies every map. Slices are shared, so they are replaced rather than changed in place.
func (s *State) clone() State {
	c := *s
	c.Model, c.Progress, c.Tickets = s.Model.Clone(), s.Progress.Clone(), slices.Clone(s.Tickets)
	c.Misconceptions, c.Doubts = record.Writable(s.Misconceptions), record.Writable(s.Doubts)
	return c
}

// Enrolled reports whether s is more than the zero State.
func (s *State) Enrolled() bool { return s.Seq > 0 }

// Voice returns how to speak to this learner.
func (s *State) Voice(c *course.Course) wording.Voice {
	return wording.Voice{Locale: cmp.Or(s.Profile.Locale, c.Language), Fallback: c.Language}
}

// Gaps returns what lies between the learner and their goals.
func (s *State) Gaps(c *course.Course) []record.Gap {
	return planning.Gaps(c, planning.Goals(c, s.Goals), &s.Model)
}

// Deadline returns the last instant at which a task is on time, or zero. A span has none until the task is given.
func (s *State) Deadline(task *course.Task) calendar.Time {
	given := s.Progress.Tasks[task.ID].FirstGiven
	if given > 0 {
		given = max(given, s.StartsAt)
	}
	return task.Due.At(given, s.Profile.TimeZone)
}

// MisconceptionIndicator returns the indicator of a named or unnamed misconception,
// or "" if the course no longer has it.
func MisconceptionIndicator(c *course.Course, id string) string {
	if m := c.Misconception(id); m != nil {
		return m.Indicator
	}
	if indicator, unnamed := misconception.UnnamedIndicator(id); unnamed && c.Indicator(indicator) != nil {
		return indicator
	}
	return ""
}
