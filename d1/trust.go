package d1

import (
	"context"

	"stepwell/domain/trust"
)

// Markers reads how the marks of each LLM compare with those of mentors.
type Markers struct{ db DB }

// Markers returns the records of every marker.
func (db DB) Markers() Markers { return Markers{db} }

// TrustRecord returns how a marker has done in a course. It reads only the latest comparisons on each sort of work.
func (m Markers) TrustRecord(ctx context.Context, course string, marker trust.Marker) (trust.Record, error) {
	latest := func(passing string) string {
		return `SELECT * FROM (
			SELECT key, value FROM facts WHERE kind = 'agreement' AND course = ?1 AND subject = ?2 AND (value >= 2) = ` + passing + `
			ORDER BY key DESC LIMIT CAST(?3 AS INTEGER))`
	}
	var comparisons []trust.Comparison
	err := m.db.query(ctx, `SELECT CAST(value AS INTEGER) AS comparison FROM (`+latest("0")+` UNION ALL `+latest("1")+`) ORDER BY key DESC`,
		[]any{course, marker.Subject(), trust.Window}, each(&comparisons))
	return trust.RecordOf(comparisons), err
}
