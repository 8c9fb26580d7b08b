package lti

import (
	"context"
	"fmt"
	"net/url"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/wording"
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

// parseAddress returns nil unless a text is a web address whose host is plain enough to stand in a header.
func parseAddress(text string) *url.URL {
	const hostCharacters = "abcdefghijklmnopqrstuvwxyz0123456789-._:[]"
	address, err := url.Parse(text)
	if err != nil || len(text) > addressBytesMax || address.User != nil || address.Scheme != "https" && address.Scheme != "http" {
		return nil
	}
	address.Host = strings.ToLower(address.Host)
	if address.Hostname() == "" || strings.Trim(address.Host, hostCharacters) != "" {
		return nil
	}
	return address
}

// originOf returns the scheme and the host of a web address as a browser writes them, or "" for any other text.
func originOf(text string) string {
	address := parseAddress(text)
	if address == nil {
		return ""
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[address.Scheme]
	return address.Scheme + "://" + strings.TrimSuffix(address.Host, usualPort)
}

// callError says why a platform did not do what was asked. It is safe to show staff.
type callError struct {
	// service is what was called, such as "the token service".
	service string
	// response has no status if none came.
	response effect.Response
	// problem is set unless the response says it all.
	problem string
}

func (e *callError) Error() string {
	const quotedRunesMax = 300
	if e.problem != "" {
		return e.service + " " + e.problem
	}
	reason := fmt.Sprintf("%s answered HTTP %d", e.service, e.response.Status)
	body := string(e.response.Body[:min(len(e.response.Body), 4*quotedRunesMax)])
	// An error page would tell nothing in its first lines.
	if words := oneLine(body); words != "" && !strings.HasPrefix(words, "<") {
		reason += ": " + wording.Shorten(words, quotedRunesMax)
	}
	return reason
}

const noAnswer = "did not answer"

// isOutage reports whether the platform said "not now", or said nothing.
func (e *callError) isOutage() bool { return e.problem == noAnswer || e.response.Passing() }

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
