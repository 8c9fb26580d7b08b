package d1

import (
	"context"
	"database/sql"
	"encoding/json"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/record"
)

// member selects the roster's row for the Member in the first three parameters.
const member = `(SELECT number, course, grp FROM learners WHERE course = ?1 AND id = ?2 AND incarnation = ?3) AS member`

// memberArgs returns the three parameters that member takes, and then the others.
func memberArgs(m cohort.Member, more ...any) []any {
	return append([]any{m.Course, m.Learner, m.Incarnation}, more...)
}

// Enrol puts a learner on the roster and returns their incarnation: m's, unless they were on it already.
func (r Roster) Enrol(ctx context.Context, m cohort.Member, summary record.Summary, now calendar.Time) (string, error) {
	var incarnation string
	err := r.db.query(ctx, `
		INSERT INTO learners (course, id, incarnation, summary, enrolled_at, grp) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT (id, course) DO UPDATE SET enrolled_at = enrolled_at
		RETURNING incarnation`, memberArgs(m, jsonText(summary), int64(now), summary.Group), into(&incarnation))
	return incarnation, err
}

// LearnerQuery selects a page of a course's learners, in order of enrolment or with the most in need first.
type LearnerQuery struct {
	Course string
	Groups []string // any if empty
	ByNeed bool
	// AfterNumber and AfterNeed name the last learner of the page before.
	AfterNumber int64
	AfterNeed   int
	Limit       int
}

// statement returns the query. The column calm is the need negated, so that one ascending index has the most in need first.
func (q LearnerQuery) statement() Statement {
	const limit = ` LIMIT CAST(?3 AS INTEGER)`
	byNumber, byNeed, filter := "course", "need", ` AND ?4 = '[]'`
	if len(q.Groups) > 0 {
		byNumber, byNeed, filter = "group", "group_need", ` AND grp IN (SELECT value FROM json_each(?4)) AND grp != ''`
	}
	args := []any{q.Course, q.AfterNumber, q.Limit, jsonList(q.Groups)}
	from := func(index string) string {
		return `SELECT number, id, enrolled_at, summary, calm FROM learners INDEXED BY learners_by_` + index + ` WHERE course = ?1` + filter
	}
	if !q.ByNeed {
		return Statement{from(byNumber) + ` AND number > CAST(?2 AS INTEGER) ORDER BY number` + limit, args}
	}
	// The rest of the last page's need, then the lesser ones. As one comparison, SQLite would scan all who share that need.
	return Statement{`
		SELECT * FROM (` + from(byNeed) + ` AND calm = ?5 AND number > CAST(?2 AS INTEGER) ORDER BY number` + limit + `)
		UNION ALL SELECT * FROM (` + from(byNeed) + ` AND calm > ?5 ORDER BY calm, number` + limit + `)
		ORDER BY calm, number` + limit, append(args, -q.AfterNeed)}
}

// Learners returns a page of learners.
func (p People) Learners(ctx context.Context, q LearnerQuery) ([]cohort.Learner, error) {
	return p.learners(ctx, q.statement())
}

// Numbered returns the learners who have these numbers, in order of enrolment.
func (p People) Numbered(ctx context.Context, numbers []int64) ([]cohort.Learner, error) {
	if len(numbers) == 0 {
		return nil, nil
	}
	const which = `SELECT number, id, enrolled_at, summary, calm FROM learners
		WHERE number IN (SELECT value FROM json_each(?)) ORDER BY number`
	return p.learners(ctx, Statement{which, []any{jsonList(numbers)}})
}

func (p People) learners(ctx context.Context, statement Statement) ([]cohort.Learner, error) {
	var learners []cohort.Learner
	err := p.db.query(ctx, statement.SQL, statement.Args, func(rows *sql.Rows) error {
		var l cohort.Learner
		var summary []byte
		if err := rows.Scan(&l.Number, &l.ID, &l.EnrolledAt, &summary, new(int)); err != nil {
			return err
		}
		err := json.Unmarshal(summary, &l.Summary)
		learners = append(learners, l)
		return err
	})
	return learners, err
}

// ClaimOverdue returns up to limit learners whose timer was due before a time. It moves their
// timers to now, so that one who cannot be woken does not keep the others out.
func (r Roster) ClaimOverdue(ctx context.Context, course string, before, now calendar.Time, limit int) ([]string, error) {
	var ids []string
	err := r.db.query(ctx, `
		UPDATE learners SET wake_at = ?3 WHERE number IN (
			SELECT number FROM learners WHERE course = ?1 AND wake_at < ?2 ORDER BY wake_at LIMIT CAST(?4 AS INTEGER))
		RETURNING id`, []any{course, int64(before), int64(now), limit}, each(&ids))
	return ids, err
}
