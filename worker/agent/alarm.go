package agent

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/worker/store"
)

// triesMax is how often the rules may fail on one input before it is parked: set aside, with a ticket for a mentor.
const triesMax = 3

// faultBackOff separates those tries. The wait starts to double only if parking fails too, as it does on a damaged state.
var faultBackOff = store.BackOff{First: 10 * calendar.Second, Longest: calendar.Hour}

// Alarm does all that is due. The platform gives up on a handler that keeps throwing, so a failure is
// logged and booked for another try. Only a failure to set the next alarm is returned.
func (a *Agent) Alarm(ctx context.Context) error {
	if err := a.doWhatIsDue(ctx); err != nil {
		slog.Error("alarm failed", "error", err)
		return a.Store.ArmAt(a.Now().Add(faultBackOff.First))
	}
	return a.Store.Arm()
}

// doWhatIsDue goes on past a sort of work that fails, so that one cannot hold up the rest.
func (a *Agent) doWhatIsDue(ctx context.Context) error {
	agenda, err := a.Store.Agenda()
	if agenda.Timers.ReachedBy(a.Now()) {
		err = errors.Join(err, a.fireTimers(ctx))
	}
	if agenda.Jobs.ReachedBy(a.Now()) {
		err = errors.Join(err, a.startDueJobs())
	}
	if agenda.Parts.ReachedBy(a.Now()) {
		err = errors.Join(err, a.Store.Parts().Expire(a.Now()))
	}
	// The sync comes last, since it waits for D1.
	if agenda.Syncs.ReachedBy(a.Now()) {
		err = errors.Join(err, a.sync(ctx))
	}
	return err
}

// Wake sets the alarm of a learner who may have lost it, and lets them take up a new version of the course.
func (a *Agent) Wake(ctx context.Context, course string) error {
	err := a.View(ctx, course, func(l Learner) error {
		return a.Store.Syncs().Book(course, l.Now)
	})
	return errors.Join(err, a.Store.Arm())
}

// fireTimers counts each try before it runs, so that even one which crashes the instance is counted.
func (a *Agent) fireTimers(ctx context.Context) error {
	tries, err := a.Store.Timers().Lease(a.Now(), faultBackOff)
	for _, course := range slices.Sorted(maps.Keys(tries)) {
		failure := a.withEnrolled(ctx, course, func(l Learner) error {
			if tries[course] > triesMax {
				return a.parkTimers(l)
			}
			return a.apply(l, domain.Input{})
		})
		if failure != nil {
			slog.Error("timer failed", "course", course, "tries", tries[course], "error", failure)
		}
		if isOutage(failure) {
			err = errors.Join(err, a.Store.Timers().ResetTries(course))
		}
	}
	return err
}

// parkTimers tells a mentor that the rules keep failing on a learner's timers, and removes the timers.
func (a *Agent) parkTimers(l Learner) error {
	c, err := a.step(l, domain.Input{Parked: &domain.Parked{What: "a check-in"}})
	if err != nil {
		return err
	}
	c.Output.Timers = calendar.Times{}
	return a.commit(l, c)
}
