package store

import (
	"slices"

	"stepwell/domain/event"
	"stepwell/domain/record"
)

// ticketChanges selects each change of the ticket in ?3. The first of them is at the key in ?1.
const ticketChanges = ` FROM journal, json_each(journal.tickets) AS change
	WHERE journal.key BETWEEN ?1 AND ?2 AND change.value ->> 'id' = ?3`

const newestChange = ` ORDER BY journal.key DESC, change.key DESC LIMIT 1`

// Ticket implements domain.History.
func (e *Enrolment) Ticket(id string) (*record.Ticket, error) {
	return decodeFirst[record.Ticket](e.Store, `SELECT json_remove(change.value, '$.context')`+ticketChanges+newestChange,
		e.key(max(0, record.SeqOf(id))), e.lastKey(), id)
}

// Case reads what the journal holds around one ticket.
type Case struct {
	enrolment *Enrolment
	ticket    *record.Ticket
}

// CaseOf returns the case of one of an enrolment's tickets.
func CaseOf(e *Enrolment, t *record.Ticket) Case { return Case{enrolment: e, ticket: t} }

func (c Case) firstKey() int64 { return c.enrolment.key(record.SeqOf(c.ticket.ID)) }

// Context returns the last that was recorded with the ticket, or nil.
func (c Case) Context() (*record.TicketContext, error) {
	return decodeFirst[record.TicketContext](c.enrolment.Store,
		`SELECT change.value -> 'context'`+ticketChanges+` AND change.value -> 'context' IS NOT NULL`+newestChange,
		c.firstKey(), c.enrolment.lastKey(), c.ticket.ID)
}

// Limits on the messages of a case.
const (
	caseMessagesMax = 200
	leadInMessages  = 6
)

// Messages returns, in order, what the learner, support and mentors said while the ticket was open, and
// what mentors have said of its work since. An appeal comes as a message with a Question and no Text.
// A ticket that is on no work also gets the last messages before it.
func (c Case) Messages() ([]record.Message, error) {
	e := c.enrolment
	messages, err := decodeAll[record.Message](e.Store, `
		SELECT said FROM (
			SELECT journal.key AS entry, message.key AS place, json_remove(message.value, '$.related', '$.review') AS said
			FROM journal, json_each(journal.messages) AS message
			WHERE journal.key BETWEEN ?1 AND ?2
				AND (message.value ->> 'kind' IN ('support', 'mentor') OR message.value ->> 'ticketId' = ?3)
				AND (?4 = 0 OR journal.at <= ?4 OR message.value ->> 'evaluationId' = ?5)
			UNION ALL
			SELECT key, -1, json_object('question', input ->> '$.event.data.text',
				'at', strftime('%Y-%m-%dT%H:%M:%fZ', at / 1000.0, 'unixepoch'))
			FROM journal
			WHERE key BETWEEN ?1 AND ?2 AND (?4 = 0 OR at <= ?4) AND event_id IS NOT NULL
				AND input ->> '$.event.type' = ?6 AND input ->> '$.event.data.evaluationId' = ?5
		) ORDER BY entry DESC, place DESC LIMIT ?7`,
		c.firstKey(), e.lastKey(), c.ticket.ID, int64(c.ticket.ResolvedAt), c.ticket.EvaluationID,
		string(event.AppealRequested), caseMessagesMax)
	if err == nil && c.ticket.EvaluationID == "" && len(messages) < caseMessagesMax {
		var earlier []record.Message
		earlier, err = c.leadIn()
		messages = append(messages, earlier...)
	}
	slices.Reverse(messages)
	return messages, err
}

// leadIn returns the last messages before the ticket, the newest first.
func (c Case) leadIn() ([]record.Message, error) {
	e := c.enrolment
	oldest := max(0, record.SeqOf(c.ticket.ID)-dialogueInputsMax)
	return decodeAll[record.Message](e.Store, `
		SELECT json_remove(message.value, '$.related') FROM journal, json_each(journal.messages) AS message
		WHERE journal.key >= ? AND journal.key < ? AND message.value ->> 'kind' IN ('support', 'mentor')
		ORDER BY journal.key DESC, message.key DESC LIMIT ?`, e.key(oldest), c.firstKey(), leadInMessages)
}
