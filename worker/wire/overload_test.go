package wire_test

import (
	"context"
	"fmt"
	"net/http"
	"testing"

	"stepwell/worker/wire"
)

type overloaded struct{}

func (overloaded) Start(context.Context, string, string) func() (string, error) {
	return func() (string, error) { return "", fmt.Errorf("%w: queued too long", wire.ErrOverloaded) }
}

func TestAnOverloadedObjectAsksForALongWait(t *testing.T) {
	t.Parallel()
	_, err := wire.Client{Transport: overloaded{}}.Call(t.Context(), "ann", wire.Call{Op: wire.Ping})
	if reply := wire.Problem(err); reply.Status != http.StatusServiceUnavailable || reply.RetryAfter != 60 {
		t.Errorf("the reply is %+v", reply)
	}
}
