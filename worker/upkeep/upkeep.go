// Package upkeep does the work that goes over a whole roster: the sweep, regrades, rebuilds and calibration.
// It finds learners in D1, and leaves each one's part to their own object.
package upkeep

import (
	"context"
	"encoding/json"
	"fmt"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/worker/catalog"
	"stepwell/worker/wire"
)

// Service has what the work needs.
type Service struct {
	DB      d1.DB
	Catalog *catalog.Catalog
	Objects wire.Client
	Now     func() calendar.Time
}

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

// AskToForget has one learner's object take an erased learner's id out of its records.
func (s Service) AskToForget(ctx context.Context, seat cohort.Seat, erased string) error {
	order := wire.Call{Op: wire.Forget, ID: erased, Body: string(encode.JSON(seat))}
	reply, err := s.Objects.Call(ctx, seat.Learner, order)
	if err != nil {
		return err
	}
	if reply.Code != "" && !isGone(reply) {
		return fmt.Errorf("another learner's object answered %s", reply.Code)
	}
	return nil
}

// isGone reports whether a learner on the roster has no record. They were erased meanwhile, or their enrolment was cut short.
func isGone(reply wire.Reply) bool { return reply.Code == "learner_not_found" }

// AskIfErased asks an id's object whether the learner who held it in a course at some time has been erased.
func (s Service) AskIfErased(ctx context.Context, learner, course string, since calendar.Time) (bool, error) {
	reply, err := s.Objects.Call(ctx, learner, wire.Call{Op: wire.Erased, Course: course, Body: string(encode.JSON(since))})
	if err != nil {
		return false, err
	}
	if reply.Code != "" {
		return false, fault.New(fault.Unavailable, "agent_unavailable",
			"another learner's agent answered %s; send the request again", reply.Code)
	}
	var erased bool
	err = json.Unmarshal([]byte(reply.Body), &erased)
	return erased, err
}
