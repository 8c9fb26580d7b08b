package api

import (
	"encoding/json"

	"stepwell/d1"
	"stepwell/domain"
	"stepwell/domain/cohort"
	"stepwell/domain/encode"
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
	member := cohort.Member{Course: c.ID, Learner: enrolment.LearnerID, Incarnation: agent.RandomID()}
	first := domain.State{Enrolment: enrolment, ModelVersion: 1, CourseVersion: c.Version}
	if enrolment.Incarnation, err = e.DB.Enrol(r.Context(), member, first.Summary(), e.Now()); err != nil {
		return Reply{}, err
	}
	order := call{Op: opEnrol, Course: c.ID, Caller: r.caller, Body: string(encode.JSON(enrolment))}
	reply, err := e.call(r.Context(), member.Learner, order)
	if reply.Code == "erasure_under_way" { // a row that was there before is the erasure's to purge
		err = e.unseat(r.Context(), member)
	}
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
	after := [2]int64{0, record.NeedMax}
	limit, err := e.cohortPage(r, &after)
	if err != nil {
		return Reply{}, err
	}
	query := r.URL.Query()
	if order := query.Get("sort"); order != "" && order != "need" {
		return Reply{}, fault.Field("sort", fault.Malformed, "must be need, or left out for the order of enrolment")
	}
	learners, err := e.DB.Learners(r.Context(), d1.LearnerQuery{
		Course: r.course(), Group: query.Get("group"), ByNeed: query.Get("sort") == "need",
		AfterNumber: after[0], AfterNeed: int(after[1]), Limit: limit + 1,
	})
	if err != nil {
		return Reply{}, err
	}
	return ok(pageOf(learners, limit, asItIs, func(l cohort.Learner) any { return [2]int64{l.Number, int64(l.Need)} }))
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
	return ok(pageOf(days, limit, asItIs, func(u cohort.Usage) any { return u.Day }))
}
