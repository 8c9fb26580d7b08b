package agent

import (
	"context"
	"errors"
	"log/slog"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/fault"
	"stepwell/worker/store"
)

const (
	// purgeLease is how long one try at a purge has before the alarm starts another.
	purgeLease   = calendar.Minute
	purgeWaitMax = 5 * calendar.Minute
	// mentionersMax keeps one try within the limit on subrequests. The next try takes the rest.
	mentionersMax = 100
	// everyCourse stands for a course's id where all courses are meant.
	everyCourse = ""
)

// ErrUnknownLearner refuses a request about a learner who is in no course.
var ErrUnknownLearner = fault.New(fault.NotFound, "learner_not_found", "nothing is held about this learner")

var (
	errErasing      = fault.New(fault.Conflict, "erasure_under_way", "this learner is being erased; try again once that is done")
	errMoreMentions = errors.New("more learners' records name this one")
)

// Eraser removes a learner from their object, from D1 and from the records of others.
type Eraser struct{ Agent *Agent }

// Erase wipes the object at once, so that no job or sync has anything to come back to, and then
// purges D1. If it reports that it is not done, the alarm goes on until it is.
func (e Eraser) Erase(ctx context.Context, learner string) (done bool, err error) {
	courses, err := e.Agent.Store.Courses()
	if err != nil {
		return false, err
	}
	if len(courses) == 0 && !e.Agent.Store.Erasing {
		if err := e.checkKnownToD1(ctx, learner); err != nil {
			return false, err
		}
	}
	now := e.Agent.Now()
	if err := e.Agent.Store.Erasures().Begin(learner, now, now.Add(purgeLease)); err != nil {
		return false, err
	}
	return e.Purge(ctx)
}

// checkKnownToD1 is for a learner whose object is empty. An enrolment that was cut short may
// have left them a seat, and another learner's restored records may name them.
func (e Eraser) checkKnownToD1(ctx context.Context, learner string) error {
	seats, err := e.Agent.DB.Roster().SeatsOf(ctx, learner)
	if err != nil || len(seats) > 0 {
		return err
	}
	mentioners, err := e.Agent.DB.Mentions().Seats(ctx, learner, everyCourse, 1)
	if err != nil || len(mentioners) > 0 {
		return err
	}
	return ErrUnknownLearner
}

// Purge makes one try at removing an erased learner from D1, and books the next if that fails.
func (e Eraser) Purge(ctx context.Context) (done bool, err error) {
	erasure, err := e.Agent.Store.Erasures().Last()
	if err != nil {
		return false, err
	}
	if !erasure.UnderWay() {
		return true, nil
	}
	if err := e.Agent.Store.Erasures().BookPurge(e.Agent.Now().Add(purgeLease)); err != nil {
		return false, err
	}
	p := purge{eraser: e, erasure: erasure}
	failure := p.removeSeats(ctx)
	if p.overtaken() {
		latest, err := e.Agent.Store.Erasures().Last()
		return !latest.UnderWay(), err
	}
	if failure != nil {
		slog.Warn("erasure is not finished", "error", failure)
		wait := retryWait(e.Agent.Now().Since(erasure.At), purgeWaitMax)
		return false, e.Agent.Store.Erasures().BookPurge(e.Agent.Now().Add(wait))
	}
	return true, e.Agent.Store.Erasures().End()
}

// purge is one try at the part of an erasure that is in D1.
type purge struct {
	eraser  Eraser
	erasure store.Erasure
}

// overtaken reports whether another try has finished this erasure. It must be asked after every wait,
// since the learner may have been enrolled anew by then, and their new seats must stay.
func (p purge) overtaken() bool {
	latest, err := p.eraser.Agent.Store.Erasures().Last()
	return err != nil || !latest.UnderWay() || latest.At != p.erasure.At
}

func (p purge) removeSeats(ctx context.Context) error {
	a := p.eraser.Agent
	seats, err := a.DB.Roster().SeatsOf(ctx, p.erasure.Learner)
	if err != nil {
		return err
	}
	for _, seat := range seats {
		if p.overtaken() {
			return nil
		}
		if err := a.Store.Erasures().BookPurge(a.Now().Add(purgeLease), seat.Incarnation); err != nil {
			return err
		}
		if err := p.eraser.removeSeat(ctx, seat); err != nil {
			return err
		}
	}
	if p.overtaken() {
		return nil
	}
	// Restored records may name the learner in a course where they have no seat.
	return p.eraser.haveForgotten(ctx, p.erasure.Learner, everyCourse)
}

// removeSeat has the other learners whose records name a seat's learner forget them, and then deletes the seat from D1.
func (e Eraser) removeSeat(ctx context.Context, seat cohort.Seat) error {
	if err := e.Agent.DB.DropFingerprints(ctx, seat); err != nil {
		return err
	}
	if err := e.haveForgotten(ctx, seat.Learner, seat.Course); err != nil {
		return err
	}
	return e.Agent.DB.Purge(ctx, seat)
}

func (e Eraser) haveForgotten(ctx context.Context, learner, course string) error {
	others, err := e.Agent.DB.Mentions().Seats(ctx, learner, course, mentionersMax)
	if err != nil {
		return err
	}
	for _, other := range others {
		if err := e.Agent.AskToForget(ctx, other, learner); err != nil {
			return err
		}
		if err := e.Agent.DB.Mentions().Remove(ctx, learner, other); err != nil {
			return err
		}
	}
	if len(others) == mentionersMax {
		return errMoreMentions
	}
	return nil
}

// Forget takes an erased learner's id out of this learner's records in one course, and out of their copy in D1.
func (e Eraser) Forget(ctx context.Context, own cohort.Seat, erased string) error {
	courses, err := e.Agent.Store.Courses()
	if err != nil || !slices.Contains(courses, own.Course) {
		return err
	}
	if err := e.Agent.Store.Redact(own.Course, erased, e.Agent.Now()); err != nil {
		return err
	}
	return e.Agent.Rebuild(ctx, own)
}

// ErasedSince reports whether the learner who held this id in a course at some time has been erased, and not restored.
// The object is found by the id but does not store it, so it can remember an erasure without remembering whose.
func (e Eraser) ErasedSince(course string, since calendar.Time) (bool, error) {
	erasure, err := e.Agent.Store.Erasures().Last()
	if err != nil || !erasure.Happened() {
		return false, err
	}
	loaded, err := e.Agent.Store.Load(course)
	if err != nil {
		return false, err
	}
	return !loaded.State.Enrolled() || loaded.State.EnrolledAt > since, nil
}

// checkNotErased refuses an enrolment that an erasure has overtaken.
func checkNotErased(s *store.Store, incarnation string) error {
	erasure, err := s.Erasures().Last()
	if err != nil {
		return err
	}
	if erasure.UnderWay() || slices.Contains(erasure.Incarnations, incarnation) {
		return errErasing
	}
	return nil
}
