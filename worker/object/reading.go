package object

import (
	"context"

	"stepwell/domain/calendar"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/wire"
)

// readMark is the time of the newest message that the learner has read, on any device.
type readMark struct {
	Until calendar.Time `json:"until,omitempty" doc:"required"`
}

// ReadMark replies with how far the learner has read their messages.
func ReadMark(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	var mark readMark
	err := a.View(ctx, call.Course, func(l agent.Learner) (err error) {
		mark.Until, err = l.Reading().Until()
		return err
	})
	return wire.OK(mark), err
}

// MoveReadMark notes that the learner has read their messages up to a time, so that none of those is mailed.
func MoveReadMark(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	if role := call.Caller.Role; role != record.Learner && role != record.Admin {
		return wire.Reply{}, fault.New(fault.Forbidden, "forbidden", "only the learner may say what they have read")
	}
	var mark readMark
	if err := document.Unmarshal([]byte(call.Body), &mark); err != nil {
		return wire.Reply{}, err
	}
	err := a.View(ctx, call.Course, func(l agent.Learner) error {
		// No message is later than the state, and one that is yet to come cannot have been read.
		return l.Reading().Advance(min(mark.Until, l.State.At))
	})
	if err != nil {
		return wire.Reply{}, err
	}
	return ReadMark(ctx, a, call)
}
