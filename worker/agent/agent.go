// Package agent runs one learner's object: it commits each step, and then sees to timers, effects
// and the copy in D1. Nothing waits between reading the state and committing.
package agent

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"runtime/debug"
	"strings"

	"stepwell/d1"
	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/fault"
	"stepwell/worker/catalog"
	"stepwell/worker/effect"
	"stepwell/worker/store"
)

// RepeatWindow is how long an event with no id is taken for a repeat of the one before it.
const RepeatWindow = 10 * calendar.Second

// Services is what all the agents of an isolate share.
type Services struct {
	Catalog *catalog.Catalog
	// DB holds the copy of every learner that staff's screens read. A learner's event never waits on it.
	DB d1.DB
	// Subscribers hear of every commit, in this order.
	Subscribers []Subscriber
	// Effects runs the slow work that commits leave in the outbox.
	Effects effect.Table
	HasLLM  bool
	Now     func() calendar.Time
	Sleep   func(calendar.Duration)
	// AskToForget has Forget called in another learner's object.
	AskToForget func(ctx context.Context, other cohort.Seat, erased string) error
}

// Agent is one learner's object, for the length of one call.
type Agent struct {
	*Services
	Store *store.Store
	// Spawn has RunJob called in a call of its own, which nobody waits for.
	Spawn func(store.Job)
}

// Learner is a learner in a course, as loaded for one synchronous piece of work.
type Learner struct {
	*store.Enrolment
	Shelf *catalog.Shelf
	Now   calendar.Time
}

// with loads the learner for work, which may run more than once and must not wait.
// A panic in it becomes an error, so that one learner's bad luck does not end the instance.
func (a *Agent) with(ctx context.Context, course string, work func(Learner) error) error {
	return a.Catalog.With(ctx, course, func(shelf *catalog.Shelf) (err error) {
		defer recoverInto(&err)
		enrolment, err := a.Store.Load(course)
		if err != nil {
			return err
		}
		if err := shelf.Reach(enrolment.State.CourseVersion); err != nil {
			return err
		}
		return work(Learner{enrolment, shelf, a.Now()})
	})
}

func recoverInto(err *error) {
	if p := recover(); p != nil {
		*err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
	}
}

func (a *Agent) withEnrolled(ctx context.Context, course string, work func(Learner) error) error {
	return a.with(ctx, course, func(l Learner) error {
		if !l.State.Enrolled() {
			return fault.New(fault.NotFound, "learner_not_found", "this learner is not enrolled in %q", course)
		}
		return work(l)
	})
}

// step applies an input. The commit that it returns has yet to be made.
func (a *Agent) step(l Learner, in domain.Input) (store.Commit, error) {
	in.At, in.CourseVersion, in.LLM = l.Now, l.Shelf.Newest.Version, a.HasLLM
	state, out, err := domain.Step(l.Shelf, l.Enrolment, l.State, in)
	return store.Commit{Input: in, State: state, Output: out, LeaseUntil: a.leaseUntil, SyncAt: l.Now.Add(syncDelay)}, err
}

func (a *Agent) commit(l Learner, c store.Commit) error {
	if err := a.addReactions(l, &c); err != nil {
		return err
	}
	jobs, err := l.Commit(c)
	for _, job := range jobs {
		a.Spawn(job)
	}
	return err
}

func (a *Agent) apply(l Learner, in domain.Input) error {
	c, err := a.step(l, in)
	if err != nil {
		return err
	}
	return a.commit(l, c)
}

// Enrol starts a learner in a course, and changes nothing if they are in it already.
func (a *Agent) Enrol(ctx context.Context, course string, e domain.Enrolment, view func(l Learner, created bool) error) error {
	created := false
	return a.with(ctx, course, func(l Learner) error {
		if !l.State.Enrolled() {
			if err := a.checkNotErased(e.Incarnation); err != nil {
				return err
			}
			if err := a.apply(l, domain.Input{Enrolment: &e}); err != nil {
				return err
			}
			created = true
		}
		return view(l, created)
	})
}

// View lets view read a learner. One with no task sends no events, so a new version of the course
// or an overdue plan is taken up here.
func (a *Agent) View(ctx context.Context, course string, view func(Learner) error) error {
	return a.withEnrolled(ctx, course, func(l Learner) error {
		progress := l.State.Progress
		stale := l.State.CourseVersion < l.Shelf.Newest.Version || 0 < progress.ReplanAt && progress.ReplanAt <= l.Now
		if stale && progress.Current == "" {
			if err := a.apply(l, domain.Input{}); err != nil {
				return err
			}
		}
		return view(l)
	})
}

// Reply words the answer to an event. It is stored with the event, and given again for a duplicate.
type Reply func(event *domain.Event, state *domain.State, out domain.Output) string

// Send commits an event once, however often it comes.
func (a *Agent) Send(ctx context.Context, course string, event domain.Event, word Reply) (reply string, duplicate bool, err error) {
	sum := sha256.Sum256(event.Canonical())
	digest, sentID := base64.RawStdEncoding.EncodeToString(sum[:16]), event.ID
	if sentID == "" {
		event.ID = "evt_" + RandomID()
	}
	err = a.withEnrolled(ctx, course, func(l Learner) error {
		first, err := l.Receipt(sentID)
		switch {
		case err != nil:
			return err
		case first == nil:
		case sentID != "" && first.Digest != digest:
			return fault.New(fault.Conflict, "event_id_reused", "the id %q was used for another event", sentID)
		case sentID != "", first.Digest == digest && l.Now.Since(first.At) <= RepeatWindow && event.Type != domain.HintRequested:
			reply, duplicate = first.Reply, true
			return nil
		}
		c, err := a.step(l, domain.Input{Event: &event})
		if err != nil {
			return err
		}
		reply = word(&event, c.State, c.Output)
		c.Digest, c.Reply = digest, reply
		return a.commit(l, c)
	})
	return reply, duplicate, err
}

// RandomID returns 65 random bits as letters and digits.
func RandomID() string { return strings.ToLower(rand.Text()[:13]) }
