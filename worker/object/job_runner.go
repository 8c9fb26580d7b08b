package object

import (
	"context"

	"stepwell/worker/agent"
	"stepwell/worker/wire"
)

// setAlarm is for a job runner, which is an object that holds no learner and does work over rosters in its alarm.
func setAlarm(_ context.Context, a *agent.Agent, _ wire.Call) (wire.Reply, error) {
	return done, a.Store.ArmAt(a.Now())
}
