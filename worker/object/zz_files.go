package object

import (
	"context"
	"slices"

	"stepwell/domain/fault"
	"stepwell/worker/agent"
	"stepwell/worker/store"
	"stepwell/worker/wire"
)

func init() { orders[wire.CheckEnrolled] = checkEnrolled }

// checkEnrolled is an order, so that a page of pictures uses up none of the learner's requests. It makes a route's checks itself.
func checkEnrolled(_ context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	if err := call.Caller.CheckRevocation(a.Store.TokensRevokedAt); err != nil {
		return wire.Reply{}, err
	}
	if err := checkToken(a, call.Caller, call.Course); err != nil {
		return wire.Reply{}, err
	}
	enrolments, err := a.Store.Listed()
	if err != nil {
		return wire.Reply{}, err
	}
	if !slices.ContainsFunc(enrolments, func(e store.Listed) bool { return e.Course == call.Course }) {
		return wire.Reply{}, fault.New(fault.Forbidden, "forbidden", "only those who are in this course may do this")
	}
	return done, nil
}
