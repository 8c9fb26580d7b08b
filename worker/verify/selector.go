package verify

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/andybalholm/cascadia"

	"stepwell/domain/pattern"
)

// This file takes a CSS selector apart. Cascadia says what is valid, and reads each simple selector.

// selector is a list of alternatives, such as "ul > li, p".
type selector [][]step

// step is one compound selector of an alternative, such as "li.done", with the combinator before it.
type step struct {
	// combinator is ' ', '>', '+' or '~', and zero in the first step.
	combinator byte
	conditions []condition
}

// condition is a simple selector.
type condition struct {
	// name is that of a pseudo-class, and otherwise empty.
	name string
	// inner is the argument of :not, :has or :haschild. Any other condition is simple.
	inner  selector
	simple cascadia.Sel
}

const (
	cssSpace = `(?:\s|/\*(?s:.*?)\*/)*`
	cssName  = `(?:\\[[:xdigit:]]{1,6}(?:\r\n|\s)?|\\.|[\w-]|[^[:ascii:]])+`
)

var (
	spaceToken      = pattern.Lazy(`^` + cssSpace)
	combinatorToken = pattern.Lazy(`^[>+~]`)
	relationToken   = pattern.Lazy(`(?i)^:(?:not|has|haschild)\(`)
	// simpleToken is all of a simple selector, or its start up to an opening bracket.
	simpleToken = pattern.Lazy(`^(?:\*|\[|[#.:]?` + cssName + `\(?)`)
	pseudoClass = pattern.Lazy(`^:[\w-]+`)
)

func parseSelector(text string) (selector, error) {
	if _, err := cascadia.ParseGroup(text); err != nil {
		return nil, err
	}
	return (&selectorReader{rest: text}).alternatives()
}

// selectorReader reads a selector that is known to be valid.
type selectorReader struct{ rest string }

// take reads a token, or returns "" if another comes next.
func (r *selectorReader) take(token *regexp.Regexp) string {
	text := token.FindString(r.rest)
	r.rest = r.rest[len(text):]
	return text
}

func (r *selectorReader) skip(sign string) (found bool) {
	r.rest, found = strings.CutPrefix(r.rest, sign)
	return found
}

// alternatives reads to the end of the text, or past a closing bracket.
func (r *selectorReader) alternatives() (selector, error) {
	var all selector
	var steps []step
	var combinator byte
	for {
		r.take(spaceToken())
		conditions, err := r.compound()
		if err != nil {
			return nil, err
		}
		steps = append(steps, step{combinator, conditions})
		r.take(spaceToken())
		switch sign := r.take(combinatorToken()); {
		case sign != "":
			combinator = sign[0]
		case r.skip(","):
			all = append(all, steps)
			steps, combinator = nil, 0
		case r.skip(")") || r.rest == "":
			return append(all, steps), nil
		default:
			combinator = ' '
		}
	}
}

func (r *selectorReader) compound() ([]condition, error) {
	var conditions []condition
	for len(conditions) == 0 || strings.IndexAny(r.rest, "#.[:") == 0 {
		c, err := r.condition()
		if err != nil {
			return nil, err
		}
		conditions = append(conditions, c)
	}
	// A star before other conditions adds nothing to them.
	if first := conditions[0].simple; len(conditions) > 1 && first != nil && first.String() == "*" {
		return conditions[1:], nil
	}
	return conditions, nil
}

func (r *selectorReader) condition() (condition, error) {
	if opening := r.take(relationToken()); opening != "" {
		inner, err := r.alternatives()
		return condition{name: strings.ToLower(strings.TrimSuffix(opening, "(")), inner: inner}, err
	}
	text := r.take(simpleToken())
	// This is the rest of *|*, which means the same as a star.
	r.skip("|*")
	// A bracket may hold a string or a pattern with brackets of its own, so the end is the first that Cascadia takes.
	for {
		simple, err := cascadia.Parse(text)
		if err == nil {
			return condition{name: pseudoClass().FindString(simple.String()), simple: simple}, nil
		}
		end := strings.IndexAny(r.rest, ")]") + 1
		if end == 0 {
			return condition{}, fmt.Errorf("reading a selector: %w", err)
		}
		text, r.rest = text+r.rest[:end], r.rest[end:]
	}
}
