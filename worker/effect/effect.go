// Package effect is what the agent and the runners of its slow work have in common.
package effect

import (
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/record"
)

// Try is one run of an effect.
type Try struct {
	record.Effect
	Member cohort.Member
	// Last is set when patience has run out, so that a runner can settle for what it has.
	Last bool
	// Repeated is set if the try before this one was lost, so that its work may have been done.
	Repeated bool
}

// Outcome is what came of a try.
type Outcome struct {
	record.Result
	// Files are stored in the learner's object, by name, in the same transaction as the result.
	Files map[string]string
	// Quiet says that the effect is done, and that the rules need not hear of it.
	Quiet bool
}

// PassingError is a fault that may be gone by the next try.
type PassingError struct {
	// Reason is safe to show a mentor.
	Reason string
	// After is the least wait that the other side asked for.
	After calendar.Duration
	// Busy says that it is this isolate which has no room just now. The effect's own patience does not apply to that.
	Busy bool
}

func (e *PassingError) Error() string { return e.Reason }

// UnusableError says why something cannot be done, when trying again would not help. It is safe to show a mentor.
type UnusableError string

func (e UnusableError) Error() string { return string(e) }

// Failed is the outcome of an effect that another try would not help.
func Failed(reason string) Outcome {
	return Outcome{Result: record.Result{Failure: &record.Failure{Reason: reason}}}
}
