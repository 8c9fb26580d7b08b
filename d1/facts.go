package d1

import (
	"context"
	"database/sql"

	"stepwell/domain/cohort"
	"stepwell/domain/support"
)

// Facts holds the queries over the facts that learners' objects have sent, and over their tallies.
type Facts struct{ db DB }

// Facts returns the facts and tallies of every course.
func (db DB) Facts() Facts { return Facts{db} }

// HolderQuery selects a page of the learners who hold a misconception, in order of enrolment.
type HolderQuery struct {
	Course, Misconception string
	// Groups, unless it is empty, holds those whose learners are wanted.
	Groups []string
	After  int64
	Limit  int
}

// Holders returns a page of the learners who hold a misconception.
func (f Facts) Holders(ctx context.Context, q HolderQuery) ([]cohort.Holder, error) {
	var holders []cohort.Holder
	err := f.db.query(ctx, `
		SELECT number, id, summary ->> 'name' AS name, grp FROM facts INDEXED BY facts_by_holder CROSS JOIN learners ON number = learner
		WHERE facts.course = ?1 AND kind = 'misconception' AND value = 1 AND subject = ?2 AND learner > CAST(?4 AS INTEGER) AND `+inGroups+`
		ORDER BY learner LIMIT CAST(?5 AS INTEGER)`,
		[]any{q.Course, q.Misconception, jsonList(q.Groups), q.After, q.Limit}, func(rows *sql.Rows) error {
			var h cohort.Holder
			err := rows.Scan(&h.Number, &h.LearnerID, &h.Name, &h.Group)
			holders = append(holders, h)
			return err
		})
	return holders, err
}

// Unanswered looks at the latest limit questions that support could not answer, and returns those from some groups, or from all.
func (f Facts) Unanswered(ctx context.Context, course string, groups []string, limit int) ([]support.Dated, error) {
	var questions []support.Dated
	err := f.db.query(ctx, `
		SELECT subject, asked, learner FROM (
			SELECT subject, key AS asked, learner FROM facts INDEXED BY facts_by_asking
			WHERE course = ?1 AND kind = 'unanswered-question' ORDER BY key DESC LIMIT CAST(?2 AS INTEGER)
		) CROSS JOIN learners ON number = learner WHERE `+inGroups, []any{course, limit, jsonList(groups)}, func(rows *sql.Rows) error {
		var q support.Dated
		var at []byte
		if err := rows.Scan(&q.Text, &at, &q.Asker); err != nil {
			return err
		}
		err := q.At.UnmarshalText(at)
		questions = append(questions, q)
		return err
	})
	return questions, err
}
