package api

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/worker/auth"
)

// call is a request on its way from the edge to a learner's object. During a deploy the two may run
// different releases, so its fields and Reply's keep their names and meanings.
type call struct {
	Op      string      `json:"op"`
	Course  string      `json:"course,omitempty"`
	Learner string      `json:"learner,omitempty"` // on a route that names no course
	Caller  auth.Caller `json:"caller,omitzero"`
	ID      string      `json:"id,omitempty"`   // of a task or an evaluation
	Part    string      `json:"part,omitempty"` // of what ID names
	Query   string      `json:"query,omitempty"`
	Body    string      `json:"-"`
}

// Operations that no learner's route maps to.
const (
	opEnrol  = "enrol"
	opRevoke = "revoke"
	opWake   = "wake"

	opRegrade = "regrade"
	opRebuild = "rebuild"
	opForget  = "forget"
	opPing    = "ping"
)

// frame puts a body after a line of JSON, so that it crosses with no escaping.
func frame(head any, body string) string { return string(encode.JSON(head)) + "\n" + body }

func unframe(message string, head any) (body string, err error) {
	line, body, _ := strings.Cut(message, "\n")
	return body, json.Unmarshal([]byte(line), head)
}

func (e *Edge) call(ctx context.Context, learner string, c call) (Reply, error) {
	return readAnswer(e.Objects.Call(ctx, learner, frame(c, c.Body)))
}

func readAnswer(answer string, err error) (reply Reply, _ error) {
	if err != nil {
		const detail = "the learner's agent did not answer; send the request again, with the same id"
		refusal := fault.New(fault.Unavailable, "agent_unavailable", detail)
		refusal.RetryAfter = 1
		return Reply{}, fmt.Errorf("%w: %w", refusal, err)
	}
	reply.Body, err = unframe(answer, &reply)
	return reply, err
}

// Fanout is Objects that can be called side by side, which Go cannot do by itself here.
type Fanout interface {
	// CallEach gives each learner the message in the same place, and returns each one's answer or error.
	CallEach(ctx context.Context, learners, messages []string) ([]string, []error)
}

// callEach returns a reply for each message, which is a problem if no answer came.
func (e *Edge) callEach(ctx context.Context, learners, messages []string) []Reply {
	answers, errs := make([]string, len(learners)), make([]error, len(learners))
	if objects, ok := e.Objects.(Fanout); ok {
		answers, errs = objects.CallEach(ctx, learners, messages)
	} else {
		for i, learner := range learners {
			answers[i], errs[i] = e.Objects.Call(ctx, learner, messages[i])
		}
	}
	replies := make([]Reply, len(learners))
	for i := range replies {
		var err error
		if replies[i], err = readAnswer(answers[i], errs[i]); err != nil {
			replies[i] = problemReply(err)
		}
	}
	return replies
}

func (e *Edge) forward(op string) func(request) (Reply, error) {
	return func(r request) (Reply, error) {
		body, err := document.Text(r.body) // only UTF-8 survives the crossing
		if err != nil {
			return Reply{}, err
		}
		c := call{
			Op:     op,
			Course: r.course(),
			Caller: r.caller,
			ID:     r.PathValue("id"),
			Part:   r.PathValue("part"),
			Query:  r.URL.RawQuery,
			Body:   body,
		}
		if c.Course == "" {
			c.Learner = r.PathValue("learner")
		}
		return e.call(r.Context(), r.PathValue("learner"), c)
	}
}
