package calibration

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
)

// Calibration is a correction to a course's weights that has passed its trial.
type Calibration struct {
	// Baseline is the digest of the weights that Correction is added to. It is of no use with any others.
	Baseline   string
	Correction *course.Weights
	Figures
}

// Figures say what a calibration rests on.
type Figures struct {
	// Answers and Learners count what it was fitted to.
	Answers        int `json:"answers"`
	Learners       int `json:"learners"`
	HeldOutAnswers int `json:"heldOutAnswers"`
	// These are the mean log loss of the held-out answers without any calibration, and with this one.
	LogLossBefore float64 `json:"logLossBefore"`
	LogLossAfter  float64 `json:"logLossAfter"`
}

// Adopted is a calibration that a course has taken up. Its numbers count from 1.
type Adopted struct {
	Number int
	At     calendar.Time
	Calibration
}

// Suits reports whether there is a calibration, and whether it corrects the weights that this version has.
func (a *Adopted) Suits(c *course.Course) bool { return a != nil && a.Baseline == c.WeightsDigest() }
