package d1

import (
	"context"
	"database/sql"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
)

// These are the marks that the table evidence holds for a piece. A wrong answer is 0, and syncEvidence has the same numbers.
const (
	markRight    = 1
	markNoAnswer = 2
)

// syncEvidence stores the pieces in the fourth parameter, as one row of marks for each submission.
//
// A correction bears the time of the submission that it corrects, and so is merged into that row. json_patch applies
// members in order, so the latest mark of a piece is the one that stays. A credit is no evidence of skill, and is left out.
const syncEvidence = `
	INSERT INTO evidence
	SELECT member.number, round(1000 * unixepoch(value ->> 'at', 'subsec')), ?5,
		count(DISTINCT (value -> 'questionId') || (value ->> 'indicator')),
		json_patch('{}', json_group_object(value ->> 'questionId', json_object(value ->> 'indicator',
			iif(value ->> 'kind' = 'skipped' OR value ->> 'withdrawn', 2, value ->> 'supports')) ORDER BY key))
	FROM ` + member + `, json_each(?4)
	WHERE value ->> 'questionId' IS NOT NULL AND (value ->> '$.evaluator.kind', value ->> '$.evaluator.name') IS NOT ('rule', 'credit')
	GROUP BY value ->> 'at'
	ON CONFLICT DO UPDATE SET seq = excluded.seq, marks = json_patch(marks, excluded.marks),
		pieces = (SELECT count(atom) FROM json_tree(json_patch(marks, excluded.marks)))
	WHERE excluded.seq >= evidence.seq`

// LedgerPlace is a place among a course's evidence: after what a learner had handed in by a time.
type LedgerPlace struct {
	Learner int64
	At      calendar.Time `json:",omitempty"`
}

// LedgerQuery selects a part of a course's evidence.
type LedgerQuery struct {
	Course string
	// Groups, unless it is empty, holds those whose learners are wanted.
	Groups []string
	After  LedgerPlace
	// Pieces is about how many are read. Fewer are if the submissions are very small.
	Pieces int
}

// inGroups is the condition that a row of learners is in one of the groups in the third parameter, if that lists any.
const inGroups = `(?3 = '[]' OR learners.grp IN (SELECT value FROM json_each(?3)))`

// selectLedgers joins many of a learner's submissions into one text, since each value that goes from D1 to Go costs a call.
// A text has at most 1,000 pieces and one more submission, which is within D1's 2 MB even if every id is as long as it may be.
const selectLedgers = `
	WITH ahead AS (
		SELECT number, id, at, pieces FROM learners INDEXED BY learners_by_course CROSS JOIN evidence ON learner = number
		WHERE course = ?1 AND number >= CAST(?2 AS INTEGER) AND ` + inGroups + ` AND at > iif(number = ?2, ?4, -1)
		ORDER BY number, at LIMIT CAST(?5 AS INTEGER)
	), counted AS (
		SELECT *, sum(pieces) OVER (ORDER BY number, at) - pieces AS earlier FROM ahead
	)
	SELECT number, id, max(counted.at) AS last, count(*) AS submissions, sum(counted.pieces) AS size,
		'[' || group_concat(marks, ',' ORDER BY counted.at) || ']' AS list
	FROM counted CROSS JOIN evidence ON learner = number AND evidence.at = counted.at
	WHERE earlier < ?6 GROUP BY number, earlier / 1000 ORDER BY number, last`

// piecesPerSubmission is the least that a part is taken to have on average. It bounds the rows that are read to fill one.
const piecesPerSubmission = 4

// Ledgers returns a part of the evidence, by learner, and the place to go on from, or nil at the end.
// The last learner's ledger may go on in the next part.
func (db DB) Ledgers(ctx context.Context, q LedgerQuery) ([]cohort.Ledger, *LedgerPlace, error) {
	var ledgers []cohort.Ledger
	var reached LedgerPlace
	submissionsLeft := q.Pieces / piecesPerSubmission
	piecesLeft := q.Pieces
	args := []any{q.Course, q.After.Learner, jsonList(q.Groups), int64(q.After.At), submissionsLeft, piecesLeft}
	err := db.query(ctx, selectLedgers, args, func(rows *sql.Rows) error {
		var id, list string
		var submissions, pieces int
		if err := rows.Scan(&reached.Learner, &id, &reached.At, &submissions, &pieces, &list); err != nil {
			return err
		}
		submissionsLeft -= submissions
		piecesLeft -= pieces
		if len(ledgers) == 0 || ledgers[len(ledgers)-1].Number != reached.Learner {
			ledgers = append(ledgers, cohort.Ledger{Number: reached.Learner, Learner: id})
		}
		last := &ledgers[len(ledgers)-1]
		last.Answers = append(last.Answers, answersIn(list)...)
		return nil
	})
	if err != nil || submissionsLeft > 0 && piecesLeft > 0 {
		return ledgers, nil, err
	}
	return ledgers, &reached, nil
}

// answersIn reads a list of submissions' marks.
func answersIn(list string) []mastery.Answer {
	var answers []mastery.Answer
	for _, submission := range gjson.Parse(list).ForEach {
		for id, marks := range submission.ForEach {
			question := &course.Metadata{ID: id.Str}
			var mark int64
			for indicator, marked := range marks.ForEach {
				question.Indicators = append(question.Indicators, indicator.Str)
				mark = marked.Int() // It is the same for all of a question's indicators.
			}
			if mark != markNoAnswer {
				answers = append(answers, mastery.Answer{Question: question, Right: mark == markRight})
			}
		}
	}
	return answers
}
