package ratelimit

import (
	"slices"

	"stepwell/domain/calendar"
)

// Turns lets only a few pieces of work go on at once, where each takes much of an isolate's memory. The zero value is ready for use.
type Turns struct {
	ends []*calendar.Time
}

// Take takes a turn, unless atOnce of them are taken. The turn lapses after the lease, since a request that is cancelled never gives it back.
func (t *Turns) Take(now calendar.Time, atOnce int, lease calendar.Duration) (giveBack func(), taken bool) {
	t.ends = slices.DeleteFunc(t.ends, func(end *calendar.Time) bool { return *end <= now })
	if len(t.ends) >= atOnce {
		return nil, false
	}
	end := new(now.Add(lease))
	t.ends = append(t.ends, end)
	return func() { *end = 0 }, true
}
