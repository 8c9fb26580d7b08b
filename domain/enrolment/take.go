package enrolment

import (
	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

// Take is one of a learner's goes at a whole course. The zero Take is the first.
type Take struct {
	// Number counts the retakes.
	Number int `json:"number"`
	// Seq and At are of the input that began it.
	Seq int           `json:"seq"`
	At  calendar.Time `json:"at"`
}

// Next returns the take that an input begins.
func (t Take) Next(seq int, at calendar.Time) Take {
	return Take{Number: t.Number + 1, Seq: seq, At: at}
}

// BeganAfter reports whether the record with this id belongs to an earlier take.
func (t Take) BeganAfter(id string) bool {
	seq := record.SeqOf(id)
	return 0 < seq && seq < t.Seq
}
