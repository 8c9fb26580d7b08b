package wire

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"stepwell/domain/fault"
)

// ErrOverloaded is in the error of a Transport whose object has more calls waiting than it can take. A quick retry would add to them.
var ErrOverloaded = &fault.Error{
	Kind:       fault.Unavailable,
	Code:       "agent_unavailable",
	Detail:     "the learner's agent is overloaded; wait a minute, and then send the request again, with the same id",
	RetryAfter: 60,
}

// Transport carries messages to the learners' objects.
type Transport interface {
	// Start sends a message and returns at once, so that several can be on their way with no goroutine.
	Start(ctx context.Context, learner, message string) (wait func() (answer string, err error))
}

// Client calls the learners' objects.
type Client struct {
	Transport Transport
}

// Call returns an object's reply, which may be a problem. The error says that no reply came.
func (c Client) Call(ctx context.Context, learner string, call Call) (Reply, error) {
	return await(c.start(ctx, learner, call))
}

// Ask makes a call and decodes its reply into result. A reply that is a problem comes back as the error.
func (c Client) Ask(ctx context.Context, learner string, call Call, result any) error {
	reply, err := c.Call(ctx, learner, call)
	if err != nil {
		return err
	}
	if reply.Code != "" {
		return reply.refusal()
	}
	return json.Unmarshal([]byte(reply.Body), result)
}

// Addressed is a call with the learner whose object is to get it.
type Addressed struct {
	Learner string
	Call    Call
}

// CallEach makes calls side by side, and returns their replies in the same order.
// Where no reply came, it puts a problem that says so.
func (c Client) CallEach(ctx context.Context, calls []Addressed) []Reply {
	waits := make([]func() (string, error), len(calls))
	for i, addressed := range calls {
		waits[i] = c.start(ctx, addressed.Learner, addressed.Call)
	}
	replies := make([]Reply, len(calls))
	for i, wait := range waits {
		reply, err := await(wait)
		if err != nil {
			reply = Problem(err)
		}
		replies[i] = reply
	}
	return replies
}

func (c Client) start(ctx context.Context, learner string, call Call) (wait func() (string, error)) {
	return c.Transport.Start(ctx, learner, call.Encode())
}

func await(wait func() (string, error)) (Reply, error) {
	answer, err := wait()
	if errors.Is(err, ErrOverloaded) {
		return Reply{}, err
	}
	if err != nil {
		const detail = "the learner's agent did not answer; send the request again, with the same id"
		refusal := fault.New(fault.Unavailable, "agent_unavailable", detail)
		refusal.RetryAfter = 1
		return Reply{}, fmt.Errorf("%w: %w", refusal, err)
	}
	var reply Reply
	reply.Body, err = unframe(answer, &reply)
	return reply, err
}
