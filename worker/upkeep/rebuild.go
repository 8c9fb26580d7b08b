package upkeep

import (
	"context"

	"stepwell/domain/cohort"
	"stepwell/domain/encode"
	"stepwell/worker/wire"
)

// Rebuild has the learners after a place in the roster copy their records to D1 afresh.
func (s Service) Rebuild(ctx context.Context, course string, after int64) (Round, error) {
	// One recount at the start is enough, since the triggers keep the tallies right from then on.
	if after == 0 {
		if err := s.DB.Recount(ctx, course); err != nil {
			return Round{}, err
		}
	}
	order := func(seat cohort.Seat) wire.Call {
		return wire.Call{Op: wire.Rebuild, Course: course, Body: string(encode.JSON(seat))}
	}
	round, _, err := s.callRoster(ctx, course, after, order)
	return round, err
}
