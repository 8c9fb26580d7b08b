package record

import "stepwell/domain/calendar"

// Score asks for a column of a platform's gradebook to be brought up to date. It holds no grade,
// since each try sends the newest that the learner's link has for that column.
type Score struct {
	Column string        `json:"column"`
	At     calendar.Time `json:"at"`
}
