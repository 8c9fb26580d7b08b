package store

import (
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
