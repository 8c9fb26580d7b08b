package coaching

import (
	"cmp"

	"stepwell/domain/calendar"
	"stepwell/domain/fault"
)

// Hold stops a learner's clocks. They can still work, and their work is still marked.
// The zero Hold is a learner whose clocks run.
type Hold struct {
	Reason HoldReason `json:"reason"`
	// Until is when the hold ends by itself, or zero if it lasts until RESUMED.
	Until calendar.Time `json:"until,omitempty"`
	// Archived is set while the course is put away. It stands beside any other hold, which outlasts it.
	Archived bool `json:"archived,omitempty"`
}

// HoldReason says why the clocks are stopped.
type HoldReason string

const (
	notStarted HoldReason = "not_started"
	paused     HoldReason = "paused"
	withdrawn  HoldReason = "withdrawn"
)

// On reports whether the clocks are stopped.
func (h *Hold) On() bool { return h.Reason != "" || h.Archived }

// NotStarted reports whether the learner's start is still to come.
func (h *Hold) NotStarted() bool { return h.Reason == notStarted }

// Withdrawn reports whether the learner has left the course.
func (h *Hold) Withdrawn() bool { return h.Reason == withdrawn }

// Status returns why the clocks are stopped, or "active".
func (h *Hold) Status() string { return cmp.Or(string(h.Reason), "active") }

// Over reports whether the hold has come to its end.
func (h *Hold) Over(now calendar.Time) bool { return h.EndsAt().ReachedBy(now) }

// EndsAt returns when the clocks start by themselves, or zero.
func (h *Hold) EndsAt() calendar.Time {
	if h.Archived {
		return 0
	}
	return h.Until
}

// Archive puts the course away, or brings it back.
func (h *Hold) Archive(archived bool) { h.Archived = archived }

// CheckRunning refuses work in a course that is put away.
func (h *Hold) CheckRunning() error {
	if h.Archived {
		return fault.New(fault.Conflict, "course_archived", "this course has ended, and takes no more work")
	}
	return nil
}

func (h *Hold) set(reason HoldReason, until calendar.Time) {
	h.Reason = reason
	h.Until = until
}

// Pause stops the clocks until a time, or until further notice for zero.
func (h *Hold) Pause(until, now calendar.Time) error {
	if until != 0 && until <= now {
		return fault.Field("data.until", fault.OutOfRange, "must be in the future")
	}
	if h.Withdrawn() {
		return fault.New(fault.Conflict, "withdrawn", "this learner is withdrawn, so there is nothing to pause")
	}
	h.set(paused, until)
	return nil
}

// Withdraw stops the clocks until a mentor says otherwise.
func (h *Hold) Withdraw() { h.set(withdrawn, 0) }

// CheckResume refuses a learner who would take back their own withdrawal.
func (h *Hold) CheckResume(byStaff bool) error {
	if h.Withdrawn() && !byStaff {
		return fault.New(fault.Forbidden, "forbidden", "only a mentor may take back a withdrawal")
	}
	return nil
}

// FollowsStart reports whether a new start calls for a Release. A pause or a withdrawal stands, and so do
// clocks that run from a start in the past.
func (h *Hold) FollowsStart(startsAt, now calendar.Time) bool {
	runsTooEarly := !h.On() && startsAt > now
	return h.NotStarted() || runsTooEarly
}

// Release ends the hold. A learner whose start is still to come stays on hold until then.
func (h *Hold) Release(startsAt, now calendar.Time) {
	if startsAt > now {
		h.set(notStarted, startsAt)
	} else {
		h.set("", 0)
	}
}
