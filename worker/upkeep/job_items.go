package upkeep

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/tidwall/gjson"

	"stepwell/domain/cohort"
	"stepwell/domain/encode"
	"stepwell/worker/agent"
	"stepwell/worker/auth"
	"stepwell/worker/wire"
)

// changesKeptMax bounds what an item keeps of one learner's regrade. The job's counts have all of it.
const changesKeptMax = 20

// itemResult is what came of one try at an item.
type itemResult struct {
	outcome cohort.Outcome
	body    string
	// mayPass is set for a failure that another try may mend.
	mayPass bool
	// counts are added to the job's.
	counts map[string]int
}

// doItems does some items side by side, and returns a result for each. Its error concerns them all.
func (j Jobs) doItems(ctx context.Context, job *cohort.Job, items []cohort.JobItem) ([]itemResult, error) {
	order := job.Order
	switch {
	case order.Kind == cohort.EnrolJob:
		return j.enrol(ctx, job, items)
	case order.Regrade != nil:
		call := wire.Call{Op: wire.Regrade, Course: job.Course, Body: string(encode.JSON(regradeOrderOf(order)))}
		return j.callEach(ctx, items, call, regradeResult), nil
	default:
		sent := func(wire.Reply) itemResult { return itemResult{outcome: cohort.Changed} }
		return j.callEach(ctx, items, eventCall(job, *order.Event), sent), nil
	}
}

// callEach makes one call on the learner of each item, and has read make a result of each reply that is no problem.
func (j Jobs) callEach(ctx context.Context, items []cohort.JobItem, call wire.Call, read func(wire.Reply) itemResult) []itemResult {
	calls := make([]wire.Addressed, len(items))
	for i, item := range items {
		calls[i] = wire.Addressed{Learner: item.Learner, Call: call}
	}
	results := make([]itemResult, len(items))
	for i, reply := range j.service.Objects.CallEach(ctx, calls) {
		if reply.Code != "" {
			results[i] = failureOf(reply)
		} else {
			results[i] = read(reply)
		}
	}
	return results
}

// callerOf has each object check the job as it would a request of the one who began it.
func callerOf(order cohort.JobOrder) auth.Caller {
	return auth.Caller{Actor: order.By, Groups: order.Reach}
}

func eventCall(job *cohort.Job, sent cohort.JobEvent) wire.Call {
	envelope := struct {
		ID string `json:"id"`
		cohort.JobEvent
	}{"job_" + job.Order.Key, sent}
	return wire.Call{Op: wire.SendEvent, Course: job.Course, Caller: callerOf(job.Order), Body: string(encode.JSON(envelope))}
}

func failureOf(problem wire.Reply) itemResult {
	failure := cohort.ItemFailure{Code: problem.Code, Detail: gjson.Get(problem.Body, "detail").Str}
	return itemResult{
		outcome: cohort.Failed,
		body:    string(encode.JSON(failure)),
		mayPass: problem.Status >= http.StatusInternalServerError || problem.Status == http.StatusTooManyRequests,
	}
}

func regradeOrderOf(order cohort.JobOrder) wire.RegradeOrder {
	return wire.RegradeOrder{
		QuestionID: order.Regrade.QuestionID,
		Credit:     order.Regrade.Credit,
		Version:    order.Regrade.Version,
		DryRun:     order.DryRun,
	}
}

func regradeResult(reply wire.Reply) itemResult {
	var regraded agent.Regraded
	if err := json.Unmarshal([]byte(reply.Body), &regraded); err != nil {
		return failureOf(wire.Problem(err))
	}
	counts := map[string]int{
		"marks":        len(regraded.Changes),
		"spared":       regraded.Spared,
		"openAttempts": regraded.Open,
		"unreadable":   len(regraded.Unreadable),
	}
	for _, change := range regraded.Changes {
		before := change.PassedBefore != nil && *change.PassedBefore
		after := change.PassedAfter != nil && *change.PassedAfter
		if after && !before {
			counts["passesGained"]++
		}
		if before && !after {
			counts["passesLost"]++
		}
	}
	if len(regraded.Changes) == 0 && len(regraded.Unreadable) == 0 {
		return itemResult{outcome: cohort.Unchanged, counts: counts}
	}
	kept := struct {
		Changes    []agent.MarkChange `json:"items,omitempty"`
		Unreadable []agent.Misfit     `json:"unreadable,omitempty"`
	}{changesKept(regraded.Changes), changesKept(regraded.Unreadable)}
	result := itemResult{outcome: cohort.Changed, body: string(encode.JSON(kept)), counts: counts}
	if len(regraded.Changes) == 0 {
		result.outcome = cohort.Unchanged
	}
	return result
}

// changesKept returns as many of a list as an item keeps.
func changesKept[T any](list []T) []T { return list[:min(len(list), changesKeptMax)] }
