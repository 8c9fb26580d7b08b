package llm

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/wording"
	"stepwell/worker/effect"
)

// lastingWait is the pause after a fault that only the operator can mend.
const lastingWait = 15 * calendar.Minute

// lastingError is an outage that will not pass by itself soon.
type lastingError struct{ *effect.PassingError }

func (e lastingError) Unwrap() error { return e.PassingError }

// providerError is a call that the provider turned away.
type providerError struct {
	outage error
	status int
	// said is the provider's own reason. It may quote the prompt, so it is no part of the message, which is logged.
	said string
}

func (e providerError) Error() string { return e.outage.Error() }
func (e providerError) Unwrap() error { return e.outage }

// blamesRequest reports whether the provider found fault with what it was sent.
func (e providerError) blamesRequest() bool {
	return e.status == http.StatusBadRequest ||
		e.status == http.StatusRequestEntityTooLarge ||
		e.status == http.StatusUnprocessableEntity
}

// failureIn returns the error that a response tells of, by its status or in its body, or nil.
func (c *Client) failureIn(p provider, response effect.Response, body gjson.Result) error {
	if response.OK() {
		// A gateway sends its 200 once the model has started, so only the body can tell of a later failure.
		report, failed := errorReportIn(body)
		if !failed {
			return nil
		}
		body = report
		response.Status = statusIn(report)
	}
	return providerError{
		outage: outageOf(p, response, body, c.Now()),
		status: response.Status,
		said:   quoteReason(cmp.Or(reasonIn(body), plainText(response)), c.Settings.APIKey),
	}
}

// errorReportIn returns the part of a body that has an error, which is all of it or its first choice.
func errorReportIn(body gjson.Result) (report gjson.Result, failed bool) {
	choice := body.Get("choices.0")
	switch {
	case hasError(body):
		return body, true
	case hasError(choice), choice.Get("finish_reason").Str == "error":
		return choice, true
	default:
		return gjson.Result{}, false
	}
}

// hasError passes over the null or empty error that some servers send with every reply.
func hasError(report gjson.Result) bool {
	given := report.Get("error")
	return given.Str != "" || len(given.Map()) > 0 || report.Get("success").Type == gjson.False
}

// statusIn returns the HTTP status that a report gives as its code. With none, the fault is taken to be one that may pass.
func statusIn(report gjson.Result) int {
	code := int(report.Get("error.code").Int())
	if code/100 == 4 || code/100 == 5 {
		return code
	}
	return http.StatusBadGateway
}

// outageOf tells a fault that may pass in a moment from one that the operator has to mend.
func outageOf(p provider, response effect.Response, body gjson.Result, now calendar.Time) error {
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

// reasonPaths are the places where servers put the words of an error.
var reasonPaths = []string{"error.message", "error", "errors.0.message", "0.error.message", "message", "detail", "detail.0.msg"}

func reasonIn(body gjson.Result) string {
	for _, path := range reasonPaths {
		if reason := body.Get(path).Str; reason != "" {
			return reason
		}
	}
	return ""
}

// plainText returns a body that is neither JSON nor a page.
func plainText(response effect.Response) string {
	text := strings.TrimSpace(string(response.Body))
	if strings.IndexAny(text, "{[<") == 0 {
		return ""
	}
	return text
}

// quoteReason returns a short line without the key. The key is taken out first, so that no cut can leave a part of it.
func quoteReason(reason, key string) string {
	const runesMax = 300
	if key != "" {
		reason = strings.ReplaceAll(reason, key, "[LLM_API_KEY]")
	}
	return wording.Shorten(strings.Join(strings.Fields(reason), " "), runesMax)
}
