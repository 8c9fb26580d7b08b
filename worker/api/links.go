package api

import (
	"cmp"
	"net/url"

	"stepwell/domain/calendar"
	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/auth"
	"stepwell/worker/wire"
)

var errNoMail = fault.New(fault.Conflict, "mail_unavailable", "the operator has set up no mail; hand out links instead")

// signInLink opens one course's pages as someone.
type signInLink struct {
	issuedToken
	Link   string `json:"link"`
	Mailed bool   `json:"mailed"`
}

// linkFor makes a link that opens the request's course and no other.
func linkFor(e *Edge, r request, holder record.Actor, ttl calendar.Duration) (signInLink, error) {
	token, expiry, err := e.Keys.IssueConfined(holder, []string{r.course()}, e.Now(), ttl)
	page := url.URL{Scheme: cmp.Or(r.URL.Scheme, "https"), Host: cmp.Or(r.URL.Host, r.Host), Path: "/"}
	if holder.Role.Teaches() {
		page.Path = "/mentor/"
	}
	fragment := url.Values{"course": {r.course()}, "token": {token}}.Encode()
	return signInLink{issuedToken: issuedToken{Token: token, ExpiresAt: expiry}, Link: page.String() + "#" + fragment}, err
}

// learnerTTL counts the days of a learner's token from their start.
func learnerTTL(startsAt, now calendar.Time) calendar.Duration {
	untilStart := max(0, startsAt.Since(now))
	return min(untilStart+auth.DefaultTTL, auth.TTLMax)
}

// makeLink gives a learner a new link, and may first void their earlier ones.
func makeLink(e *Edge, r request) (wire.Reply, error) {
	var sent struct {
		Revoke bool `json:"revoke"`
		Mail   bool `json:"mail"`
	}
	if len(r.body) > 0 {
		if err := document.Unmarshal(r.body, &sent); err != nil {
			return wire.Reply{}, err
		}
	}
	var startsAt calendar.Time
	if err := e.Objects.Ask(r.Context(), r.learner(), wire.Call{Op: wire.StartsAt, Course: r.course()}, &startsAt); err != nil {
		return wire.Reply{}, err
	}
	if sent.Revoke {
		err := revokeNow(e, func(calendar.Time) error {
			return e.Objects.Ask(r.Context(), r.learner(), wire.Call{Op: wire.RevokeInCourse, Course: r.course()}, new(any))
		})
		if err != nil {
			return wire.Reply{}, err
		}
	}
	link, err := linkFor(e, r, record.Actor{Role: record.Learner, Subject: r.learner()}, learnerTTL(startsAt, e.Now()))
	if err == nil && sent.Mail && e.Mail.On() {
		body := encode.JSON(map[string]any{"id": "evt_" + agent.RandomID(), "type": event.Invited})
		call := wire.Call{Op: wire.SendEvent, Course: r.course(), Caller: r.caller, Body: string(body)}
		// The link is good even if the learner has no address.
		link.Mailed = e.Objects.Ask(r.Context(), r.learner(), call, new(any)) == nil
	}
	return wire.OK(link), err
}
