package upkeep

import (
	"context"
	"errors"
	"log/slog"
	"slices"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/worker/wire"
)

const (
	// A slice keeps well within the platform's limits on one invocation, and within its lease.
	sliceItemsMax = 100
	sliceTimeMax  = 20 * calendar.Second
	sliceLease    = calendar.Minute

	// An item that meets passing faults is tried in so many passes. The pause between them doubles, from this.
	passesMax  = 8
	firstPause = 5 * calendar.Second

	// jobTimeMax ends a job whose every slice fails, since it holds up the later jobs of its course.
	jobTimeMax  = calendar.Day
	jobsKeptFor = 30 * calendar.Day
)

// Jobs does work over a roster with nobody waiting. A job and its items are in D1, and the work is done in the alarm
// of a job runner, which is a Durable Object that stores nothing. Any job runner takes any job, a slice at a time.
// A slice writes only at its end, and all that it sends is safe to repeat.
type Jobs struct{ service Service }

// Jobs returns the jobs of all courses.
func (s Service) Jobs() Jobs { return Jobs{s} }

// wake sets a job runner's alarm. There is one for each course, so that courses need not wait for each other.
func (j Jobs) wake(ctx context.Context, course string) error {
	runner := "jobs\t" + course // No learner's id has a control character.
	return j.service.Objects.Ask(ctx, runner, wire.Call{Op: wire.SetAlarm}, new(any))
}

// Work is a job runner's alarm. It does one slice of a job, if one is due, and sets the alarm again unless all jobs have ended.
func (j Jobs) Work(ctx context.Context, setAlarm func(calendar.Time) error) error {
	now := j.service.Now()
	claim, err := j.service.DB.JobQueue().Claim(ctx, now, now.Add(sliceLease))
	if claim != nil && err == nil {
		err = j.doSlice(ctx, claim)
	}
	if err != nil {
		slog.Error("a slice of a job failed", "error", err)
	}
	due, dueErr := j.service.DB.JobQueue().NextDue(ctx)
	switch {
	case dueErr != nil, err != nil && claim == nil:
		return setAlarm(j.service.Now().Add(sliceLease))
	case due == 0:
		return nil
	default:
		return setAlarm(max(due, j.service.Now()))
	}
}

// Revive is the sweep's part. It wakes a job runner if an alarm seems to have been lost, and deletes old jobs.
func (j Jobs) Revive(ctx context.Context) error {
	now := j.service.Now()
	due, err := j.service.DB.JobQueue().NextDue(ctx)
	if err == nil && due != 0 && due <= now {
		err = j.wake(ctx, "")
	}
	return errors.Join(err, j.service.DB.JobQueue().Prune(ctx, now.Add(-jobsKeptFor)))
}

func (j Jobs) doSlice(ctx context.Context, claim *d1.JobClaim) error {
	s := j.service
	stored := s.DB.Jobs(claim.Course)
	began := s.Now()
	if began.Since(claim.CreatedAt) > jobTimeMax {
		return stored.Stop(ctx, claim.Number, began)
	}
	progress := &claim.Progress
	items, err := stored.Items(ctx, d1.ItemQuery{Job: claim.Number, Outcome: cohort.Pending, After: progress.After, Limit: sliceItemsMax})
	if err != nil {
		return err
	}

	var settled []cohort.JobItem
	passEnds := len(items) < sliceItemsMax
	for group := range slices.Chunk(items, roundWidth) {
		if s.Now().Since(began) > sliceTimeMax {
			passEnds = false
			break
		}
		results, err := j.doItems(ctx, &claim.Job, group)
		if err != nil {
			return err
		}
		settled = append(settled, settle(progress, group, results)...)
	}
	nextDue := s.Now()
	if passEnds {
		nextDue = endPass(&claim.Job, nextDue)
	}
	return claim.Save(ctx, settled, nextDue)
}

// settle counts the results of some items, and returns those that now have an outcome.
func settle(progress *cohort.JobProgress, items []cohort.JobItem, results []itemResult) []cohort.JobItem {
	var settled []cohort.JobItem
	for i, item := range items {
		result := results[i]
		progress.After = &item.ItemKey
		if result.mayPass && progress.Passes+1 < passesMax {
			progress.LeftSome = true
			continue
		}
		item.Outcome = result.outcome
		item.Body = result.body
		settled = append(settled, item)
		progress.Count(string(result.outcome), 1)
		for name, count := range result.counts {
			progress.Count(name, count)
		}
	}
	return settled
}

// endPass finishes a job that has nothing left pending. Otherwise it returns when the next pass may begin.
func endPass(job *cohort.Job, now calendar.Time) calendar.Time {
	ended := job.Progress
	job.Progress = cohort.JobProgress{Counts: ended.Counts, Passes: ended.Passes + 1}
	if ended.LeftSome {
		return now.Add(firstPause << ended.Passes)
	}
	job.Status = cohort.JobDone
	job.FinishedAt = now
	return now
}
