package api

import (
	"encoding/json"

	"stepwell/d1"
	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/auth"
)

// enrol writes the roster first, since objects cannot be listed. If a crash comes between the two
// steps, enrolling again completes the second.
func (e *Edge) enrol(r request) (Reply, error) {
	c, err := e.Catalog.Newest(r.Context(), r.course())
	if err != nil {
		return Reply{}, err
	}
	enrolment, err := domain.ParseEnrolment(r.body, c)
	if err != nil {
		return Reply{}, err
	}
	member := d1.Member{Course: c.ID, Learner: enrolment.LearnerID, Incarnation: agent.RandomID()}
	first := domain.State{Enrolment: enrolment, ModelVersion: 1, CourseVersion: c.Version}
	if enrolment.Incarnation, err = e.DB.Enrol(r.Context(), member, first.Summary(), e.Now()); err != nil {
		return Reply{}, err
	}
	reply, err := e.call(
		r.Context(),
		member.Learner,
		call{Op: opEnrol, Course: c.ID, Caller: r.caller, Body: string(document.Marshal(enrolment))},
	)
	if err != nil || reply.Code != "" {
		return reply, err
	}
	var enrolled struct {
		standing
		Token string `json:"token"`
	}
	if err := json.Unmarshal([]byte(reply.Body), &enrolled); err != nil {
		return Reply{}, err
	}
	ttl := auth.DefaultTTL + min(auth.TTLMax-auth.DefaultTTL, max(0, enrolment.StartsAt.Since(e.Now())))
	enrolled.Token, _, err = e.Keys.Issue(record.Actor{Role: record.Learner, Subject: member.Learner}, nil, e.Now(), ttl)
	return replyWith(reply.Status, enrolled), err
}

// cohortPage checks that the course exists, and reads which page of it is wanted.
func (e *Edge) cohortPage(r request, after any) (limit int, err error) {
	if _, err := e.Catalog.Newest(r.Context(), r.course()); err != nil {
		return 0, err
	}
	return readPage(r.URL.Query(), after)
}

func (e *Edge) listLearners(r request) (Reply, error) {
	var after int64
	limit, err := e.cohortPage(r, &after)
	if err != nil {
		return Reply{}, err
	}
	learners, err := e.DB.Learners(r.Context(), r.course(), after, limit+1)
	if err != nil {
		return Reply{}, err
	}
	return ok(pageOf(learners, limit, func(l d1.Learner) d1.Learner { return l }, func(l d1.Learner) any { return l.Number }))
}

type ticketView struct {
	ID           string              `json:"id"`
	LearnerID    string              `json:"learnerId"`
	LearnerName  string              `json:"learnerName"`
	Kind         record.TicketKind   `json:"kind"`
	Status       record.TicketStatus `json:"status"`
	Summary      string              `json:"summary"`
	CreatedAt    calendar.Time       `json:"createdAt"`
	ResolvedAt   *calendar.Time      `json:"resolvedAt"`
	Assignee     *string             `json:"assignee"`
	EvaluationID *string             `json:"evaluationId"`
	TaskID       *string             `json:"taskId"`
}

func viewTicket(t d1.Ticket) ticketView {
	return ticketView{
		ID: t.ID, LearnerID: t.LearnerID, LearnerName: t.LearnerName, Kind: t.Kind, Status: t.Status, Summary: t.Summary,
		CreatedAt: t.CreatedAt, ResolvedAt: orNull(t.ResolvedAt),
		Assignee: orNull(t.Assignee), EvaluationID: orNull(t.EvaluationID), TaskID: orNull(t.TaskID),
	}
}

func (e *Edge) listTickets(r request) (Reply, error) {
	var after [2]string
	limit, err := e.cohortPage(r, &after)
	if err != nil {
		return Reply{}, err
	}
	status := record.TicketStatus(r.URL.Query().Get("status"))
	if status != "" && status != record.TicketOpen && status != record.TicketResolved {
		return Reply{}, fault.Field("status", "must be open or resolved")
	}
	tickets, err := e.DB.Tickets(
		r.Context(),
		d1.TicketQuery{Course: r.course(), Status: status, AfterTime: after[0], AfterID: after[1], Limit: limit + 1},
	)
	if err != nil {
		return Reply{}, err
	}
	return ok(pageOf(tickets, limit, viewTicket, func(t d1.Ticket) any { return [2]string{t.CreatedAt.String(), t.ID} }))
}

func (e *Edge) listUsage(r request) (Reply, error) {
	var after string
	limit, err := e.cohortPage(r, &after)
	if err != nil {
		return Reply{}, err
	}
	days, err := e.DB.Usage(r.Context(), r.course(), after, limit+1)
	if err != nil {
		return Reply{}, err
	}
	return ok(pageOf(days, limit, func(u d1.Usage) d1.Usage { return u }, func(u d1.Usage) any { return u.Day }))
}
