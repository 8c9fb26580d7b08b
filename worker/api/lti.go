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

func showToolKeys(e *Edge, r request) (wire.Reply, error) {
	keys, err := e.LTI.Keyring.Published(r.Context())
	return wire.OK(keys), err
}

func rotateToolKey(e *Edge, r request) (wire.Reply, error) {
	keys, err := e.LTI.Keyring.Rotate(r.Context())
	return wire.OK(keys), err
}

func invitePlatform(e *Edge, r request) (wire.Reply, error) {
	var terms lti.Terms
	if err := document.Unmarshal(r.body, &terms); err != nil {
		return wire.Reply{}, err
	}
	invitation, err := e.LTI.Invite(&lti.Visit{Request: r.Request}, terms)
	return wire.JSON(http.StatusCreated, invitation), err
}

func listPlatforms(e *Edge, r request) (wire.Reply, error) {
	var after string
	limit, err := paging.Read(r.URL.Query(), &after)
	if err != nil {
		return wire.Reply{}, err
	}
	platforms, err := e.DB.Platforms().List(r.Context(), after, limit+1)
	return wire.OK(paging.Of(platforms, limit, func(p d1.Platform) any { return p.ID })), err
}

func showPlatform(e *Edge, r request) (wire.Reply, error) {
	platform, err := e.LTI.Registry.Get(r.Context(), r.PathValue("id"))
	return wire.OK(platform), err
}

func addPlatform(e *Edge, r request) (wire.Reply, error) {
	var sent d1.Platform
	if err := document.Unmarshal(r.body, &sent); err != nil {
		return wire.Reply{}, err
	}
	added, err := e.LTI.Registry.Add(r.Context(), sent)
	return wire.JSON(http.StatusCreated, added), err
}

func changePlatform(e *Edge, r request) (wire.Reply, error) {
	var sent d1.Platform
	if err := document.Unmarshal(r.body, &sent); err != nil {
		return wire.Reply{}, err
	}
	sent.ID = r.PathValue("id")
	changed, err := e.LTI.Registry.Change(r.Context(), sent)
	return wire.OK(changed), err
}

func removePlatform(e *Edge, r request) (wire.Reply, error) {
	return wire.Reply{Status: http.StatusNoContent}, e.LTI.Registry.Remove(r.Context(), r.PathValue("id"))
}

func listClasses(e *Edge, r request) (wire.Reply, error) {
	var after string
	limit, err := readCohortPage(e, r, &after)
	if err != nil {
		return wire.Reply{}, err
	}
	classes, err := e.DB.Classes(r.course()).List(r.Context(), after, limit+1)
	return wire.OK(paging.Of(classes, limit, func(c d1.Class) any { return c.ID })), err
}

// enrolClass is open to a mentor, though a roster is not, since it enrols only those who could come by themselves.
func enrolClass(e *Edge, r request) (wire.Reply, error) {
	ctx := r.Context()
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
	learners, err := e.LTI.Roster(ctx, r.course(), r.PathValue("id"))
	if err != nil {
		return wire.Reply{}, err
	}
	if len(learners) == 0 {
		return wire.Reply{}, fault.New(fault.Conflict, "roster_empty", "the platform lists no learner who could be enrolled or corrected")
	}
	// An id from a platform is always the same person, whatever they are called by now.
	asked := jobRequest{Kind: cohort.EnrolJob, Rename: true}
	for _, learner := range learners {
		entry := map[string]any{"learnerId": learner.LearnerID, "profile": learner.Profile}
		asked.Rows = append(asked.Rows, jobRow{Enrolment: encode.JSON(entry)})
	}
	planned, err := asked.plan(r.caller, latest)
	if err != nil {
		return wire.Reply{}, err
	}
	job, err := e.Upkeep.Jobs().Start(ctx, latest, planned)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.JSON(http.StatusAccepted, view.JobOf(awaitJob(e, r, *job))), nil
}

func listRefusals(e *Edge, r request) (wire.Reply, error) {
	var after d1.RefusalKey
	limit, err := readCohortPage(e, r, &after)
	if err != nil {
		return wire.Reply{}, err
	}
	refusals, err := e.DB.Refusals().List(r.Context(), r.course(), r.caller.Groups, after, limit+1)
	return wire.OK(paging.Of(refusals, limit, func(refusal d1.Refusal) any { return refusal.RefusalKey })), err
}

func resendGrades(e *Edge, r request) (wire.Reply, error) {
	resent, err := e.LTI.ResendRefused(r.Context(), r.course(), r.caller.Groups)
	return wire.OK(resent), err
}
