package d1

import (
	"context"
	"database/sql"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

// Troubles reads, across courses, what the operator should know of.
type Troubles struct{ db DB }

// Troubles returns what the checks look for in the database.
func (db DB) Troubles() Troubles { return Troubles{db} }

// Count is how many of something one course has.
type Count struct {
	Course string
	Count  int
}

// Parked counts the open tickets about a fault of ours.
func (t Troubles) Parked(ctx context.Context) ([]Count, error) {
	return t.counts(ctx, `tickets INDEXED BY tickets_of_fault WHERE status = 'open' AND body ->> 'fault' IS NOT NULL`)
}

// Lost counts what was given up on since a time. With a subject it counts only those facts.
func (t Troubles) Lost(ctx context.Context, kind record.FactKind, subject string, since calendar.Time) ([]Count, error) {
	// The list of kinds is spelt as in the index, or SQLite would not take that.
	return t.counts(ctx, `
		facts INDEXED BY facts_of_loss WHERE kind IN ('undelivered', 'unreported', 'unmailed')
			AND value >= ?1 AND +kind = ?2 AND ?3 IN ('', subject)`, int64(since), string(kind), subject)
}

// counts counts some rows by course, and returns the largest count first.
func (t Troubles) counts(ctx context.Context, from string, args ...any) ([]Count, error) {
	var counts []Count
	statement := `SELECT course, count(*) AS found FROM ` + from + ` GROUP BY course ORDER BY found DESC, course`
	err := t.db.query(ctx, statement, args, func(rows *sql.Rows) error {
		var c Count
		err := rows.Scan(&c.Course, &c.Count)
		counts = append(counts, c)
		return err
	})
	return counts, err
}

// UnsentMail counts the sign-in links and the mail to staff that were not taken since a time.
func (t Troubles) UnsentMail(ctx context.Context, since calendar.Time) (count int, err error) {
	err = t.db.query(ctx, `SELECT count(*) FROM unsent_mail WHERE at >= ?`, []any{int64(since)}, into(&count))
	return count, err
}

// Spending is what one course has used of the LLM over some days.
type Spending struct {
	Course                           string
	Calls, InputTokens, OutputTokens int64
	// RecentPeak is the most calls on any one of the last of those days.
	RecentPeak int
}

// Spending returns each course's use from one day on, with the highest recent peak first.
func (t Troubles) Spending(ctx context.Context, fromDay, recentFromDay string) ([]Spending, error) {
	var all []Spending
	err := t.db.query(ctx, `
		SELECT course, sum(calls) AS calls, sum(input_tokens) AS input, sum(output_tokens) AS output, max(iif(day >= ?2, calls, 0)) AS peak
		FROM llm_usage WHERE course IN (SELECT id FROM courses) AND learner = 0 AND day >= ?1
		GROUP BY course ORDER BY peak DESC, course`, []any{fromDay, recentFromDay}, func(rows *sql.Rows) error {
		var s Spending
		err := rows.Scan(&s.Course, &s.Calls, &s.InputTokens, &s.OutputTokens, &s.RecentPeak)
		all = append(all, s)
		return err
	})
	return all, err
}

// RefusedGrades counts the grades since a time that a platform does not have: those still being tried, or else the others.
func (t Troubles) RefusedGrades(ctx context.Context, retrying bool, since calendar.Time) ([]Count, error) {
	return t.counts(ctx, `lti_refusals WHERE retrying = ? AND scored_at >= ?`, retrying, int64(since))
}
