package remote

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"github.com/cenkalti/backoff/v5"

	"stepwell/domain/fault"
)

// ErrUnavailable is matched by every error that may pass: no reply, a rate limit, or a fault of the service's own.
var ErrUnavailable = errors.New("no answer")

// RefusalError is a refusal by the service, or by whatever stands in front of it, which gives no Code.
type RefusalError struct {
	Status int             `json:"status"`
	Code   string          `json:"code"`
	Detail string          `json:"detail"`
	Errors []fault.Problem `json:"errors"`

	retryAfterSeconds int
}

func (e *RefusalError) Error() string {
	if e.Code == "" {
		return e.Detail
	}
	return fmt.Sprintf("%s (%s)", e.Detail, e.Code)
}

// Unwrap says whether the cause may pass, and when.
func (e *RefusalError) Unwrap() []error {
	mayPass := e.Status >= http.StatusInternalServerError || e.Status == http.StatusTooManyRequests
	switch {
	case !mayPass || e.Code == "misconfigured":
		return nil
	case e.retryAfterSeconds > 0:
		return []error{ErrUnavailable, backoff.RetryAfter(e.retryAfterSeconds)}
	default:
		return []error{ErrUnavailable}
	}
}

// Code returns the code of the refusal in err's chain, or "".
func Code(err error) string {
	if refusal, ok := errors.AsType[*RefusalError](err); ok {
		return refusal.Code
	}
	return ""
}

func (c *Client) refusalOf(r reply) *RefusalError {
	e := new(RefusalError)
	err := json.Unmarshal(r.body, e)
	if err != nil || e.Code == "" {
		e = &RefusalError{Detail: fmt.Sprintf("%s answered HTTP %d, and not as Stepwell does", c.origin, r.status)}
	}
	if target := r.header.Get("Location"); target != "" {
		e.Detail += fmt.Sprintf("; it redirects to %.200q", target)
	}
	e.Status = r.status
	e.retryAfterSeconds, _ = strconv.Atoi(r.header.Get("Retry-After")) // Without one, the usual pause will do.
	return e
}
