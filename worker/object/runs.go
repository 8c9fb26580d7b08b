package object

import (
	"context"
	"net/http"

	"github.com/tidwall/gjson"

	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/worker/agent"
	"stepwell/worker/wire"
)

// TryProgram commits a trial run, and waits for what the sandbox makes of it.
func TryProgram(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	// With an id of its own, a run is never taken for a repeat. The same program may roll other dice.
	run, err := event.ParseRun("run_"+agent.RandomID(), []byte(call.Body), call.Caller.Actor)
	if err != nil {
		return wire.Reply{}, err
	}
	answer, err := a.Ask(ctx, call.Course, *run, encodeReceipt)
	if reason := gjson.Get(answer, "reason"); reason.Exists() {
		return wire.Reply{}, fault.New(fault.Unavailable, "sandbox_unavailable", "the program was not run, since %s", reason.Str)
	}
	return wire.Reply{Status: http.StatusOK, Body: answer}, event.Unwrapped(err)
}
