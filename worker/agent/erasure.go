package agent

import (
	"context"
	"errors"
	"log/slog"
	"slices"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/fault"
)

const (
	// purgeLease is how long one try at a purge has before the alarm starts another.
	purgeLease    = calendar.Minute
	purgeDelayMax = 5 * calendar.Minute
	// mentionersMax keeps one try within the limit on subrequests. The next takes the rest.
	mentionersMax = 100
)

var errMoreMentions = errors.New("more learners' records name this one")

// Erase wipes the object at once, so that no job or sync has anything to come back to, and then
// purges D1. If it reports that it is not done, the alarm goes on until it is.
func (a *Agent) Erase(ctx context.Context, learner string) (done bool, err error) {
	courses, err := a.Store.Courses()
	if err != nil {
		return false, err
	}
	if len(courses) == 0 && !a.Store.Erasing { // only a roster can know them
		seats, err := a.DB.SeatsOf(ctx, learner)
		if err != nil {
			return false, err
		}
		if len(seats) == 0 {
			return false, ErrUnknownLearner
		}
	}
	if err := a.Store.Erase(learner, a.Now(), a.Now().Add(purgeLease)); err != nil {
		return false, err
	}
	return a.Purge(ctx)
}

// ErrUnknownLearner refuses a request about a learner who is in no course.
var ErrUnknownLearner = fault.New(fault.NotFound, "learner_not_found", "nothing is held about this learner")

// Purge makes one try at the rest of an erasure, and books the next if that fails.
func (a *Agent) Purge(ctx context.Context) (done bool, err error) {
	erasure, err := a.Store.Erasure()
	if err != nil || erasure.Learner == "" {
		return err == nil, err
	}
	// ours is asked after each wait: another try may have finished, and the learner be enrolled anew.
	ours := func() bool {
		now, err := a.Store.Erasure()
		return err == nil && now.Learner != "" && now.At == erasure.At
	}
	if err := a.Store.BookPurge(a.Now().Add(purgeLease)); err != nil {
		return false, err
	}
	failure := a.purgeSeats(ctx, erasure.Learner, ours)
	switch {
	case !ours():
		now, err := a.Store.Erasure()
		return now.Learner == "", err
	case failure == nil:
		return true, a.Store.Purged()
	}
	slog.Warn("erasure is not finished", "error", failure)
	return false, a.Store.BookPurge(a.Now().Add(min(max(backOffMin, a.Now().Since(erasure.At)), purgeDelayMax)))
}

func (a *Agent) purgeSeats(ctx context.Context, learner string, ours func() bool) error {
	seats, err := a.DB.SeatsOf(ctx, learner)
	for _, seat := range seats {
		if !ours() {
			return nil
		}
		if err := a.Store.BookPurge(a.Now().Add(purgeLease), seat.Incarnation); err != nil {
			return err
		}
		if err := a.unmention(ctx, seat); err != nil {
			return err
		}
		if err := a.DB.Purge(ctx, seat); err != nil {
			return err
		}
	}
	return err
}

func (a *Agent) unmention(ctx context.Context, named cohort.Seat) error {
	others, err := a.DB.Mentioners(ctx, named, mentionersMax)
	for _, other := range others {
		if err := a.AskToForget(ctx, other, named.Learner); err != nil {
			return err
		}
		if err := a.DB.Unmention(ctx, named, other); err != nil {
			return err
		}
	}
	if len(others) == mentionersMax {
		return errMoreMentions
	}
	return err
}

// Forget takes an erased learner's id out of this one's records, and out of their copy in D1.
func (a *Agent) Forget(ctx context.Context, own cohort.Seat, erased string) error {
	if courses, err := a.Store.Courses(); len(courses) == 0 {
		return err
	}
	if err := a.Store.Redact(domain.Redactions(erased), a.Now()); err != nil {
		return err
	}
	return a.Rebuild(ctx, own)
}

// checkNotErased refuses an enrolment that an erasure has overtaken.
func (a *Agent) checkNotErased(incarnation string) error {
	erasure, err := a.Store.Erasure()
	if erasure.Learner != "" || slices.Contains(erasure.Incarnations, incarnation) {
		return errErasing
	}
	return err
}

var errErasing = fault.New(fault.Conflict, "erasure_under_way", "this learner is being erased; try again once that is done")
