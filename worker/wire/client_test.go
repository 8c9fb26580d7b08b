package wire_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"stepwell/worker/wire"
)

// recorder notes what is sent and awaited. Every object but "down" echoes the body of its call.
type recorder struct{ log []string }

func (r *recorder) Start(_ context.Context, learner, message string) func() (string, error) {
	r.log = append(r.log, learner+" "+message)
	return func() (string, error) {
		r.log = append(r.log, "wait for "+learner)
		if learner == "down" {
			return "", errors.New("no answer")
		}
		call, err := wire.DecodeCall(message)
		return wire.Reply{Status: 200, Body: call.Body}.Encode(), err
	}
}

func TestCallsAreAllSentBeforeAnyIsAwaitedAndFailAlone(t *testing.T) {
	t.Parallel()
	transport := new(recorder)
	replies := wire.Client{Transport: transport}.CallEach(t.Context(), []wire.Addressed{
		{Learner: "down", Call: wire.Call{Op: wire.Ping}},
		{Learner: "ann", Call: wire.Call{Op: wire.Wake, Course: "c", RawQuery: "a=1", Body: "two\nlines"}},
	})
	// The messages are spelt out because an object of an earlier release must be able to read them.
	want := []string{
		"down {\"op\":\"ping\"}\n",
		"ann {\"op\":\"wake\",\"course\":\"c\",\"query\":\"a=1\"}\ntwo\nlines",
		"wait for down",
		"wait for ann",
	}
	if !slices.Equal(transport.log, want) {
		t.Errorf("got %q, want %q", transport.log, want)
	}
	if replies[0].Code != "agent_unavailable" || replies[1].Body != "two\nlines" {
		t.Errorf("the replies are %+v", replies)
	}
}
