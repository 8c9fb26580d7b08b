package store

import "stepwell/domain/calendar"

// Reading keeps how far a learner has read their messages in one course. It is a file and no
// input, so that reading costs one row and adds nothing to the journal.
type Reading struct {
	store *Store
	file  string
}

// Reading returns the learner's place among their messages.
func (e *Enrolment) Reading() Reading {
	return Reading{store: e.Store, file: courseFile(e.Course, "read")}
}

// Until returns the time of the newest message that was read, or zero.
func (r Reading) Until() (until calendar.Time, err error) {
	text, err := r.store.File(r.file)
	if err != nil || text == "" {
		return 0, err
	}
	err = until.UnmarshalText([]byte(text))
	return until, err
}

// Advance moves the place on, and never back. Times of one length sort as text.
func (r Reading) Advance(until calendar.Time) error {
	const statement = `INSERT INTO files VALUES (?1, 0, ?2) ON CONFLICT DO UPDATE SET content = ?2 WHERE content < ?2`
	return r.store.exec(statement, r.file, jsonText(until))
}
