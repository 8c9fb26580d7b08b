package verify

import (
	"context"

	"stepwell/worker/effect"
)

// A whole class may hand in at a deadline, and their work shares an isolate's memory. So tries that
// hold much take turns. The others, which are nearly all, never wait.

const (
	// freeBytesMax is how much of a learner's work a try may hold before it needs a turn.
	freeBytesMax = 256 << 10
	turnsMax     = 2
)

var errBusy = &effect.PassingError{Reason: "too much large work was handed in at once", Busy: true}

// hold counts bytes that the try keeps, and takes a turn once they are many.
func (r *run) hold(bytes int) error {
	r.heldBytes += bytes
	if r.heldBytes < freeBytesMax || r.endTurn != nil {
		return nil
	}
	now := r.Now()
	if r.turns.Held(now) >= turnsMax {
		return errBusy
	}
	r.endTurn = r.turns.Take(1, now.Add(Longest))
	return nil
}

// end gives the try's turn back, if it took one.
func (r *run) end() {
	if r.endTurn != nil {
		r.endTurn()
	}
}

// fetch makes a request with the room that the try has left. If that is too little, it takes a turn and asks again.
func (r *run) fetch(ctx context.Context, request effect.Request) (effect.Response, error) {
	if r.endTurn == nil {
		request.BytesMax = freeBytesMax - r.heldBytes
		response, err := r.Fetch(ctx, request)
		if err != nil {
			return response, err
		}
		if !response.TooLarge {
			return response, r.hold(len(response.Body))
		}
		if err := r.hold(freeBytesMax); err != nil {
			return effect.Response{}, err
		}
	}
	request.BytesMax = pageBytesMax
	return r.Fetch(ctx, request)
}
