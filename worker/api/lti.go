package api

import (
	"net/http"

	"stepwell/d1"
	"stepwell/domain/cohort"
	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/worker/catalog"
	"stepwell/worker/lti"
	"stepwell/worker/paging"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

var launchForm = body{formBody, 128 << 10}

// forVisitors serves a route that a platform sends a browser to. Whatever goes wrong, the reply is a page.
func forVisitors(handle func(*lti.Tool, *lti.Visit) (lti.Response, error)) placement {
	return atEdge(func(e *Edge, r request) (wire.Reply, error) {
		visit := &lti.Visit{Request: r.Request, Params: r.form}
		if r.Method == http.MethodGet {
			visit.Params = r.URL.Query()
		}
		response, err := handle(e.LTI, visit)
		if err != nil {
			response = lti.Refusal(visit, err)
		}
		if response.Policy != "" {
			r.replyHeader.Set("Content-Security-Policy", response.Policy)
		}
		// With no referrer at all, a browser would not name the origin of a form that it posts.
		r.replyHeader.Set("Referrer-Policy", "strict-origin")
		return response.Reply, nil
	})
}

// ltiDesk serves the routes of LTI that take and give JSON.
type ltiDesk struct {
	edge *Edge
	tool *lti.Tool
}

func forLTI(handle func(ltiDesk, request) (wire.Reply, error)) placement {
	return atEdge(func(e *Edge, r request) (wire.Reply, error) { return handle(ltiDesk{edge: e, tool: e.LTI}, r) })
}

func (d ltiDesk) showKeys(r request) (wire.Reply, error) {
	keys, err := d.tool.Keyring.Published(r.Context())
	return wire.OK(keys), err
}

func (d ltiDesk) rotateKey(r request) (wire.Reply, error) {
	keys, err := d.tool.Keyring.Rotate(r.Context())
	return wire.OK(keys), err
}

func (d ltiDesk) invite(r request) (wire.Reply, error) {
	var terms lti.Terms
	if err := document.Unmarshal(r.body, &terms); err != nil {
		return wire.Reply{}, err
	}
	invitation, err := d.tool.Invite(&lti.Visit{Request: r.Request}, terms)
	return wire.JSON(http.StatusCreated, invitation), err
}

func (d ltiDesk) listPlatforms(r request) (wire.Reply, error) {
	var after string
	limit, err := paging.Read(r.URL.Query(), &after)
	if err != nil {
		return wire.Reply{}, err
	}
	platforms, err := d1.Platforms{DB: d.edge.DB}.List(r.Context(), after, limit+1)
	return wire.OK(paging.Of(platforms, limit, func(p d1.Platform) any { return p.ID })), err
}

func (d ltiDesk) showPlatform(r request) (wire.Reply, error) {
	platform, err := d.tool.Registry.Get(r.Context(), r.PathValue("id"))
	return wire.OK(platform), err
}

func (d ltiDesk) addPlatform(r request) (wire.Reply, error) {
	var sent d1.Platform
	if err := document.Unmarshal(r.body, &sent); err != nil {
		return wire.Reply{}, err
	}
	added, err := d.tool.Registry.Add(r.Context(), sent)
	return wire.JSON(http.StatusCreated, added), err
}

func (d ltiDesk) changePlatform(r request) (wire.Reply, error) {
	var sent d1.Platform
	if err := document.Unmarshal(r.body, &sent); err != nil {
		return wire.Reply{}, err
	}
	sent.ID = r.PathValue("id")
	changed, err := d.tool.Registry.Change(r.Context(), sent)
	return wire.OK(changed), err
}

func (d ltiDesk) removePlatform(r request) (wire.Reply, error) {
	return wire.Reply{Status: http.StatusNoContent}, d.tool.Registry.Remove(r.Context(), r.PathValue("id"))
}

func (d ltiDesk) listClasses(r request) (wire.Reply, error) {
	var after string
	limit, err := d.edge.readCohortPage(r, &after)
	if err != nil {
		return wire.Reply{}, err
	}
	classes, err := d1.Classes{DB: d.edge.DB, Course: r.course()}.List(r.Context(), after, limit+1)
	return wire.OK(paging.Of(classes, limit, func(c d1.Class) any { return c.ID })), err
}

// enrolClass is open to a mentor, though a roster is not, since it enrols only those who could come by themselves.
func (d ltiDesk) enrolClass(r request) (wire.Reply, error) {
	e, ctx := d.edge, r.Context()
	if len(r.caller.Groups) > 0 {
		return wire.Reply{}, fault.New(fault.Forbidden, "forbidden", "only staff who have the whole course may fetch a roster")
	}
	if _, err := finishedRestore(ctx, e.DB.School()); err != nil {
		return wire.Reply{}, err
	}
	latest, err := e.Catalog.Load(ctx, r.course(), catalog.Latest)
	if err != nil {
		return wire.Reply{}, err
	}
	learners, err := d.tool.Roster(ctx, r.course(), r.PathValue("id"))
	if err != nil {
		return wire.Reply{}, err
	}
	if len(learners) == 0 {
		return wire.Reply{}, fault.New(fault.Conflict, "roster_empty", "the platform lists no learner who could be enrolled or corrected")
	}
	// An id from a platform is always the same person, whatever they are called by now.
	asked := jobRequest{Kind: cohort.EnrolJob, Rename: true}
	for _, learner := range learners {
		asked.Rows = append(
			asked.Rows,
			jobRow{Enrolment: encode.JSON(map[string]any{"learnerId": learner.LearnerID, "profile": learner.Profile})},
		)
	}
	planned, err := asked.plan(r.caller, latest)
	if err != nil {
		return wire.Reply{}, err
	}
	job, err := e.Upkeep.Jobs().Start(ctx, latest, planned)
	if err != nil {
		return wire.Reply{}, err
	}
	jobs := courseJobs{edge: e, db: d1.Jobs{DB: e.DB, Course: r.course()}}
	return wire.JSON(http.StatusAccepted, view.JobOf(jobs.await(r, *job))), nil
}

func (d ltiDesk) listRefusals(r request) (wire.Reply, error) {
	var after d1.RefusalKey
	limit, err := d.edge.readCohortPage(r, &after)
	if err != nil {
		return wire.Reply{}, err
	}
	refusals, err := d1.Refusals{DB: d.edge.DB}.List(r.Context(), r.course(), r.caller.Groups, after, limit+1)
	return wire.OK(paging.Of(refusals, limit, func(refusal d1.Refusal) any { return refusal.RefusalKey })), err
}

func (d ltiDesk) resendGrades(r request) (wire.Reply, error) {
	resent, err := d.tool.ResendRefused(r.Context(), r.course(), r.caller.Groups)
	return wire.OK(resent), err
}
