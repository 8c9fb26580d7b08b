package domain

import (
	"stepwell/domain/calendar"
	"stepwell/domain/fault"
	"stepwell/domain/record"
)

// Hold stops a learner's clocks. They can still work, and their work is still marked.
type Hold struct {
	Reason HoldReason    `json:"reason"`
	Until  calendar.Time `json:"until,omitempty"` // zero until RESUMED
}

// HoldReason says why the clocks are stopped.
type HoldReason string

// The reasons.
const (
	NotStarted    HoldReason = "not_started"
	OnPause       HoldReason = "paused"
	HaveWithdrawn HoldReason = "withdrawn"
)

// Status returns why the learner's clocks are stopped, or "active".
func (s *State) Status() string {
	if s.Hold.Reason == "" {
		return "active"
	}
	return string(s.Hold.Reason)
}

type holdData struct {
	Until calendar.Time `json:"until"`
}

func (t *turn) pause(e *Event) error {
	var data holdData
	if err := e.read(&data); err != nil {
		return err
	}
	switch {
	case data.Until != 0 && data.Until <= t.At:
		return fault.Field("data.until", fault.OutOfRange, "must be in the future")
	case t.Hold.Reason == HaveWithdrawn:
		return fault.New(fault.Conflict, "withdrawn", "this learner is withdrawn, so there is nothing to pause")
	}
	t.Hold = Hold{OnPause, data.Until}
	return nil
}

func (t *turn) withdraw(*Event) error {
	t.Hold = Hold{Reason: HaveWithdrawn}
	t.resolveTickets(about(record.StuckTicket, ""))
	return nil
}

func (t *turn) resume(e *Event) error {
	if err := e.read(new(holdData)); err != nil {
		return err
	}
	if t.Hold.Reason == HaveWithdrawn && !e.FromStaff() {
		return fault.New(fault.Forbidden, "forbidden", "only a mentor may take back a withdrawal")
	}
	if t.Hold.Reason != "" {
		t.release()
	}
	return nil
}

// release starts the clocks afresh, so that nothing comes due for the time on hold.
func (t *turn) release() {
	if t.StartsAt > t.At {
		t.Hold = Hold{NotStarted, t.StartsAt}
		return
	}
	t.Hold, t.Watch.DeadlinesUpTo, t.Reviews.From, t.replan = Hold{}, t.At, t.At, true
	t.Watch.Reset(t.At)
	if t.Progress.Action.Type == record.CallMentor { // so that a ticket closed by a withdrawal opens again
		t.Progress.Action = record.Action{}
	}
}
