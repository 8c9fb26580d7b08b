package agent

import (
	"context"
	"errors"
	"strconv"

	"github.com/tidwall/gjson"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/event"
	"stepwell/domain/record"
	"stepwell/domain/support"
)

const (
	// answerWithin leaves room under the 30 s that a caller is promised.
	answerWithin = 27 * calendar.Second

	pollFirst   = calendar.Second / 100
	pollLongest = calendar.Second / 4
)

// answerFile names the file that holds the answer to a question.
func answerFile(course, eventID string) string {
	return strconv.Quote(course) + support.Key(eventID)
}

// Ask commits a question to support or to the tutor, and waits for its answer.
func (a *Agent) Ask(ctx context.Context, course string, question event.Event, render Reply) (string, error) {
	askedAt := a.Now()
	reply, _, err := a.Send(ctx, course, question, render)
	if err != nil {
		return "", err
	}
	return a.Await(ctx, course, gjson.Get(reply, "eventId").Str, askedAt)
}

// Await returns the answer to an event that has been committed, the reply of a domain.Answer as JSON.
//
// The answer comes from a job like any other, and Await polls for it. The runtime does not let one
// call wait on another, and a repeat of the request must be able to wait for the same answer.
func (a *Agent) Await(ctx context.Context, course, eventID string, askedAt calendar.Time) (string, error) {
	deadline := askedAt.Add(answerWithin)
	for wait := pollFirst; a.Now() < deadline; wait = min(2*wait, pollLongest) {
		answer, err := a.Store.File(answerFile(course, eventID))
		if err != nil || answer != "" {
			return answer, err
		}
		a.Sleep(wait)
	}
	return a.answerOverdue(ctx, course, eventID)
}

// answerOverdue ends the question's job as a failure, and returns the answer that the rules give to that.
func (a *Agent) answerOverdue(ctx context.Context, course, eventID string) (string, error) {
	if err := a.failJob(ctx, course, support.Key(eventID), "it took too long"); err != nil {
		return "", err
	}
	answer, err := a.Store.File(answerFile(course, eventID))
	if err != nil || answer != "" {
		return answer, err
	}
	// If the learner was erased meanwhile, withEnrolled says so instead.
	return "", a.withEnrolled(ctx, course, func(Learner) error {
		return errors.New("the question was parked without an answer")
	})
}

// failJob does nothing if the job has ended already.
func (a *Agent) failJob(ctx context.Context, course, key, reason string) error {
	job, err := a.Store.Outbox().Find(course, key)
	if err != nil || job == nil {
		return err
	}
	queued, err := a.Store.Outbox().Get(*job)
	if err != nil {
		return err
	}
	result := &record.Result{Effect: queued.Effect, Failure: &record.Failure{Reason: reason}}
	return a.finishJob(ctx, *job, domain.Input{Result: result}, nil)
}
