package api

import (
	"maps"
	"math"

	"stepwell/domain/calendar"
	"stepwell/domain/fault"
)

// Limiter gives each key a bucket that holds a minute's requests and refills steadily.
// It lives in memory: losing it only forgives a burst.
type Limiter struct {
	PerMinute int

	// emptiedAt holds, by key, the instant at which a bucket that only refills would have been empty.
	emptiedAt map[string]float64
	sweptAt   calendar.Time
}

// Take uses up one request, or refuses it.
func (l *Limiter) Take(key string, now calendar.Time) error {
	full := float64(now.Add(-calendar.Minute))
	if l.emptiedAt == nil {
		l.emptiedAt = map[string]float64{}
	}
	if now.Since(l.sweptAt) >= calendar.Minute {
		maps.DeleteFunc(l.emptiedAt, func(_ string, at float64) bool { return at <= full })
		l.sweptAt = now
	}
	next := max(l.emptiedAt[key], full) + float64(calendar.Minute)/float64(l.PerMinute)
	const roundingMillis = 0.5
	if wait := next - float64(now); wait > roundingMillis {
		refusal := fault.New(fault.TooFast, "rate_limited", "the limit is %d requests a minute", l.PerMinute)
		refusal.RetryAfter = int(math.Ceil(wait / float64(calendar.Second)))
		return refusal
	}
	l.emptiedAt[key] = next
	return nil
}
