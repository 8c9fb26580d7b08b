package upkeep

import (
	"context"
	"errors"
	"log/slog"

	"stepwell/domain/calendar"
	"stepwell/worker/wire"
)

const (
	// sweepGrace is how late a timer must be before its alarm is taken for lost.
	sweepGrace = calendar.Minute
	// sweepWakesMax keeps one sweep within the platform's limit on subrequests. The next takes the rest.
	sweepWakesMax = 500
)

// Sweep wakes the learners whose timers are overdue, in case an alarm was lost.
func (s Service) Sweep(ctx context.Context) error {
	courses, err := s.DB.Courses().IDs(ctx)
	left := sweepWakesMax
	for _, course := range courses {
		now := s.Now()
		overdue, claimErr := s.DB.Roster().ClaimOverdue(ctx, course, now.Add(-sweepGrace), now, left)
		err = errors.Join(err, claimErr)
		for _, learner := range overdue {
			_, wakeErr := s.Objects.Call(ctx, learner, wire.Call{Op: wire.Wake, Course: course})
			err = errors.Join(err, wakeErr)
		}
		left -= len(overdue)
		if left == 0 {
			break
		}
	}
	slog.Info("sweep", "woken", sweepWakesMax-left)
	return err
}
