package upkeep

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"stepwell/d1"
	"stepwell/domain/calibration"
	"stepwell/domain/course"
	"stepwell/worker/catalog"
)

// calibrationSlicesMax keeps one run far within the platform's limit on CPU time. The next takes the rest.
const calibrationSlicesMax = 3

// Calibrate does a few slices of work for the courses that are due to be calibrated, each in its turn.
// A slice writes only at its end, so one that is cut short is simply done again.
func (s Service) Calibrate(ctx context.Context) error {
	var failures error
	for range calibrationSlicesMax {
		claim, err := s.DB.Calibrations().Claim(ctx, s.Now())
		if err != nil || claim == nil {
			return errors.Join(failures, err)
		}
		if err := s.calibrateSlice(ctx, claim); err != nil {
			failures = errors.Join(failures, fmt.Errorf("calibrating %q: %w", claim.Course, err))
		}
	}
	return failures
}

func (s Service) calibrateSlice(ctx context.Context, claim *d1.CalibrationClaim) error {
	c, err := s.Catalog.Load(ctx, claim.Course, catalog.Latest)
	if err != nil {
		return err
	}
	end := d1.CalibrationEnd{Version: c.Version, Baseline: c.WeightsDigest(), DueAt: claim.DueAt}
	if claim.Pieces < claim.DueAt && claim.Baseline == end.Baseline {
		// The course is due only for a new version, and that has the same weights.
		return claim.End(ctx, end)
	}

	job, err := claim.Job(ctx)
	if err != nil {
		return err
	}
	if job == nil || job.Baseline != end.Baseline {
		job = calibration.NewJob(c.WeightsInUse(), claim.Pieces)
	}
	inUse, err := s.weightsInUse(ctx, c)
	if err != nil {
		return err
	}
	pages := func(after int64) ([]calibration.Learner, bool, error) { return claim.Page(ctx, after) }
	if err := job.Slice(pages, c.WeightsInUse(), inUse); err != nil {
		return err
	}
	if !job.Done() {
		return claim.Save(ctx, job)
	}

	end.DueAt = calibration.NextAt(job.Pieces)
	end.Result = job.Result()
	end.At = s.Now()
	slog.Info("calibration", "course", c.ID, "pieces", job.Pieces, "better", end.Result != nil)
	defer s.Catalog.Recalibrated(c.ID)
	return claim.End(ctx, end)
}

// weightsInUse asks D1, since the catalog may not have heard of the newest calibration yet.
func (s Service) weightsInUse(ctx context.Context, c *course.Course) (*course.Weights, error) {
	stored := s.DB.Calibrations()
	number, err := stored.Newest(ctx, c.ID)
	if err != nil {
		return nil, err
	}
	newest, err := stored.Get(ctx, c.ID, number)
	if err != nil {
		return nil, err
	}
	if !newest.Suits(c) {
		return c.WeightsInUse(), nil
	}
	return c.WeightsInUse().Plus(newest.Correction), nil
}
