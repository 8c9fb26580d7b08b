package lti

import (
	"context"
	"fmt"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
	"stepwell/worker/settings"
)

const (
	callTimeout     = 10 * calendar.Second
	replyBytesMax   = 2 << 20
	addressBytesMax = 2000
	// userAgent is demanded by Canvas.
	userAgent = "Stepwell"
)

type headers = map[string]string

// object is a JSON object that goes to a platform.
type object = map[string]any

// client calls platforms. Their addresses come from others, so it reaches no private one unless the operator allows that.
type client struct {
	fetch        effect.Fetch
	allowPrivate bool
}

// mayCall reports whether a text is an address that the client would call.
func (c client) mayCall(text string) bool {
	address := parseAddress(text)
	if address == nil {
		return false
	}
	_, isPublic := settings.PublicHost(address)
	return c.allowPrivate || isPublic && address.Scheme == "https"
}

// call returns a response whose status is 2xx, or else a *callError.
func (c client) call(ctx context.Context, service string, r effect.Request) (effect.Response, error) {
	if !c.mayCall(r.URL) {
		return effect.Response{}, &callError{service: service, problem: "has no public https address"}
	}
	r.Header["User-Agent"] = userAgent
	r.Timeout = callTimeout
	r.BytesMax = replyBytesMax
	response, err := c.fetch(ctx, r)
	switch {
	case err != nil:
		return response, &callError{service: service, problem: noAnswer}
	case !response.OK():
		return response, &callError{service: service, response: response}
	case response.TooLarge:
		return response, &callError{service: service, problem: fmt.Sprintf("answered with more than %d MB", replyBytesMax>>20)}
	default:
		return response, nil
	}
}

// callForJSON is call for a reply that must be a JSON object.
func (c client) callForJSON(ctx context.Context, service string, r effect.Request) (gjson.Result, error) {
	r.Header["Accept"] = "application/json"
	response, err := c.call(ctx, service, r)
	if err != nil {
		return gjson.Result{}, err
	}
	reply := gjson.ParseBytes(response.Body)
	if !reply.IsObject() {
		return reply, &callError{service: service, problem: "did not answer with JSON"}
	}
	return reply, nil
}
