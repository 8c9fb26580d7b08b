package agent

import (
	"context"
	"slices"

	"stepwell/domain/cohort"
	"stepwell/domain/fault"
	"stepwell/worker/store"
)

// Rebuild empties a seat's copy in D1, and has the sync send the journal again from its start.
func (a *Agent) Rebuild(ctx context.Context, seat cohort.Seat) error {
	own, err := a.Store.Load(seat.Course)
	if err != nil {
		return err
	}
	if !own.State.Enrolled() {
		return ErrUnknownLearner
	}
	// Even a write that timed out may have emptied the copy.
	failure := a.DB.Reseat(ctx, seat, own.State.Incarnation)
	if err := a.Store.Resync(seat.Course, a.Now()); err != nil {
		return err
	}
	return failure
}

// BackUp returns all that the object holds.
func (a *Agent) BackUp(ctx context.Context, snapshots bool) (*store.Backup, error) {
	backup, err := a.Store.BackUp(a.Now(), snapshots)
	if err != nil {
		return nil, err
	}
	if len(backup.Courses) == 0 {
		return nil, ErrUnknownLearner
	}
	for _, course := range backup.Courses {
		digests, err := a.DB.Digests(ctx, course.ID)
		if err != nil {
			return nil, err
		}
		for version := range course.Versions {
			course.Versions[version] = digests[version]
		}
	}
	return backup, nil
}

// Restore makes the learner what a backup holds. The roster comes first, as in an enrolment, and
// the copy in D1 is rebuilt last. Repeating it with replace completes any step that was cut short.
func (a *Agent) Restore(ctx context.Context, backup *store.Backup, replace bool) error {
	states, err := backup.Check()
	if err != nil {
		return err
	}
	if err := a.checkVersions(ctx, backup); err != nil {
		return err
	}
	before, err := a.Store.Erasure()
	if err != nil {
		return err
	}
	mayRestore := func() error {
		erasure, err := a.Store.Erasure()
		if err != nil {
			return err
		}
		if erasure.Learner != "" || erasure.At != before.At {
			return errErasing
		}
		courses, err := a.Store.Courses()
		if len(courses) > 0 && !replace {
			return fault.New(fault.Conflict, "learner_exists", "this learner has a record; to replace it, add ?replace=true")
		}
		return err
	}
	if err := mayRestore(); err != nil {
		return err
	}
	for _, state := range states {
		member := cohort.Member{Course: state.CourseID, Learner: state.LearnerID, Incarnation: state.Incarnation}
		if _, err := a.DB.Enrol(ctx, member, state.Summary(), state.EnrolledAt); err != nil {
			return err
		}
	}
	if err := mayRestore(); err != nil {
		return a.undoSeats(ctx, backup.LearnerID, err)
	}
	if err := a.Store.Restore(backup, a.Now()); err != nil {
		return err
	}
	return a.matchSeats(ctx, backup.LearnerID)
}

// undoSeats takes back the seats of a restore that an erasure has overtaken.
func (a *Agent) undoSeats(ctx context.Context, learner string, refusal error) error {
	if fault.As(refusal) == errErasing {
		if err := a.matchSeats(ctx, learner); err != nil {
			return err
		}
	}
	return refusal
}

// matchSeats rebuilds the seats of the courses that the object holds, and purges any other.
func (a *Agent) matchSeats(ctx context.Context, learner string) error {
	seats, err := a.DB.SeatsOf(ctx, learner)
	for _, seat := range seats {
		courses, err := a.Store.Courses()
		switch {
		case err != nil:
		case slices.Contains(courses, seat.Course):
			err = a.Rebuild(ctx, seat)
		default:
			if err = a.unmention(ctx, seat); err == nil {
				err = a.DB.Purge(ctx, seat)
			}
		}
		if err != nil {
			return err
		}
	}
	return err
}

func (a *Agent) checkVersions(ctx context.Context, backup *store.Backup) error {
	for _, course := range backup.Courses {
		digests, err := a.DB.Digests(ctx, course.ID)
		if err != nil {
			return err
		}
		for version, digest := range course.Versions {
			if digests[version] != digest {
				return fault.New(fault.Conflict, "course_differs",
					"the backup needs version %d of the course %q, which is missing here or has other content", version, course.ID)
			}
		}
	}
	return nil
}
