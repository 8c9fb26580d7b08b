package d1

import (
	"context"
	"database/sql"

	"stepwell/domain/calendar"
)

// School reads and writes the database as a whole, above all for a backup of the school and its restore.
type School struct{ db DB }

// School returns the database as a whole.
func (db DB) School() School { return School{db} }

// Restore is the restore of a school's backup. It is zero on a deployment that has had none.
type Restore struct {
	// ID is the backup's.
	ID      string        `json:"id"`
	BegunAt calendar.Time `json:"begunAt"`
	// Done is the caller's own count of its steps, from which it goes on after a break.
	Done     int  `json:"done"`
	Finished bool `json:"finished"`
}

// UnderWay reports whether the restore has begun and not finished.
func (r Restore) UnderWay() bool { return r.ID != "" && !r.Finished }

// Migrated reports whether the newest migration has been applied.
func (s School) Migrated(ctx context.Context) (bool, error) {
	var migrated bool
	err := s.db.query(ctx, `SELECT count(*) > 0 FROM sqlite_master WHERE name = 'intake'`, nil, into(&migrated))
	return migrated, err
}

// ID tells this school from others by the first thing that it published, which a restore keeps. With no course it is empty.
func (s School) ID(ctx context.Context) (string, error) {
	var id string
	err := s.db.query(ctx, `SELECT published_at || '-' || substr(digest, 1, 12) AS id FROM courses ORDER BY published_at, digest LIMIT 1`,
		nil, into(&id))
	return id, err
}

// Restore returns the restore that this deployment has had.
func (s School) Restore(ctx context.Context) (r Restore, err error) {
	err = s.db.query(ctx, `SELECT id, begun_at, done, finished FROM school_restore`, nil, func(rows *sql.Rows) error {
		return rows.Scan(&r.ID, &r.BegunAt, &r.Done, &r.Finished)
	})
	return r, err
}

// Advance begins a restore if the deployment is empty, and notes how far it has come if it is the
// one that was begun. It never goes back. It returns the restore that the deployment then has.
func (s School) Advance(ctx context.Context, r Restore) (Restore, error) {
	const (
		begin = `
			INSERT OR REPLACE INTO school_restore (only, id, begun_at) SELECT 1, ?1, ?2
			WHERE NOT EXISTS (SELECT 1 FROM courses) AND NOT EXISTS (SELECT 1 FROM learners) AND NOT EXISTS (SELECT 1 FROM knowledge)
				AND NOT EXISTS (SELECT 1 FROM file_chunks) AND NOT EXISTS (SELECT 1 FROM draft_items)
				AND NOT EXISTS (SELECT 1 FROM school_restore WHERE id = ?1)`
		advance = `UPDATE school_restore SET done = max(done, ?2), finished = max(finished, ?3) WHERE id = ?1`
	)
	err := s.db.write(ctx, Statement{begin, []any{r.ID, int64(r.BegunAt)}}, Statement{advance, []any{r.ID, r.Done, oneIf(r.Finished)}})
	if err != nil {
		return Restore{}, err
	}
	return s.Restore(ctx)
}

// LeftBehind returns those of some learners who were in a course at a time before the school was
// restored here, and did not come with it. They were erased, which only their objects on the old deployment know.
func (s School) LeftBehind(ctx context.Context, course string, learners []string, at calendar.Time) ([]string, error) {
	var ids []string
	err := s.db.query(ctx, `
		SELECT named.value FROM school_restore, json_each(?2) AS named
		WHERE begun_at >= ?3
			AND NOT EXISTS (SELECT 1 FROM learners WHERE learners.id = named.value AND course = ?1 AND enrolled_at <= ?3)`,
		[]any{course, jsonText(learners), int64(at)}, each(&ids))
	return ids, err
}
