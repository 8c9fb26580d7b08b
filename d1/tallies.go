package d1

import (
	"context"
	"database/sql"

	"stepwell/domain/cohort"
	"stepwell/domain/record"
)

// TallyQuery says which of a course's tallies are worth showing.
type TallyQuery struct {
	Course string
	// A question is shown if it has AnswersMin first answers, with a mean of EasyFrom or more, or HardUpTo or less.
	AnswersMin         int
	EasyFrom, HardUpTo float64
	// PerKind bounds each kind, the most counted first.
	PerKind int
}

// Tallies reads a row for each subject, however large the cohort is.
func (db DB) Tallies(ctx context.Context, q TallyQuery) ([]cohort.Tally, error) {
	var tallies []cohort.Tally
	err := db.query(ctx, `
		SELECT kind, subject, count, total FROM (
			SELECT *, row_number() OVER (PARTITION BY kind ORDER BY count DESC, subject) AS place FROM tallies
			WHERE course = ?1 AND (kind != ?2 OR count >= ?3 AND (total / count >= ?4 OR total / count <= ?5))
		) WHERE place <= ?6 ORDER BY kind, place`,
		[]any{q.Course, string(record.FirstAnswer), q.AnswersMin, q.EasyFrom, q.HardUpTo, q.PerKind}, func(rows *sql.Rows) error {
			var t cohort.Tally
			err := rows.Scan(&t.Kind, &t.Subject, &t.Count, &t.Total)
			tallies = append(tallies, t)
			return err
		})
	return tallies, err
}

// Recount works a course's tallies out afresh from its facts.
func (db DB) Recount(ctx context.Context, course string) error {
	const (
		empty = `DELETE FROM tallies WHERE course = ?`
		fill  = `INSERT INTO tallies SELECT course, kind, subject, count(*), sum(value) FROM facts WHERE course = ? GROUP BY kind, subject`
	)
	args := []any{course}
	return db.write(ctx, Statement{empty, args}, Statement{fill, args})
}
