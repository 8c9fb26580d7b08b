package d1

import (
	"fmt"
	"slices"
	"strings"

	"stepwell/domain/fault"
)

// ownFaults are the codes with which D1 says that a statement or its arguments are wrong.
// They reach Go only as part of an error's text.
var ownFaults = []string{
	"SQLITE_ERROR",
	"SQLITE_CONSTRAINT",
	"SQLITE_MISMATCH",
	"SQLITE_RANGE",
	"SQLITE_TOOBIG",
	"D1_TYPE_ERROR",
	"Wrong number of parameter bindings",
}

// overloads are the words with which D1 asks for less load, and noRoom those with which it says that it is full.
var (
	overloads = []string{"overloaded", "exceeded timeout", "exceeded its memory limit", "exceeded its CPU time limit"}
	noRoom    = []string{"Exceeded maximum DB size", "maximum account storage limit", "SQLITE_FULL"}
)

// classify tells a fault of ours, which no retry will mend, from an outage. It wraps an outage in
// a refusal that invites a retry, and keeps the cause for the log.
func classify(err error) error {
	if err == nil {
		return nil
	}
	says := func(words string) bool { return strings.Contains(err.Error(), words) }
	switch {
	case slices.ContainsFunc(noRoom, says):
		const detail = "the cohort database is full; remove files that no course needs, or move to a plan with more room"
		return unavailable(err, "database_full", detail, 600)
	case slices.ContainsFunc(overloads, says):
		return unavailable(err, "database_unavailable", "the cohort database is overloaded; try again in a minute", 60)
	case slices.ContainsFunc(ownFaults, says):
		return fmt.Errorf("D1 refused a statement: %w", err)
	default:
		return unavailable(err, "database_unavailable", "the cohort database did not answer; try again shortly", 5)
	}
}

func unavailable(cause error, code, detail string, retryAfterSeconds int) error {
	refusal := &fault.Error{Kind: fault.Unavailable, Code: code, Detail: detail, RetryAfter: retryAfterSeconds}
	return fmt.Errorf("%w: %w", refusal, cause)
}
