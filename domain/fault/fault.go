// Package fault describes a refusal: a code for programs and a sentence for people.
package fault

import (
	"errors"
	"fmt"
)

// Kind says whose move it is. The API maps each kind to one HTTP status.
type Kind int

// The kinds of refusal.
const (
	Unreadable Kind = iota + 1
	Unauthenticated
	Forbidden
	NotFound
	WrongMethod
	Conflict
	TooLarge
	Invalid
	TooFast
	Unavailable
)

// Error is a refusal that may be shown to the caller. Any other error is our own fault.
type Error struct {
	Kind       Kind      `json:"kind"`
	Code       string    `json:"code"`
	Detail     string    `json:"detail"`
	Problems   []Problem `json:"problems,omitempty"`
	RetryAfter int       `json:"retryAfter,omitempty"` // seconds
}

func (e *Error) Error() string { return e.Code + ": " + e.Detail }

// New returns a refusal with a stable code.
func New(kind Kind, code, format string, args ...any) *Error {
	return &Error{Kind: kind, Code: code, Detail: fmt.Sprintf(format, args...)}
}

// As returns the refusal in err's chain, or nil.
func As(err error) *Error {
	refusal, _ := errors.AsType[*Error](err)
	return refusal
}

// Quote shows a caller's value in a message, cut short if it is long.
func Quote(value string) string {
	const runesMax = 60
	if short := fmt.Sprintf("%.*s", runesMax, value); short != value {
		value = short + "…"
	}
	return fmt.Sprintf("%q", value)
}
