package api

import (
	"context"
	"encoding/json"

	"stepwell/domain"
	"stepwell/domain/answer"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/worker/agent"
)

// creditVersionsMax is how far back a withdrawn question is looked for.
const creditVersionsMax = 100

type regradeOrder struct {
	QuestionID string `json:"questionId" doc:"required"`
	DryRun     bool   `json:"dryRun"`
	Credit     bool   `json:"credit"`
	// Version is the one to mark by. An object's isolate may not have heard of it yet.
	Version int `json:"version" doc:"-"`
}

type regradeReply struct {
	CourseVersion int  `json:"courseVersion"`
	DryRun        bool `json:"dryRun"`
	agent.Regraded
	round
}

func (e *Edge) regrade(r request) (Reply, error) {
	c, err := e.Catalog.Current(r.Context(), r.course())
	if err != nil {
		return Reply{}, err
	}
	order := regradeOrder{Version: c.Version}
	if err := document.Unmarshal(r.body, &order); err != nil {
		return Reply{}, err
	}
	if err := e.checkRegrade(r.Context(), c, order); err != nil {
		return Reply{}, err
	}
	reply := regradeReply{CourseVersion: c.Version, DryRun: order.DryRun}
	reply.Changes, reply.Unreadable = []agent.MarkChange{}, []agent.Misfit{}
	reply.round, err = goRound(e, r, opRegrade, func(cohort.Seat) any { return order }, func(one agent.Regraded) {
		reply.Changes, reply.Unreadable = append(reply.Changes, one.Changes...), append(reply.Unreadable, one.Unreadable...)
		reply.Spared, reply.Open = reply.Spared+one.Spared, reply.Open+one.Open
	})
	if err != nil {
		return Reply{}, err
	}
	return ok(reply)
}

func (e *Edge) checkRegrade(ctx context.Context, newest *course.Course, order regradeOrder) error {
	id := order.QuestionID
	if newest.HasQuestion(id) {
		if answer.TraitsOf(newest.Metadata(id).Type).NeedsGrader && !order.Credit {
			return fault.Field(
				"questionId",
				fault.Inconsistent,
				"%q is an open question, which no key marks; a mentor can mark it again, or set credit",
				id,
			)
		}
		return nil
	}
	for version := newest.Version - 1; version > max(0, newest.Version-creditVersionsMax); version-- {
		earlier, err := e.Catalog.Version(ctx, newest.ID, version)
		switch {
		case err != nil:
			return err
		case !earlier.HasQuestion(id):
		case order.Credit:
			return nil
		default:
			return fault.Field(
				"questionId",
				fault.UnknownID,
				"the newest version has no question %q to mark by; set credit to give full marks for it",
				id,
			)
		}
	}
	return fault.Field("questionId", fault.UnknownID, "the course has no question %s", fault.Quote(id))
}

func (o Object) regrade(ctx context.Context, c call) (Reply, error) {
	var order regradeOrder
	if err := json.Unmarshal([]byte(c.Body), &order); err != nil {
		return Reply{}, err
	}
	regrade := domain.Regrade{QuestionID: order.QuestionID, Credit: order.Credit}
	done, err := o.Agent.Regrade(ctx, c.Course, order.Version, regrade, order.DryRun)
	if err != nil {
		return Reply{}, err
	}
	return ok(done)
}
