package api

import (
	"context"
	"encoding/json"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/enrolment"
	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/auth"
	"stepwell/worker/upkeep"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

// enrol puts a learner in a course, and changes nothing if they are in it already.
func enrol(e *Edge, r request) (wire.Reply, error) {
	newcomer, err := readApplicant(e, r)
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

func readApplicant(e *Edge, r request) (applicant, error) {
	c, err := e.Catalog.Newest(r.Context(), r.course())
	if err != nil {
		return applicant{}, err
	}
	entry, err := upkeep.ReadEnrolment(r.body, c)
	return applicant{edge: e, by: r.caller, course: c, entry: entry}, err
}

// seat enrols the applicant, and returns their object's reply.
func (a applicant) seat(ctx context.Context) (wire.Reply, error) {
	e := a.edge
	restore, err := finishedRestore(ctx, e.DB.School())
	if err != nil {
		return wire.Reply{}, err
	}
	if err := e.Upkeep.CheckNotArchived(ctx, a.course.ID); err != nil {
		return wire.Reply{}, err
	}
	a.entry.Incarnation = agent.RandomID()
	seated, err := e.Upkeep.Seat(ctx, a.course, restore.BegunAt, a.entry)
	if err != nil {
		return wire.Reply{}, err
	}
	return seated[0].Reply, nil
}

// token issues the token that comes with an enrolment. It is for that course, and its days count from the learner's start.
func (a applicant) token(startsAt calendar.Time) (string, error) {
	now := a.edge.Now()
	learner := record.Actor{Role: record.Learner, Subject: a.entry.LearnerID}
	token, _, err := issuerFor(a.by, a.edge.Keys)(learner, []string{a.course.ID}, now, learnerTTL(startsAt, now))
	return token, err
}

// removeLearner names the learner to their object, which may hold nothing but must still clear their seat.
func removeLearner(e *Edge, r request) (wire.Reply, error) {
	return e.Objects.Call(r.Context(), r.learner(), wire.Call{Op: wire.Remove, Course: r.course(), Learner: r.learner()})
}
