package d1

import (
	"context"

	"stepwell/domain/cohort"
)

// dropCopy deletes what a sync has written for a seat.
func dropCopy(s cohort.Seat) []Statement {
	return append(dropFirstAnswers(s.Course, s.Number), []Statement{
		{`DELETE FROM evidence WHERE learner = CAST(?1 AS INTEGER)`, []any{s.Number}},
		{`DELETE FROM facts WHERE learner = CAST(?1 AS INTEGER) AND course = ?2`, []any{s.Number, s.Course}},
		{`DELETE FROM tickets WHERE learner = CAST(?1 AS INTEGER)`, []any{s.Number}},
	}...)
}

// Purge deletes a seat and every row about it, in one transaction. Any later write for it finds no seat, and is void.
func (db DB) Purge(ctx context.Context, s cohort.Seat) error {
	return db.write(ctx, append(
		dropCopy(s),
		Statement{`DELETE FROM llm_usage WHERE learner = CAST(?1 AS INTEGER) AND course = ?2`, []any{s.Number, s.Course}},
		Statement{`DELETE FROM fingerprints WHERE learner = CAST(?1 AS INTEGER)`, []any{s.Number}},
		Statement{`DELETE FROM lti_refusals WHERE learner = CAST(?1 AS INTEGER) AND course = ?2`, []any{s.Number, s.Course}},
		Statement{`DELETE FROM mentions WHERE learner = CAST(?1 AS INTEGER)`, []any{s.Number}},
		Statement{
			`DELETE FROM job_items WHERE job IN (SELECT number FROM jobs WHERE course = ?1) AND learner = ?2`,
			[]any{s.Course, s.Learner},
		},
		Statement{`DELETE FROM learners WHERE number = CAST(?1 AS INTEGER)`, []any{s.Number}},
	)...)
}

// DropFingerprints deletes a seat's fingerprints, so that no more records can come to name its learner.
func (db DB) DropFingerprints(ctx context.Context, s cohort.Seat) error {
	return db.exec(ctx, `DELETE FROM fingerprints WHERE learner = CAST(? AS INTEGER)`, s.Number)
}

// Reseat empties a seat's copy, and gives the seat to the incarnation that will fill it again.
// It adds no row, so it cannot undo an erasure.
func (db DB) Reseat(ctx context.Context, s cohort.Seat, incarnation string) error {
	reset := Statement{`UPDATE learners SET incarnation = ?2, seq = 0 WHERE number = CAST(?1 AS INTEGER)`, []any{s.Number, incarnation}}
	return db.write(ctx, append(dropCopy(s), reset)...)
}
