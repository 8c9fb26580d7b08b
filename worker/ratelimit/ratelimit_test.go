package ratelimit_test

import (
	"testing"

	"stepwell/domain/calendar"
	"stepwell/domain/fault"
	"stepwell/worker/ratelimit"
)

func TestABucketHoldsAMinuteAndRetryAfterIsLongEnough(t *testing.T) {
	t.Parallel()
	const start calendar.Time = 1_791_194_400_000
	for perMinute, wait := range map[int]int{1: 60, 7: 9, 20: 3, 600: 1} {
		limiter := ratelimit.New(perMinute)
		for n := range perMinute {
			if err := limiter.Take("ann", start); err != nil {
				t.Fatalf("request %d of %d: %v", n+1, perMinute, err)
			}
		}
		refusal := fault.As(limiter.Take("ann", start))
		if refusal == nil || refusal.RetryAfter != wait {
			t.Fatalf("request %d gave %+v, want a wait of %d s", perMinute+1, refusal, wait)
		}
		if err := limiter.Take("bo", start); err != nil {
			t.Errorf("another key was refused: %v", err)
		}
		if err := limiter.Take("ann", start.Add(calendar.Duration(wait)*calendar.Second)); err != nil {
			t.Errorf("at %d a minute, %d s were not enough: %v", perMinute, wait, err)
		}
	}
}
