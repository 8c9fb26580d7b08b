package store

import "stepwell/domain/calendar"

// BackOff is a wait that doubles from First up to Longest.
type BackOff struct{ First, Longest calendar.Duration }

// doublingsMax keeps a doubled wait from overflowing.
const doublingsMax = 20

// Doubled returns the wait after so many doublings. A negative number counts as none.
func (b BackOff) Doubled(times int) calendar.Duration {
	times = min(max(times, 0), doublingsMax)
	return min(b.First<<times, b.Longest)
}
