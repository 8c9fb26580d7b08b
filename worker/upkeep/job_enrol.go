package upkeep

import (
	"context"
	"errors"

	"github.com/tidwall/gjson"

	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/enrolment"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/worker/wire"
)

// row is a roster's row on its way through a job. It has no outcome until some stage settles it.
type row struct {
	entry  enrolment.Enrolment
	result *itemResult
}

// enrol takes some rows of a roster. It enrols those who are new, corrects the others, and then mails the new ones.
func (j Jobs) enrol(ctx context.Context, job *cohort.Job, items []cohort.JobItem) ([]itemResult, error) {
	c, err := j.service.Catalog.Newest(ctx, job.Course)
	if err != nil {
		return nil, err
	}
	// The course may have been put away since the job was begun.
	archived := j.service.CheckNotArchived(ctx, c.ID)
	if refusal := fault.As(archived); archived != nil && (refusal == nil || refusal.Kind != fault.Conflict) {
		return nil, archived
	}
	results := make([]itemResult, len(items))
	var rows []row
	for i, item := range items {
		entry, unreadable := ReadEnrolment([]byte(item.Body), c)
		if err := errors.Join(archived, unreadable); err != nil {
			results[i] = failureOf(wire.Problem(err))
			continue
		}
		entry.LearnerID = item.Learner
		// A slice that is done again proposes the same, and so knows whom it enrolled the first time.
		entry.Incarnation = shortDigest([]byte(job.Order.Key), []byte(entry.LearnerID))
		rows = append(rows, row{entry: entry, result: &results[i]})
	}

	if !job.Order.DryRun {
		if err := j.seatRows(ctx, c, rows); err != nil {
			return nil, err
		}
	}
	j.correctRows(ctx, job, rows)
	if job.Order.Invite && !job.Order.DryRun {
		j.inviteRows(ctx, job, rows)
	}
	return results, nil
}

// spellAsEnrolled gives each row to the learner whom the course knows by that address, in whatever letter case.
func (j Jobs) spellAsEnrolled(ctx context.Context, courseID string, items []cohort.JobItem) error {
	ids := make([]string, len(items))
	for i, item := range items {
		ids[i] = item.Learner
	}
	spell, err := j.service.DB.People().AsEnrolled(ctx, courseID, ids...)
	if err != nil {
		return err
	}
	for i := range items {
		items[i].Learner = spell(items[i].Learner)
	}
	return nil
}

// seatRows settles the rows of those who are new, and those that are refused.
func (j Jobs) seatRows(ctx context.Context, c *course.Course, rows []row) error {
	restore, err := j.service.DB.School().Restore(ctx)
	if err != nil {
		return err
	}
	entries := make([]enrolment.Enrolment, len(rows))
	for i, r := range rows {
		entries[i] = r.entry
	}
	seated, err := j.service.Seat(ctx, c, restore.BegunAt, entries...)
	for i, one := range seated {
		switch {
		case one.Code != "":
			*rows[i].result = failureOf(one.Reply)
		case one.Incarnation == entries[i].Incarnation:
			*rows[i].result = itemResult{outcome: cohort.Created, counts: map[string]int{}}
			if gjson.Get(one.Body, "dueBeforeStart").Exists() {
				rows[i].result.counts["dueBeforeStart"] = 1
			}
		}
	}
	return err
}

// correctRows settles the rest, by having each learner's object compare the row with what it holds.
func (j Jobs) correctRows(ctx context.Context, job *cohort.Job, rows []row) {
	order := job.Order
	unsettled := func(r row) bool { return r.result.outcome == "" }
	call := func(r row) wire.Call {
		body := encode.JSON(wire.RowOrder{Row: r.entry, Rename: order.Rename, DryRun: order.DryRun})
		return wire.Call{Op: wire.ApplyRow, Course: job.Course, Caller: callerOf(order), Body: string(body)}
	}
	j.callRows(ctx, rows, unsettled, call, func(r row, reply wire.Reply) {
		changed := gjson.Get(reply.Body, "changed")
		switch {
		case order.DryRun && isGone(reply):
			r.result.outcome = cohort.Created
		case reply.Code != "":
			*r.result = failureOf(reply)
		case len(changed.Array()) == 0:
			r.result.outcome = cohort.Unchanged
		default:
			*r.result = itemResult{outcome: cohort.Changed, body: `{"changed":` + changed.Raw + `}`}
		}
	})
}

func (j Jobs) inviteRows(ctx context.Context, job *cohort.Job, rows []row) {
	isDue := func(r row) bool { return r.result.outcome == cohort.Created && r.entry.Profile.Email != "" }
	call := func(row) wire.Call { return eventCall(job, cohort.JobEvent{Type: event.Invited}) }
	j.callRows(ctx, rows, isDue, call, func(r row, reply wire.Reply) {
		if reply.Code != "" {
			*r.result = failureOf(reply)
			return
		}
		r.result.counts["mailed"] = 1
	})
}

// callRows calls the learners of the rows that are chosen, side by side, and has take read each reply.
func (j Jobs) callRows(ctx context.Context, rows []row, chosen func(row) bool, call func(row) wire.Call, take func(row, wire.Reply)) {
	var called []row
	var calls []wire.Addressed
	for _, r := range rows {
		if chosen(r) {
			called = append(called, r)
			calls = append(calls, wire.Addressed{Learner: r.entry.LearnerID, Call: call(r)})
		}
	}
	for i, reply := range j.service.Objects.CallEach(ctx, calls) {
		take(called[i], reply)
	}
}
