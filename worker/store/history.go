package store

import (
	"encoding/json"
	"fmt"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

// decodeAll runs a query whose one column is a stored record.
func decodeAll[T any](s *Store, statement string, args ...any) ([]T, error) {
	rows, err := s.query(statement, args...)
	records := make([]T, len(rows))
	for i, row := range rows {
		if err := json.Unmarshal([]byte(row[0]), &records[i]); err != nil {
			return nil, fmt.Errorf("stored %T: %w", records[i], err)
		}
	}
	return records, err
}

// Evaluation implements domain.History.
func (e *Enrolment) Evaluation(id string) (*record.Evaluation, error) {
	found, err := decodeAll[record.Evaluation](e.Store,
		`SELECT body FROM evaluations WHERE key = ? AND body ->> 'id' = ?`, e.key(max(0, record.SeqOf(id))), id)
	if len(found) == 0 {
		return nil, err
	}
	return &found[0], nil
}

// EvaluationsWith returns the ids of the evaluations that hold a question, in order.
func (e *Enrolment) EvaluationsWith(questionID string) ([]string, error) {
	return decodeAll[string](e.Store, `
		SELECT body -> 'id' FROM evaluations WHERE evaluations.key BETWEEN ? AND ?
			AND EXISTS (SELECT 1 FROM json_each(body, '$.claims') AS claim WHERE claim.value ->> 'questionId' = ?)
		ORDER BY evaluations.key`, e.key(0), e.lastKey(), questionID)
}

// Evidence implements domain.History.
func (e *Enrolment) Evidence(indicator string) ([]record.Evidence, error) {
	return decodeAll[record.Evidence](e.Store, `
		SELECT piece.value FROM journal, json_each(journal.evidence) AS piece
		WHERE journal.key BETWEEN ?1 AND ?2 AND (?3 = '' OR piece.value ->> 'indicator' = ?3)
		ORDER BY journal.key, piece.key`, e.key(0), e.lastKey(), indicator)
}

// Tickets returns every ticket as it stands now, without its context.
func (e *Enrolment) Tickets() ([]record.Ticket, error) {
	return decodeAll[record.Ticket](e.Store, `
		SELECT ticket FROM (
			SELECT json_remove(change.value, '$.context') AS ticket,
				row_number() OVER (PARTITION BY change.value ->> 'id' ORDER BY journal.key DESC, change.key DESC) AS age
			FROM journal, json_each(journal.tickets) AS change WHERE journal.key BETWEEN ? AND ?
		) WHERE age = 1 ORDER BY ticket ->> 'createdAt', ticket ->> 'id'`, e.key(0), e.lastKey())
}

// periodRecordsMax bounds what one review reads.
const periodRecordsMax = 200

// Since implements domain.History. It leaves out the bulky parts, which no review reads.
func (e *Enrolment) Since(seq int) (past record.Batch, err error) {
	past.Decisions, err = decodeAll[record.Decision](e.Store, `
		SELECT decision.value FROM journal, json_each(journal.decisions) AS decision
		WHERE journal.key > ? AND journal.key <= ? AND decision.value ->> 'kind' = 'model'
		ORDER BY journal.key DESC LIMIT ?`, e.key(seq), e.lastKey(), periodRecordsMax)
	if err != nil {
		return past, err
	}
	past.Evaluations, err = decodeAll[record.Evaluation](e.Store, `
		SELECT json_remove(body, '$.marks', '$.claims', '$.feedback') FROM evaluations
		WHERE key > ? AND key <= ? ORDER BY key DESC LIMIT ?`, e.key(seq), e.lastKey(), periodRecordsMax)
	slices.Reverse(past.Decisions)
	slices.Reverse(past.Evaluations)
	return past, err
}

// dialogueInputsMax is how far back a conversation is remembered.
const dialogueInputsMax = 500

// Dialogue implements domain.History.
func (e *Enrolment) Dialogue(limit int) ([]record.Message, error) {
	messages, err := decodeAll[record.Message](e.Store, `
		SELECT message.value FROM journal, json_each(journal.messages) AS message
		WHERE journal.key BETWEEN ? AND ? AND message.value ->> 'kind' IN ('support', 'mentor')
		ORDER BY journal.key DESC, message.key DESC LIMIT ?`, e.key(max(0, e.State.Seq-dialogueInputsMax)), e.lastKey(), limit)
	slices.Reverse(messages)
	return messages, err
}

// Receipt is how an event was answered.
type Receipt struct {
	Digest string
	Reply  string
	At     calendar.Time
}

// Receipt returns the receipt of the event with this id, or of the last event for "". It is nil if there is none.
func (e *Enrolment) Receipt(eventID string) (*Receipt, error) {
	which, args := `enrolment = ? AND event_id = ?`, []any{e.number, eventID}
	if eventID == "" {
		which, args = `key BETWEEN ? AND ? AND event_id IS NOT NULL ORDER BY key DESC LIMIT 1`, []any{e.key(0), e.lastKey()}
	}
	rows, err := e.Store.query(`SELECT digest, reply, at FROM journal WHERE `+which, args...)
	if len(rows) == 0 {
		return nil, err
	}
	return &Receipt{rows[0][0], rows[0][1], rows[0].Time(2)}, nil
}
