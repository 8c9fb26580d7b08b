package object

import (
	"context"
	"encoding/json"
	"net/http"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/enrolment"
	"stepwell/domain/grading"
	"stepwell/worker/agent"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

var orders = map[wire.Op]Handler{
	wire.Enrol:          enrol,
	wire.Revoke:         revoke,
	wire.Wake:           wake,
	wire.Regrade:        regrade,
	wire.Rebuild:        rebuild,
	wire.Forget:         forget,
	wire.Remove:         removeFromCourse,
	wire.Erased:         erasedSince,
	wire.Ping:           ping,
	wire.CheckEnrolled:  checkEnrolled,
	wire.EndPreview:     Erase,
	wire.Watch:          watch,
	wire.Summarise:      summarise,
	wire.RevokeInCourse: revokeInCourse,
	wire.OpenCourses:    openCourses,
	wire.StartsAt:       startsAt,
	wire.SetAlarm:       setAlarm,
}

// done is the reply to an order that has nothing to report.
var done = wire.Reply{Status: http.StatusOK, Body: "{}"}

func enrol(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	var entry enrolment.Enrolment
	if err := json.Unmarshal([]byte(call.Body), &entry); err != nil {
		return wire.Reply{}, err
	}
	if call.RestoredAt > 0 {
		err := agent.School{Agent: a}.BarEarlierTokens(call.RestoredAt)
		if err != nil {
			return wire.Reply{}, err
		}
	}
	var reply wire.Reply
	err := a.Enrol(ctx, call.Course, entry, func(l agent.Learner, created bool) error {
		standing := sourceOf(l, view.ForLearner).Standing()
		standing.DueBeforeStart = l.State.Deadlines(l.Shelf.Newest).Before(l.State.EnrolledAt)
		reply = wire.OK(standing)
		if created {
			reply.Status = http.StatusCreated
		}
		return nil
	})
	return reply, err
}

func revoke(_ context.Context, a *agent.Agent, _ wire.Call) (wire.Reply, error) {
	now := a.Now()
	if err := a.Store.Tokens().Revoke(now); err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(map[string]any{"revokedAt": now}), nil
}

func wake(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	return done, a.Wake(ctx, call.Course)
}

func regrade(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	var order wire.RegradeOrder
	if err := json.Unmarshal([]byte(call.Body), &order); err != nil {
		return wire.Reply{}, err
	}
	what := grading.Regrade{QuestionID: order.QuestionID, Credit: order.Credit}
	regraded, err := a.Regrade(ctx, call.Course, order.Version, what, order.DryRun)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(regraded), nil
}

func rebuild(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	var seat cohort.Seat
	if err := json.Unmarshal([]byte(call.Body), &seat); err != nil {
		return wire.Reply{}, err
	}
	return done, a.Rebuild(ctx, seat)
}

func forget(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	var seat cohort.Seat
	if err := json.Unmarshal([]byte(call.Body), &seat); err != nil {
		return wire.Reply{}, err
	}
	return done, agent.Eraser{Agent: a}.Forget(ctx, seat, call.ID)
}

func erasedSince(_ context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	var since calendar.Time
	if err := json.Unmarshal([]byte(call.Body), &since); err != nil {
		return wire.Reply{}, err
	}
	erased, err := agent.Eraser{Agent: a}.ErasedSince(call.Course, since)
	return wire.OK(erased), err
}

func ping(context.Context, *agent.Agent, wire.Call) (wire.Reply, error) { return done, nil }
