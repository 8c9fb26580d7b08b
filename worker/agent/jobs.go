package agent

import (
	"context"
	"errors"
	"log/slog"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/domain/record"
	"stepwell/worker/store"
)

// leaseMargin is the time that a try has, beyond its longest run, to commit its result.
const leaseMargin = 15 * calendar.Second

// leaseUntil returns when a try that starts now is taken for lost.
func (a *Agent) leaseUntil(e record.Effect) calendar.Time {
	return a.Now().Add(a.Effects.Longest(e) + leaseMargin)
}

// startDueJobs goes on past a job that fails to start, so that one cannot hold up the rest.
func (a *Agent) startDueJobs() error {
	jobs, err := a.Store.Outbox().Startable(a.Now())
	for _, job := range jobs {
		err = errors.Join(err, a.startJob(job))
	}
	return err
}

func (a *Agent) startJob(job store.Job) error {
	queued, err := a.Store.Outbox().Get(job)
	if err != nil || queued == nil {
		return err
	}
	if err := a.Store.Outbox().Lease(job, a.leaseUntil(queued.Effect)); err != nil {
		return err
	}
	a.Spawn(job)
	return nil
}

// RunJob makes one try at an effect, and commits its result or books the next try.
// It does nothing for a job that is no longer wanted.
func (a *Agent) RunJob(ctx context.Context, job store.Job) error {
	err := a.tryJob(ctx, job)
	return errors.Join(err, a.Store.Outbox().Release(job))
}

func (a *Agent) tryJob(ctx context.Context, job store.Job) error {
	queued, err := a.Store.Outbox().Get(job)
	if err != nil || queued == nil {
		return err
	}
	try := jobTry{agent: a, job: job, queued: queued}
	if queued.Tries > triesMax {
		err = try.park(ctx)
	} else {
		err = try.run(ctx)
	}
	if err == nil {
		return nil
	}
	slog.Error("job failed", "course", job.Course, "job", try.kind(), "tries", queued.Tries, "error", err)
	failedParkings := queued.Tries - triesMax - 1
	due := a.Now().Add(faultBackOff.Doubled(failedParkings))
	if isOutage(err) {
		return a.Store.Outbox().PostponeUnfinished(job, due)
	}
	return a.Store.Outbox().Postpone(job, due)
}

// finishJob commits the input that ends a job, unless another try was first or the job is no longer wanted.
func (a *Agent) finishJob(ctx context.Context, job store.Job, in domain.Input, files map[string]string) error {
	return a.withLearner(ctx, job.Course, func(l Learner) error {
		queued, err := a.Store.Outbox().Get(job)
		if err != nil || queued == nil {
			return err
		}
		c, err := a.step(l, in)
		if err != nil {
			return err
		}
		c.Done = &job
		c.Files = files
		if answer := c.Output.Answer; answer != nil {
			// Await is polling for this file.
			c.Files = map[string]string{answerFile(job.Course, answer.EventID): string(encode.JSON(answer.Reply))}
		}
		return a.commit(l, c)
	})
}
