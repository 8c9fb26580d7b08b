// Package upkeep does the work that goes over a whole roster: enrolment, the sweep, regrades, rebuilds and calibration.
// It finds learners in D1, and leaves each one's part to their own object.
//
// A roster is gone through in one of two ways. A Round does as much as fits in one request, and gives
// the caller a cursor. Jobs go on by themselves, a slice at a time. Checks tells the operator what is amiss.
package upkeep

import (
	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/worker/catalog"
	"stepwell/worker/wire"
)

// Service does that work. It holds no state of its own.
type Service struct {
	DB      d1.DB
	Catalog *catalog.Catalog
	Objects wire.Client
	Now     func() calendar.Time
}
