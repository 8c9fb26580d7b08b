package cohort

import (
	"encoding/json"

	"stepwell/domain/calendar"
	"stepwell/domain/event"
	"stepwell/domain/record"
)

// Job is work over a roster. It has an item for each learner, and goes on with nobody watching.
type Job struct {
	Number int64
	Course string
	ID     string
	// Digest is the same for two requests that ask for the same.
	Digest string
	Order  JobOrder

	Status                JobStatus
	CreatedAt, FinishedAt calendar.Time
	Total                 int
	Progress              JobProgress
}

// JobKind says what a job does.
type JobKind string

// The kinds of job.
const (
	EnrolJob     JobKind = "enrol"
	EventJob     JobKind = "event"
	InviteJob    JobKind = "invite"
	RegradeJob   JobKind = "regrade"
	ArchiveJob   JobKind = "archive"
	UnarchiveJob JobKind = "unarchive"
)

// JobStatus says whether a job goes on.
type JobStatus string

// The statuses of a job.
const (
	JobRunning JobStatus = "running"
	JobDone    JobStatus = "done"
	JobStopped JobStatus = "stopped"
)

// JobOrder is what a job is to do for each learner. It names none, so an erasure need not change it.
type JobOrder struct {
	Kind JobKind `json:"kind"`
	// By is who asked, and Reach holds the groups that they were limited to.
	By    record.Actor `json:"by"`
	Reach []string     `json:"reach,omitempty"`
	Group string       `json:"group,omitempty"`
	// Key is random. What the job sends takes its id from this, so that sending it again does nothing.
	Key    string `json:"key,omitempty"`
	DryRun bool   `json:"dryRun,omitempty"`

	// Invite and Rename are for enrolling.
	Invite bool `json:"invite,omitempty"`
	Rename bool `json:"rename,omitempty"`
	// A regrade has Regrade, and every other kind but enrolling has Event.
	Event   *JobEvent   `json:"event,omitempty"`
	Regrade *JobRegrade `json:"regrade,omitempty"`
}

// JobEvent is an event that each learner is sent.
type JobEvent struct {
	Type   event.Type      `json:"type" doc:"required"`
	TaskID string          `json:"taskId,omitempty"`
	Data   json.RawMessage `json:"data,omitempty"`
}

// JobRegrade is a question to mark again, by a version of the course.
type JobRegrade struct {
	QuestionID string `json:"questionId" doc:"required"`
	Credit     bool   `json:"credit,omitempty"`
	Version    int    `json:"version" doc:"-"`
}

// JobProgress is how far a job has come. It passes over its items in order, and again for those that met a passing fault.
type JobProgress struct {
	// Counts has one count for each outcome but pending, and others that the kind of job adds.
	Counts map[string]int `json:"counts,omitempty"`
	// Passes are those that have ended, and After is the last item that this one has reached.
	Passes int      `json:"passes,omitempty"`
	After  *ItemKey `json:"after,omitempty"`
	// LeftSome says that this pass has left an item pending.
	LeftSome bool `json:"leftSome,omitempty"`
}

// Count adds to one of the counts.
func (p *JobProgress) Count(name string, n int) {
	if n == 0 {
		return
	}
	p.Counts = record.Writable(p.Counts)
	p.Counts[name] += n
}

// Done returns how many items have an outcome.
func (p *JobProgress) Done() int {
	done := 0
	for _, outcome := range []Outcome{Created, Changed, Unchanged, Failed} {
		done += p.Counts[string(outcome)]
	}
	return done
}

// Outcome is what has come of an item.
type Outcome string

// The outcomes of an item.
const (
	Pending   Outcome = "pending"
	Created   Outcome = "created"
	Changed   Outcome = "changed"
	Unchanged Outcome = "unchanged"
	Failed    Outcome = "failed"
)

// ItemKey names an item within its job. Position tells apart the rows of a roster that have one id.
type ItemKey struct {
	Learner  string `json:"learner"`
	Position int    `json:"position"`
}

// JobItem is one learner's part in a job.
type JobItem struct {
	ItemKey
	// Line is where a roster's row is in its file.
	Line    int     `json:"line"`
	Outcome Outcome `json:"outcome"`
	// Body is JSON or empty. While the item is pending it is a roster's row, and afterwards a result or an ItemFailure.
	Body string `json:"body"`

	// Seated is what the roster has of the learner, or nil if they are not on it.
	Seated *record.Summary `json:"-"`
}

// ItemFailure says why an item failed.
type ItemFailure struct {
	Code   string `json:"code"`
	Detail string `json:"detail"`
}
