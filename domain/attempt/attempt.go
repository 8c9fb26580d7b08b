// Package attempt holds a learner's tries at tasks: the questions and variants that each one has,
// and the help that was shown in it.
package attempt

import (
	"cmp"
	"maps"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Attempt is one try at a task, tied to the version and the questions that the learner sees.
type Attempt struct {
	Number        int      `json:"number"`
	CourseVersion int      `json:"courseVersion"`
	Questions     []string `json:"questions,omitempty"`
	// Values holds the variant of each template among the questions.
	Values   map[string]course.Values `json:"values,omitempty"`
	OpenedAt calendar.Time            `json:"openedAt"`
	// StartedAt is when the learner first worked on it. Until then, assigning the task again opens it anew.
	StartedAt calendar.Time `json:"startedAt,omitempty"`
	// Expected is the score that was predicted when it was assigned.
	Expected    float64     `json:"expected,omitempty"`
	Scaffolding Scaffolding `json:"scaffolding,omitempty"`
	HintsAsked  int         `json:"hintsAsked,omitempty"`
	// HintsShown counts the task's own hints that were shown. It is a map because format 1 counted
	// those of each question here too, which Guidance does.
	HintsShown map[string]int  `json:"hintsShown,omitempty"`
	Setting    *record.Setting `json:"setting,omitempty"`
	// Explains is set if the learner is asked about a part of their own project.
	Explains *record.Excerpt `json:"explains,omitempty"`
	// Study is set if the task is a lesson that the agent put together.
	Study *Study `json:"study,omitempty"`
	// Regrades holds the questions that were regraded while it was open, and whether as a credit.
	Regrades map[string]bool `json:"regrades,omitempty"`
}

// Started reports whether the learner has worked on the attempt.
func (a Attempt) Started() bool { return a.StartedAt > 0 }

// Scaffolding is how much help comes with a task unasked.
type Scaffolding string

// The kinds of scaffolding.
const (
	Unaided     Scaffolding = ""
	OfferHints  Scaffolding = "hints"
	ShowExample Scaffolding = "example"
)

// Open holds a learner's open attempts, by task.
type Open map[string]Attempt

// Has reports whether a task has an open attempt.
func (o Open) Has(taskID string) bool {
	_, open := o[taskID]
	return open
}

// Tasks returns the ids of the tasks that have an open attempt, sorted.
func (o Open) Tasks() []string { return slices.Sorted(maps.Keys(o)) }

// Assign opens the attempt that the planner chose, with the score that it expects.
func (o Open) Assign(s Sitting, expected float64) {
	s.Attempt.Expected = expected
	o[s.Task.ID] = s.Attempt
}

// Start opens an attempt if need be, and notes that the learner is at work on it.
func (o Open) Start(s Sitting, now calendar.Time) {
	s.Attempt.StartedAt = cmp.Or(s.Attempt.StartedAt, now)
	o[s.Task.ID] = s.Attempt
}

// Update keeps what changed in an attempt, if it is open. It opens none.
func (o Open) Update(s Sitting) {
	if s.Open {
		o[s.Task.ID] = s.Attempt
	}
}

// Keep marks a task's attempt as started, so that it is not opened anew when the learner comes back to it.
func (o Open) Keep(taskID string) {
	if a, open := o[taskID]; open {
		a.StartedAt = cmp.Or(a.StartedAt, a.OpenedAt)
		o[taskID] = a
	}
}

// Close ends a task's attempt.
func (o Open) Close(taskID string) { delete(o, taskID) }

// NoteRegrade notes that a question of a task's attempt is to be marked by the newest key, or credited.
func (o Open) NoteRegrade(taskID, questionID string, credit bool) {
	a := o[taskID]
	a.Regrades = record.Writable(a.Regrades)
	a.Regrades[questionID] = credit
	o[taskID] = a
}
