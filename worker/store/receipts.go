package store

import "stepwell/domain/calendar"

// Receipt is how an event was answered.
type Receipt struct {
	Digest string
	Reply  string
	At     calendar.Time
}

// Receipt returns the receipt of the event with this id, or nil if there is none.
func (e *Enrolment) Receipt(eventID string) (*Receipt, error) {
	return e.receiptWhere(`enrolment = ? AND event_id = ?`, e.number, eventID)
}

// LastReceipt returns the receipt of the newest event, or nil if there is none.
func (e *Enrolment) LastReceipt() (*Receipt, error) {
	return e.receiptWhere(`key BETWEEN ? AND ? AND event_id IS NOT NULL ORDER BY key DESC LIMIT 1`, e.key(0), e.lastKey())
}

func (e *Enrolment) receiptWhere(condition string, args ...any) (*Receipt, error) {
	rows, err := e.Store.query(`SELECT digest, reply, at FROM journal WHERE `+condition, args...)
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	row := rows[0]
	return &Receipt{Digest: row[0], Reply: row[1], At: row.Time(2)}, nil
}
