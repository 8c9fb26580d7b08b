package api

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"strconv"

	"stepwell/domain"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/store"
)

// EventBytesMax is a submission with room for its envelope.
const EventBytesMax = domain.SubmissionBytesMax + 4<<10

// Object answers the edge from inside one learner's Durable Object.
type Object struct {
	Agent *agent.Agent
	// Name tells this object's requests from others' in Limiter, which the isolate shares.
	Name    string
	Limiter *Limiter
}

type learnerRoute struct {
	bodyBytesMax int
	serve        func(Object, context.Context, call) (Reply, error)
}

// learnerRoutes is keyed by method and path, with L for the learner's own.
var learnerRoutes = map[string]learnerRoute{
	"GET L":                  {0, reading(viewLearner)},
	"GET L/course":           {0, reading(viewOwnCourse)},
	"GET L/tasks":            {0, reading(listTasks)},
	"GET L/tasks/{id}":       {0, reading(getTask)},
	"GET L/model":            {0, reading(viewModel)},
	"GET L/evidence":         {0, listing(store.Evidence, viewEvidence)},
	"GET L/evaluations":      {0, listing(store.Evaluations, viewStoredEvaluation)},
	"GET L/evaluations/{id}": {0, reading(getEvaluation)},
	"GET L/evaluations/{id}/snapshots/{part}": {0, reading(getSnapshot)},
	"GET L/messages":  {0, listing(store.Messages, asStored)},
	"GET L/decisions": {0, listing(store.Decisions, asStored)},
	"GET L/events":    {0, listing(store.Events, viewEvent)},
	"GET L/reviews":   {0, listing(store.Reviews, asStored)},
	"POST L/support":  {smallBodyBytesMax, Object.ask},
	"POST L/events":   {EventBytesMax, Object.sendEvent},
}

// personRoutes are about a learner in all their courses, with P for /v1/learners/{learner}.
var personRoutes = map[string]learnerRoute{
	opExport:       {0, Object.export},
	"DELETE P":     {0, Object.erase},
	"GET P/backup": {0, Object.backUp},
	"PUT P/backup": {store.BackupBytesMax, Object.restore},
}

const opExport = "GET P/export"

// Serve answers one message from the edge.
func (o Object) Serve(ctx context.Context, message string) string {
	reply, err := o.dispatch(ctx, message)
	if err != nil {
		reply = problemReply(err)
	}
	return frame(reply, reply.Body)
}

func (o Object) dispatch(ctx context.Context, message string) (reply Reply, err error) {
	var c call
	if c.Body, err = unframe(message, &c); err != nil {
		return Reply{}, err
	}
	now := o.Agent.Now()
	switch c.Op {
	case opEnrol:
		return o.enrol(ctx, c)
	case opWake:
		return Reply{Status: http.StatusOK}, o.Agent.Wake(ctx, c.Course)
	case opRegrade:
		return o.regrade(ctx, c)
	case opRebuild, opForget:
		return o.mendCopy(ctx, c)
	case opPing:
		return Reply{Status: http.StatusOK}, nil
	case opRevoke:
		if err := o.Agent.Store.RevokeTokens(now); err != nil {
			return Reply{}, err
		}
		return revoked(now)
	}
	route, known := learnerRoutes[c.Op]
	if !known {
		route, known = personRoutes[c.Op]
	}
	if !known {
		return Reply{}, fault.New(fault.Unavailable, "agent_unavailable", "the learner's agent runs an earlier release; try again shortly")
	}
	if c.Caller.Role == record.Learner {
		if err := c.Caller.CheckRevocation(o.Agent.Store.TokensRevokedAt); err != nil {
			return Reply{}, err
		}
	}
	// Each role has its own bucket, so that a learner's flood does not shut their mentor out.
	if err := o.Limiter.Take(o.Name+"\n"+string(c.Caller.Role), now); err != nil {
		return Reply{}, err
	}
	return route.serve(o, ctx, c)
}

func (c call) query() url.Values {
	values, _ := url.ParseQuery(c.Query) // as net/http, keep the pairs that parse
	return values
}

func (c call) fromStaff() bool { return c.Caller.Role != record.Learner }

func (o Object) enrol(ctx context.Context, c call) (reply Reply, err error) {
	var enrolment domain.Enrolment
	if err := json.Unmarshal([]byte(c.Body), &enrolment); err != nil {
		return Reply{}, err
	}
	err = o.Agent.Enrol(ctx, c.Course, enrolment, func(l agent.Learner, created bool) error {
		if reply = replyWith(http.StatusOK, standingOf(l)); created {
			reply.Status = http.StatusCreated
		}
		return nil
	})
	return reply, err
}

type eventReply struct {
	EventID       string          `json:"eventId"`
	ModelVersion  int             `json:"learnerModelVersion"`
	CurrentTaskID *string         `json:"currentTaskId"`
	Evaluation    *evaluationView `json:"evaluation,omitempty"`
	Hint          string          `json:"hint,omitempty"`
}

func wordEventReply(event *domain.Event, state *domain.State, out domain.Output) string {
	reply := eventReply{EventID: event.ID, ModelVersion: state.ModelVersion, CurrentTaskID: orNull(state.Progress.Current), Hint: out.Hint}
	if n := len(out.Evaluations); n > 0 { // the event's own is saved last
		reply.Evaluation = new(viewEvaluation(&out.Evaluations[n-1], false))
	}
	return string(encode.JSON(reply))
}

func (o Object) sendEvent(ctx context.Context, c call) (Reply, error) {
	event, err := domain.ParseEvent([]byte(c.Body), c.Caller.Actor)
	if err != nil {
		return Reply{}, err
	}
	stored, duplicate, err := o.Agent.Send(ctx, c.Course, *event, wordEventReply)
	if err != nil {
		return Reply{}, err
	}
	return Reply{Status: http.StatusOK, Body: `{"duplicate":` + strconv.FormatBool(duplicate) + "," + stored[1:]}, nil
}

func (o Object) ask(ctx context.Context, c call) (Reply, error) {
	question, err := domain.ParseQuestion([]byte(c.Body), c.Caller.Actor)
	if err != nil {
		return Reply{}, err
	}
	answer, err := o.Agent.Ask(ctx, c.Course, *question, wordEventReply)
	return Reply{Status: http.StatusOK, Body: answer}, err
}

// reading makes a route of a view.
func reading[V any](view func(agent.Learner, call) (V, error)) func(Object, context.Context, call) (Reply, error) {
	return func(o Object, ctx context.Context, c call) (reply Reply, err error) {
		err = o.Agent.View(ctx, c.Course, func(l agent.Learner) error {
			value, err := view(l, c)
			if err == nil {
				reply = replyWith(http.StatusOK, value)
			}
			return err
		})
		return reply, err
	}
}

// listing makes a route of a list in the learner's history.
func listing[V any](source store.List, view func(stored []byte, c call) (V, error)) func(Object, context.Context, call) (Reply, error) {
	return reading(func(l agent.Learner, c call) (list[V], error) {
		page := list[V]{Items: []V{}}
		var after [2]uint32
		limit, err := readPage(c.query(), &after)
		if err != nil {
			return page, err
		}
		items, more, err := l.Page(source, store.Cursor{Seq: int(after[0]), Index: int(after[1])}, limit)
		if err != nil {
			return page, err
		}
		for _, item := range items {
			value, err := view([]byte(item.JSON), c)
			if err != nil {
				return page, err
			}
			if page.Items = append(page.Items, value); more {
				page.Next = cursorOf([2]int{item.Seq, item.Index})
			}
		}
		return page, nil
	})
}
