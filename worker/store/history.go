package store

import (
	"encoding/json"
	"fmt"

	"stepwell/domain/calendar"
	"stepwell/domain/document"
	"stepwell/domain/record"
)

// Evaluation implements domain.History.
func (e *Enrolment) Evaluation(id string) (*record.Evaluation, error) {
	rows, err := e.store.query(`SELECT body FROM evaluations WHERE key = ? AND body ->> 'id' = ?`, e.key(max(0, record.SeqOf(id))), id)
	if len(rows) == 0 {
		return nil, err
	}
	var evaluation record.Evaluation
	if err := json.Unmarshal([]byte(rows[0][0]), &evaluation); err != nil {
		return nil, fmt.Errorf("stored evaluation: %w", err)
	}
	return &evaluation, nil
}

// Evidence implements domain.History.
func (e *Enrolment) Evidence(indicator string) ([]record.Evidence, error) {
	rows, err := e.store.query(`
		SELECT piece.value FROM journal, json_each(journal.evidence) AS piece
		WHERE journal.key BETWEEN ?1 AND ?2 AND (?3 = '' OR piece.value ->> 'indicator' = ?3)
		ORDER BY journal.key, piece.key`, e.key(0), e.lastKey(), indicator)
	if err != nil {
		return nil, err
	}
	pieces := make([]record.Evidence, len(rows))
	for i, row := range rows {
		if err := json.Unmarshal([]byte(row[0]), &pieces[i]); err != nil {
			return nil, fmt.Errorf("stored evidence: %w", err)
		}
	}
	return pieces, nil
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
	rows, err := e.store.query(`SELECT digest, reply, at FROM journal WHERE `+which, args...)
	if len(rows) == 0 {
		return nil, err
	}
	return &Receipt{rows[0][0], rows[0][1], rows[0].Time(2)}, nil
}

// chunkBytesMax keeps a chunk within a row even if every byte of it needs escaping.
const chunkBytesMax = 256 << 10

func (s *Store) writeFiles(files map[string]string) error {
	for name, content := range files {
		for position, chunk := range document.Chunks(content, chunkBytesMax) {
			if err := s.exec(`INSERT OR REPLACE INTO files VALUES (?, ?, ?)`, name, position, string(document.Marshal(chunk))); err != nil {
				return err
			}
		}
	}
	return nil
}

// File returns the text that an effect stored under a name.
func (e *Enrolment) File(name string) (string, error) {
	rows, err := e.store.query(`SELECT content FROM files WHERE name = ? ORDER BY position`, name)
	var content []byte
	for _, row := range rows {
		var chunk string
		if err := json.Unmarshal([]byte(row[0]), &chunk); err != nil {
			return "", fmt.Errorf("stored file: %w", err)
		}
		content = append(content, chunk...)
	}
	return string(content), err
}
