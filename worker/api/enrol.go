package api

import (
	"context"
	"encoding/json"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/enrolment"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/auth"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

// enrol puts a learner in a course, and changes nothing if they are in it already.
func (e *Edge) enrol(r request) (wire.Reply, error) {
	newcomer, err := e.readApplicant(r)
	if err != nil {
		return wire.Reply{}, err
	}
	var enrolled struct {
		view.Standing
		Token string `json:"token"`
	}
	reply, err := newcomer.seat(r.Context())
	if err != nil || reply.Code != "" {
		return reply, err
	}
	if err := json.Unmarshal([]byte(reply.Body), &enrolled); err != nil {
		return wire.Reply{}, err
	}
	enrolled.Token, err = newcomer.token(newcomer.entry.StartsAt)
	return wire.JSON(reply.Status, enrolled), err
}

// applicant is someone whom a request would enrol.
type applicant struct {
	edge   *Edge
	by     auth.Caller
	course *course.Course
	entry  enrolment.Enrolment
}

func (e *Edge) readApplicant(r request) (applicant, error) {
	c, err := e.Catalog.Newest(r.Context(), r.course())
	if err != nil {
		return applicant{}, err
	}
	entry, err := enrolment.Parse(r.body, c)
	if err == nil && (course.IsPreview(c.ID) || course.IsPreview(entry.LearnerID)) {
		err = fault.Field("learnerId", fault.Malformed, "cannot be enrolled, since such ids are kept for previews of a draft")
	}
	return applicant{edge: e, by: r.caller, course: c, entry: entry}, err
}

// seat writes the roster first, since objects cannot be listed. If a crash comes between the two
// steps, enrolling again completes the second. It returns the object's reply.
func (a applicant) seat(ctx context.Context) (reply wire.Reply, err error) {
	e, c, entry := a.edge, a.course, a.entry
	restore, err := finishedRestore(ctx, e.DB.School())
	if err != nil {
		return wire.Reply{}, err
	}
	member := cohort.Member{Course: c.ID, Learner: entry.LearnerID, Incarnation: agent.RandomID()}
	first := domain.State{Enrolment: entry, ModelVersion: 1, CourseVersion: c.Version}
	entry.Incarnation, err = e.DB.Enrol(ctx, member, first.Summary(), e.Now())
	if err != nil {
		return wire.Reply{}, err
	}
	order := wire.Call{Op: wire.Enrol, Course: c.ID, RestoredAt: restore.BegunAt, Body: string(encode.JSON(entry))}
	reply, err = e.Objects.Call(ctx, member.Learner, order)
	if reply.Code == "erasure_under_way" {
		return reply, a.unseat(ctx, member)
	}
	return reply, err
}

// token issues the token that comes with an enrolment. It is for that course, and its days count from the learner's start.
func (a applicant) token(startsAt calendar.Time) (string, error) {
	now := a.edge.Now()
	learner := record.Actor{Role: record.Learner, Subject: a.entry.LearnerID}
	token, _, err := issuerFor(a.by, a.edge.Keys)(learner, []string{a.course.ID}, now, learnerTTL(startsAt, now))
	return token, err
}

// unseat takes back the roster's row of an enrolment that an erasure has overtaken.
// A row that was there before has another incarnation, and is left for the erasure to purge.
func (a applicant) unseat(ctx context.Context, member cohort.Member) error {
	seats, err := a.edge.DB.SeatsOf(ctx, member.Learner)
	if err != nil {
		return err
	}
	for _, seat := range seats {
		if seat.Member == member {
			return a.edge.DB.Purge(ctx, seat)
		}
	}
	return nil
}
