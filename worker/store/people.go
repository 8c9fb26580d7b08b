package store

import (
	"strconv"

	"stepwell/domain/calendar"
	"stepwell/domain/enrolment"
	"stepwell/domain/event"
	"stepwell/domain/record"
)

// Listed is an enrolment as rosters last gave it, whatever its learner and their mentors have changed.
type Listed struct {
	enrolment.Enrolment
	Course     string
	EnrolledAt calendar.Time
}

// Listed returns the learner's enrolments in the order in which they were made.
func (s *Store) Listed() ([]Listed, error) {
	type stored struct {
		Listed
		Since event.ProfileUpdate
	}
	// The first input of a journal is the enrolment.
	rows, err := decodeAll[stored](s, `
		SELECT json_set(input -> 'enrolment', '$.Course', course, '$.EnrolledAt', state -> 'enrolledAt', '$.Since', state -> 'corrections')
		FROM enrolments CROSS JOIN journal ON key = (number << ?) + 1 ORDER BY number`, seqBits)
	all := make([]Listed, len(rows))
	for i, row := range rows {
		all[i] = row.Listed
		all[i].Enrolment = row.With(row.Since)
	}
	return all, err
}

// People tells apart those who hold these enrolments.
func People(enrolments []Listed) []enrolment.Person {
	listings := make([]enrolment.Listing, len(enrolments))
	for i, e := range enrolments {
		listings[i] = enrolment.Listing{Course: e.Course, Name: e.Profile.Name, Email: e.Profile.Email}
	}
	return enrolment.People(listings)
}

// ProfileUpdatesByStaff returns the PROFILE_UPDATED events that the learner did not send, in order. It reads the whole journal.
func (e *Enrolment) ProfileUpdatesByStaff() ([]event.Event, error) {
	return decodeAll[event.Event](e.Store, `
		SELECT input -> 'event' FROM journal
		WHERE key BETWEEN ? AND ? AND input ->> '$.event.type' = ? AND input ->> '$.event.actor.role' != ? ORDER BY key`,
		e.key(0), e.lastKey(), string(event.ProfileUpdated), string(record.Learner))
}

// Erase deletes all that the object holds of this enrolment, work in flight included, and bars
// its incarnation. The learner's other enrolments stay. It is not for an object that is being erased whole.
func (e *Enrolment) Erase() error {
	first, last := e.key(0), e.lastKey()
	deletions := []struct {
		statement string
		args      []any
	}{
		// A file's name starts with the quoted id of its course, or else holds the id of its evaluation.
		{`DELETE FROM files WHERE instr(name, ?) = 1`, []any{strconv.Quote(e.Course)}},
		{`DELETE FROM files WHERE EXISTS (
			SELECT 1 FROM evaluations WHERE key BETWEEN ? AND ? AND instr(name, body ->> 'id'))`, []any{first, last}},
		{`DELETE FROM evaluations WHERE key BETWEEN ? AND ?`, []any{first, last}},
		{`DELETE FROM journal WHERE key BETWEEN ? AND ?`, []any{first, last}},
		{`DELETE FROM timers WHERE course = ?`, []any{e.Course}},
		{`DELETE FROM outbox WHERE course = ?`, []any{e.Course}},
		{`DELETE FROM strays WHERE course = ?`, []any{e.Course}},
		{`DELETE FROM drafts WHERE course = ?`, []any{e.Course}},
		{`DELETE FROM parts`, nil},
		{`DELETE FROM enrolments WHERE course = ?`, []any{e.Course}},
	}
	return e.Store.amendErasure(0, func(erasure *Erasure) error {
		erasure.Incarnations = append(erasure.Incarnations, e.State.Incarnation)
		for _, deletion := range deletions {
			if err := e.Store.exec(deletion.statement, deletion.args...); err != nil {
				return err
			}
		}
		return nil
	})
}
