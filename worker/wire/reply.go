package wire

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"

	"stepwell/domain/encode"
	"stepwell/domain/fault"
)

// Reply is an HTTP response, made at the edge or in a learner's object.
type Reply struct {
	Status int    `json:"status"`
	Body   string `json:"-"`
	// MediaType is JSON if it is empty.
	MediaType string `json:"mediaType,omitempty"`

	// Code is set if the reply is a problem.
	Code string `json:"code,omitempty"`
	// RetryAfter is in seconds.
	RetryAfter int `json:"retryAfter,omitempty"`

	// FileName is the name under which a browser saves the body.
	FileName string `json:"fileName,omitempty"`
	// Rest is set if Body is one part of a long file. It is the cursor of the next part.
	Rest *string `json:"rest,omitempty"`

	// Location is where a reply with a 3xx status sends the browser.
	Location string         `json:"location,omitempty"`
	Cookies  []*http.Cookie `json:"cookies,omitempty"`
}

// JSON returns a reply that holds a value.
func JSON(status int, value any) Reply {
	return Reply{Status: status, Body: string(encode.JSON(value))}
}

// OK returns a 200 that holds a value.
func OK(value any) Reply { return JSON(http.StatusOK, value) }

// Encode returns the reply as a Client reads it.
func (r Reply) Encode() string { return frame(r, r.Body) }

var statuses = map[fault.Kind]int{
	fault.Unreadable:      http.StatusBadRequest,
	fault.Unauthenticated: http.StatusUnauthorized,
	fault.Forbidden:       http.StatusForbidden,
	fault.NotFound:        http.StatusNotFound,
	fault.WrongMethod:     http.StatusMethodNotAllowed,
	fault.Conflict:        http.StatusConflict,
	fault.TooLarge:        http.StatusRequestEntityTooLarge,
	fault.Invalid:         http.StatusUnprocessableEntity,
	fault.TooFast:         http.StatusTooManyRequests,
	fault.Unavailable:     http.StatusServiceUnavailable,
}

// problem is an error as RFC 9457 has it.
type problem struct {
	Type   string          `json:"type"`
	Title  string          `json:"title"`
	Status int             `json:"status"`
	Code   string          `json:"code"`
	Detail string          `json:"detail"`
	Errors []fault.Problem `json:"errors,omitempty"`
}

var ownFault = fault.Error{Code: "internal", Detail: "something went wrong on our side; it is safe to send the request again"}

// Problem puts an error into words for the caller. A cause of our own goes only to the log.
func Problem(err error) Reply {
	refusal := &ownFault
	status := http.StatusInternalServerError
	if known := fault.As(err); known != nil {
		refusal = known
		status = statuses[known.Kind]
	}
	if status >= http.StatusInternalServerError {
		slog.Error("request failed", "error", err)
	}
	reply := JSON(status, problem{
		Type:   "about:blank",
		Title:  http.StatusText(status),
		Status: status,
		Code:   refusal.Code,
		Detail: refusal.Detail,
		Errors: refusal.Problems,
	})
	reply.Code = refusal.Code
	reply.RetryAfter = refusal.RetryAfter
	return reply
}

// refusal turns a problem back into the error that it was made from.
func (r Reply) refusal() error {
	var p problem
	if err := json.Unmarshal([]byte(r.Body), &p); err != nil {
		return err
	}
	for kind, status := range statuses {
		if status == r.Status {
			return &fault.Error{Kind: kind, Code: p.Code, Detail: p.Detail, Problems: p.Errors, RetryAfter: r.RetryAfter}
		}
	}
	return fmt.Errorf("the learner's object answered %d %s", r.Status, r.Code)
}
