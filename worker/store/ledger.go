package store

import (
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// stretchPieces is about how many pieces of evidence are in memory at once.
const stretchPieces = 1000

// isSelected is the condition that a mastery.Selection puts on a piece. It takes the first three parameters.
const isSelected = `(?1 IS NULL OR piece.value ->> 'indicator' IN (SELECT value FROM json_each(?1)))
	AND (?2 = '' OR piece.value ->> 'kind' = ?2) AND (?3 = '' OR piece.value ->> 'questionId' = ?3)`

// Submissions implements domain.History.
//
// A late mark or a correction is in a later row of the journal than its submission. So the time is
// first cut into stretches, each with the rows that hold its pieces, and then one stretch is read at a time.
func (e *Enrolment) Submissions(only mastery.Selection, take func([]record.Evidence)) error {
	args := func(more ...any) []any {
		return append([]any{listOrNull(only.Indicators), string(only.Kind), only.QuestionID}, more...)
	}
	stretches, err := e.Store.query(`
		SELECT min(submitted), max(submitted), json_group_array(DISTINCT entry) FROM (
			SELECT submitted, entry, sum(pieces) OVER (ORDER BY submitted) AS reached FROM (
				SELECT piece.value ->> 'at' AS submitted, journal.key AS entry, count(*) AS pieces
				FROM journal, json_each(journal.evidence) AS piece
				WHERE journal.key BETWEEN ?4 AND ?5 AND `+isSelected+` GROUP BY 1, 2)
		) GROUP BY CAST((reached - 1) / ?6 AS INTEGER) ORDER BY 1`, args(e.key(0), e.lastKey(), stretchPieces)...)
	if err != nil {
		return err
	}
	for _, stretch := range stretches {
		pieces, err := decodeAll[record.Evidence](e.Store, `
			SELECT piece.value FROM journal, json_each(journal.evidence) AS piece
			WHERE journal.key IN (SELECT value FROM json_each(?6)) AND piece.value ->> 'at' BETWEEN ?4 AND ?5 AND `+isSelected+`
			ORDER BY journal.key, piece.key`, args(stretch[0], stretch[1], stretch[2])...)
		if err != nil {
			return err
		}
		for _, submission := range mastery.Submissions(pieces) {
			take(submission)
		}
	}
	return nil
}
