package upkeep

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"log/slog"
	"strings"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/worker/agent"
)

const (
	// runningJobsMax bounds the jobs that wait in one course.
	runningJobsMax = 20
	// repeatWindow is how long a request with no id is taken for a repeat of the course's last job, if it asks for the same.
	repeatWindow = calendar.Minute
)

// Start stores a job and sets it going. If the request is a repeat, it returns the earlier job.
func (j Jobs) Start(ctx context.Context, latest *course.Course, job d1.NewJob) (*cohort.Job, error) {
	s := j.service
	stored := s.DB.Jobs(latest.ID)
	job.Digest = shortDigest(encode.JSON(job.Order), encode.JSON(job.Items))
	job.CreatedAt = s.Now()
	earlier, err := findEarlier(ctx, stored, &job.Job)
	if err != nil || earlier != nil {
		return earlier, err
	}
	if err := j.check(ctx, latest, stored, job.Order); err != nil {
		return nil, err
	}
	if job.Order.Kind == cohort.EnrolJob {
		if err := j.spellAsEnrolled(ctx, latest.ID, job.Items); err != nil {
			return nil, err
		}
	}
	job.Order.Key = agent.RandomID()
	for _, item := range job.Items {
		if item.Outcome != cohort.Pending {
			job.Progress.Count(string(item.Outcome), 1)
		}
	}
	if err := stored.Add(ctx, job); err != nil {
		return nil, err
	}
	if err := j.wake(ctx, latest.ID); err != nil {
		slog.Warn("a job is left for the sweep", "error", err)
	}
	return stored.Get(ctx, job.ID)
}

// findEarlier returns the job that this one repeats, or nil. It gives an id to a job that has none.
func findEarlier(ctx context.Context, stored d1.Jobs, job *cohort.Job) (*cohort.Job, error) {
	if job.ID != "" {
		earlier, err := stored.Get(ctx, job.ID)
		if earlier != nil && earlier.Digest != job.Digest {
			return nil, fault.New(fault.Conflict, "job_id_reused", "the id %s was used for another job", fault.Quote(job.ID))
		}
		return earlier, err
	}
	newest, err := stored.Newest(ctx, "", 0, 1)
	if err != nil {
		return nil, err
	}
	var last cohort.Job
	if len(newest) > 0 {
		last = newest[0]
	}
	if last.Digest == job.Digest && job.CreatedAt.Since(last.CreatedAt) <= repeatWindow {
		return &last, nil
	}
	// Two copies of a request that arrive together come to the same id, and so make one job.
	job.ID = "job_" + shortDigest(fmt.Append(nil, job.Digest, last.Number))
	return nil, nil
}

func (j Jobs) check(ctx context.Context, latest *course.Course, stored d1.Jobs, order cohort.JobOrder) error {
	if order.Kind != cohort.ArchiveJob && order.Kind != cohort.UnarchiveJob {
		if err := j.service.CheckNotArchived(ctx, latest.ID); err != nil {
			return err
		}
	}
	if order.Regrade != nil {
		if err := j.service.checkRegrade(ctx, latest, regradeOrderOf(order)); err != nil {
			return err
		}
	}
	running, err := stored.Running(ctx)
	if err == nil && running >= runningJobsMax {
		return fault.New(fault.Conflict, "too_many_jobs", "this course has %d jobs under way; wait for some to end", running)
	}
	return err
}

// shortDigest has the length and the alphabet of agent.RandomID.
func shortDigest(parts ...[]byte) string {
	hash := sha256.New()
	for _, part := range parts {
		hash.Write(part)
	}
	return strings.ToLower(base32.StdEncoding.EncodeToString(hash.Sum(nil))[:13])
}
