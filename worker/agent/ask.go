package agent

import (
	"context"
	"errors"
	"strconv"

	"github.com/tidwall/gjson"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

const (
	// answerWithin leaves room under the 30 s that a caller is promised.
	answerWithin     = 27 * calendar.Second
	pollMin, pollMax = 10, 250 // milliseconds
)

func answerName(course, eventID string) string {
	return strconv.Quote(course) + domain.SupportKey(eventID)
}

// Ask commits a question and waits for its answer, a record.SupportReply as JSON. The answer comes
// from a job like any other, so it polls: one call may not wait on another, and a repeat of the
// request must be able to wait too.
func (a *Agent) Ask(ctx context.Context, course string, question domain.Event, word Reply) (string, error) {
	deadline := a.Now().Add(answerWithin)
	receipt, _, err := a.Send(ctx, course, question, word)
	if err != nil {
		return "", err
	}
	eventID := gjson.Get(receipt, "eventId").Str
	for wait := calendar.Duration(pollMin); a.Now() < deadline; wait = min(2*wait, pollMax) {
		if answer, err := a.Store.File(answerName(course, eventID)); answer != "" || err != nil {
			return answer, err
		}
		a.Sleep(wait)
	}
	if err := a.giveUp(ctx, course, domain.SupportKey(eventID)); err != nil {
		return "", err
	}
	answer, err := a.Store.File(answerName(course, eventID))
	if answer == "" && err == nil {
		// Unless the learner has been erased meanwhile.
		err = a.withEnrolled(ctx, course, func(Learner) error { return errors.New("the question was parked without an answer") })
	}
	return answer, err
}

// giveUp ends a job that is late or lost as a failure.
func (a *Agent) giveUp(ctx context.Context, course, key string) error {
	job, err := a.Store.Find(course, key)
	if job == nil {
		return err
	}
	queued, err := a.Store.Queued(*job)
	if err != nil {
		return err
	}
	result := &record.Result{Effect: queued.Effect, Failure: &record.Failure{Reason: "it took too long"}}
	return a.finish(ctx, *job, domain.Input{Result: result}, nil)
}
