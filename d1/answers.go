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

// packedPieces has many pieces cross as one text, since each value that crosses costs a call. No id holds a control character.
const packedPieces = `group_concat(e.id || char(9) || coalesce(supersedes, '') || char(9) || coalesce(question_id, '') || char(9) ||
	indicator || char(9) || kind || char(9) || at || char(9) || supports, char(10))`

// piecesPerText keeps a text within D1's 2 MB, even if every id is as long as it may be.
const piecesPerText = "1500"

// packedLedger is the pieces of one learner that a query has selected.
type packedLedger struct {
	number  int64
	learner string
	count   int
	// lastAt is the time of the latest piece, as D1 holds it.
	lastAt string
	texts  []string
}

// packedLedgers runs a query that selects rows of evidence, and returns them in the order of their learners.
func (db DB) packedLedgers(ctx context.Context, selection string, args ...any) (ledgers []packedLedger, pieces int, err error) {
	err = db.query(ctx, `
		SELECT e.learner AS number, coalesce((SELECT id FROM learners WHERE number = e.learner), '') AS id,
			count(*) AS count, max(at) AS last, `+packedPieces+` AS pieces
		FROM (SELECT *, row_number() OVER () / `+piecesPerText+` AS batch FROM (`+selection+`)) e
		GROUP BY e.learner, batch ORDER BY e.learner`, args, func(rows *sql.Rows) error {
		var row packedLedger
		var text string
		if err := rows.Scan(&row.number, &row.learner, &row.count, &row.lastAt, &text); err != nil {
			return err
		}
		if len(ledgers) == 0 || ledgers[len(ledgers)-1].number != row.number {
			ledgers = append(ledgers, packedLedger{number: row.number, learner: row.learner})
		}
		l := &ledgers[len(ledgers)-1]
		l.count += row.count
		l.lastAt = max(l.lastAt, row.lastAt)
		l.texts = append(l.texts, text)
		pieces += row.count
		return nil
	})
	return ledgers, pieces, err
}

// LedgerPlace is a place among a course's evidence: after all of one learner's that is no later than a time.
type LedgerPlace struct {
	Learner int64
	At      string
}

// Ledgers returns about so many pieces after a place, by learner, and the place to go on from, or nil at the end.
// It cuts a long ledger between two times. That parts no answer from its corrections, since they bear its time.
func (db DB) Ledgers(ctx context.Context, course string, after LedgerPlace, pieces int) ([]cohort.Ledger, *LedgerPlace, error) {
	const later = `course = ?1 AND learner >= CAST(?2 AS INTEGER) AND (learner > CAST(?2 AS INTEGER) OR at > ?3)`
	packed, read, err := db.packedLedgers(ctx, `
		WITH last AS (SELECT learner, at FROM evidence WHERE `+later+` ORDER BY learner, at LIMIT 1 OFFSET CAST(?4 AS INTEGER))
		SELECT * FROM evidence
		WHERE `+later+` AND learner <= coalesce((SELECT learner FROM last), 1 << 53)
			AND (learner IS NOT (SELECT learner FROM last) OR at <= (SELECT at FROM last))`,
		course, after.Learner, after.At, pieces)
	if err != nil {
		return nil, nil, err
	}
	ledgers := make([]cohort.Ledger, len(packed))
	for i, l := range packed {
		ledgers[i] = cohort.Ledger{Number: l.number, Learner: l.learner}
		ledgers[i].Pieces, err = l.unpack()
		if err != nil {
			return nil, nil, err
		}
	}
	if read <= pieces {
		return ledgers, nil, nil
	}
	last := packed[len(packed)-1]
	return ledgers, &LedgerPlace{Learner: last.number, At: last.lastAt}, nil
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

// unpack returns the pieces that come from questions, in the order in which they were recorded.
func (l packedLedger) unpack() ([]record.Evidence, error) {
	// Only these small entries are sorted, since a learner may have thousands of pieces.
	type line struct {
		seq   int
		cells []string
	}
	lines := make([]line, 0, l.count)
	for text := range strings.SplitSeq(strings.Join(l.texts, "\n"), "\n") {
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
	for i, entry := range lines {
		pieces[i] = record.Evidence{
			ID:         entry.cells[cellID],
			Supersedes: entry.cells[cellSupersedes],
			QuestionID: entry.cells[cellQuestion],
			Indicator:  entry.cells[cellIndicator],
			Kind:       record.EvidenceKind(entry.cells[cellKind]),
			Supports:   entry.cells[cellSupports] == "1",
		}
		if err := pieces[i].At.UnmarshalText([]byte(entry.cells[cellAt])); err != nil {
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
