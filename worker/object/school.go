package object

import (
	"context"
	"encoding/json"

	"stepwell/domain/fault"
	"stepwell/worker/agent"
	"stepwell/worker/paging"
	"stepwell/worker/wire"
)

// part is one reply's worth of an object in a school's backup. The first has the contents, and any others the rest of a long backup.
type part struct {
	agent.Contents
	Next *string `json:"next"`
}

// BackUpPart replies with one part.
func BackUpPart(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	var (
		contents agent.Contents
		err      error
	)
	if paging.IsFirst(call.Query()) {
		contents, err = agent.School{Agent: a}.BackUp(ctx)
	} else {
		contents.Backup, err = laterPart(ctx, a, call)
	}
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(part{Contents: contents, Next: nextPart(contents.Backup)}), nil
}

// RestorePart takes in one part.
func RestorePart(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	sent, err := parsePart(call.Body, call.Learner)
	if err != nil {
		return wire.Reply{}, err
	}
	leftOut, err := agent.School{Agent: a}.Restore(ctx, sent.Contents)
	return wire.OK(map[string]bool{"leftOut": leftOut}), err
}

func parsePart(body, learner string) (part, error) {
	var sent part
	if json.Unmarshal([]byte(body), &sent) != nil || sent.Guards.Erasure.UnderWay() {
		return part{}, fault.Field("", fault.Malformed, "must be a part, just as GET on this route gave it")
	}
	if sent.Backup != nil && sent.Backup.LearnerID != learner {
		const why = "is %s, but the path names another learner"
		return part{}, fault.Field("backup.learnerId", fault.Inconsistent, why, fault.Quote(sent.Backup.LearnerID))
	}
	return sent, nil
}
