package agent

import (
	"context"
	"errors"
	"slices"

	"stepwell/domain/fault"
)

var errMoreToErase = &fault.Error{
	Kind:       fault.Unavailable,
	Code:       "agent_unavailable",
	Detail:     "many other learners' records name this one; send the request again to go on",
	RetryAfter: 1,
}

// EraseCourses erases some of the enrolments that an id has. The work in the others must go on, so the
// object cannot be given over to a purge. D1 therefore comes first, and a call that fails is simply repeated.
func (e Eraser) EraseCourses(ctx context.Context, learner string, courses []string) error {
	if _, err := e.RemoveSeats(ctx, learner, courses); err != nil {
		return err
	}
	erasure, err := e.Agent.Store.Erasures().Last()
	if err != nil {
		return err
	}
	if erasure.UnderWay() {
		return errErasing
	}
	if err := e.Agent.Store.Tokens().NoteErasure(e.Agent.Now()); err != nil {
		return err
	}
	for _, course := range courses {
		if err := e.eraseEnrolment(course); err != nil {
			return err
		}
	}
	// An enrolment or a restore may have put a seat back during the wait.
	_, err = e.RemoveSeats(ctx, learner, courses)
	return err
}

func (e Eraser) eraseEnrolment(course string) error {
	loaded, err := e.Agent.Store.Load(course)
	if err != nil || !loaded.State.Enrolled() {
		return err
	}
	return loaded.Erase()
}

// RemoveSeats purges a learner from D1 in some courses, and reports whether they had a seat in any.
func (e Eraser) RemoveSeats(ctx context.Context, learner string, courses []string) (found bool, err error) {
	seats, err := e.Agent.DB.Roster().SeatsOf(ctx, learner)
	if err != nil {
		return false, err
	}
	for _, seat := range seats {
		if !slices.Contains(courses, seat.Course) {
			continue
		}
		found = true
		err := e.removeSeat(ctx, seat)
		if errors.Is(err, errMoreMentions) {
			return found, errMoreToErase
		}
		if err != nil {
			return found, err
		}
	}
	return found, nil
}
