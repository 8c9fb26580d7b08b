// Package agent runs one learner's object. It loads the state, has the rules take a step and commits
// what comes of it. It then sees to the timers, the effects and the copy in D1.
//
// Nothing waits between loading the state and committing, so no other call can come in between.
package agent

import (
	"context"
	"crypto/rand"
	"fmt"
	"runtime/debug"
	"strings"

	"stepwell/d1"
	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/catalog"
	"stepwell/worker/effect"
	"stepwell/worker/store"
)

// Services is what all the agents of an isolate share.
type Services struct {
	Catalog *catalog.Catalog
	// DB holds the copy of every learner that staff's screens read. A learner's event never waits on it.
	DB d1.DB
	// Subscribers hear of every commit, in this order.
	Subscribers []Subscriber
	// Effects runs the slow work that commits leave in the outbox.
	Effects effect.Table
	// RunPrograms is for a regrade, whose caller waits for the new marks.
	RunPrograms func(context.Context, []record.Run) ([]record.Ran, error)
	HasLLM      bool
	Now         func() calendar.Time
	Sleep       func(calendar.Duration)
	// AskToForget has Forget called in another learner's object.
	AskToForget func(ctx context.Context, other cohort.Seat, erased string) error
	// AskIfErased has ErasedSince called in another learner's object.
	AskIfErased func(ctx context.Context, other, course string, since calendar.Time) (bool, error)
}

// Agent is one learner's object, for the length of one call.
type Agent struct {
	*Services
	Store *store.Store
	// Spawn has RunJob called in a call of its own, which nobody waits for.
	Spawn func(store.Job)
}

// Learner is a learner in a course, as loaded for one piece of work that does not wait.
type Learner struct {
	*store.Enrolment
	Shelf *catalog.Shelf
	Now   calendar.Time
}

// withLearner loads the learner and calls work, which must not wait. If work needs a version of the
// course that is not in memory, the catalog fetches it and calls work again.
func (a *Agent) withLearner(ctx context.Context, course string, work func(Learner) error) error {
	return a.Catalog.With(ctx, course, func(shelf *catalog.Shelf) (err error) {
		defer recoverInto(&err)
		loaded, err := a.Store.Load(course)
		if err != nil {
			return err
		}
		if err := shelf.Reach(loaded.State.CourseVersion); err != nil {
			return err
		}
		now := a.Now()
		if err := loaded.ArmIfLost(now); err != nil {
			return err
		}
		return work(Learner{Enrolment: loaded, Shelf: shelf, Now: now})
	})
}

// withEnrolled is withLearner for a learner who must be in the course.
func (a *Agent) withEnrolled(ctx context.Context, course string, work func(Learner) error) error {
	return a.withLearner(ctx, course, func(l Learner) error {
		if !l.State.Enrolled() {
			return NotEnrolled(course)
		}
		return work(l)
	})
}

// NotEnrolled refuses a request about a learner who is not in a course.
func NotEnrolled(course string) error {
	return fault.New(fault.NotFound, "learner_not_found", "this learner is not enrolled in %s", fault.Quote(course))
}

// step has the rules take an input. It writes nothing: the caller commits what it returns.
func (a *Agent) step(l Learner, in domain.Input) (store.Commit, error) {
	in.At = l.Now
	in.CourseVersion = l.Shelf.Newest.Version
	in.Calibration = l.Shelf.Calibration()
	in.LLM = a.HasLLM
	in.Branch = l.Branch
	past := &history{Enrolment: l.Enrolment}
	state, out, err := domain.Step(l.Shelf, past, l.State, in)
	if err != nil {
		return store.Commit{}, err
	}
	in.Draft = past.draftRead
	return store.Commit{
		Input:      in,
		State:      state,
		Output:     out,
		LeaseUntil: a.leaseUntil,
		SyncAt:     l.Now.Add(syncDelay),
	}, nil
}

// commit writes a step together with the subscribers' reactions, if the learner's share allows it, and only then starts its effects.
func (a *Agent) commit(l Learner, c store.Commit) error {
	if err := a.addReactions(l, &c); err != nil {
		return err
	}
	if err := l.charge(&c); err != nil {
		return err
	}
	jobs, err := l.Commit(c)
	if err != nil {
		return err
	}
	for _, job := range jobs {
		a.Spawn(job)
	}
	return nil
}

// apply takes a step and commits it.
func (a *Agent) apply(l Learner, in domain.Input) error {
	c, err := a.step(l, in)
	if err != nil {
		return err
	}
	return a.commit(l, c)
}

// recoverInto turns a panic into an error, so that a bug which one learner meets does not end the instance for all.
func recoverInto(err *error) {
	if p := recover(); p != nil {
		*err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
	}
}

// isOutage reports whether an error comes from something that is down, and not from a bug of ours.
func isOutage(err error) bool {
	refusal := fault.As(err)
	return refusal != nil && refusal.Kind == fault.Unavailable
}

// RandomID returns 65 random bits as letters and digits.
func RandomID() string { return strings.ToLower(rand.Text()[:13]) }
