package object

import (
	"context"

	"stepwell/domain/fault"
	"stepwell/worker/agent"
	"stepwell/worker/wire"
)

// revision replies with the learner's revision. It needs no course, so it never waits.
func revision(_ context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	loaded, err := loadEnrolled(a.Store, call.Course)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(map[string]int{"revision": loaded.Revision()}), nil
}

// watch says what to tell a socket, which the shim asks after every write. A refusal ends the socket.
// It is an order, so that open pages use up none of the learner's requests, and it makes a route's checks itself.
func watch(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	if call.Caller.ExpiresAt.ReachedBy(a.Now()) {
		return wire.Reply{}, fault.New(fault.Unauthenticated, "token_expired", "this token has expired")
	}
	return Guard(revision)(ctx, a, call)
}
