package view

import (
	"stepwell/domain/calendar"
	"stepwell/domain/calibration"
)

// Calibration tells staff of the weights that a course has worked out for itself.
type Calibration struct {
	At calendar.Time `json:"at"`
	calibration.Figures
}

// CalibrationOf returns nil for a course that is not calibrated.
func CalibrationOf(adopted *calibration.Adopted) *Calibration {
	if adopted == nil {
		return nil
	}
	return &Calibration{At: adopted.At, Figures: adopted.Figures}
}
