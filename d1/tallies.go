package d1

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/cohort"
	"stepwell/domain/record"
)

// TallyQuery says which of a course's tallies are worth showing.
type TallyQuery struct {
	Course string
	// A question is shown if AnswersMin have met it, and their mean is EasyFrom or more, or HardUpTo or less, or half skipped it.
	AnswersMin         int
	EasyFrom, HardUpTo float64
	// PerKind bounds each kind. The questions with the lowest means come first, and of the others the most counted.
	PerKind int
}

// Tallies reads a row for each subject, however large the cohort is. It passes over the unanswered questions, of which there is no end.
func (f Facts) Tallies(ctx context.Context, q TallyQuery) ([]cohort.Tally, error) {
	return f.tallies(ctx, q.Course, `
		SELECT kind, subject, count, total, spread FROM (
			SELECT *, row_number() OVER (PARTITION BY kind ORDER BY iif(kind = ?2, total / count, 0), count DESC, subject) AS place
			FROM (SELECT * FROM tallies WHERE course = ?1 AND kind < ?7 UNION ALL SELECT * FROM tallies WHERE course = ?1 AND kind > ?7)
			WHERE kind != ?2 OR count >= ?3 AND (total / count >= ?4 OR total / count <= ?5 OR 2 * (spread ->> '0 `+skippedEntry+`') >= count)
		) WHERE place <= ?6 ORDER BY kind, place`,
		string(record.FirstAnswer), q.AnswersMin, q.EasyFrom, q.HardUpTo, q.PerKind, string(record.Unanswered))
}

// Tally returns the tally of one subject, which is empty if it has no facts.
func (f Facts) Tally(ctx context.Context, course string, kind record.FactKind, subject string) (cohort.Tally, error) {
	found, err := f.tallies(ctx, course,
		`SELECT kind, subject, count, total, spread FROM tallies WHERE course = ? AND kind = ? AND subject = ?`, string(kind), subject)
	if len(found) == 0 {
		return cohort.Tally{Kind: kind, Subject: subject}, err
	}
	return found[0], err
}

// tallies brings a course's tallies up to date, and runs a query whose first parameter is that course.
func (f Facts) tallies(ctx context.Context, course, statement string, args ...any) ([]cohort.Tally, error) {
	if err := f.db.write(ctx, settleTallies(course)); err != nil {
		return nil, err
	}
	var tallies []cohort.Tally
	err := f.db.query(ctx, statement, append([]any{course}, args...), func(rows *sql.Rows) error {
		var t cohort.Tally
		var spread string
		if err := rows.Scan(&t.Kind, &t.Subject, &t.Count, &t.Total, &spread); err != nil {
			return err
		}
		err := readSpread(&t, spread)
		tallies = append(tallies, t)
		return err
	})
	return tallies, err
}

func readSpread(t *cohort.Tally, spread string) error {
	for entry, count := range gjson.Parse(spread).ForEach {
		mark, answer, _ := strings.Cut(entry.Str, " ")
		score, err := strconv.ParseFloat(mark, 64)
		switch {
		case err != nil:
			return err
		case answer == skippedEntry:
			t.Skips += int(count.Int())
		case answer != "":
			t.Spread = append(t.Spread, cohort.Given{Answer: json.RawMessage(answer), Score: score, Count: int(count.Int())})
		}
	}
	slices.SortFunc(t.Spread, func(a, b cohort.Given) int {
		return cmp.Or(b.Count-a.Count, slices.Compare(a.Answer, b.Answer), cmp.Compare(b.Score, a.Score))
	})
	return nil
}

// Recount works a course's tallies out afresh from its learners' facts and first answers.
func (db DB) Recount(ctx context.Context, course string) error {
	const (
		empty       = `DELETE FROM tallies WHERE course = ?`
		ofFacts     = `INSERT INTO tallies SELECT ?1, kind, subject, count(*), sum(value), '{}' FROM facts WHERE course = ?1 GROUP BY kind, subject`
		ofQuestions = `
			INSERT INTO tallies
			SELECT ?1, 'question', question, sum(givers), sum(givers * CAST(given AS REAL)),
				json_group_object(given, givers) FILTER (WHERE place <= 100)
			FROM (
				SELECT key AS question, value AS given, count(*) AS givers,
					row_number() OVER (PARTITION BY key ORDER BY value GLOB '* ` + skippedEntry + `' DESC, count(*) DESC) AS place
				FROM learners INDEXED BY learners_by_course CROSS JOIN first_answers ON learner = number CROSS JOIN json_each(entries)
				WHERE course = ?1 GROUP BY key, value
			) GROUP BY question`
	)
	args := []any{course}
	return db.write(ctx, settleTallies(course), Statement{empty, args}, Statement{ofFacts, args}, Statement{ofQuestions, args})
}
