package main

import (
	"fmt"

	"stepwell/cmd/internal/remote"
)

// coverage is how many of a course's learners a regrade or a rebuild has checked, and for whom it failed.
type coverage struct {
	remote.Cursor
	Checked int             `json:"checked"`
	Failed  []failedLearner `json:"failed"`
}

type failedLearner struct {
	LearnerID string `json:"learnerId"`
	Code      string `json:"code"`
	Detail    string `json:"detail"`
}

func newCoverage() coverage { return coverage{Failed: []failedLearner{}} }

func (c *coverage) add(page coverage) {
	c.Checked += page.Checked
	c.Failed = append(c.Failed, page.Failed...)
}

// reportFailures names the learners who were not reached, and returns an error if there are any.
func (c *coverage) reportFailures(con console) error {
	for _, failure := range c.Failed {
		fmt.Fprintf(con.err, "%q: %s (%s)\n", failure.LearnerID, failure.Detail, failure.Code)
	}
	if len(c.Failed) > 0 {
		return fmt.Errorf("%w for %s; run it again", errUnfinished, counted(len(c.Failed), "learner"))
	}
	return nil
}
