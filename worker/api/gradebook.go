package api

import (
	"context"
	"encoding/json"
	"slices"

	"stepwell/d1"
	"stepwell/domain/cohort"
	"stepwell/domain/fault"
	"stepwell/worker/paging"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

// summariesAtOnce objects are asked side by side.
const summariesAtOnce = 10

func showGradebook(e *Edge, r request) (wire.Reply, error) {
	c, err := e.Catalog.Newest(r.Context(), r.course())
	if err != nil {
		return wire.Reply{}, err
	}
	var after int64
	limit, err := paging.Read(r.URL.Query(), &after)
	if err != nil {
		return wire.Reply{}, err
	}
	groups, err := r.groups()
	if err != nil {
		return wire.Reply{}, err
	}
	learners, err := findLearners(r, e.DB, d1.LearnerQuery{Course: c.ID, Groups: groups, AfterNumber: after, Limit: limit + 1})
	if err != nil {
		return wire.Reply{}, err
	}
	if err := addScores(r.Context(), e, c.ID, learners); err != nil {
		return wire.Reply{}, err
	}
	page := paging.Of(learners, limit, func(l cohort.Learner) any { return l.Number })
	return wire.OK(view.GradebookOf(c, readerOf(r, c), page.Items, page.Next)), nil
}

func gradedLearners(ctx context.Context, e *Edge, q d1.LearnerQuery) ([]cohort.Learner, error) {
	learners, err := e.DB.People().Learners(ctx, q)
	if err != nil {
		return nil, err
	}
	return learners, addScores(ctx, e, q.Course, learners)
}

// addScores asks the objects of learners whose summaries the first release wrote, and so have no scores.
// Each is asked only once, since it also sends D1 a new summary.
func addScores(ctx context.Context, e *Edge, course string, learners []cohort.Learner) error {
	var lacking []*cohort.Learner
	for i := range learners {
		if learners[i].Scores == nil {
			lacking = append(lacking, &learners[i])
		}
	}
	for some := range slices.Chunk(lacking, summariesAtOnce) {
		if err := askForSummaries(ctx, e, course, some); err != nil {
			return err
		}
	}
	return nil
}

func askForSummaries(ctx context.Context, e *Edge, course string, learners []*cohort.Learner) error {
	calls := make([]wire.Addressed, len(learners))
	for i, l := range learners {
		calls[i] = wire.Addressed{Learner: l.ID, Call: wire.Call{Op: wire.Summarise, Course: course}}
	}
	for i, reply := range e.Objects.CallEach(ctx, calls) {
		switch reply.Code {
		case "":
			if err := json.Unmarshal([]byte(reply.Body), &learners[i].Summary); err != nil {
				return err
			}
		case "learner_not_found":
			// They are on their way in or out, and have no scores.
		default:
			// An empty cell would say that they have handed nothing in.
			refusal := fault.New(fault.Unavailable, "agent_unavailable", "a learner's scores could not be read; try again shortly")
			refusal.RetryAfter = 5
			return refusal
		}
	}
	return nil
}
