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

// Problem is one thing wrong with one field. Line and Column count from 1, where they are known.
type Problem struct {
	Path    string `json:"path"`
	Message string `json:"message"`
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
}

func (p Problem) String() string {
	if p.Path == "" {
		return p.Message
	}
	return p.Path + ": " + p.Message
}

// ProblemsMax bounds a report, so that a broken generator cannot make it larger than its file.
const ProblemsMax = 1000

// Problems collects everything that is wrong with one input.
type Problems []Problem

// Add notes a problem at path.
func (ps *Problems) Add(path, format string, args ...any) {
	switch {
	case len(*ps) < ProblemsMax:
		*ps = append(*ps, Problem{Path: path, Message: fmt.Sprintf(format, args...)})
	case len(*ps) == ProblemsMax:
		*ps = append(*ps, Problem{Message: fmt.Sprintf("only the first %d problems are listed", ProblemsMax)})
	}
}

// Err returns the problems as one refusal, or nil if there are none.
func (ps *Problems) Err() error {
	list := *ps
	if len(list) == 0 {
		return nil
	}
	detail := list[0].String()
	if len(list) > 1 {
		detail += fmt.Sprintf(" (and %d more)", len(list)-1)
	}
	return &Error{Kind: Invalid, Code: "invalid", Detail: detail, Problems: list}
}

// Field refuses an input for a single problem.
func Field(path, format string, args ...any) error {
	var problems Problems
	problems.Add(path, format, args...)
	return problems.Err()
}

// Quote shows a caller's value in a message, cut short if it is long.
func Quote(value string) string {
	const runesMax = 60
	if short := fmt.Sprintf("%.*s", runesMax, value); short != value {
		value = short + "…"
	}
	return fmt.Sprintf("%q", value)
}
