package upkeep

import (
	"context"
	"encoding/json"
	"fmt"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/worker/wire"
)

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
