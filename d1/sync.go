package d1

import (
	"context"

	"github.com/tidwall/gjson"

	"stepwell/domain/cohort"
)

const (
	syncTickets = `
		INSERT INTO tickets (course, created_at, id, learner, seq, kind, status, grp, assignee, body, context)
		SELECT member.course, value ->> 'createdAt', value ->> 'id', member.number, ?5, value ->> 'kind', value ->> 'status',
			member.grp, coalesce(value ->> 'assignee', ''), json_remove(value, '$.context'), value -> 'context'
		FROM ` + member + `, json_each(?4) WHERE true ORDER BY key
		ON CONFLICT DO UPDATE SET seq = excluded.seq, status = excluded.status, assignee = excluded.assignee,
			body = excluded.body, context = coalesce(excluded.context, context)
		WHERE excluded.seq >= tickets.seq`
	syncFacts = `
		INSERT INTO facts
		SELECT member.course, member.number, value ->> 'kind', value ->> 'subject', value ->> 'key', value ->> 'value', ?5
		FROM ` + member + `, json_each(?4) WHERE true ORDER BY key
		ON CONFLICT DO UPDATE SET value = excluded.value, seq = excluded.seq WHERE excluded.seq >= facts.seq`
	syncSummary = `
		UPDATE learners SET seq = ?4, summary = ?5 WHERE course = ?1 AND id = ?2 AND incarnation = ?3 AND seq <= ?4`
	// Setting an indexed column writes its index even if the value is the same, as this one mostly is.
	syncWakeAt = `
		UPDATE learners SET wake_at = nullif(?5, 0)
		WHERE course = ?1 AND id = ?2 AND incarnation = ?3 AND seq <= ?4 AND wake_at IS NOT nullif(?5, 0)`
)

// Sync copies changes from a learner's object, in one transaction.
func (db DB) Sync(ctx context.Context, c cohort.Changes) error {
	batch := []Statement{{syncSummary, memberArgs(c.Member, c.Seq, c.Summary)}, {syncWakeAt, memberArgs(c.Member, c.Seq, int64(c.WakeAt))}}
	if c.Evidence != "" {
		batch = append(batch, Statement{syncEvidence, memberArgs(c.Member, c.Evidence, c.Through)})
		batch = append(batch, intakeOf(c)...)
	}
	if c.Tickets != "" {
		batch = append(batch, Statement{syncTickets, memberArgs(c.Member, c.Tickets, c.Through)})
	}
	if facts := gjson.Get(c.Facts, `#(kind!="question")#`).Raw; len(facts) > len("[]") {
		batch = append(batch, Statement{syncFacts, memberArgs(c.Member, facts, c.Through)})
	}
	return db.write(ctx, batch...)
}
