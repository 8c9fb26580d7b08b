package agent

import (
	"context"
	"errors"
	"log/slog"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/worker/store"
)

// syncDelay lets a burst of events share one write to D1.
const syncDelay = 3 * calendar.Second

var syncBackOff = store.BackOff{First: syncDelay, Longest: 5 * calendar.Minute}

// sync copies to D1 what it lacks, for each course whose sync is due.
func (a *Agent) sync(ctx context.Context) error {
	due, err := a.Store.Syncs().Due(a.Now())
	if err != nil || len(due) == 0 {
		return err
	}
	before, err := a.Store.Branch()
	for _, changes := range due {
		err = errors.Join(err, a.syncCourse(ctx, changes))
	}
	after, readErr := a.Store.Branch()
	if restored := after.ID != "" && after != before; restored {
		// What was on its way is of the record that the restore replaced, and may have reached D1 last.
		return errors.Join(err, a.matchSeats(ctx, due[0].Learner))
	}
	return errors.Join(err, readErr)
}

// syncCourse books another try if D1 fails. Its error is only ever that of the object's own storage.
func (a *Agent) syncCourse(ctx context.Context, changes cohort.Changes) error {
	if err := a.DB.Sync(ctx, changes); err != nil {
		slog.Warn("sync failed", "course", changes.Course, "error", err)
		return a.Store.Syncs().Failed(changes, a.Now(), syncBackOff)
	}
	if changes.Through < changes.Seq {
		// The changes did not fit in one write, so the rest follow at once.
		return a.Store.Syncs().Done(changes, a.Now())
	}
	return a.Store.Syncs().Done(changes, a.Now().Add(syncDelay))
}

// Rebuild empties a seat's copy in D1, and has the sync send the journal again from its start.
func (a *Agent) Rebuild(ctx context.Context, seat cohort.Seat) error {
	loaded, err := a.Store.Load(seat.Course)
	if err != nil {
		return err
	}
	if !loaded.State.Enrolled() {
		return ErrUnknownLearner
	}
	// The sync starts over whatever D1 answers, since even a write that timed out may have emptied the copy.
	reseatErr := a.DB.Reseat(ctx, seat, loaded.State.Incarnation)
	if err := a.Store.Syncs().Restart(seat.Course, a.Now()); err != nil {
		return err
	}
	return reseatErr
}

// matchSeats rebuilds the seats of the courses that the object holds, and removes any other.
func (a *Agent) matchSeats(ctx context.Context, learner string) error {
	seats, err := a.DB.Roster().SeatsOf(ctx, learner)
	if err != nil {
		return err
	}
	for _, seat := range seats {
		// The courses are read again for each seat, since they may change during a wait.
		courses, err := a.Store.Courses()
		if err != nil {
			return err
		}
		if slices.Contains(courses, seat.Course) {
			err = a.Rebuild(ctx, seat)
		} else {
			err = Eraser{Agent: a}.removeSeat(ctx, seat)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
