// Package view says what each role may see. It turns a learner's state, stored records and a
// cohort's rows into the values that the API sends, and does no I/O.
//
// A view of a course's content is built field by field from what is safe, so that nothing added
// to a course can leak by default.
package view

import (
	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Audience says whose eyes a view is for.
type Audience int

// The audiences.
const (
	ForLearner Audience = iota
	// ForExport adds what staff have written about the learner, since that is their data too.
	ForExport
	// ForStaff adds the keys, the LLM's suggestions and doubts about authorship.
	ForStaff
)

// AudienceOf returns the audience that a role belongs to.
func AudienceOf(role record.Role) Audience {
	if role == record.Learner {
		return ForLearner
	}
	return ForStaff
}

// Source is what the views of one learner in one course are drawn from.
type Source struct {
	State *domain.State
	// Newest is the newest version of the course, and Versions gives those that earlier work rests on.
	Newest   *course.Course
	Versions course.Versions
	Now      calendar.Time
	Audience Audience
}

// orNull returns nil for the zero value, which JSON shows as null.
func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// orEmpty makes JSON show a nil list as [].
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
