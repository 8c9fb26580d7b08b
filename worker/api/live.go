package api

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/auth"
	"stepwell/worker/wire"
)

// This file decides who gets a live socket. The shim holds the socket, in shim/relay.ts, and asks here twice: at the
// handshake, and when the token has come. Only then does the socket reach an object, so a stranger never wakes one.

// socketHeader tells the shim to accept a socket, and tells us that the shim has that socket's token.
const socketHeader = "Stepwell-Socket"

const (
	// staffCheckEvery is how often a socket of staff is checked again, since the object does not hear of their revocations.
	staffCheckEvery = 10 * calendar.Second
	// checkEveryMax keeps within what a timer can wait for.
	checkEveryMax = calendar.Day
)

// These say who may take each of the two steps.
var (
	handshake    = route{action: auth.Public}
	readRevision = route{action: auth.ReadLearner}
)

// pass lets a socket through to a learner's object.
type pass struct {
	Learner string `json:"learner"`
	// Role is what the object counts the socket under, so that staff cannot crowd a learner out.
	Role record.Role `json:"role"`
	// Watch is the message that asks the object what to tell the socket.
	Watch string `json:"watch"`
	// CheckInMs is when to ask again whether the token is good.
	CheckInMs int64 `json:"checkInMs"`
}

func serveLive(e *Edge, r request) (wire.Reply, error) {
	if e.Misconfigured != nil {
		return wire.Reply{}, e.Misconfigured
	}
	if strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		return acceptSocket(e, r)
	}
	if r.Header.Get(socketHeader) == "" {
		return wire.Reply{}, fault.New(fault.Unreadable, "websocket_required", "open this route as a WebSocket, and send {token} first")
	}
	if err := e.admit(&r, readRevision); err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(passFor(r, e.Now())), nil
}

// acceptSocket answers a handshake in the same way whoever the path names. The limit on an address bounds how many may be waiting.
func acceptSocket(e *Edge, r request) (wire.Reply, error) {
	if !mayOpenSocket(r.Request, e.Origins) {
		return wire.Reply{}, fault.New(fault.Forbidden, "forbidden", "the site of this page is not in ALLOWED_ORIGINS")
	}
	if err := e.admit(&r, handshake); err != nil {
		return wire.Reply{}, err
	}
	r.replyHeader.Set(socketHeader, "accept")
	return wire.Reply{Status: http.StatusNoContent}, nil
}

// mayOpenSocket does for a socket what CORS does for a request. Only a browser names an origin.
func mayOpenSocket(r *http.Request, allowed []string) bool {
	origin := r.Header.Get("Origin")
	if origin == "" || slices.Contains(allowed, origin) || slices.Contains(allowed, "*") {
		return true
	}
	site, err := url.Parse(origin)
	return err == nil && site.Host == r.Host
}

func passFor(r request, now calendar.Time) pass {
	checkIn := checkEveryMax
	if r.caller.Role.Teaches() {
		checkIn = staffCheckEvery
	}
	if r.caller.ExpiresAt > 0 {
		checkIn = min(checkIn, r.caller.ExpiresAt.Since(now))
	}
	return pass{
		Learner:   r.learner(),
		Role:      r.caller.Role,
		Watch:     wire.Call{Op: wire.Watch, Course: r.course(), Caller: r.caller}.Encode(),
		CheckInMs: int64(checkIn),
	}
}
