package d1

import (
	"github.com/tidwall/gjson"

	"stepwell/domain/cohort"
)

// A learner's first answers share one row, and each change to it is noted in the course's intake. The tallies take
// the changes up when there are many, and before anyone reads them. Migration 0017 has the tables and the triggers.

// skippedEntry ends the entry of a question that was skipped.
const skippedEntry = "skipped"

// newEntries selects, from the first answers in the fourth parameter, each entry that differs from the one that the learner has.
// It selects none if a later sync has come first. A row of 1 MB takes no more questions, so that it stays within D1's 2 MB.
const newEntries = `
	WITH sent AS (
		SELECT value ->> 'subject' AS question, max(key),
			(value -> 'value') || ' ' || iif(value ->> 'skipped', '` + skippedEntry + `', coalesce(value ->> 'answer', '')) AS entry
		FROM json_each(?4) GROUP BY question
	), changed AS (
		SELECT question, entry, entries ->> ('$.' || json_quote(question)) AS was
		FROM ` + member + ` LEFT JOIN first_answers ON learner = member.number CROSS JOIN sent
		WHERE coalesce(seq, 0) <= ?5 AND entry IS NOT was AND (was IS NOT NULL OR coalesce(octet_length(entries), 0) < 1000000)
	)`

const (
	countPieces = `
		INSERT INTO intake SELECT member.course, ?4, '' FROM ` + member + ` WHERE true
		ON CONFLICT DO UPDATE SET pieces = pieces + excluded.pieces`
	// noteIntake also counts the pieces of evidence in the sixth parameter. It must come before syncFirstAnswers.
	noteIntake = newEntries + `
		INSERT INTO intake SELECT member.course, ?6, (
			SELECT coalesce(group_concat(
				',' || json_array(question, entry, 1) || iif(was IS NULL, '', ',' || json_array(question, was, -1)), ''), '') FROM changed)
		FROM ` + member + ` WHERE true
		ON CONFLICT DO UPDATE SET pieces = pieces + excluded.pieces, changes = changes || excluded.changes`
	syncFirstAnswers = newEntries + `
		INSERT INTO first_answers SELECT member.number, ?5, (SELECT json_group_object(question, entry) FROM changed)
		FROM ` + member + ` WHERE true
		ON CONFLICT DO UPDATE SET seq = excluded.seq, entries = json_patch(entries, excluded.entries) WHERE excluded.seq >= seq`
)

// intakeOf counts a sync's evidence, and takes its first answers. Only an input that gives evidence gives those.
func intakeOf(c cohort.Changes) []Statement {
	pieces := gjson.Get(c.Evidence, "#").Int()
	answers := gjson.Get(c.Facts, `#(kind=="question")#`).Raw
	if len(answers) <= len("[]") {
		return []Statement{{countPieces, memberArgs(c.Member, pieces)}}
	}
	return []Statement{
		{noteIntake, memberArgs(c.Member, answers, c.Through, pieces)},
		{syncFirstAnswers, memberArgs(c.Member, answers, c.Through)},
	}
}

// settleTallies has a course's tallies take up the changes that they lack.
func settleTallies(course string) Statement {
	return Statement{`UPDATE intake SET changes = '' WHERE course = ? AND changes != ''`, []any{course}}
}

// dropFirstAnswers takes a learner out of the tallies at once, so that no answer outlasts the last learner who gave it.
func dropFirstAnswers(course string, learner int64) []Statement {
	return []Statement{
		{`
			UPDATE intake SET changes = changes || (
				SELECT coalesce(group_concat(',' || json_array(key, value, -1), ''), '')
				FROM first_answers, json_each(entries) WHERE learner = CAST(?2 AS INTEGER))
			WHERE course = ?1`, []any{course, learner}},
		{`DELETE FROM first_answers WHERE learner = CAST(? AS INTEGER)`, []any{learner}},
		settleTallies(course),
	}
}
