package agent

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strings"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/chance"
	"stepwell/domain/cohort"
	"stepwell/domain/record"
	"stepwell/worker/effect"
	"stepwell/worker/store"
)

// The bounds of the wait after a passing fault. An effect may set its own upper bound.
const (
	retryWaitMin = calendar.Second
	retryWaitMax = 30 * calendar.Minute
)

// A job that finds the isolate busy waits in the outbox, where it takes no memory.
const (
	busyPatience = 10 * calendar.Minute
	busySpread   = 5 * calendar.Second
)

// jobTry is one try at a job.
type jobTry struct {
	agent  *Agent
	job    store.Job
	queued *store.Queued
}

// kind returns the part of the job's key that is safe to log.
func (t jobTry) kind() string {
	kind, _, _ := strings.Cut(t.job.Key, "/")
	return kind
}

// deadline returns when the effect's patience with passing faults runs out.
func (t jobTry) deadline() calendar.Time {
	return t.queued.CreatedAt.Add(t.queued.Patience)
}

// park ends a job that keeps failing through a fault of ours, and has the rules tell a mentor.
func (t jobTry) park(ctx context.Context) error {
	parked := &domain.Parked{What: "a job to " + t.kind(), EvaluationID: t.queued.Subject.EvaluationID}
	return t.agent.finishJob(ctx, t.job, domain.Input{Parked: parked}, nil)
}

// run runs the effect, and then either ends the job or books its next try.
func (t jobTry) run(ctx context.Context) error {
	last := t.agent.Now() >= t.deadline()
	outcome, err := t.runEffect(ctx, last)
	if isOutage(err) {
		err = &effect.PassingError{Reason: "the cohort database did not answer"}
	}
	if passing, ok := errors.AsType[*effect.PassingError](err); ok {
		return t.retryOrGiveUp(ctx, passing, last)
	}
	if err != nil {
		return err
	}
	return t.finish(ctx, outcome)
}

func (t jobTry) runEffect(ctx context.Context, last bool) (outcome effect.Outcome, err error) {
	defer recoverInto(&err)
	return t.agent.Effects.Run(ctx, effect.Try{
		Effect:   t.queued.Effect,
		Member:   cohort.Member{Course: t.job.Course, Learner: t.queued.Learner, Incarnation: t.job.Incarnation},
		Last:     last,
		Repeated: t.queued.Tries > 1,
	})
}

// retryOrGiveUp books another try after a passing fault, if there is time for one before the deadline.
func (t jobTry) retryOrGiveUp(ctx context.Context, passing *effect.PassingError, last bool) error {
	now := t.agent.Now()
	if passing.Busy && now.Since(t.queued.CreatedAt) < busyPatience {
		// The waits differ, so that the jobs of a crowd come back one by one.
		wait := calendar.Duration(chance.Draw(t.job.Incarnation, now.String()) % uint64(busySpread))
		return t.agent.Store.Outbox().PostponeAndResetTries(t.job, now.Add(retryWaitMin+wait))
	}
	slog.Warn("job met a passing fault", "course", t.job.Course, "job", t.kind(), "reason", passing.Reason)
	earliest := now.Add(passing.After)
	askedToWaitTooLong := passing.After > 0 && earliest > t.deadline()
	if last || askedToWaitTooLong {
		failure := &record.Failure{Reason: passing.Reason, Outage: true, RetryAt: max(earliest, now.Add(retryWaitMin))}
		return t.finish(ctx, effect.Outcome{Result: record.Result{Failure: failure}})
	}
	firstDue := max(t.queued.CreatedAt, t.queued.NotBefore)
	wait := retryWait(now.Since(firstDue), cmp.Or(t.queued.PauseMax, retryWaitMax))
	due := min(now.Add(wait), t.deadline())
	return t.agent.Store.Outbox().PostponeAndResetTries(t.job, max(earliest, due))
}

// retryWait waits as long again as something has been failing, which doubles the wait each time with no count to store.
func retryWait(failingFor, longest calendar.Duration) calendar.Duration {
	return min(max(retryWaitMin, failingFor), longest)
}

func (t jobTry) finish(ctx context.Context, outcome effect.Outcome) error {
	if outcome.Quiet {
		return t.agent.Store.Outbox().Drop(t.job)
	}
	outcome.Effect = t.queued.Stub()
	return t.agent.finishJob(ctx, t.job, domain.Input{Result: &outcome.Result}, outcome.Files)
}
