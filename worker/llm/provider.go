package llm

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/document"
	"stepwell/worker/effect"
	"stepwell/worker/settings"
)

const (
	replyBytesMax = 1 << 20
	// lastingWait is the pause after a fault that only the operator can mend.
	lastingWait = 15 * calendar.Minute
)

// provider translates to and from one wire format.
type provider interface {
	request(s settings.LLM, talk conversation) effect.Request
	readCompletion(body gjson.Result) completion
	// readError looks in an error's body for a spent quota, and for a wait that the headers do not give.
	readError(body gjson.Result, now calendar.Time) (quotaSpent bool, wait calendar.Duration)
}

var providers = map[string]provider{"gemini": gemini{}, "openai": openAI{}}

// conversation is what the model is sent, in a form that is the same for every provider.
type conversation struct {
	prompt prompt
	// turns alternate between the user and the model, and the user has the first.
	turns  []string
	schema schema
	// needsMoreRoom is set once a reply has been cut off.
	needsMoreRoom bool
}

// completion is a provider's answer.
type completion struct {
	// text is empty unless the reply is known to be whole.
	text   string
	ending ending
	usage  cohort.Usage
}

// ending says why the model stopped writing.
type ending int

const (
	complete ending = iota
	cutOff
	refused
)

// lastingError is an outage that will not pass by itself soon.
type lastingError struct{ *effect.PassingError }

func (e lastingError) Unwrap() error { return e.PassingError }

// call makes one request to the provider. The completion holds what it cost, also when there is an error.
func (c *Client) call(ctx context.Context, talk conversation, timeout calendar.Duration) (completion, error) {
	p := providers[c.Settings.Provider]
	request := p.request(c.Settings, talk)
	request.Method = http.MethodPost
	request.Header["Content-Type"] = "application/json"
	request.Timeout = timeout
	request.BytesMax = replyBytesMax

	// A call that the provider did not serve is given back to the budgets.
	refund := completion{usage: cohort.Usage{Calls: -1}}
	response, err := c.Fetch(ctx, request)
	if errors.Is(err, effect.ErrTimeout) {
		// There is no refund, since the provider may bill the call all the same.
		return completion{}, &effect.PassingError{Reason: "the LLM did not answer in time"}
	}
	if err != nil {
		return refund, &effect.PassingError{Reason: "the LLM could not be reached"}
	}
	// A body that is not JSON reads as one with nothing in it.
	body, _ := document.ParseJSON(response.Body)
	if !response.OK() {
		return refund, errorOf(p, response, body.Root(), c.Now())
	}
	return p.readCompletion(body.Root()), nil
}

// errorOf tells a fault that may pass in a moment from one that the operator has to mend.
func errorOf(p provider, response effect.Response, body gjson.Result, now calendar.Time) error {
	quotaSpent, wait := p.readError(body, now)
	wait = max(wait, response.RetryAfter(now))
	reason := fmt.Sprintf("the LLM answered HTTP %d", response.Status)
	switch {
	case quotaSpent:
		reason = "the LLM's quota is spent"
	case response.Passing() || response.Status == http.StatusConflict:
		return &effect.PassingError{Reason: reason, After: wait}
	default:
		reason += "; its key, model or settings may be wrong"
	}
	return lastingError{&effect.PassingError{Reason: reason, After: max(wait, lastingWait)}}
}

// tokenCount reads a count of tokens, and bounds it since a broken server could send any number.
func tokenCount(count gjson.Result) int {
	const countMax = 10_000_000
	return int(min(max(count.Num, 0), countMax))
}
