package d1

import (
	"context"
	"database/sql"

	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// payer is like member, but takes the id "" for the course's authors, who count together under the number -1.
const payer = `(SELECT number FROM ` + member + ` UNION ALL SELECT -1 WHERE ?2 = '') AS member`

// Meter counts what learners and courses use of the LLM.
type Meter struct{ db DB }

// Meter returns the counts of the LLM's use.
func (db DB) Meter() Meter { return Meter{db} }

// ReserveCall counts one call against the learner's and the course's budget, unless either is spent.
// The check and the count are one statement, so calls made at the same time cannot overshoot.
func (meter Meter) ReserveCall(ctx context.Context, m cohort.Member, day string, budget record.Budget) (bool, error) {
	if course.IsPreview(m.Course) {
		return meter.db.Previews().ReserveCall(ctx, m.Course, budget.PerLearner)
	}
	var counted []int
	// Multiplying by 0 and by 1 gives two rows: the course's, which is under the number 0, and the payer's.
	err := meter.db.query(ctx, `
		INSERT INTO llm_usage (course, learner, day, calls)
		SELECT ?1, member.number * whose.value, ?4, 1 FROM `+payer+`, json_each('[0, 1]') AS whose
		WHERE coalesce((SELECT calls FROM llm_usage WHERE course = ?1 AND learner = member.number AND day = ?4), 0) < ?5
			AND coalesce((SELECT calls FROM llm_usage WHERE course = ?1 AND learner = 0 AND day = ?4), 0) < ?6
		ON CONFLICT DO UPDATE SET calls = calls + 1
		RETURNING calls`, memberArgs(m, day, budget.PerLearner, budget.PerCourse), each(&counted))
	return len(counted) > 0, err
}

// AddUsage adds to the counts of a day that has a reservation. A call that was refused is given back with Calls -1.
func (meter Meter) AddUsage(ctx context.Context, m cohort.Member, u cohort.Usage) error {
	return meter.db.exec(ctx, `
		UPDATE llm_usage SET calls = calls + ?5, input_tokens = input_tokens + ?6, output_tokens = output_tokens + ?7
		WHERE course = ?1 AND day = ?4 AND learner IN (0, (SELECT number FROM `+payer+`))`,
		memberArgs(m, u.Day, u.Calls, u.InputTokens, u.OutputTokens)...)
}

// Usage returns up to limit days of a course's usage, after the given one.
func (meter Meter) Usage(ctx context.Context, course, after string, limit int) ([]cohort.Usage, error) {
	return meter.usage(ctx, `course = ? AND learner = 0 AND day > ? ORDER BY day LIMIT CAST(? AS INTEGER)`, course, after, limit)
}

// UsageOf returns every day of one learner's usage.
func (meter Meter) UsageOf(ctx context.Context, m cohort.Member) ([]cohort.Usage, error) {
	return meter.usage(ctx, `course = ?1 AND learner = (SELECT number FROM `+member+`) ORDER BY day`, memberArgs(m)...)
}

func (meter Meter) usage(ctx context.Context, which string, args ...any) ([]cohort.Usage, error) {
	var days []cohort.Usage
	statement := `SELECT day, calls, input_tokens, output_tokens FROM llm_usage WHERE ` + which
	err := meter.db.query(ctx, statement, args, func(rows *sql.Rows) error {
		var u cohort.Usage
		err := rows.Scan(&u.Day, &u.Calls, &u.InputTokens, &u.OutputTokens)
		days = append(days, u)
		return err
	})
	return days, err
}
