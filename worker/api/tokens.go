package api

import (
	"cmp"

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
	if h.Role != record.Learner && h.Role != record.Mentor {
		problems.Add("role", fault.Malformed, "must be learner or mentor")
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

func (e *Edge) issueToken(r request) (wire.Reply, error) {
	var sent struct {
		holder
		Courses []string `json:"courses"`
		TTL     lifetime `json:"ttl"`
	}
	if err := document.Unmarshal(r.body, &sent); err != nil {
		return wire.Reply{}, err
	}
	problems := sent.check()
	if sent.Role == record.Mentor && len(sent.Courses) == 0 {
		problems.Add("courses", fault.Required, "a mentor needs at least one course")
	}
	for i, id := range sent.Courses {
		if err := course.CheckID(id); err != nil {
			problems.AddError(document.Index("courses", i), err)
		}
	}
	ttl := cmp.Or(calendar.Duration(sent.TTL), auth.DefaultTTL)
	token, expiry, err := e.Keys.Issue(record.Actor(sent.holder), sent.Courses, e.Now(), ttl)
	if len(token) > auth.BytesMax && len(problems) == 0 {
		problems.Add("courses", fault.TooMany, "are too many for a token of %d bytes", auth.BytesMax)
	}
	if err := cmp.Or(problems.Err(), err); err != nil {
		return wire.Reply{}, err
	}
	if sent.Role == record.Mentor {
		if err := e.DB.NoteMentor(r.Context(), sent.Subject); err != nil {
			return wire.Reply{}, err
		}
	}
	return wire.OK(issuedToken{Token: token, ExpiresAt: expiry}), nil
}
