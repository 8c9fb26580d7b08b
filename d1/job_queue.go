package d1

import (
	"context"
	"database/sql"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
)

// JobQueue hands out the jobs of all courses, a slice at a time.
type JobQueue struct{ db DB }

// JobQueue returns the jobs of every course.
func (db DB) JobQueue() JobQueue { return JobQueue{db} }

// firstInLine selects each course's oldest job that has not ended. A course has no version until the end of a
// school's restore, and is left alone until then.
const firstInLine = `
	FROM jobs WHERE number IN (SELECT min(number) FROM jobs INDEXED BY jobs_running WHERE status = 'running' GROUP BY course)
		AND EXISTS (SELECT 1 FROM courses WHERE id = jobs.course)`

// JobClaim is the right to do one slice of a job. A later claim on the job makes its writes void.
type JobClaim struct {
	cohort.Job

	db    DB
	claim int64
}

// Claim takes the job that has waited longest, and keeps others from it until a time. It returns nil if none is due.
func (q JobQueue) Claim(ctx context.Context, now, until calendar.Time) (*JobClaim, error) {
	var claim *JobClaim
	err := q.db.query(ctx, `
		UPDATE jobs SET claim = claim + 1, due_at = ?2 WHERE number = (SELECT number `+firstInLine+` AND due_at <= ?1 ORDER BY due_at LIMIT 1)
		RETURNING `+jobColumns+`, claim`, []any{int64(now), int64(until)}, func(rows *sql.Rows) error {
		claim = &JobClaim{db: q.db}
		return scanJob(rows, &claim.Job, &claim.claim)
	})
	return claim, err
}

// NextDue returns when a job can next be claimed, or zero if all have ended.
func (q JobQueue) NextDue(ctx context.Context) (due calendar.Time, err error) {
	err = q.db.query(ctx, `SELECT coalesce(min(due_at), 0) AS due `+firstInLine, nil, into(&due))
	return due, err
}

// Save stores the job's status and progress with the items that the slice has settled, and gives the claim up.
// A job that was stopped meanwhile stays so.
func (c *JobClaim) Save(ctx context.Context, settled []cohort.JobItem, nextDue calendar.Time) error {
	var batch []Statement
	for _, items := range itemLists(settled) {
		// This only ever updates. As an UPDATE FROM, SQLite would go through the list once for each of the job's items.
		batch = append(batch, Statement{`
			INSERT INTO job_items SELECT job, learner, position, line, value ->> 'outcome', value ->> 'body'
			FROM json_each(?3) CROSS JOIN job_items
			WHERE job = CAST(?1 AS INTEGER) AND learner = value ->> 'learner' AND position = value ->> 'position'
				AND EXISTS (SELECT 1 FROM jobs WHERE number = CAST(?1 AS INTEGER) AND claim = ?2)
			ON CONFLICT DO UPDATE SET outcome = excluded.outcome, body = excluded.body`, []any{c.Number, c.claim, items}})
	}
	batch = append(batch, Statement{`
		UPDATE jobs SET claim = claim + 1, due_at = ?3, progress = iif(status = 'running', ?4, json_remove(?4, '$.after')),
			finished_at = iif(status = 'running', ?5, finished_at), status = iif(status = 'running', ?6, status)
		WHERE number = CAST(?1 AS INTEGER) AND claim = ?2`,
		[]any{c.Number, c.claim, int64(nextDue), jsonText(c.Progress), int64(c.FinishedAt), string(c.Status)}})
	return c.db.write(ctx, batch...)
}

// prunedJobsMax bounds one pruning, since a job may have thousands of items.
const prunedJobsMax = "10"

// Prune deletes some of the jobs that ended before a time.
func (q JobQueue) Prune(ctx context.Context, before calendar.Time) error {
	var numbers []int64
	const old = `SELECT number FROM jobs INDEXED BY jobs_by_age WHERE status != 'running' AND finished_at < ? LIMIT ` + prunedJobsMax
	if err := q.db.query(ctx, old, []any{int64(before)}, each(&numbers)); err != nil || len(numbers) == 0 {
		return err
	}
	args := []any{jsonList(numbers)}
	return q.db.write(ctx,
		Statement{`DELETE FROM job_items WHERE job IN (SELECT value FROM json_each(?))`, args},
		Statement{`DELETE FROM jobs WHERE number IN (SELECT value FROM json_each(?))`, args},
	)
}
