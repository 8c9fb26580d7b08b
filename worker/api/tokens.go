package api

import (
	"cmp"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/auth"
	"stepwell/worker/wire"
)

// lifetime is a number of seconds, or a duration such as 12h.
type lifetime calendar.Duration

func (l *lifetime) DecodeFrom(d *document.Decoder, path string, value gjson.Result) {
	text := document.Scalar(value)
	if value.Type == gjson.Number {
		text += "s"
	}
	var span calendar.Duration
	if span.UnmarshalText([]byte(text)) != nil || span > auth.TTLMax {
		d.Add(path, fault.OutOfRange, "must be a number of seconds or a duration like 12h, from 1s to %dd", auth.TTLMax/calendar.Day)
	}
	*l = lifetime(span)
}

// holder is whom a token is for.
type holder struct {
	Role    record.Role `json:"role" doc:"required"`
	Subject string      `json:"subject" doc:"required"`
}

func (h holder) check() fault.Problems {
	var problems fault.Problems
	if h.Role != record.Learner && !h.Role.Teaches() {
		problems.Add("role", fault.Malformed, "must be learner, mentor or owner")
	}
	if err := course.CheckID(h.Subject); err != nil {
		problems.AddError("subject", err)
	}
	return problems
}

type issuedToken struct {
	Token     string        `json:"token"`
	ExpiresAt calendar.Time `json:"expiresAt"`
}

func issueToken(e *Edge, r request) (wire.Reply, error) {
	var sent struct {
		holder
		Courses []string `json:"courses"`
		TTL     lifetime `json:"ttl"`
	}
	if err := document.Unmarshal(r.body, &sent); err != nil {
		return wire.Reply{}, err
	}
	problems := sent.check()
	if sent.Role.Teaches() && len(sent.Courses) == 0 {
		problems.Add("courses", fault.Required, "a mentor or an owner needs at least one course")
	}
	for i, id := range sent.Courses {
		if err := course.CheckID(id); err != nil {
			problems.AddError(document.Index("courses", i), err)
		}
	}
	if err := problems.Err(); err != nil {
		return wire.Reply{}, err
	}
	courses, err := grantable(r.caller, sent.Courses)
	if err != nil {
		return wire.Reply{}, err
	}
	now := e.Now()
	ttl := cmp.Or(calendar.Duration(sent.TTL), auth.DefaultTTL)
	token, expiry, err := issuerFor(r.caller, e.Keys)(record.Actor(sent.holder), courses, now, ttl)
	if len(token) > auth.BytesMax {
		problems.Add("courses", fault.TooMany, "are too many for a token of %d bytes", auth.BytesMax)
	}
	if err := cmp.Or(problems.Err(), err); err != nil {
		return wire.Reply{}, err
	}
	if sent.Role.Teaches() {
		if err := e.DB.Mentors().Note(r.Context(), record.Actor(sent.holder), courses, now); err != nil {
			return wire.Reply{}, err
		}
	}
	return wire.OK(issuedToken{Token: token, ExpiresAt: expiry}), nil
}

// grantable returns the courses that a new token is to name. An owner can give only their own, and by default gives them all.
func grantable(caller auth.Caller, asked []string) ([]string, error) {
	if caller.Role == record.Admin {
		return asked, nil
	}
	if len(asked) == 0 {
		asked = caller.Courses
	}
	isOthers := func(id string) bool { return !slices.Contains(caller.Courses, id) }
	if len(asked) == 0 || slices.ContainsFunc(asked, isOthers) {
		return nil, fault.New(fault.Forbidden, "forbidden", "an owner may issue tokens only for their own courses")
	}
	return asked, nil
}

type issuer func(record.Actor, []string, calendar.Time, calendar.Duration) (string, calendar.Time, error)

// issuerFor returns how to sign a token that a caller is given. Only the admin's word makes one person of two enrolments.
func issuerFor(caller auth.Caller, keys auth.Keys) issuer {
	if caller.Role == record.Admin {
		return keys.Issue
	}
	return keys.IssueConfined
}
