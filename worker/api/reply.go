package api

import (
	"log/slog"
	"net/http"

	"stepwell/domain/encode"
	"stepwell/domain/fault"
)

// Reply is an HTTP response, made at the edge or in a learner's object.
type Reply struct {
	Status     int    `json:"status"`
	Code       string `json:"code,omitempty"` // of a problem
	RetryAfter int    `json:"retryAfter,omitempty"`
	Body       string `json:"-"`

	MediaType string `json:"-"` // JSON if empty
	FileName  string `json:"-"` // to save it under
	// Rest is set if Body is one part of a long file. It is the cursor of the next part.
	Rest *string `json:"rest,omitempty"`
}

func replyWith(status int, value any) Reply {
	return Reply{Status: status, Body: string(encode.JSON(value))}
}

func ok(value any) (Reply, error) { return replyWith(http.StatusOK, value), nil }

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

// problemReply words an error. A cause of our own goes only to the log.
func problemReply(err error) Reply {
	refusal, status := fault.As(err), http.StatusInternalServerError
	if refusal == nil {
		refusal = &fault.Error{Code: "internal", Detail: "something went wrong on our side; it is safe to send the request again"}
	} else {
		status = statuses[refusal.Kind]
	}
	if status >= http.StatusInternalServerError {
		slog.Error("request failed", "error", err)
	}
	reply := replyWith(status, problem{"about:blank", http.StatusText(status), status, refusal.Code, refusal.Detail, refusal.Problems})
	reply.Code, reply.RetryAfter = refusal.Code, refusal.RetryAfter
	return reply
}

// orNull returns nil for the zero value, which JSON shows as null.
func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// orEmpty makes JSON show a nil list as [].
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
