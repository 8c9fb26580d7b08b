// Package algebra reads mathematics as people type it, plainly or in LaTeX, and marks it against a key.
//
// Meaning is compared by working both expressions out at fixed sample points. All arithmetic is that
// of math/big, so a mark is the same on every machine, and it is metered, so no answer can make it run
// long. Form is compared by counting the work that each expression leaves undone.
package algebra

import (
	"slices"
	"strings"
)

// Limits on what is read.
const (
	// RunesMax is the length of the longest expression.
	RunesMax = 1000
	// depthMax is how deeply brackets, powers and functions may nest.
	depthMax = 30
	// itemsMax is the length of the longest list, tuple or chain.
	itemsMax = 40
	// exponentDigitsMax bounds the exponent of a number such as 6e23.
	exponentDigitsMax = 3
)

// Expression is anything that can be read: a value, an equation or inequality, a tuple, or a list of those.
type Expression struct{ tree *node }

// Notation says how a writer's country writes numbers. The zero value is the English way.
type Notation struct {
	// DecimalComma is set where 2,5 is two and a half.
	DecimalComma bool
	// PointGroups is set where 1.000 is a thousand.
	PointGroups bool
}

// Read reads what a learner typed. Its error is an *UnreadableError.
func Read(text string, notation Notation) (Expression, error) {
	return read(text, style{Notation: notation})
}

// ReadKey reads what an author wrote, which has a decimal point in every language. Its error is an *UnreadableError.
func ReadKey(text string) (Expression, error) {
	// In LaTeX, nobody writes 0.002 as 2e-3, or ± as +-.
	isLaTeX := strings.ContainsAny(text, `\$`)
	return read(text, style{eulerFirst: isLaTeX, addsNegatives: isLaTeX})
}

// Variables returns the names of the variables, in order.
func (e Expression) Variables() []string { return e.tree.variables() }

// Reason says why a text cannot be read.
type Reason int

// The reasons for which a text cannot be read.
const (
	// Unknown is for a sign, a word or a command that means nothing here.
	Unknown Reason = iota + 1
	// Misplaced is for something that is known, but cannot stand where it does.
	Misplaced
	// Unfinished is for a text that ends where more must follow.
	Unfinished
	// Unclosed is for a bracket without its partner.
	Unclosed
	// Ambiguous is for a number straight after a letter or a number, as in x2.
	Ambiguous
	// TooLarge is for a text that is past one of the limits.
	TooLarge
)

// UnreadableError is the refusal of a text.
type UnreadableError struct {
	Reason Reason
	// Fragment is the part of the text that was not understood.
	Fragment string
}

func (u *UnreadableError) Error() string {
	quoted := `"` + u.Fragment + `"`
	switch u.Reason {
	case Unknown:
		return quoted + " is not understood"
	case Misplaced:
		return quoted + " cannot stand where it does"
	case Unfinished:
		return "something must follow " + quoted
	case Unclosed:
		return quoted + " has no partner"
	case Ambiguous:
		return quoted + " needs a sign such as ^ or * before its last number"
	case TooLarge:
	}
	return "it is too long or too deeply nested"
}

func isOneOf(text string, choices ...string) bool { return slices.Contains(choices, text) }
