package fault

import (
	"errors"
	"fmt"
)

// Code says what is wrong with a field, so that a page can put it into its reader's language.
type Code string

// The codes of a field that is refused.
const (
	Required     Code = "required"     // It is missing or empty.
	UnknownKey   Code = "unknown_key"  // No such key belongs here.
	WrongType    Code = "wrong_type"   // It is a list where text belongs, or the like.
	Malformed    Code = "malformed"    // It is not spelt as a date, a language or an id must be.
	NotANumber   Code = "not_a_number" // A typed answer cannot be read as a number.
	Inexact      Code = "inexact"      // A typed number is rounded where the exact value is needed.
	WrongUnit    Code = "wrong_unit"   // A typed amount has a unit that is unknown, or cannot stand for the question's.
	NotALink     Code = "not_a_link"   // It cannot be read as a public web address.
	TooLong      Code = "too_long"
	TooMany      Code = "too_many"
	OutOfRange   Code = "out_of_range"
	UnknownID    Code = "unknown_id" // It names something that does not exist.
	Duplicate    Code = "duplicate"
	Misplaced    Code = "misplaced"    // The key is known, but means nothing where it stands.
	Inconsistent Code = "inconsistent" // It cannot hold together with another field.
)

// NotAnExpression is the code of a typed answer that cannot be read as mathematics.
// Its message is in the learner's language, and names what was not understood.
const NotAnExpression Code = "not_an_expression"

// The codes of a warning about a course.
const (
	OutOfReach Code = "out_of_reach"
	NoRemedy   Code = "no_remedy"
	Guessable  Code = "guessable"
)

// Problem is one thing wrong with one field. Line and Column count from 1, where they are known.
type Problem struct {
	Path    string `json:"path"`
	Code    Code   `json:"code"`
	Message string `json:"message"`
	// Limit is how many characters a text that is TooLong may have.
	Limit  int    `json:"limit,omitempty"`
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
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
func (ps *Problems) Add(path string, code Code, format string, args ...any) {
	ps.Append(Problem{Path: path, Code: code, Message: fmt.Sprintf(format, args...)})
}

// AddError notes that the value at path was refused with err. It keeps the code of an error that
// was made by Value or Longer, and calls any other Malformed.
func (ps *Problems) AddError(path string, err error) {
	if member, ok := errors.AsType[*MemberError](err); ok {
		ps.AddError(path+"."+member.Key, member.Err)
		return
	}
	problem := Problem{Path: path, Code: Malformed, Message: err.Error()}
	if refused, ok := errors.AsType[*valueError](err); ok {
		problem.Code = refused.code
		problem.Limit = refused.limit
	}
	ps.Append(problem)
}

// Append notes a problem, unless the report is full.
func (ps *Problems) Append(problem Problem) {
	switch {
	case len(*ps) < ProblemsMax:
		*ps = append(*ps, problem)
	case len(*ps) == ProblemsMax:
		*ps = append(*ps, Problem{Code: TooMany, Message: fmt.Sprintf("only the first %d problems are listed", ProblemsMax)})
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
func Field(path string, code Code, format string, args ...any) error {
	var problems Problems
	problems.Add(path, code, format, args...)
	return problems.Err()
}

// FieldError refuses an input because the value at path was refused with err.
func FieldError(path string, err error) error {
	var problems Problems
	problems.AddError(path, err)
	return problems.Err()
}

// Value refuses a value whose path only the caller knows. The caller passes it on to AddError.
func Value(code Code, format string, args ...any) error {
	return &valueError{code: code, message: fmt.Sprintf(format, args...)}
}

// Longer refuses a text, as Value does, for having more characters than runesMax.
func Longer(runesMax int) error {
	return &valueError{code: TooLong, limit: runesMax, message: fmt.Sprintf("may have at most %d characters", runesMax)}
}

type valueError struct {
	code    Code
	limit   int
	message string
}

func (e *valueError) Error() string { return e.message }
