package d1

import (
	"context"
	"database/sql"

	"stepwell/domain/cohort"
)

// Roster holds who has a seat in which course.
type Roster struct{ db DB }

// Roster returns the seats of every course.
func (db DB) Roster() Roster { return Roster{db} }

// Page returns up to limit of a course's seats after the one with this number.
func (r Roster) Page(ctx context.Context, course string, after int64, limit int) ([]cohort.Seat, error) {
	return r.seats(ctx, `INDEXED BY learners_by_course WHERE course = ? AND number > CAST(? AS INTEGER)
		ORDER BY number LIMIT CAST(? AS INTEGER)`, course, after, limit)
}

// SeatsOf returns a learner's seats in every course.
func (r Roster) SeatsOf(ctx context.Context, learner string) ([]cohort.Seat, error) {
	return r.seats(ctx, `WHERE id = ? ORDER BY number`, learner)
}

func (r Roster) seats(ctx context.Context, which string, args ...any) ([]cohort.Seat, error) {
	var seats []cohort.Seat
	err := r.db.query(ctx, `SELECT course, id, incarnation, number FROM learners `+which, args, func(rows *sql.Rows) error {
		var s cohort.Seat
		err := rows.Scan(&s.Course, &s.Learner, &s.Incarnation, &s.Number)
		seats = append(seats, s)
		return err
	})
	return seats, err
}

// Count returns how many seats a course has.
func (r Roster) Count(ctx context.Context, course string) (int, error) {
	var count int
	err := r.db.query(ctx, `SELECT count(*) FROM learners WHERE course = ?`, []any{course}, into(&count))
	return count, err
}
