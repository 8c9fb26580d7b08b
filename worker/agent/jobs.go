package agent

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strings"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/encode"
	"stepwell/domain/record"
	"stepwell/worker/effect"
	"stepwell/worker/store"
)

const (
	leaseMargin = 15 * calendar.Second
	// startsMax bounds the jobs that one alarm starts. If more are due, it fires again at once.
	startsMax  = 20
	backOffMin = calendar.Second
	backOffMax = 30 * calendar.Minute
)

// kindOf returns the part of a key that is safe to log.
func kindOf(job store.Job) string {
	kind, _, _ := strings.Cut(job.Key, "/")
	return kind
}

func (a *Agent) leaseUntil(e record.Effect) calendar.Time {
	return a.Now().Add(a.Effects.Longest(e) + leaseMargin)
}

// startDueJobs goes on past a job that fails, so that one cannot hold up the rest.
func (a *Agent) startDueJobs() error {
	jobs, err := a.Store.DueJobs(a.Now(), startsMax)
	for _, job := range jobs {
		err = errors.Join(err, a.start(job))
	}
	return err
}

func (a *Agent) start(job store.Job) error {
	queued, err := a.Store.Queued(job)
	if queued == nil {
		return err
	}
	if err := a.Store.Lease(job, a.leaseUntil(queued.Effect)); err != nil {
		return err
	}
	a.Spawn(job)
	return nil
}

// RunJob makes one try at an effect, and commits its result or books the next try.
func (a *Agent) RunJob(ctx context.Context, job store.Job) error {
	queued, err := a.Store.Queued(job)
	if queued == nil {
		return err
	}
	kind := kindOf(job)
	if queued.Tries > triesMax {
		parked := &domain.Parked{What: "a job to " + kind, EvaluationID: queued.Subject.EvaluationID}
		err = a.finish(ctx, job, domain.Input{Parked: parked}, nil)
	} else {
		err = a.try(ctx, job, queued)
	}
	if err == nil {
		return nil
	}
	slog.Error("job failed", "course", job.Course, "job", kind, "tries", queued.Tries, "error", err)
	wait := min(faultDelayMax, faultDelay<<min(max(queued.Tries-triesMax-1, 0), 20))
	return a.Store.Postpone(job, a.Now().Add(wait), !isOutage(err))
}

func (a *Agent) try(ctx context.Context, job store.Job, queued *store.Queued) error {
	deadline := queued.CreatedAt.Add(queued.Patience)
	try := effect.Try{
		Effect: queued.Effect, Last: a.Now() >= deadline,
		Member: cohort.Member{Course: job.Course, Learner: queued.Learner, Incarnation: job.Incarnation},
	}
	outcome, err := a.run(ctx, try)
	if isOutage(err) {
		err = &effect.PassingError{Reason: "the cohort database did not answer"}
	}
	if passing, ok := errors.AsType[*effect.PassingError](err); ok {
		slog.Warn("job met a passing fault", "course", job.Course, "job", kindOf(job), "reason", passing.Reason)
		now := a.Now()
		earliest := now.Add(passing.After)
		if !try.Last && (passing.After == 0 || earliest <= deadline) {
			// Waiting as long again as it has been failing doubles the wait each time.
			backOff := min(max(backOffMin, now.Since(queued.CreatedAt)), cmp.Or(queued.PauseMax, backOffMax))
			return a.Store.Postpone(job, max(earliest, min(now.Add(backOff), deadline)), false)
		}
		outcome.Failure = &record.Failure{Reason: passing.Reason, Outage: true, RetryAt: max(earliest, now.Add(backOffMin))}
	} else if err != nil {
		return err
	}
	if outcome.Quiet {
		return a.Store.Drop(job)
	}
	outcome.Effect = queued.Stub()
	return a.finish(ctx, job, domain.Input{Result: &outcome.Result}, outcome.Files)
}

func (a *Agent) run(ctx context.Context, try effect.Try) (outcome effect.Outcome, err error) {
	defer recoverInto(&err)
	return a.Effects.Run(ctx, try)
}

// finish commits a job's last input, unless another try was first or the job is no longer wanted.
func (a *Agent) finish(ctx context.Context, job store.Job, in domain.Input, files map[string]string) error {
	return a.with(ctx, job.Course, func(l Learner) error {
		if wanted, err := a.Store.Queued(job); wanted == nil {
			return err
		}
		c, err := a.step(l, in)
		if err != nil {
			return err
		}
		c.Done, c.Files = &job, files
		if answer := c.Output.Support; answer != nil {
			c.Files = map[string]string{answerName(job.Course, answer.EventID): string(encode.JSON(answer))}
		}
		return a.commit(l, c)
	})
}
