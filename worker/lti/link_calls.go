package lti

import (
	"bytes"
	"context"
	"encoding/json"

	"stepwell/domain/encode"
	"stepwell/worker/agent"
	"stepwell/worker/wire"
)

// What the Tool asks of a learner's object.
const (
	OpenOp   = "lti-open"   // The body is an opening.
	ResendOp = "lti-resend" // The ID is a column's.
)

// Open answers OpenOp.
func Open(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	var sent opening
	if err := json.Unmarshal([]byte(call.Body), &sent); err != nil {
		return wire.Reply{}, err
	}
	return amendLink(ctx, a, call.Course, func(l *link) { l.note(sent) })
}

// Resend answers ResendOp.
func Resend(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	return amendLink(ctx, a, call.Course, func(l *link) { l.resend(call.ID) })
}

// amendLink stores a change to the link, and has Announce queue any grade that is then due. Most launches write nothing.
func amendLink(ctx context.Context, a *agent.Agent, courseID string, amend func(*link)) (wire.Reply, error) {
	err := a.View(ctx, courseID, func(learner agent.Learner) error {
		l, err := loadLink(a.Store, courseID)
		if err != nil {
			return err
		}
		before := encode.JSON(l)
		amend(&l)
		if after := encode.JSON(l); !bytes.Equal(before, after) {
			if err := learner.PutPlatformLink(string(after)); err != nil {
				return err
			}
		}
		if due := l.update(learner.State, learner.Shelf.Newest, learner.Branch.ID); len(due) == 0 {
			return nil
		}
		return a.CatchUp(learner)
	})
	return wire.OK(struct{}{}), err
}
