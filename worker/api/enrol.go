package api

import (
	"context"
	"encoding/json"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/encode"
	"stepwell/domain/enrolment"
	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/auth"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

// enrol writes the roster first, since objects cannot be listed. If a crash comes between the two
// steps, enrolling again completes the second.
func (e *Edge) enrol(r request) (wire.Reply, error) {
	ctx := r.Context()
	c, err := e.Catalog.Newest(ctx, r.course())
	if err != nil {
		return wire.Reply{}, err
	}
	entry, err := enrolment.Parse(r.body, c)
	if err != nil {
		return wire.Reply{}, err
	}

	member := cohort.Member{Course: c.ID, Learner: entry.LearnerID, Incarnation: agent.RandomID()}
	first := domain.State{Enrolment: entry, ModelVersion: 1, CourseVersion: c.Version}
	entry.Incarnation, err = e.DB.Enrol(ctx, member, first.Summary(), e.Now())
	if err != nil {
		return wire.Reply{}, err
	}

	reply, err := e.Objects.Call(ctx, member.Learner, wire.Call{Op: wire.Enrol, Course: c.ID, Body: string(encode.JSON(entry))})
	switch {
	case err != nil:
		return wire.Reply{}, err
	case reply.Code == "erasure_under_way":
		return reply, e.unseat(ctx, member)
	case reply.Code != "":
		return reply, nil
	default:
		return e.withToken(reply, entry.StartsAt)
	}
}

// withToken adds a token to the standing of a learner who is enrolled. Its days count from their start.
func (e *Edge) withToken(standing wire.Reply, startsAt calendar.Time) (wire.Reply, error) {
	var enrolled struct {
		view.Standing
		Token string `json:"token"`
	}
	if err := json.Unmarshal([]byte(standing.Body), &enrolled); err != nil {
		return wire.Reply{}, err
	}
	untilStart := max(0, startsAt.Since(e.Now()))
	ttl := min(untilStart+auth.DefaultTTL, auth.TTLMax)
	token, _, err := e.Keys.Issue(record.Actor{Role: record.Learner, Subject: enrolled.LearnerID}, nil, e.Now(), ttl)
	if err != nil {
		return wire.Reply{}, err
	}
	enrolled.Token = token
	return wire.JSON(standing.Status, enrolled), nil
}

// unseat takes back the roster's row of an enrolment that an erasure has overtaken.
// A row that was there before has another incarnation, and is left for the erasure to purge.
func (e *Edge) unseat(ctx context.Context, member cohort.Member) error {
	seats, err := e.DB.SeatsOf(ctx, member.Learner)
	if err != nil {
		return err
	}
	for _, seat := range seats {
		if seat.Member == member {
			return e.DB.Purge(ctx, seat)
		}
	}
	return nil
}
