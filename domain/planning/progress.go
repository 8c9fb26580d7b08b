// Package planning keeps track of a learner's tasks and picks the next one.
//
// Plan gathers candidates in three rounds: what is urgent, the path to the goals, and the upkeep of
// what has been learnt. It ranks them by tier, then by unit, and then by score.
package planning

import (
	"slices"

	"stepwell/domain/attempt"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Progress is where a learner stands with the tasks of a course.
//
// Current is empty unless Action assigns a task, and then that task has an open attempt.
type Progress struct {
	Tasks    map[string]Task `json:"tasks"`
	Attempts attempt.Open    `json:"attempts"`
	Current  string          `json:"current,omitempty"`
	Action   record.Action   `json:"action"`
	// Reason is why the current task was assigned.
	Reason Reason `json:"reason,omitzero"`
	Basics Basics `json:"basics,omitzero"`
	// Unit is the one that the path has reached. Practice, remedies and the learner's own picks do not move it.
	Unit string `json:"unit,omitempty"`
	// Extensions holds, by task, the deadlines that mentors have set. It is replaced rather than changed in place.
	Extensions map[string]extension `json:"extensions,omitempty"`
	// ReplanAt is when time alone changes the plan, or zero.
	ReplanAt calendar.Time `json:"replanAt,omitempty"`

	// MentorRestsUntil is until when no mentor is called again for an impasse that one has just seen.
	MentorRestsUntil calendar.Time `json:"mentorRestsUntil,omitempty"`
	// ListShown is the version of the course in which the learner last read the list of all tasks.
	ListShown int `json:"listShown,omitempty"`

	// Peaks holds the highest level reached in each indicator, so that regaining one is no progress.
	Peaks map[string]int `json:"peaks"`
	// Secured lists the indicators that have ever been sure, for the same reason.
	Secured []string `json:"secured,omitempty"`
	Run
	// Ahead is how well the learner has lately done on what they had not been taught.
	Ahead float64 `json:"ahead,omitempty"`
	// Strain rises toward 1 with failures, hints and slow work, and sets the scaffolding.
	Strain float64 `json:"strain,omitempty"`
}

// Task is a learner's record of one task.
type Task struct {
	Submitted int `json:"submitted,omitempty"`
	Passes    int `json:"passes,omitempty"`
	// Used counts the failed attempts since they last renewed.
	Used      int           `json:"used,omitempty"`
	RenewedAt calendar.Time `json:"renewedAt,omitempty"`
	// Rereadings holds the recent times at which a lesson gave failed attempts back.
	Rereadings []calendar.Time `json:"rereadings,omitempty"`
	// Failures counts the failed attempts in a row, and Faults those whose links did not open.
	Failures int `json:"failures,omitempty"`
	Faults   int `json:"faults,omitempty"`

	// At, Evaluation and Pending are of the last submission.
	At         calendar.Time `json:"at,omitempty"`
	Evaluation string        `json:"evaluation,omitempty"`
	Pending    bool          `json:"pending,omitempty"`
	// Guided is set if that was guided practice, and Referred once a mentor has been told that it failed.
	Guided   bool `json:"guided,omitempty"`
	Referred bool `json:"referred,omitempty"`

	FirstGiven calendar.Time `json:"firstGiven,omitempty"`
	// Given holds the recent assignments, which count toward maxRepeats.
	Given      []calendar.Time `json:"given,omitempty"`
	AsideUntil calendar.Time   `json:"asideUntil,omitempty"`
	// Shown is the version of the course in which the learner was given the task or last read it.
	Shown int `json:"shown,omitempty"`
	// Missed is a deadline that had passed when the learner changed their time zone.
	Missed missedDeadline `json:"missed,omitzero"`
}

// Passed reports whether any attempt has passed.
func (t Task) Passed() bool { return t.Passes > 0 }

// Clone returns a copy that can be changed without touching p.
func (p Progress) Clone() Progress {
	p.Tasks = record.Writable(p.Tasks)
	p.Attempts = record.Writable(p.Attempts)
	p.Peaks = record.Writable(p.Peaks)
	return p
}

// Passed reports whether any attempt at a task has passed.
func (p *Progress) Passed(taskID string) bool { return p.Tasks[taskID].Passed() }

// Awaiting reports whether any work is waiting for its grade.
func (p *Progress) Awaiting() bool {
	for _, task := range p.Tasks {
		if task.Pending {
			return true
		}
	}
	return false
}

// Awaited returns the ids of the evaluations that wait for their grades, sorted.
func (p *Progress) Awaited() []string {
	var ids []string
	for _, task := range p.Tasks {
		if task.Pending {
			ids = append(ids, task.Evaluation)
		}
	}
	slices.Sort(ids)
	return ids
}

// Failing reports whether the learner has failed some task more than once and has yet to pass it.
func (p *Progress) Failing() bool {
	for _, task := range p.Tasks {
		if !task.Passed() && task.Failures > 1 {
			return true
		}
	}
	return false
}

// DiagnosticPending reports whether the course has a diagnostic that is not taken yet.
func (p *Progress) DiagnosticPending(c *course.Course) bool {
	return c.Diagnostic != "" && p.Tasks[c.Diagnostic].Submitted == 0
}
