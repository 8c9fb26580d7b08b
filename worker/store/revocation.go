package store

import "stepwell/domain/calendar"

// RevokeIn stops the tokens that were issued up to now from opening one course. As an erasure does, it
// confines them to some enrolments, and these are all the others that the object holds now.
func (t Tokens) RevokeIn(course string, now calendar.Time) error {
	return t.write(func() error {
		return t.store.exec(`INSERT INTO erasures SELECT ?, json_group_array(state ->> 'enrolledAt') FROM enrolments WHERE course != ?`,
			int64(now), course)
	})
}
