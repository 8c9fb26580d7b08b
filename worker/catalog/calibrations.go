package catalog

import (
	"context"
	"fmt"
	"log/slog"

	"stepwell/domain/calendar"
	"stepwell/domain/calibration"
	"stepwell/domain/course"
)

const (
	// recheckCalibrationAfter is how long a new calibration may take to reach an isolate.
	recheckCalibrationAfter = calendar.Minute
	// calibrationBytesMax has room for the largest calibration twice, or for hundreds of usual ones.
	calibrationBytesMax = 8 << 20
	// These estimate the memory of a calibration without offsets, and that of an offset in the correction and in the sum.
	calibrationBytes = 1 << 10
	offsetBytes      = 128
)

// calibrationSource is where calibrations are stored.
type calibrationSource interface {
	Newest(ctx context.Context, id string) (int, error)
	Get(ctx context.Context, id string, number int) (*calibration.Adopted, error)
}

// heldCalibration is the newest calibration of a course that this isolate has heard of.
type heldCalibration struct {
	// adopted is nil if the course has none.
	adopted   *calibration.Adopted
	checkedAt calendar.Time
	// weights is the baseline with the correction added, once they have been asked for.
	weights *course.Weights
}

func (h *heldCalibration) bytes() int {
	if h.adopted == nil {
		return calibrationBytes
	}
	w := h.adopted.Correction
	return calibrationBytes + offsetBytes*(len(w.Items)+len(w.Retries)+len(w.Skills))
}

// newestCalibration never fails. While the source is down, the rules go on with the weights that they have.
func (c *Catalog) newestCalibration(ctx context.Context, id string) *heldCalibration {
	held, known := c.calibrations.Get(id)
	if !known {
		held = &heldCalibration{}
		c.calibrations.Put(id, held, held.bytes())
	} else if c.now().Since(held.checkedAt) < recheckCalibrationAfter {
		return held
	}
	// Other requests go on with what is held while this one asks the source.
	held.checkedAt = c.now()
	newer, err := c.calibrationAfter(ctx, id, held.adopted)
	if err != nil {
		slog.Warn("could not look for a newer calibration", "course", id, "error", err)
	}
	if err != nil || newer == nil {
		return held
	}
	held = &heldCalibration{adopted: newer, checkedAt: held.checkedAt}
	c.calibrations.Put(id, held, held.bytes())
	return held
}

// calibrationAfter returns a course's newest calibration, or nil if that is the known one or there is none.
func (c *Catalog) calibrationAfter(ctx context.Context, id string, known *calibration.Adopted) (*calibration.Adopted, error) {
	number, err := c.calibrationSource.Newest(ctx, id)
	if err != nil || number == 0 || known != nil && known.Number == number {
		return nil, err
	}
	return c.calibrationSource.Get(ctx, id, number)
}

// Recalibrated tells the catalog that a course may have a new calibration, so that it asks the source at the next chance.
func (c *Catalog) Recalibrated(id string) {
	if held, known := c.calibrations.Get(id); known {
		held.checkedAt = 0
	}
}

// Calibration returns the calibration that the learners of a version have, as of a minute ago, or nil.
func (c *Catalog) Calibration(ctx context.Context, version *course.Course) *calibration.Adopted {
	return c.newestCalibration(ctx, version.ID).of(version)
}

func (h *heldCalibration) of(version *course.Course) *calibration.Adopted {
	if !h.adopted.Suits(version) {
		return nil
	}
	return h.adopted
}

// Calibration returns the number of the calibration that goes with Newest, or 0 if there is none.
func (s *Shelf) Calibration() int {
	if adopted := s.calibration.of(s.Newest); adopted != nil {
		return adopted.Number
	}
	return 0
}

// Calibrated implements course.Calibrations. A shelf has only the newest calibration.
func (s *Shelf) Calibrated(version *course.Course, number int) (*course.Weights, error) {
	held := s.calibration
	if adopted := held.of(version); adopted == nil || adopted.Number != number {
		return nil, fmt.Errorf("calibration %d of course version %d is not loaded", number, version.Version)
	}
	if held.weights == nil {
		held.weights = version.WeightsInUse().Plus(held.adopted.Correction)
	}
	return held.weights, nil
}
