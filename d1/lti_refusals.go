package d1

import (
	"context"
	"database/sql"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
)

// Refusal is a grade that a platform does not have.
type Refusal struct {
	RefusalKey `json:"-"`
	Learner    string `json:"learnerId"`
	Name       string `json:"name"`
	Platform   string `json:"platformId"`
	// TaskID is empty if the grade is for the whole course.
	TaskID   string        `json:"taskId,omitempty"`
	ScoredAt calendar.Time `json:"scoredAt"`
	// Retrying is set while the grade is still being tried.
	Retrying bool   `json:"retrying"`
	Reason   string `json:"reason"`
}

// RefusalKey names a refusal within its course.
type RefusalKey struct {
	Seat   int64
	Column string
}

// Refusals reads and writes the grades that platforms have not taken.
type Refusals struct{ db DB }

// Refusals returns the grades that platforms have refused.
func (db DB) Refusals() Refusals { return Refusals{db} }

// seatOfMember finds no row once the learner is erased, which makes a late write void.
const seatOfMember = `FROM learners WHERE course = ?1 AND id = ?2 AND incarnation = ?3`

// Note stores a refusal, unless there is one of a newer grade.
func (r Refusals) Note(ctx context.Context, m cohort.Member, refusal Refusal) error {
	return r.db.exec(ctx, `
		INSERT INTO lti_refusals SELECT course, number, ?4, ?5, ?6, ?7, ?8, ?9 `+seatOfMember+`
		ON CONFLICT DO UPDATE SET task = ?6, scored_at = ?7, retrying = ?8, reason = ?9
		WHERE scored_at < ?7 OR scored_at = ?7 AND (retrying != ?8 OR reason != ?9)`,
		m.Course, m.Learner, m.Incarnation,
		refusal.Column, refusal.Platform, refusal.TaskID, int64(refusal.ScoredAt), refusal.Retrying, refusal.Reason)
}

// Clear deletes the refusal of a learner's grade in one column, unless that grade is newer than a time.
func (r Refusals) Clear(ctx context.Context, m cohort.Member, column string, upTo calendar.Time) error {
	return r.db.exec(ctx, `
		DELETE FROM lti_refusals WHERE course = ?1 AND learner = (SELECT number `+seatOfMember+`) AND col = ?4 AND scored_at <= ?5`,
		m.Course, m.Learner, m.Incarnation, column, int64(upTo))
}

// Drop deletes refusals that List gave, but none that has been replaced since.
func (r Refusals) Drop(ctx context.Context, course string, refusals []Refusal) error {
	var keys [][]any
	for _, refusal := range refusals {
		keys = append(keys, []any{refusal.Seat, refusal.Column, int64(refusal.ScoredAt)})
	}
	return r.db.exec(ctx, `
		DELETE FROM lti_refusals
		WHERE course = ? AND (learner, col, scored_at) IN (SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?))`,
		course, jsonList(keys))
}

// List returns up to limit of a course's refusals after a key. With groups, it keeps to the learners in those.
func (r Refusals) List(ctx context.Context, course string, groups []string, after RefusalKey, limit int) ([]Refusal, error) {
	var found []Refusal
	err := r.db.query(ctx, `
		SELECT r.learner, r.col, l.id, l.summary ->> 'name' AS name, r.platform, r.task, r.scored_at, r.retrying, r.reason
		FROM lti_refusals r CROSS JOIN learners l ON l.number = r.learner
		WHERE r.course = ?1 AND (r.learner, r.col) > (CAST(?3 AS INTEGER), ?4) AND (?2 = '[]' OR l.grp IN (SELECT value FROM json_each(?2)))
		ORDER BY r.learner, r.col LIMIT CAST(?5 AS INTEGER)`,
		[]any{course, jsonList(groups), after.Seat, after.Column, limit}, func(rows *sql.Rows) error {
			var one Refusal
			err := rows.Scan(
				&one.Seat, &one.Column, &one.Learner, &one.Name, &one.Platform, &one.TaskID, &one.ScoredAt, &one.Retrying, &one.Reason)
			found = append(found, one)
			return err
		})
	return found, err
}
