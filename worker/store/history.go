package store

import (
	"encoding/json"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

// Evaluation implements domain.History.
func (e *Enrolment) Evaluation(id string) (*record.Evaluation, error) {
	return decodeFirst[record.Evaluation](e.Store,
		`SELECT body FROM evaluations WHERE key = ? AND body ->> 'id' = ?`, e.key(max(0, record.SeqOf(id))), id)
}

// EvaluationsWith returns the ids of the evaluations that hold a question, in order. It leaves out earlier takes of the course.
func (e *Enrolment) EvaluationsWith(questionID string) ([]string, error) {
	return decodeAll[string](e.Store, `
		SELECT body -> 'id' FROM evaluations WHERE evaluations.key BETWEEN ? AND ?
			AND EXISTS (SELECT 1 FROM json_each(body, '$.claims') AS claim WHERE claim.value ->> 'questionId' = ?)
		ORDER BY evaluations.key`, e.key(e.State.Take.Seq), e.lastKey(), questionID)
}

// periodRecordsMax bounds what one review reads.
const periodRecordsMax = 200

// Since implements domain.History. It leaves out the bulky parts, which no review reads.
func (e *Enrolment) Since(seq int) (past record.Batch, err error) {
	past.Decisions, err = decodeAll[record.Decision](e.Store, `
		SELECT json_set(decision.value, '$.indicators', json((
			SELECT json_group_array(json(json_remove(value, '$.evidence'))) FROM json_each(decision.value, '$.indicators'))))
		FROM journal, json_each(journal.decisions) AS decision
		WHERE journal.key > ? AND journal.key <= ? AND decision.value ->> 'kind' = 'model'
		ORDER BY journal.key DESC LIMIT ?`, e.key(seq), e.lastKey(), periodRecordsMax)
	if err != nil {
		return past, err
	}
	past.Evaluations, err = decodeAll[record.Evaluation](e.Store, `
		SELECT json_remove(body, '$.marks', '$.claims', '$.feedback') FROM evaluations
		WHERE key > ? AND key <= ? ORDER BY key DESC LIMIT ?`, e.key(seq), e.lastKey(), periodRecordsMax)
	// Both were read newest first, so that the limit drops the oldest.
	slices.Reverse(past.Decisions)
	slices.Reverse(past.Evaluations)
	return past, err
}

// attemptsMax bounds the attempts that a correction counts again. No limit of policy comes near it.
const attemptsMax = 200

// Attempts implements domain.History. It leaves out the bulky parts.
func (e *Enrolment) Attempts(taskID string) ([]record.Evaluation, error) {
	attempts, err := decodeAll[record.Evaluation](e.Store, `
		SELECT json_remove(body, '$.marks', '$.claims', '$.feedback') FROM evaluations
		WHERE key BETWEEN ? AND ? AND body ->> 'taskId' = ? ORDER BY key DESC LIMIT ?`, e.key(0), e.lastKey(), taskID, attemptsMax)
	slices.Reverse(attempts)
	return attempts, err
}

// dialogueInputsMax is how far back a conversation is remembered.
const dialogueInputsMax = 500

// Dialogue implements domain.History.
func (e *Enrolment) Dialogue(limit int) ([]record.Message, error) {
	oldest := max(0, e.State.Seq-dialogueInputsMax)
	messages, err := decodeAll[record.Message](e.Store, `
		SELECT message.value FROM journal, json_each(journal.messages) AS message
		WHERE journal.key BETWEEN ? AND ? AND message.value ->> 'kind' IN ('support', 'mentor')
		ORDER BY journal.key DESC, message.key DESC LIMIT ?`, e.key(oldest), e.lastKey(), limit)
	slices.Reverse(messages)
	return messages, err
}

// Exchanges implements domain.History.
func (e *Enrolment) Exchanges(taskID, questionID string, limit int) ([]record.Message, error) {
	oldest := max(0, e.State.Seq-dialogueInputsMax)
	messages, err := decodeAll[record.Message](e.Store, `
		SELECT json_remove(message.value, '$.review') FROM journal, json_each(journal.messages) AS message
		WHERE journal.key BETWEEN ? AND ? AND message.value ->> 'source' IS NOT NULL
			AND message.value ->> 'taskId' = ? AND coalesce(message.value ->> 'questionId', '') = ?
		ORDER BY journal.key DESC, message.key DESC LIMIT ?`, e.key(oldest), e.lastKey(), taskID, questionID, limit)
	slices.Reverse(messages)
	return messages, err
}

// Draft implements domain.History.
func (e *Enrolment) Draft(taskID string, isCurrent bool, since calendar.Time) (json.RawMessage, error) {
	meantIfUnnamed := ""
	if isCurrent {
		meantIfUnnamed = taskID
	}
	oldest := max(0, e.State.Seq-dialogueInputsMax)
	drafts, err := decodeAll[json.RawMessage](e.Store, `
		SELECT input -> '$.event.data.draft' FROM journal
		WHERE key BETWEEN ? AND ? AND at >= ? AND event_id IS NOT NULL AND input ->> '$.event.type' = 'WORK_SAVED'
			AND coalesce(input ->> '$.event.taskId', ?) = ? AND input ->> '$.event.data.draft' IS NOT NULL
		ORDER BY key DESC LIMIT 1`, e.key(oldest), e.lastKey(), int64(since), meantIfUnnamed, taskID)
	if err != nil || len(drafts) == 0 {
		return nil, err
	}
	return drafts[0], nil
}

// Snapshot implements domain.History.
func (e *Enrolment) Snapshot(evaluationID, deliverable string) (string, error) {
	return e.Store.File(record.SnapshotName(evaluationID, deliverable))
}
