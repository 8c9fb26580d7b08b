package main

import (
	"fmt"

	"stepwell/cmd/internal/remote"
)

// round is how far an order has come through a course's roster.
type round struct {
	remote.Cursor
	Checked int         `json:"checked"`
	Failed  []unreached `json:"failed"`
}

type unreached struct {
	LearnerID string `json:"learnerId"`
	Code      string `json:"code"`
	Detail    string `json:"detail"`
}

func newRound() round { return round{Failed: []unreached{}} }

func (r *round) add(page round) {
	r.Checked, r.Failed = r.Checked+page.Checked, append(r.Failed, page.Failed...)
}

// finish names whoever was not reached.
func (r *round) finish(con console) error {
	for _, failure := range r.Failed {
		fmt.Fprintf(con.err, "%q: %s (%s)\n", failure.LearnerID, failure.Detail, failure.Code)
	}
	if len(r.Failed) > 0 {
		return fmt.Errorf("%w for %s; run it again", errUnfinished, counted(len(r.Failed), "learner"))
	}
	return nil
}
