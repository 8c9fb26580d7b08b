package effect

import (
	"context"
	"errors"
	"math"
	"net/http"
	"strconv"

	"stepwell/domain/calendar"
)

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
	millis := r.retryAfterMillis(now)
	if math.IsNaN(millis) || millis <= 0 {
		return 0
	}
	return calendar.Duration(min(millis, float64(calendar.Day)))
}

// retryAfterMillis reads OpenAI's header, or else either form of the standard one.
func (r Response) retryAfterMillis(now calendar.Time) float64 {
	if millis, err := strconv.ParseFloat(r.Header.Get("Retry-After-Ms"), 64); err == nil {
		return millis
	}
	if seconds, err := strconv.ParseFloat(r.Header.Get("Retry-After"), 64); err == nil {
		return seconds * float64(calendar.Second)
	}
	if date, err := http.ParseTime(r.Header.Get("Retry-After")); err == nil {
		return float64(calendar.At(date).Since(now))
	}
	return 0
}
