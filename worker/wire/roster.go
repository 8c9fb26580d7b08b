package wire

import (
	"stepwell/domain/calendar"
	"stepwell/domain/enrolment"
)

// RowOrder asks for a roster's row to be applied to a learner who is enrolled.
type RowOrder struct {
	Row enrolment.Enrolment `json:"row"`
	// Rename says that another name or address in the row is still this learner's.
	Rename bool `json:"rename"`
	DryRun bool `json:"dryRun"`
}

// RowResult is what came of a RowOrder.
type RowResult struct {
	// Changed names the fields that the row changed or, in a dry run, would.
	Changed  []string      `json:"changed"`
	StartsAt calendar.Time `json:"startsAt,omitempty"`
}
