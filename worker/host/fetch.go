//go:build js && wasm

package host

import (
	"bytes"
	"context"
	"errors"
	"strconv"
	"strings"

	"stepwell/domain/encode"
	"stepwell/worker/effect"
)

// fetchBy returns the effect.Fetch that a function of the shim gives. fetchWhole in shim/host.ts is its other side.
func fetchBy(function string) effect.Fetch {
	return func(_ context.Context, r effect.Request) (effect.Response, error) { return fetch(function, r) }
}

func fetch(function string, r effect.Request) (effect.Response, error) {
	// A request with no body must cross as null, since the runtime refuses even an empty one on a GET.
	var body any
	if r.Body != nil {
		body = r.Body
	}
	result, err := isolate.await(function, string(encode.JSON(r)), body, int64(r.Timeout), r.BytesMax)
	if err != nil {
		// The runtime's message may hold the URL, and so a learner's name or a key.
		return effect.Response{}, errors.New("the connection failed")
	}
	if len(result) == 0 {
		return effect.Response{}, effect.ErrTimeout
	}
	head, content, hasBody := bytes.Cut(result, []byte("\n\n"))
	statusLine, headerLines, _ := strings.Cut(string(head), "\n")
	status, err := strconv.Atoi(statusLine)
	return effect.Response{Status: status, Header: readHeader(headerLines), Body: content, TooLarge: !hasBody}, err
}
