package agent

import (
	"context"
	"errors"
	"slices"

	"stepwell/domain"
	"stepwell/domain/cohort"
	"stepwell/domain/fault"
	"stepwell/worker/store"
)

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
	r := restoration{agent: a, backup: backup, replace: replace}
	if err := r.checkVersions(ctx); err != nil {
		return err
	}
	lastErasure, err := a.Store.Erasure()
	if err != nil {
		return err
	}
	if err := r.checkAllowed(lastErasure); err != nil {
		return err
	}
	if err := r.addSeats(ctx, states); err != nil {
		return err
	}
	// The learner may have been erased or enrolled while D1 was being written.
	if refusal := r.checkAllowed(lastErasure); refusal != nil {
		return r.abandon(ctx, refusal)
	}
	if err := a.Store.Restore(backup, a.Now()); err != nil {
		return err
	}
	return r.matchSeats(ctx)
}

// restoration is one try at restoring a backup.
type restoration struct {
	agent   *Agent
	backup  *store.Backup
	replace bool
}

// checkVersions refuses a backup whose records rest on a version of a course that this school does not have.
func (r restoration) checkVersions(ctx context.Context) error {
	for _, course := range r.backup.Courses {
		digests, err := r.agent.DB.Digests(ctx, course.ID)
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

// checkAllowed refuses to undo an erasure that is under way or came after lastErasure, and to replace a record unasked.
func (r restoration) checkAllowed(lastErasure store.Erasure) error {
	erasure, err := r.agent.Store.Erasure()
	if err != nil {
		return err
	}
	if erasure.UnderWay() || erasure.At != lastErasure.At {
		return errErasing
	}
	courses, err := r.agent.Store.Courses()
	if err != nil {
		return err
	}
	if len(courses) > 0 && !r.replace {
		return fault.New(fault.Conflict, "learner_exists", "this learner has a record; to replace it, add ?replace=true")
	}
	return nil
}

func (r restoration) addSeats(ctx context.Context, states []domain.State) error {
	for _, state := range states {
		member := cohort.Member{Course: state.CourseID, Learner: state.LearnerID, Incarnation: state.Incarnation}
		if _, err := r.agent.DB.Enrol(ctx, member, state.Summary(), state.EnrolledAt); err != nil {
			return err
		}
	}
	return nil
}

// abandon returns the refusal. If an erasure is its cause, it first takes back the seats that the purge may have missed.
func (r restoration) abandon(ctx context.Context, refusal error) error {
	if errors.Is(refusal, errErasing) {
		if err := r.matchSeats(ctx); err != nil {
			return err
		}
	}
	return refusal
}

// matchSeats rebuilds the seats of the courses that the object holds, and removes any other.
func (r restoration) matchSeats(ctx context.Context) error {
	a := r.agent
	seats, err := a.DB.SeatsOf(ctx, r.backup.LearnerID)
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
			err = a.removeSeat(ctx, seat)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
