package api

import (
	"net/http"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
	"stepwell/worker/auth"
	"stepwell/worker/wire"
)

// beginSession trades the token of a link for one that belongs to this device alone.
func beginSession(e *Edge, r request) (wire.Reply, error) {
	if r.caller.Role == record.Learner {
		reply, err := e.Objects.Call(r.Context(), r.caller.Subject, wire.Call{Op: wire.CheckToken, Caller: r.caller})
		if err != nil || reply.Code != "" {
			return reply, err
		}
	}
	link, _ := bearerToken(r.Request)
	token, err := e.Keys.BeginSession(link, e.Now())
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(issuedToken{Token: token, ExpiresAt: r.caller.ExpiresAt}), nil
}

// signOut voids the caller's token, and the link that it was traded for.
func signOut(e *Edge, r request) (wire.Reply, error) {
	reply, err := voidSession(e, r)
	if err != nil {
		return wire.Reply{}, err
	}
	// Within its own second, a school's back end would mint the very same token again.
	if now := e.Now(); now.Since(r.caller.IssuedAt) < calendar.Second {
		e.Sleep(auth.RestOfSecond(now))
	}
	return reply, nil
}

func voidSession(e *Edge, r request) (wire.Reply, error) {
	if r.caller.Role == record.Learner {
		return e.Objects.Call(r.Context(), r.caller.Subject, wire.Call{Op: wire.SignOut, Caller: r.caller})
	}
	return wire.Reply{Status: http.StatusNoContent}, e.Mentors.SignOut(r.Context(), r.caller, e.Now())
}
