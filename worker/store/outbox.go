package store

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

// Outbox holds the effects that are committed and have yet to end.
type Outbox struct{ store *Store }

// Outbox returns the effects of all the learner's courses.
func (s *Store) Outbox() Outbox { return Outbox{s} }

// Job names an effect in the outbox. Once the effect is done, cancelled or replaced, or the learner is restored, it names nothing.
type Job struct {
	Course      string `json:"course"`
	Incarnation string `json:"incarnation"`
	Key         string `json:"key"`
	Seq         int    `json:"seq"`
	BranchID    string `json:"branchId,omitempty"`
}

// isJob is the condition that picks a job's row. Job.args gives its five parameters.
const isJob = `course = ?1 AND key = ?2 AND seq = ?3 AND ?4 IN (SELECT incarnation FROM enrolments)
	AND ?5 = (SELECT coalesce(branch ->> 'id', '') FROM learner)`

func (j Job) args(more ...any) []any {
	return append([]any{j.Course, j.Key, j.Seq, j.Incarnation, j.BranchID}, more...)
}

// Queued is an effect in the outbox.
type Queued struct {
	record.Effect
	Learner   string
	CreatedAt calendar.Time
	// Tries counts the tries in a row that were lost or failed through a fault of ours, and the one that is running.
	Tries int
}

// Get returns a job's effect, or nil if it is no longer wanted.
func (o Outbox) Get(job Job) (*Queued, error) {
	rows, err := o.store.query(`SELECT created_at, tries, effect, (SELECT learner FROM enrolments) FROM outbox WHERE `+isJob, job.args()...)
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	row := rows[0]
	return &Queued{
		CreatedAt: row.Time(0),
		Tries:     int(row.Int(1)),
		Effect:    decodeEffect(job.Key, row[2]),
		// A cell is a piece of the whole row, which it would keep in memory for as long as the job runs.
		Learner: strings.Clone(row[3]),
	}, nil
}

// decodeEffect keeps only the key and the evaluation of an effect that it cannot decode.
// With no payload that effect then fails and is parked, like any that this release does not know.
func decodeEffect(key, stored string) record.Effect {
	var effect record.Effect
	if err := json.Unmarshal([]byte(stored), &effect); err != nil {
		return record.Effect{Key: key, Subject: record.Subject{EvaluationID: gjson.Get(stored, "subject.evaluationId").Str}}
	}
	return effect
}

// Find returns the job with this key, or nil.
func (o Outbox) Find(course, key string) (*Job, error) {
	jobs, err := o.jobsWhere(`course = ? AND key = ?`, course, key)
	if err != nil || len(jobs) == 0 {
		return nil, err
	}
	return &jobs[0], nil
}

func (o Outbox) jobsWhere(condition string, args ...any) ([]Job, error) {
	rows, err := o.store.query(`
		SELECT course, incarnation, key, outbox.seq, (SELECT branch ->> 'id' FROM learner)
		FROM outbox JOIN enrolments USING (course) WHERE `+condition, args...)
	jobs := make([]Job, len(rows))
	for i, row := range rows {
		jobs[i] = Job{Course: row[0], Incarnation: row[1], Key: row[2], Seq: int(row.Int(3)), BranchID: row[4]}
	}
	return jobs, err
}

// Lease gives a job to one try. If that never reports back, the job is due again at until.
func (o Outbox) Lease(job Job, until calendar.Time) error {
	return o.store.exec(`UPDATE outbox SET due = ?6, tries = tries + 1, leased = 1 WHERE `+isJob, job.args(int64(until))...)
}

// Postpone books a job's next try after a fault of ours, which keeps counting against it.
func (o Outbox) Postpone(job Job, due calendar.Time) error {
	return o.updateAndArm(`UPDATE outbox SET due = ?6, leased = 0 WHERE `+isJob, job.args(int64(due)))
}

// PostponeAndResetTries books a job's next try after a fault that was not ours.
func (o Outbox) PostponeAndResetTries(job Job, due calendar.Time) error {
	return o.updateAndArm(`UPDATE outbox SET due = ?6, leased = 0, tries = 0 WHERE `+isJob, job.args(int64(due)))
}

// PostponeUnfinished books a job's next try after an outage kept its result from being committed.
// That try counts as a repeat, and no number of outages parks the job.
func (o Outbox) PostponeUnfinished(job Job, due calendar.Time) error {
	return o.updateAndArm(`UPDATE outbox SET due = ?6, leased = 0, tries = 1 WHERE `+isJob, job.args(int64(due)))
}

// Drop removes a job that is done and has no result.
func (o Outbox) Drop(job Job) error {
	return o.updateAndArm(`DELETE FROM outbox WHERE `+isJob, job.args())
}

func (o Outbox) updateAndArm(statement string, args []any) error {
	if err := o.store.update(statement, args...); err != nil {
		return err
	}
	return o.store.Arm()
}

func (c *Commit) changesOutbox() bool {
	return c.Done != nil || len(c.Output.Effects) > 0 || len(c.Output.Cancelled) > 0
}

// endJobs removes the jobs that a commit cancels, replaces or finishes. One that is still running is kept in mind as a stray.
func (e *Enrolment) endJobs(c *Commit) error {
	keys := slices.Clone(c.Output.Cancelled)
	for _, effect := range c.Output.Effects {
		keys = append(keys, effect.Key)
	}
	done := ""
	if c.Done != nil {
		done = c.Done.Key
		keys = append(keys, done)
	}
	const ended = `FROM outbox WHERE course = ?1 AND key IN (SELECT value FROM json_each(?2))`
	const noteStrays = `INSERT INTO strays SELECT course, key, seq, due ` + ended + ` AND leased AND key != ?3`
	if err := e.Store.exec(noteStrays, e.Course, jsonText(keys), done); err != nil {
		return err
	}
	return e.Store.exec(`DELETE `+ended, e.Course, jsonText(keys))
}

// writeOutbox returns the jobs that are to start at once, as far as there is room for them.
// It writes those as leased already, which saves a write for each. The alarm starts the rest.
func (e *Enrolment) writeOutbox(c *Commit) ([]Job, error) {
	if !c.changesOutbox() {
		return nil, nil
	}
	if err := e.endJobs(c); err != nil || len(c.Output.Effects) == 0 {
		return nil, err
	}
	lanes, err := e.Store.Outbox().laneUse()
	if err != nil {
		return nil, err
	}
	const insert = `INSERT INTO outbox (course, key, seq, created_at, due, tries, leased, effect) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6, ?7)`
	var jobs []Job
	for _, effect := range c.Output.Effects {
		due := max(effect.NotBefore, c.Input.At)
		tries := 0
		if l := laneOf(effect.Key); effect.NotBefore <= c.State.At && lanes.room(l) > 0 {
			lanes[l].running++
			due = c.LeaseUntil(effect)
			tries = 1
			job := Job{Course: e.Course, Incarnation: c.State.Incarnation, Key: effect.Key, Seq: c.State.Seq, BranchID: e.Branch.ID}
			jobs = append(jobs, job)
		}
		err := e.Store.exec(insert, e.Course, effect.Key, c.State.Seq, int64(c.State.At), int64(due), tries, jsonText(effect))
		if err != nil {
			return nil, err
		}
	}
	return jobs, nil
}
