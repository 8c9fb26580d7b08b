package d1

import (
	"context"
	"database/sql"

	"stepwell/domain/cohort"
)

// Roster returns up to limit of a course's seats after the one with this number.
func (db DB) Roster(ctx context.Context, course string, after int64, limit int) ([]cohort.Seat, error) {
	return db.seats(ctx, `INDEXED BY learners_by_course WHERE course = ? AND number > CAST(? AS INTEGER)
		ORDER BY number LIMIT CAST(? AS INTEGER)`, course, after, limit)
}

// SeatsOf returns a learner's seats in every course.
func (db DB) SeatsOf(ctx context.Context, learner string) ([]cohort.Seat, error) {
	return db.seats(ctx, `WHERE id = ? ORDER BY number`, learner)
}

func (db DB) seats(ctx context.Context, which string, args ...any) ([]cohort.Seat, error) {
	var seats []cohort.Seat
	err := db.query(ctx, `SELECT course, id, incarnation, number FROM learners `+which, args, func(rows *sql.Rows) error {
		var s cohort.Seat
		err := rows.Scan(&s.Course, &s.Learner, &s.Incarnation, &s.Number)
		seats = append(seats, s)
		return err
	})
	return seats, err
}

// CountLearners returns how many seats a course has.
func (db DB) CountLearners(ctx context.Context, course string) (int, error) {
	var count int
	err := db.query(ctx, `SELECT count(*) FROM learners WHERE course = ?`, []any{course}, into(&count))
	return count, err
}
