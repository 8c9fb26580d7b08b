package agent

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/fault"
)

const (
	// triesMax is how often the rules may fail on one input before it is parked.
	triesMax = 3
	// faultDelay separates those tries. If even parking fails, as with a damaged state, the wait then doubles.
	faultDelay    = 10 * calendar.Second
	faultDelayMax = calendar.Hour

	// syncDelay lets a burst of events share one write to D1.
	syncDelay    = 3 * calendar.Second
	syncDelayMax = 5 * calendar.Minute
)

// Alarm does all that is due. The platform gives up on a handler that keeps throwing, so failures
// are logged and booked for another try instead; only a failure to re-arm is returned.
func (a *Agent) Alarm(ctx context.Context) error {
	// The sync comes last, since it alone waits.
	if err := errors.Join(a.fireTimers(ctx), a.startDueJobs(), a.sync(ctx)); err != nil {
		slog.Error("alarm failed", "error", err)
		return a.Store.ArmAt(a.Now().Add(faultDelay))
	}
	return a.Store.Arm()
}

// Wake revives a learner whose alarm may be lost, and lets them take up a new version of the course.
func (a *Agent) Wake(ctx context.Context, course string) error {
	err := a.View(ctx, course, func(l Learner) error { return a.Store.BookSync(course, l.Now) })
	return errors.Join(err, a.Store.Arm())
}

// fireTimers counts each try before it runs, so that even one which crashes the instance is counted.
func (a *Agent) fireTimers(ctx context.Context) error {
	now := a.Now()
	tries, err := a.Store.LeaseTimers(now, now.Add(faultDelay))
	for _, course := range slices.Sorted(maps.Keys(tries)) {
		failure := a.withEnrolled(ctx, course, func(l Learner) error {
			if tries[course] <= triesMax {
				return a.apply(l, domain.Input{})
			}
			c, err := a.step(l, domain.Input{Parked: &domain.Parked{What: "a check-in"}})
			if err != nil {
				return err
			}
			c.Output.Timers = calendar.Times{}
			return a.commit(l, c)
		})
		if failure != nil {
			slog.Error("timer failed", "course", course, "tries", tries[course], "error", failure)
		}
		if isOutage(failure) {
			err = errors.Join(err, a.Store.ExcuseTimers(course))
		}
	}
	return err
}

func isOutage(err error) bool {
	refusal := fault.As(err)
	return refusal != nil && refusal.Kind == fault.Unavailable
}

func (a *Agent) sync(ctx context.Context) error {
	unsynced, err := a.Store.Unsynced(a.Now())
	for _, changes := range unsynced {
		if failure := a.DB.Sync(ctx, changes); failure != nil {
			slog.Warn("sync failed", "course", changes.Course, "error", failure)
			err = errors.Join(err, a.Store.SyncFailed(changes, a.Now(), syncDelay, syncDelayMax))
			continue
		}
		next := a.Now()
		if changes.Through == changes.Seq { // no backlog
			next = next.Add(syncDelay)
		}
		err = errors.Join(err, a.Store.Synced(changes, next))
	}
	return err
}
