// Package effect is what the agent and the runners of its slow work have in common.
package effect

import (
	"context"
	"errors"
	"net/http"
	"strconv"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/record"
)

// Try is one run of an effect.
type Try struct {
	record.Effect
	Member cohort.Member
	// Last is set when patience has run out, so that a runner can settle for what it has.
	Last bool
}

// Outcome is what a try brought.
type Outcome struct {
	record.Result
	// Files are stored in the learner's object, by name, in the same transaction as the result.
	Files map[string]string
	// Quiet says that the effect is done, and that the rules need not hear of it.
	Quiet bool
}

// PassingError is a fault that may be gone by the next try.
type PassingError struct {
	Reason string            // safe to show a mentor
	After  calendar.Duration // the least wait that the other side asked for
}

func (e *PassingError) Error() string { return e.Reason }

// UnusableError says why something cannot be done, when trying again would not help. It is safe to show a mentor.
type UnusableError string

func (e UnusableError) Error() string { return string(e) }

// Failed is the outcome of an effect that another try would not help.
func Failed(reason string) Outcome {
	return Outcome{Result: record.Result{Failure: &record.Failure{Reason: reason}}}
}

// SnapshotName names the file that holds a deliverable as it was judged.
func SnapshotName(evaluationID, deliverable string) string { return evaluationID + "/" + deliverable }

// Request is an HTTP request with its limits. Redirects are never followed.
type Request struct {
	Method   string            `json:"method"`
	URL      string            `json:"url"`
	Header   map[string]string `json:"headers,omitempty"`
	Body     []byte            `json:"-"`
	Timeout  calendar.Duration `json:"-"`
	BytesMax int               `json:"-"`
}

// Response is a whole HTTP response.
type Response struct {
	Status int
	Header http.Header
	Body   []byte
	// TooLarge says that the body passed BytesMax, and was dropped.
	TooLarge bool
}

// ErrTimeout is the error of a Fetch that ran out of time.
var ErrTimeout = errors.New("timed out")

// Fetch makes a request. Its error, which names no URL, means that no whole answer came in time.
type Fetch func(ctx context.Context, r Request) (Response, error)

// OK reports whether the status is 2xx.
func (r Response) OK() bool { return r.Status/100 == 2 }

// Passing reports whether the status says "not now" rather than "no".
func (r Response) Passing() bool {
	return r.Status == http.StatusRequestTimeout || r.Status == http.StatusTooManyRequests || r.Status >= http.StatusInternalServerError
}

// RetryAfter returns the wait that the response asks for, at most a day.
func (r Response) RetryAfter(now calendar.Time) calendar.Duration {
	var wait float64
	if ms, err := strconv.ParseFloat(r.Header.Get("Retry-After-Ms"), 64); err == nil {
		wait = ms
	} else if seconds, err := strconv.ParseFloat(r.Header.Get("Retry-After"), 64); err == nil {
		wait = seconds * float64(calendar.Second)
	} else if date, err := http.ParseTime(r.Header.Get("Retry-After")); err == nil {
		wait = float64(calendar.At(date).Since(now))
	}
	if wait > 0 { // NaN is not
		return calendar.Duration(min(wait, float64(calendar.Day)))
	}
	return 0
}
