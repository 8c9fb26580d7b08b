// Package coaching notices when a learner has gone quiet.
package coaching

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
)

// Watch is what the agent remembers between check-ins.
type Watch struct {
	ActiveAt calendar.Time `json:"activeAt"`
	NudgedAt calendar.Time `json:"nudgedAt,omitempty"`
}

// Due returns when a learner with a task should be reminded of it, or zero if they have been.
func (w Watch) Due(policy course.Policy, zone calendar.Zone, startsAt, deadline, now calendar.Time) calendar.Time {
	var due calendar.Time
	if w.NudgedAt < w.ActiveAt {
		due = zone.Add(max(w.ActiveAt, startsAt), policy.IdleAfter)
	}
	if deadline > max(w.NudgedAt, startsAt) {
		due = calendar.Earliest(due, deadline+1)
	}
	if due == 0 {
		return 0
	}
	return policy.QuietHours.Defer(max(due, now), zone)
}
