// Package planning keeps track of a learner's tasks and picks the next one.
package planning

import (
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Progress is where a learner stands with the tasks of a course.
//
// Current is empty unless Action assigns a task, and then that task has an open attempt.
type Progress struct {
	Tasks    map[string]Task    `json:"tasks"`
	Attempts map[string]Attempt `json:"attempts"` // the open ones, by task
	Current  string             `json:"current,omitempty"`
	Action   record.Action      `json:"action"`
	Reason   Reason             `json:"reason,omitzero"`    // for Current
	ReplanAt calendar.Time      `json:"replanAt,omitempty"` // when time alone changes the plan

	// Peaks holds the highest level reached in each indicator, so that regaining one is no progress.
	Peaks map[string]int `json:"peaks"`
	// Secured lists the indicators that have ever been sure, for the same reason.
	Secured []string `json:"secured,omitempty"`
	// Fruitless counts the assigned tasks that ended since the last progress.
	Fruitless int           `json:"fruitless,omitempty"`
	StalledAt calendar.Time `json:"stalledAt,omitempty"`
	// Ahead is how well the learner has lately done on what they had not been taught.
	Ahead float64 `json:"ahead,omitempty"`
	// Strain rises toward 1 with failures, hints and slow work, and sets the scaffolding.
	Strain float64 `json:"strain,omitempty"`
}

// Reason is why a task was assigned, kept so that it can be worded again in another language.
type Reason struct {
	Purpose   record.Purpose `json:"purpose"`
	Indicator string         `json:"indicator,omitempty"`
	Chance    float64        `json:"chance"`
}

// Task is a learner's record of one task.
type Task struct {
	Submitted  int             `json:"submitted,omitempty"`
	Passes     int             `json:"passes,omitempty"`
	Used       int             `json:"used,omitempty"`     // failed attempts since they last renewed
	Failures   int             `json:"failures,omitempty"` // in a row
	Faults     int             `json:"faults,omitempty"`   // dead links in a row
	At         calendar.Time   `json:"at,omitempty"`       // of the last submission
	Evaluation string          `json:"evaluation,omitempty"`
	Pending    bool            `json:"pending,omitempty"`
	FirstGiven calendar.Time   `json:"firstGiven,omitempty"`
	Given      []calendar.Time `json:"given,omitempty"` // the recent assignments that count toward maxRepeats
	AsideUntil calendar.Time   `json:"asideUntil,omitempty"`
}

// Passed reports whether any attempt has passed.
func (t Task) Passed() bool { return t.Passes > 0 }

// Attempt is one try at a task, tied to the version and the questions that the learner sees.
type Attempt struct {
	Number        int                      `json:"number"`
	CourseVersion int                      `json:"courseVersion"`
	Questions     []string                 `json:"questions,omitempty"`
	Values        map[string]course.Values `json:"values,omitempty"` // of the templates among them
	OpenedAt      calendar.Time            `json:"openedAt"`
	StartedAt     calendar.Time            `json:"startedAt,omitempty"`
	Expected      float64                  `json:"expected,omitempty"` // the score, when it was assigned
	Scaffolding   Scaffolding              `json:"scaffolding,omitempty"`
	HintsAsked    int                      `json:"hintsAsked,omitempty"`
	HintsShown    map[string]int           `json:"hintsShown,omitempty"` // by question; "" is the task's own
	Setting       *record.Setting          `json:"setting,omitempty"`
	Explains      *record.Excerpt          `json:"explains,omitempty"`
	// Regrades holds the questions that were regraded while it was open, and whether as a credit.
	Regrades map[string]bool `json:"regrades,omitempty"`
}

// Clone returns a copy that can be changed without touching p.
func (p Progress) Clone() Progress {
	p.Tasks, p.Attempts, p.Peaks = record.Writable(p.Tasks), record.Writable(p.Attempts), record.Writable(p.Peaks)
	return p
}

// Locks returns the tasks that must be passed before this one.
func (p *Progress) Locks(task *course.Task) []string {
	return slices.DeleteFunc(slices.Clone(task.Requires), func(id string) bool { return p.Tasks[id].Passed() })
}

// Awaiting reports whether any work is waiting for its grade.
func (p *Progress) Awaiting() bool {
	for _, task := range p.Tasks {
		if task.Pending {
			return true
		}
	}
	return false
}

// DiagnosticPending reports whether the course has a diagnostic that is not taken yet.
func (p *Progress) DiagnosticPending(c *course.Course) bool {
	return c.Diagnostic != "" && p.Tasks[c.Diagnostic].Submitted == 0
}

// Assign makes a task with an open attempt the current one.
func (p *Progress) Assign(id string, policy course.Policy, now calendar.Time) {
	task := p.Tasks[id]
	task.Given, task.AsideUntil = append(task.recentlyGiven(policy, now), now), 0
	task.FirstGiven = calendar.Earliest(task.FirstGiven, now)
	p.Tasks[id], p.Current = task, id
}

// SetAside keeps a task's attempt, and holds the task back unless nothing else helps.
func (p *Progress) SetAside(id string, until calendar.Time) {
	task := p.Tasks[id]
	task.AsideUntil = until
	p.Tasks[id] = task
	if attempt, open := p.Attempts[id]; open && attempt.StartedAt == 0 {
		attempt.StartedAt = attempt.OpenedAt // so that it is not opened anew
		p.Attempts[id] = attempt
	}
}

// Submit closes a task's attempt, which then awaits Conclude or Refund.
func (p *Progress) Submit(t *course.Task, attempt Attempt, evaluation string, policy course.Policy, now calendar.Time) {
	task := p.Tasks[t.ID]
	if task.At.Add(policy.FreshAfter) <= now {
		task.Used = 0
	}
	task.Submitted, task.At, task.Evaluation, task.Pending, task.AsideUntil = task.Submitted+1, now, evaluation, true, 0
	p.Tasks[t.ID] = task
	delete(p.Attempts, t.ID)
	if p.Current == t.ID {
		if p.Current = ""; p.Reason.Purpose != record.Refresh { // only time brings another review
			p.Fruitless++
		}
	}
	const slowFactor = 4
	slow := t.Minutes > 0 && attempt.StartedAt > 0 &&
		float64(now.Since(attempt.StartedAt)) > slowFactor*t.Minutes*float64(calendar.Minute)
	if t.Type != course.Lesson && (slow || attempt.HintsAsked > 0) {
		p.strain(1)
	}
}

// Conclude notes the outcome of a submitted attempt.
func (p *Progress) Conclude(t *course.Task, passed bool) {
	task := p.Tasks[t.ID]
	task.Pending, task.Faults = false, 0
	switch {
	case passed:
		if !task.Passed() && !course.IsMadeUp(t.ID) {
			p.Unstall()
		}
		task.Passes, task.Used, task.Failures = task.Passes+1, 0, 0
	case course.IsMadeUp(t.ID): // its questions differ each time, so it has no attempts to use up
		task.Failures++
	default:
		task.Used, task.Failures = task.Used+1, task.Failures+1
	}
	p.Tasks[t.ID] = task
	switch {
	case t.Type == course.Lesson:
	case passed:
		p.strain(0)
	default:
		p.strain(1)
	}
}

// Correct changes the outcome of an attempt that had concluded the other way.
func (p *Progress) Correct(t *course.Task, passed bool) {
	task := p.Tasks[t.ID]
	if !passed {
		task.Passes--
		p.Tasks[t.ID] = task
	}
	p.Conclude(t, passed)
	concluded := p.Tasks[t.ID]
	concluded.Pending = task.Pending // of a later attempt
	p.Tasks[t.ID] = concluded
}

// Refund takes back a submission that could not be judged through no lack of skill.
func (p *Progress) Refund(id string) {
	task := p.Tasks[id]
	task.Submitted, task.Faults, task.Pending = task.Submitted-1, task.Faults+1, false
	task.Given = task.Given[:max(0, len(task.Given)-1)]
	p.Tasks[id] = task
}

// Reach notes a level. A new peak is progress.
func (p *Progress) Reach(indicator string, level int) {
	if level > p.Peaks[indicator] {
		p.Peaks[indicator] = level
		p.Unstall()
	}
}

// Secure notes that a skill is beyond luck. The first time is progress.
func (p *Progress) Secure(indicator string) {
	if !slices.Contains(p.Secured, indicator) {
		p.Secured = append(slices.Clone(p.Secured), indicator)
		p.Unstall()
	}
}

// Unstall starts a new run of tasks.
func (p *Progress) Unstall() { p.Fruitless, p.StalledAt = 0, 0 }

// Milestones counts the passed tasks and the levels reached. It rises exactly when there is progress.
func (p *Progress) Milestones() int {
	count := 0
	for id, task := range p.Tasks {
		if task.Passed() && !course.IsMadeUp(id) {
			count++
		}
	}
	for _, level := range p.Peaks {
		count += level
	}
	return count
}
