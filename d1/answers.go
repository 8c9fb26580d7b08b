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

// creditKind is the kind that a piece has here if a credit gave it, whatever sort of answer it is about.
const creditKind = "credit"

// packedPieces has a learner's pieces cross as one text, since each value that crosses costs a call. No id holds a control character.
const packedPieces = `group_concat(e.id || char(9) || coalesce(supersedes, '') || char(9) || coalesce(question_id, '') || char(9) ||
	indicator || char(9) || kind || char(9) || at || char(9) || supports, char(10))`

// Ledgers returns the whole ledgers of the learners after the one with this number, until they hold
// about so many pieces, and whether any others may follow.
func (db DB) Ledgers(ctx context.Context, course string, after int64, pieces int) (ledgers []cohort.Ledger, more bool, err error) {
	err = db.query(ctx, `
		WITH last AS (
			SELECT learner FROM evidence WHERE course = ?1 AND learner > CAST(?2 AS INTEGER)
			ORDER BY learner LIMIT 1 OFFSET CAST(?3 AS INTEGER))
		SELECT e.learner AS number, (SELECT id FROM learners WHERE number = e.learner) AS id, EXISTS (SELECT 1 FROM last) AS more,
			`+packedPieces+` AS pieces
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

// The cells of a packed piece, in the order in which packedPieces joins them.
const (
	cellID = iota
	cellSupersedes
	cellQuestion
	cellIndicator
	cellKind
	cellAt
	cellSupports
)

// unpackPieces returns the pieces that come from questions, in the order in which they were recorded.
func unpackPieces(packed string) ([]record.Evidence, error) {
	// Only these small entries are sorted, since a learner may have thousands of pieces.
	type line struct {
		seq   int
		cells []string
	}
	lines := make([]line, 0, strings.Count(packed, "\n")+1)
	for text := range strings.SplitSeq(packed, "\n") {
		cells := strings.Split(text, "\t")
		if cells[cellQuestion] != "" {
			lines = append(lines, line{seq: record.SeqOf(cells[cellID]), cells: cells})
		}
	}
	// The ids of one input differ only in a last number, which is the greater for being longer.
	slices.SortFunc(lines, func(a, b line) int {
		first, second := a.cells[cellID], b.cells[cellID]
		return cmp.Or(a.seq-b.seq, len(first)-len(second), strings.Compare(first, second))
	})
	pieces := make([]record.Evidence, len(lines))
	for i, l := range lines {
		pieces[i] = record.Evidence{
			ID:         l.cells[cellID],
			Supersedes: l.cells[cellSupersedes],
			QuestionID: l.cells[cellQuestion],
			Indicator:  l.cells[cellIndicator],
			Kind:       record.EvidenceKind(l.cells[cellKind]),
			Supports:   l.cells[cellSupports] == "1",
		}
		if err := pieces[i].At.UnmarshalText([]byte(l.cells[cellAt])); err != nil {
			return nil, err
		}
	}
	return withoutCredits(pieces), nil
}

// withoutCredits leaves standing what each credit superseded. A piece that supersedes a credit takes the place of that instead.
func withoutCredits(pieces []record.Evidence) []record.Evidence {
	behindCredit := map[string]string{}
	kept := pieces[:0]
	for _, piece := range pieces {
		if earlier, isCredit := behindCredit[piece.Supersedes]; isCredit {
			piece.Supersedes = earlier
		}
		if piece.Kind == creditKind {
			behindCredit[piece.ID] = piece.Supersedes
		} else {
			kept = append(kept, piece)
		}
	}
	return kept
}
