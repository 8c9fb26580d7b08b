package d1

import (
	"context"

	"stepwell/domain/calendar"
)

// Changes is a stretch of one learner's journal. Sending it twice, or after a later one, does no harm.
type Changes struct {
	Member
	Through  int    // the last journal entry that Evidence and Tickets cover
	Evidence string // a JSON list of record.Evidence, or ""
	Tickets  string // a JSON list of record.Ticket in the order of their changes, or ""

	Seq     int // the journal entry that Summary and WakeAt are from
	Summary string
	WakeAt  calendar.Time
}

// Sync copies changes from a learner's object. The summary goes last, so that it never runs ahead
// of the evidence in a stretch.
func (db DB) Sync(ctx context.Context, c Changes) error {
	if c.Evidence != "" {
		err := db.exec(ctx, `
			INSERT OR IGNORE INTO evidence
			SELECT member.course, member.number, value ->> 'id', value ->> 'eventId', value ->> 'taskId',
				value ->> 'questionId', value ->> 'indicator', value ->> 'kind', value ->> 'at', value ->> 'score',
				value ->> 'strength', value ->> 'independent', value ->> 'supports', value ->> 'supersedes'
			FROM `+member+`, json_each(?4)`, c.args(c.Evidence)...)
		if err != nil {
			return err
		}
	}
	if c.Tickets != "" {
		err := db.exec(ctx, `
			INSERT INTO tickets (course, created_at, id, learner, seq, kind, status, body)
			SELECT member.course, value ->> 'createdAt', value ->> 'id', member.number, ?5, value ->> 'kind', value ->> 'status', value
			FROM `+member+`, json_each(?4) WHERE true ORDER BY key
			ON CONFLICT DO UPDATE SET seq = excluded.seq, status = excluded.status, body = excluded.body
			WHERE excluded.seq >= tickets.seq`, c.args(c.Tickets, c.Through)...)
		if err != nil {
			return err
		}
	}
	return db.exec(ctx, `
		UPDATE learners SET seq = ?4, summary = ?5, wake_at = nullif(?6, 0)
		WHERE course = ?1 AND id = ?2 AND incarnation = ?3 AND seq <= ?4`, c.args(c.Seq, c.Summary, int64(c.WakeAt))...)
}
