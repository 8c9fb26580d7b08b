package d1

import (
	"context"
	"database/sql"
	"encoding/json"

	"stepwell/domain/calendar"
	"stepwell/domain/calibration"
)

// Calibrations holds the calibrations of each course, and the work toward its next.
type Calibrations struct{ db DB }

// Calibrations returns the calibrations of every course.
func (db DB) Calibrations() Calibrations { return Calibrations{db} }

// Newest returns the number of a course's newest calibration, or 0 if it has none.
func (c Calibrations) Newest(ctx context.Context, course string) (int, error) {
	var number int
	err := c.db.query(ctx, `SELECT coalesce(max(number), 0) FROM calibrations WHERE course = ?`, []any{course}, into(&number))
	return number, err
}

// Get returns one of a course's calibrations, or nil if none has this number.
func (c Calibrations) Get(ctx context.Context, course string, number int) (*calibration.Adopted, error) {
	var adopted *calibration.Adopted
	err := c.db.query(ctx, `SELECT adopted_at, baseline, figures, correction FROM calibrations WHERE course = ? AND number = ?`,
		[]any{course, number}, func(rows *sql.Rows) error {
			var at int64
			var figures, correction []byte
			adopted = &calibration.Adopted{Number: number}
			if err := rows.Scan(&at, &adopted.Baseline, &figures, &correction); err != nil {
				return err
			}
			adopted.At = calendar.Time(at)
			if err := json.Unmarshal(figures, &adopted.Figures); err != nil {
				return err
			}
			return json.Unmarshal(correction, &adopted.Correction)
		})
	return adopted, err
}
