package lti

import (
	"context"

	"stepwell/d1"
	"stepwell/worker/wire"
)

// resendsMax bounds the calls of one request.
const resendsMax = 200

// Resent is what came of asking for refused grades to be sent again.
type Resent struct {
	Count int `json:"count"`
	// More is set if some were left for another request.
	More bool `json:"more"`
}

// ResendRefused queues a course's refused grades again. With groups, it keeps to the learners in those.
// They leave the list, and any that is refused once more comes back to it.
func (t *Tool) ResendRefused(ctx context.Context, courseID string, groups []string) (Resent, error) {
	refusals := t.db.Refusals()
	listed, err := refusals.List(ctx, courseID, groups, d1.RefusalKey{}, resendsMax+1)
	if err != nil {
		return Resent{}, err
	}
	calls := make([]wire.Addressed, min(len(listed), resendsMax))
	for i := range calls {
		calls[i] = wire.Addressed{Learner: listed[i].Learner, Call: wire.Call{Op: ResendOp, Course: courseID, ID: listed[i].Column}}
	}
	var queued []d1.Refusal
	for i, reply := range t.upkeep.Objects.CallEach(ctx, calls) {
		if reply.Code == "" {
			queued = append(queued, listed[i])
		}
	}
	return Resent{Count: len(queued), More: len(queued) < len(listed)}, refusals.Drop(ctx, courseID, queued)
}
