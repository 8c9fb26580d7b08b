// Package object answers the edge from inside one learner's Durable Object. It has a handler for
// each route that is served there, and one for each of the service's own orders.
package object

import (
	"context"

	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/ratelimit"
	"stepwell/worker/wire"
)

// Handler answers one call, which the edge has permitted.
type Handler func(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error)

// Server is shared by all the objects of an isolate.
type Server struct {
	// Routes comes from the edge's table, so that a route is declared only there.
	Routes  map[wire.Op]Handler
	Limiter *ratelimit.Limiter
}

// Serve answers one message to an object. The name tells its requests from those of other objects.
func (s Server) Serve(ctx context.Context, name string, a *agent.Agent, message string) string {
	reply, err := s.dispatch(ctx, name, a, message)
	if err != nil {
		reply = wire.Problem(err)
	}
	return reply.Encode()
}

func (s Server) dispatch(ctx context.Context, name string, a *agent.Agent, message string) (wire.Reply, error) {
	call, err := wire.DecodeCall(message)
	if err != nil {
		return wire.Reply{}, err
	}
	if obey, isOrder := orders[call.Op]; isOrder {
		return obey(ctx, a, call)
	}
	handle, known := s.Routes[call.Op]
	if !known {
		const detail = "the learner's agent runs an earlier release; try again shortly"
		return wire.Reply{}, fault.New(fault.Unavailable, "agent_unavailable", detail)
	}
	// A learner's revocation is kept here, so that the edge need not ask D1 about it.
	if call.Caller.Role == record.Learner {
		if err := call.Caller.CheckRevocation(a.Store.TokensRevokedAt); err != nil {
			return wire.Reply{}, err
		}
	}
	// Each role has its own bucket, so that a learner's flood does not shut their mentor out.
	if err := s.Limiter.Take(name+"\n"+string(call.Caller.Role), a.Now()); err != nil {
		return wire.Reply{}, err
	}
	return handle(ctx, a, call)
}
