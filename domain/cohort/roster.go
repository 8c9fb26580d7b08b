package cohort

import (
	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

// Member names one enrolment. Rows are written only while the roster holds all three parts,
// so nothing late brings an erased learner back.
type Member struct {
	Course      string `json:"course"`
	Learner     string `json:"learner"`
	Incarnation string `json:"incarnation"`
}

// Seat is a row of the roster. Its number is never used again.
type Seat struct {
	Member
	Number int64 `json:"number"`
}

// Learner is a learner as staff see them in a list.
type Learner struct {
	Number     int64         `json:"-"`
	ID         string        `json:"learnerId"`
	EnrolledAt calendar.Time `json:"enrolledAt"`
	record.Summary
}

// Changes is a stretch of one learner's journal, on its way to the cohort's copy.
// Sending it twice, or after a later one, does no harm.
type Changes struct {
	Member
	// After is the journal entry before the first that the lists cover, and Through is the last that they cover.
	After, Through int
	// Evidence, Tickets and Facts are JSON lists of records in the order in which they were made, or "".
	Evidence, Tickets, Facts string

	// Seq is the journal entry that Summary and WakeAt are from.
	Seq     int
	Summary string
	WakeAt  calendar.Time
}
