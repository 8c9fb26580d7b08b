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

// ErrUnavailable is matched by every error that may pass: silence, a rate limit, or a fault of the service's own.
var ErrUnavailable = errors.New("no answer")

// RefusalError is a refusal by the service, or by whatever stands in front of it, which gives no Code.
type RefusalError struct {
	Status int             `json:"status"`
	Code   string          `json:"code"`
	Detail string          `json:"detail"`
	Errors []fault.Problem `json:"errors"`

	retryAfterSeconds int
}

func (p *RefusalError) Error() string {
	if p.Code == "" {
		return p.Detail
	}
	return fmt.Sprintf("%s (%s)", p.Detail, p.Code)
}

// Unwrap says whether the problem may pass, and when.
func (p *RefusalError) Unwrap() []error {
	switch {
	case p.Code == "misconfigured", p.Status < http.StatusInternalServerError && p.Status != http.StatusTooManyRequests:
		return nil
	case p.retryAfterSeconds > 0:
		return []error{ErrUnavailable, backoff.RetryAfter(p.retryAfterSeconds)}
	default:
		return []error{ErrUnavailable}
	}
}

// Code returns the code of the problem in err's chain, or "".
func Code(err error) string {
	if problem, ok := errors.AsType[*RefusalError](err); ok {
		return problem.Code
	}
	return ""
}

func (c *Client) problemOf(r reply) *RefusalError {
	p := new(RefusalError)
	if json.Unmarshal(r.body, p) != nil || p.Code == "" {
		p = &RefusalError{Detail: fmt.Sprintf("%s answered HTTP %d, and not as Stepwell does", c.origin, r.status)}
	}
	if target := r.header.Get("Location"); target != "" {
		p.Detail += fmt.Sprintf("; it redirects to %.200q", target)
	}
	p.Status = r.status
	p.retryAfterSeconds, _ = strconv.Atoi(r.header.Get("Retry-After")) // without one, the usual pause will do
	return p
}
