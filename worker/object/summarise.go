package object

import (
	"context"

	"stepwell/worker/agent"
	"stepwell/worker/wire"
)

func summarise(ctx context.Context, a *agent.Agent, call wire.Call) (reply wire.Reply, err error) {
	err = a.View(ctx, call.Course, func(l agent.Learner) error {
		summary := l.State.Summary()
		reply = wire.OK(summary)
		return a.Store.Syncs().Resend(call.Course, summary, l.Now)
	})
	return reply, err
}
