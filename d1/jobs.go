package d1

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
)

// Jobs reads and writes one course's work over its roster.
type Jobs struct {
	db     DB
	course string
}

// Jobs returns the jobs of a course.
func (db DB) Jobs(course string) Jobs { return Jobs{db, course} }

// Audience is the learners of the roster whom a job is for.
type Audience struct {
	// Groups keeps to some groups, unless it is empty.
	Groups        []string
	WithWithdrawn bool
}

// NewJob is a job that is yet to be stored. It has either Items or an Audience.
type NewJob struct {
	cohort.Job
	Items    []cohort.JobItem
	Audience *Audience
}

// itemsBytesMax keeps a list of items, however it is escaped, within what D1 takes as one parameter.
const itemsBytesMax = 256 << 10

// ownJob selects the job in the first three parameters, unless another request has taken its id.
const ownJob = `(SELECT number FROM jobs WHERE course = ?1 AND id = ?2 AND body = ?3) AS job`

// Add stores a job with all its items in one transaction. It does nothing if the course has a job with that id.
func (j Jobs) Add(ctx context.Context, job NewJob) error {
	order := jsonText(job.Order)
	statement := func(text string, more ...any) Statement {
		return Statement{text, append([]any{j.course, job.ID, order}, more...)}
	}
	batch := []Statement{statement(`
		INSERT OR IGNORE INTO jobs (course, id, body, digest, created_at, due_at, total, progress) VALUES (?1, ?2, ?3, ?4, ?5, ?5, ?6, ?7)`,
		job.Digest, int64(job.CreatedAt), len(job.Items), jsonText(job.Progress))}
	for _, items := range itemLists(job.Items) {
		batch = append(batch, statement(`
			INSERT OR IGNORE INTO job_items
			SELECT job.number, value ->> 'learner', value ->> 'position', value ->> 'line', value ->> 'outcome', value ->> 'body'
			FROM `+ownJob+`, json_each(?4)`, items))
	}
	if job.Audience != nil {
		batch = append(batch,
			statement(`INSERT OR IGNORE INTO job_items (job, learner, position) SELECT job.number, id, 0 FROM `+ownJob+`, learners
				WHERE course = ?1 AND `+job.Audience.condition(), jsonList(job.Audience.Groups)),
			statement(`UPDATE jobs SET total = (SELECT count(*) FROM job_items WHERE job = jobs.number)
				WHERE course = ?1 AND id = ?2 AND body = ?3`))
	}
	// The course's label changes with the job that tells its learners, so the two cannot disagree.
	const label = `INSERT INTO course_labels (course, archived_at) SELECT ?1, ?4 FROM ` + ownJob + ` WHERE true
		ON CONFLICT DO UPDATE SET archived_at = ?4`
	if job.Order.Kind == cohort.ArchiveJob {
		batch = append(batch, statement(label, int64(job.CreatedAt)))
	}
	if job.Order.Kind == cohort.UnarchiveJob {
		batch = append(batch, statement(label, 0))
	}
	return j.db.write(ctx, batch...)
}

// condition takes the groups as its fourth parameter.
func (a Audience) condition() string {
	condition := `?4 = '[]'`
	if len(a.Groups) > 0 {
		condition = `grp IN (SELECT value FROM json_each(?4)) AND grp != ''`
	}
	if !a.WithWithdrawn {
		condition += ` AND summary ->> 'status' IS NOT 'withdrawn'`
	}
	return condition
}

// itemLists cuts items into JSON lists that each make one parameter.
func itemLists(items []cohort.JobItem) []string {
	const bytesBesideTexts = 80
	var lists []string
	start, bytes := 0, 0
	for i, item := range items {
		bytes += len(item.Learner) + len(item.Body) + bytesBesideTexts
		if bytes > itemsBytesMax || i == len(items)-1 {
			lists = append(lists, jsonList(items[start:i+1]))
			start, bytes = i+1, 0
		}
	}
	return lists
}

const jobColumns = `number, course, id, digest, body, status, created_at, finished_at, total, progress`

func scanJob(rows *sql.Rows, job *cohort.Job, more ...any) error {
	var order, progress []byte
	columns := []any{
		&job.Number, &job.Course, &job.ID, &job.Digest, &order, &job.Status, &job.CreatedAt, &job.FinishedAt, &job.Total, &progress,
	}
	if err := rows.Scan(append(columns, more...)...); err != nil {
		return err
	}
	return errors.Join(json.Unmarshal(order, &job.Order), json.Unmarshal(progress, &job.Progress))
}

// Get returns a job, or nil if the course has none with this id.
func (j Jobs) Get(ctx context.Context, id string) (*cohort.Job, error) {
	return firstOrNil(j.jobs(ctx, `id = ?2`, id))
}

// Newest returns up to limit jobs from before the one with this number, or from now for 0. They are one person's, or anyone's for "".
func (j Jobs) Newest(ctx context.Context, by string, before int64, limit int) ([]cohort.Job, error) {
	return j.jobs(ctx, `number < iif(?2 = 0, 1 << 53, CAST(?2 AS INTEGER)) AND ?3 IN ('', body ->> '$.by.subject')
		ORDER BY number DESC LIMIT CAST(?4 AS INTEGER)`, before, by, limit)
}

func (j Jobs) jobs(ctx context.Context, which string, args ...any) ([]cohort.Job, error) {
	var jobs []cohort.Job
	err := j.db.query(ctx, `SELECT `+jobColumns+` FROM jobs WHERE course = ?1 AND `+which, append([]any{j.course}, args...),
		func(rows *sql.Rows) error {
			jobs = append(jobs, cohort.Job{})
			return scanJob(rows, &jobs[len(jobs)-1])
		})
	return jobs, err
}

// Running returns how many of the course's jobs have not ended.
func (j Jobs) Running(ctx context.Context) (count int, err error) {
	const statement = `SELECT count(*) FROM jobs INDEXED BY jobs_running WHERE course = ? AND status = 'running'`
	err = j.db.query(ctx, statement, []any{j.course}, into(&count))
	return count, err
}

// Stop ends a job where it is, and forgets the rows of a roster that it had yet to take.
func (j Jobs) Stop(ctx context.Context, number int64, now calendar.Time) error {
	return j.db.write(ctx,
		Statement{`UPDATE jobs SET status = 'stopped', finished_at = ?2, progress = json_remove(progress, '$.after')
			WHERE number = CAST(?1 AS INTEGER) AND status = 'running'`, []any{number, int64(now)}},
		Statement{`UPDATE job_items SET body = '' WHERE job = CAST(? AS INTEGER) AND outcome = 'pending' AND body != ''`, []any{number}},
	)
}

// ItemQuery selects a page of a job's items, in the order of their learners' ids.
type ItemQuery struct {
	Job     int64
	Outcome cohort.Outcome // any if empty
	After   *cohort.ItemKey
	Limit   int
}

// Items returns a page of items.
func (j Jobs) Items(ctx context.Context, q ItemQuery) ([]cohort.JobItem, error) {
	after := cohort.ItemKey{Position: -1}
	if q.After != nil {
		after = *q.After
	}
	source := `job_items item`
	filter := `?6 IN ('', outcome)`
	if q.Outcome == cohort.Failed {
		source += ` INDEXED BY job_items_failed`
		filter += ` AND outcome = 'failed'`
	}
	var items []cohort.JobItem
	err := j.db.query(ctx, `
		SELECT learner, position, line, outcome, body, coalesce((
			SELECT json_remove(summary, '$.levels', '$.goalProgress') FROM learners WHERE id = item.learner AND course = ?1), 'null') AS seated
		FROM `+source+` WHERE job = CAST(?2 AS INTEGER) AND (learner, position) > (?3, CAST(?4 AS INTEGER)) AND `+filter+`
		ORDER BY learner, position LIMIT CAST(?5 AS INTEGER)`,
		[]any{j.course, q.Job, after.Learner, after.Position, q.Limit, string(q.Outcome)}, func(rows *sql.Rows) error {
			var item cohort.JobItem
			var seated []byte
			if err := rows.Scan(&item.Learner, &item.Position, &item.Line, &item.Outcome, &item.Body, &seated); err != nil {
				return err
			}
			err := json.Unmarshal(seated, &item.Seated)
			items = append(items, item)
			return err
		})
	return items, err
}
