package api

import (
	"context"
	"errors"
	"log/slog"

	"stepwell/domain/calendar"
)

const (
	// sweepGrace is how late a timer must be before its alarm is taken for lost.
	sweepGrace = calendar.Minute
	// sweepWakesMax keeps one sweep within the platform's limit on subrequests. The next takes the rest.
	sweepWakesMax = 500
)

// Sweep wakes the learners whose timers are overdue, in case an alarm was lost.
func (e *Edge) Sweep(ctx context.Context) error {
	courses, err := e.DB.CourseIDs(ctx)
	left := sweepWakesMax
	for _, course := range courses {
		now := e.Now()
		overdue, claimErr := e.DB.ClaimOverdue(ctx, course, now.Add(-sweepGrace), now, left)
		err = errors.Join(err, claimErr)
		for _, learner := range overdue {
			_, wakeErr := e.call(ctx, learner, call{Op: opWake, Course: course})
			err = errors.Join(err, wakeErr)
		}
		if left -= len(overdue); left == 0 {
			break
		}
	}
	slog.Info("sweep", "woken", sweepWakesMax-left)
	return err
}
