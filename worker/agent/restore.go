package agent

import (
	"context"
	"errors"
	"slices"

	"stepwell/domain/cohort"
	"stepwell/domain/fault"
	"stepwell/worker/store"
)

var errLearnerExists = fault.New(fault.Conflict, "learner_exists",
	"this learner has a record, and replacing it with ?replace=true would lose all that came after the backup")

// RestoreRequest asks for a learner to be made what a backup holds.
type RestoreRequest struct {
	Backup *store.Backup
	// Replace lets it take the place of a record.
	Replace bool
	// ID, if set, tells it from an earlier restore of the same backup.
	ID string
}

// Restore carries out a request once, however often it comes. A repeat only finishes what was cut
// short, and so keeps whatever the learner has done since.
//
// The roster comes first, as in an enrolment. Then the object is replaced in one transaction,
// and the copy in D1 is rebuilt last.
func (a *Agent) Restore(ctx context.Context, request RestoreRequest) (repeat bool, err error) {
	courses, err := request.Backup.Check()
	if err != nil {
		return false, err
	}
	r := restoration{
		agent:   a,
		backup:  request.Backup,
		courses: courses,
		asked:   store.Restore{Digest: request.Backup.Digest(), ID: request.ID, Replace: request.Replace},
	}
	r.lastErasure, err = a.Store.Erasures().Last()
	if err != nil {
		return false, err
	}
	err = r.write(ctx)
	repeat = errors.Is(err, errWritten)
	if err != nil && !repeat {
		return false, err
	}
	return repeat, r.finish(ctx)
}

// errWritten stops a try at a restore that an earlier try has written to the object.
var errWritten = errors.New("the backup is restored already")

// restoration is one try at restoring a backup.
type restoration struct {
	agent   *Agent
	backup  *store.Backup
	courses []store.Contents
	asked   store.Restore
	// lastErasure is the object's when the try began.
	lastErasure store.Erasure
}

// write does all up to the transaction that replaces the object.
func (r restoration) write(ctx context.Context) error {
	if err := r.checkAllowed(); err != nil {
		return err
	}
	if err := r.checkVersions(ctx); err != nil {
		return err
	}
	erased, err := r.findErased(ctx)
	if err != nil {
		return err
	}
	if err := r.addSeats(ctx, erased); err != nil {
		return err
	}
	// The learner may have been erased, enrolled or restored during the waits.
	if refusal := r.checkAllowed(); refusal != nil {
		return r.abandon(ctx, refusal)
	}
	return r.agent.Store.Restore(store.Restoration{
		Restore:  r.asked,
		Backup:   r.backup,
		BranchID: RandomID(),
		Erased:   erased,
		SyncAt:   r.agent.Now().Add(syncDelay),
	})
}

// checkAllowed refuses to undo an erasure that came after the try began, to write the same restore
// twice, and to replace a record unasked. It needs nothing but the object.
func (r restoration) checkAllowed() error {
	erasure, err := r.agent.Store.Erasures().Last()
	if err != nil {
		return err
	}
	if erasure.UnderWay() || erasure.At != r.lastErasure.At {
		return errErasing
	}
	last, err := r.agent.Store.LastRestore()
	if err != nil {
		return err
	}
	if r.repeats(last) {
		return errWritten
	}
	courses, err := r.agent.Store.Courses()
	if err != nil {
		return err
	}
	if len(courses) > 0 && !r.asked.Replace {
		return errLearnerExists
	}
	return nil
}

// repeats reports whether this is the last restore over again. It is not if it asks to replace
// the record that a finished one made without replacing any.
func (r restoration) repeats(last store.Restore) bool {
	asksForMore := r.asked.Replace && !last.Replace && last.Finished
	return r.asked.Digest == last.Digest && r.asked.ID == last.ID && !asksForMore
}

// checkVersions refuses a backup whose records rest on a version of a course that this school does not have.
func (r restoration) checkVersions(ctx context.Context) error {
	for _, course := range r.backup.Courses {
		digests, err := r.agent.DB.Courses().Digests(ctx, course.ID)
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

// findErased returns, by course, the learners whom the backup names and who have been erased.
func (r restoration) findErased(ctx context.Context) (map[string][]string, error) {
	erased := map[string][]string{}
	for _, held := range r.courses {
		if len(held.Named) == 0 {
			continue
		}
		course := held.State.CourseID
		leftBehind, err := r.agent.DB.School().LeftBehind(ctx, course, held.Named, r.backup.TakenAt)
		if err != nil {
			return nil, err
		}
		for _, id := range held.Named {
			gone, err := r.agent.AskIfErased(ctx, id, course, r.backup.TakenAt)
			if err != nil {
				return nil, err
			}
			if gone || slices.Contains(leftBehind, id) {
				erased[course] = append(erased[course], id)
			}
		}
	}
	return erased, nil
}

// addSeats puts the learner on each roster, and records whom they name there, so that a later erasure finds them.
func (r restoration) addSeats(ctx context.Context, erased map[string][]string) error {
	db := r.agent.DB
	for _, held := range r.courses {
		state := held.State
		member := cohort.Member{Course: state.CourseID, Learner: state.LearnerID, Incarnation: state.Incarnation}
		seated, err := db.Roster().Enrol(ctx, member, state.Summary(), state.EnrolledAt)
		if err != nil {
			return err
		}
		// A seat that was there already keeps its own incarnation until it is rebuilt.
		member.Incarnation = seated
		named := slices.DeleteFunc(slices.Clone(held.Named), func(id string) bool { return slices.Contains(erased[member.Course], id) })
		if len(named) == 0 {
			continue
		}
		if err := db.Mentions().Add(ctx, member, named); err != nil {
			return err
		}
	}
	return nil
}

// abandon returns the refusal. If an erasure is its cause, it first takes back the seats that the purge may have missed.
func (r restoration) abandon(ctx context.Context, refusal error) error {
	if errors.Is(refusal, errErasing) {
		if err := r.agent.matchSeats(ctx, r.backup.LearnerID); err != nil {
			return err
		}
	}
	return refusal
}

// finish brings D1 into line with the restored object, unless an earlier try has.
func (r restoration) finish(ctx context.Context) error {
	last, err := r.agent.Store.LastRestore()
	if err != nil || last.Finished {
		return err
	}
	if err := r.forgetErased(ctx); err != nil {
		return err
	}
	if err := r.agent.matchSeats(ctx, r.backup.LearnerID); err != nil {
		return err
	}
	return r.agent.Store.FinishRestore(last)
}

// forgetErased asks again who is erased. An erasure that came while the backup was on its way found nothing to take out.
func (r restoration) forgetErased(ctx context.Context) error {
	a := r.agent
	erased, err := r.findErased(ctx)
	if err != nil || len(erased) == 0 {
		return err
	}
	seats, err := a.DB.Roster().SeatsOf(ctx, r.backup.LearnerID)
	if err != nil {
		return err
	}
	for _, seat := range seats {
		for _, id := range erased[seat.Course] {
			if err := a.Store.Redact(seat.Course, id, a.Now()); err != nil {
				return err
			}
			if err := a.DB.Mentions().Remove(ctx, id, seat); err != nil {
				return err
			}
		}
	}
	return nil
}
