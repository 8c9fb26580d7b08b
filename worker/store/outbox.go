package store

import (
	"encoding/json"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/domain/record"
)

// Job names an effect in the outbox. Once the effect is done, cancelled or replaced, it names nothing.
type Job struct {
	Course      string `json:"course"`
	Incarnation string `json:"incarnation"`
	Key         string `json:"key"`
	Seq         int    `json:"seq"`
}

const isJob = `course = ?1 AND key = ?2 AND seq = ?3 AND ?4 IN (SELECT incarnation FROM enrolments)`

func (j Job) args(more ...any) []any {
	return append([]any{j.Course, j.Key, j.Seq, j.Incarnation}, more...)
}

// Queued is an effect in the outbox.
type Queued struct {
	record.Effect
	Learner   string
	CreatedAt calendar.Time
	// Tries counts the leases since one last reported back.
	Tries int
}

func (e *Enrolment) writeOutbox(c Commit) ([]Job, error) {
	drop := c.Output.Cancelled
	if c.Done != nil {
		drop = append(drop, c.Done.Key)
	}
	for _, effect := range c.Output.Effects {
		drop = append(drop, effect.Key)
	}
	if len(drop) == 0 {
		return nil, nil
	}
	err := e.Store.exec(
		`DELETE FROM outbox WHERE course = ? AND key IN (SELECT value FROM json_each(?))`,
		e.Course,
		string(encode.JSON(drop)),
	)
	if err != nil {
		return nil, err
	}
	var jobs []Job
	for _, effect := range c.Output.Effects {
		due, tries := effect.NotBefore, 0
		if due <= c.State.At {
			due, tries = c.LeaseUntil(effect), 1
			jobs = append(jobs, Job{e.Course, c.State.Incarnation, effect.Key, c.State.Seq})
		}
		err := e.Store.exec(`INSERT INTO outbox VALUES (?, ?, ?, ?, ?, ?, ?)`,
			e.Course, effect.Key, c.State.Seq, int64(c.State.At), int64(due), tries, string(encode.JSON(effect)))
		if err != nil {
			return nil, err
		}
	}
	return jobs, nil
}

// Queued returns a job's effect, or nil if it is no longer wanted. Of an effect that cannot be decoded it keeps only
// what it was about, so that it fails and is parked like any that this release does not know.
func (s *Store) Queued(job Job) (*Queued, error) {
	rows, err := s.query(`SELECT created_at, tries, effect, (SELECT learner FROM enrolments) FROM outbox WHERE `+isJob, job.args()...)
	if len(rows) == 0 {
		return nil, err
	}
	q := &Queued{CreatedAt: rows[0].Time(0), Tries: int(rows[0].Int(1)), Learner: rows[0][3]}
	if json.Unmarshal([]byte(rows[0][2]), &q.Effect) != nil {
		q.Effect = record.Effect{Key: job.Key, Subject: record.Subject{EvaluationID: gjson.Get(rows[0][2], "subject.evaluationId").Str}}
	}
	return q, nil
}

// DueJobs returns up to limit of the jobs whose wait or lease has run out.
func (s *Store) DueJobs(now calendar.Time, limit int) ([]Job, error) {
	return s.jobs(`due <= ? ORDER BY due LIMIT ?`, int64(now), limit)
}

// Find returns the job with this key, or nil.
func (s *Store) Find(course, key string) (*Job, error) {
	jobs, err := s.jobs(`course = ? AND key = ?`, course, key)
	if len(jobs) == 0 {
		return nil, err
	}
	return &jobs[0], nil
}

func (s *Store) jobs(which string, args ...any) ([]Job, error) {
	rows, err := s.query(`SELECT course, incarnation, key, outbox.seq FROM outbox JOIN enrolments USING (course) WHERE `+which, args...)
	jobs := make([]Job, len(rows))
	for i, row := range rows {
		jobs[i] = Job{row[0], row[1], row[2], int(row.Int(3))}
	}
	return jobs, err
}

// Drop removes a job that is done and has no result.
func (s *Store) Drop(job Job) error {
	if _, err := s.query(`DELETE FROM outbox WHERE `+isJob, job.args()...); err != nil {
		return err
	}
	return s.Arm()
}

// Lease gives a job to one try. If that never reports back, the job is due again at until.
func (s *Store) Lease(job Job, until calendar.Time) error {
	return s.exec(`UPDATE outbox SET due = ?5, tries = tries + 1 WHERE `+isJob, job.args(int64(until))...)
}

// Postpone books a job's next try. A fault of our own keeps counting against it; another's does not.
func (s *Store) Postpone(job Job, due calendar.Time, ourFault bool) error {
	statement := `UPDATE outbox SET due = ?5, tries = 0 WHERE `
	if ourFault {
		statement = `UPDATE outbox SET due = ?5 WHERE `
	}
	if _, err := s.query(statement+isJob, job.args(int64(due))...); err != nil {
		return err
	}
	return s.Arm()
}
