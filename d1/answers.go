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

// LedgerPlace is a place among a course's evidence: after all of one learner's, or after all that is no later than At.
type LedgerPlace struct {
	Learner int64
	At      string
}

// LedgerQuery selects a part of a course's evidence.
type LedgerQuery struct {
	Course string
	// Groups, unless it is empty, holds those whose learners are wanted.
	Groups []string
	After  LedgerPlace
	// Pieces is about how many are read.
	Pieces int
}

// inGroups is the condition that a row of learners is in one of the groups in the third parameter, if that lists any.
const inGroups = `(?3 = '[]' OR learners.grp IN (SELECT value FROM json_each(?3)))`

// Ledgers returns a part of the evidence, by learner, and the place to go on from, or nil at the end.
// It cuts a long ledger between two times. That parts no answer from its corrections, since they bear its time.
func (db DB) Ledgers(ctx context.Context, q LedgerQuery) ([]cohort.Ledger, *LedgerPlace, error) {
	packed, next, err := q.read(ctx, db)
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
	return ledgers, next, nil
}

func (q LedgerQuery) read(ctx context.Context, db DB) ([]packedLedger, *LedgerPlace, error) {
	if q.After.At != "" {
		stretch, next, err := q.readStretch(ctx, db, q.After)
		if err != nil || next != nil {
			return stretch, next, err
		}
	}
	packed, read, err := db.packedLedgers(ctx, `
		SELECT evidence.* FROM learners INDEXED BY learners_by_course CROSS JOIN evidence
		WHERE learners.course = ?1 AND number > CAST(?2 AS INTEGER) AND `+inGroups+` AND evidence.course = ?1 AND learner = number
		ORDER BY number LIMIT CAST(?4 AS INTEGER)`, q.Course, q.After.Learner, jsonList(q.Groups), q.Pieces)
	if err != nil || read < q.Pieces {
		return packed, nil, err
	}
	if len(packed) > 1 {
		whole := packed[:len(packed)-1] // The last may be cut, so the next part begins with it.
		return whole, &LedgerPlace{Learner: whole[len(whole)-1].number}, nil
	}
	long := LedgerPlace{Learner: packed[0].number}
	if err := q.cutIntoStretches(ctx, db, long.Learner); err != nil {
		return nil, nil, err
	}
	stretch, next, err := q.readStretch(ctx, db, long)
	return stretch, cmp.Or(next, &long), err
}

// inputOfPiece is the beginning of a piece's id, up to the underscore after the number of the input that made it.
// The id's prefix takes four characters, and afterIncarnation is where that number starts.
const (
	afterIncarnation = `(5 + instr(substr(id, 5), '_'))`
	inputOfPiece     = `substr(id, 1, ` + afterIncarnation + ` + instr(substr(id, ` + afterIncarnation + `), '_') - 1)`
)

// cutIntoStretches reads a long ledger once, and notes which inputs hold each stretch of its time.
// The table is in the order of ids, so without these notes every part would read the whole ledger again.
func (q LedgerQuery) cutIntoStretches(ctx context.Context, db DB, learner int64) error {
	return db.write(ctx,
		Statement{`DELETE FROM ledger_stretches WHERE learner = CAST(? AS INTEGER)`, []any{learner}},
		Statement{`
			INSERT INTO ledger_stretches SELECT ?2, max(at), json_group_array(DISTINCT input) FROM (
				SELECT at, input, sum(pieces) OVER (ORDER BY at) AS reached FROM (
					SELECT at, ` + inputOfPiece + ` AS input, count(*) AS pieces FROM evidence
					WHERE course = ?1 AND learner = CAST(?2 AS INTEGER) GROUP BY 1, 2)
			) GROUP BY (reached - 1) / CAST(?3 AS INTEGER)`, []any{q.Course, learner, q.Pieces}})
}

// readStretch returns the stretch of a long ledger that follows a place, and the place after it, or nil if none follows.
func (q LedgerQuery) readStretch(ctx context.Context, db DB, after LedgerPlace) ([]packedLedger, *LedgerPlace, error) {
	packed, _, err := db.packedLedgers(ctx, `
		SELECT evidence.* FROM (
			SELECT until, inputs FROM ledger_stretches CROSS JOIN learners ON number = learner
			WHERE learner = CAST(?2 AS INTEGER) AND until > ?4 AND `+inGroups+` ORDER BY until LIMIT 1
		) CROSS JOIN json_each(inputs) AS input CROSS JOIN evidence
		WHERE course = ?1 AND learner = CAST(?2 AS INTEGER) AND evidence.id > input.value AND evidence.id < input.value || '~'
			AND at > ?4 AND at <= until`, q.Course, after.Learner, jsonList(q.Groups), after.At)
	if err != nil || len(packed) == 0 {
		return nil, nil, err
	}
	return packed, &LedgerPlace{Learner: after.Learner, At: packed[0].lastAt}, nil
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
