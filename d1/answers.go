package d1

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"strings"

	"stepwell/domain/cohort"
	"stepwell/domain/record"
)

// Ledgers returns the whole ledgers of the learners after the one with this number, until they hold
// about so many pieces, and whether any others may follow.
func (db DB) Ledgers(ctx context.Context, course string, after int64, pieces int) (ledgers []cohort.Ledger, more bool, err error) {
	// A learner's pieces cross as one text, since each value that crosses costs a call. No id holds a control character.
	err = db.query(ctx, `
		WITH last AS (
			SELECT learner FROM evidence WHERE course = ?1 AND learner > CAST(?2 AS INTEGER)
			ORDER BY learner LIMIT 1 OFFSET CAST(?3 AS INTEGER))
		SELECT e.learner AS number, (SELECT id FROM learners WHERE number = e.learner) AS id, EXISTS (SELECT 1 FROM last) AS more,
			group_concat(e.id || char(9) || coalesce(supersedes, '') || char(9) || coalesce(question_id, '') || char(9) ||
				indicator || char(9) || kind || char(9) || at || char(9) || supports, char(10)) AS pieces
		FROM evidence e
		WHERE course = ?1 AND learner > CAST(?2 AS INTEGER) AND learner <= coalesce((SELECT learner FROM last), 1 << 53)
		GROUP BY e.learner ORDER BY e.learner`, []any{course, after, pieces}, func(rows *sql.Rows) error {
		var l cohort.Ledger
		var packed string
		err := rows.Scan(&l.Number, &l.Learner, &more, &packed)
		if err == nil {
			l.Pieces, err = unpackPieces(packed)
		}
		ledgers = append(ledgers, l)
		return err
	})
	return ledgers, more, err
}

func unpackPieces(packed string) ([]record.Evidence, error) {
	lines := strings.Split(packed, "\n")
	// Ids differ in the number of their input, and then only in a last number, which is the greater for being longer.
	type placed struct {
		seq   int
		cells []string
	}
	found := make([]placed, 0, len(lines))
	for _, line := range lines {
		if cells := strings.Split(line, "\t"); cells[2] != "" {
			found = append(found, placed{record.SeqOf(cells[0]), cells})
		}
	}
	slices.SortFunc(found, func(a, b placed) int {
		return cmp.Or(a.seq-b.seq, len(a.cells[0])-len(b.cells[0]), strings.Compare(a.cells[0], b.cells[0]))
	})
	pieces := make([]record.Evidence, len(found))
	for i, f := range found {
		c := f.cells
		pieces[i] = record.Evidence{
			ID: c[0], Supersedes: c[1], QuestionID: c[2], Indicator: c[3], Kind: record.EvidenceKind(c[4]), Supports: c[6] == "1",
		}
		if err := pieces[i].At.UnmarshalText([]byte(c[5])); err != nil {
			return nil, err
		}
	}
	return pieces, nil
}
