package latex

import (
	"errors"
	"fmt"
	"strings"
)

// Check says what is wrong with the first broken formula of a text. It knows how LaTeX nests, but not which commands there are.
func Check(markdown string) error {
	for span := range Split(markdown) {
		switch span.Kind {
		case Unclosed:
			return fmt.Errorf("the %s of %s has no %s in its paragraph", span.Text, excerpt(markdown[span.Start:]), closerOf[span.Text])
		case Formula:
			if err := checkNesting(tokensOf(span.Inside())); err != nil {
				return fmt.Errorf("in the formula %s, %w", excerpt(span.Text), err)
			}
		case Prose, Code:
		}
	}
	return nil
}

// excerpt quotes a formula without doubling its backslashes, so that its author can search for it.
func excerpt(text string) string {
	const runesMax = 60
	start := fmt.Sprintf("%.*s", runesMax, text)
	if start != text {
		start += "…"
	}
	return "“" + strings.Join(strings.Fields(start), " ") + "”"
}

// nesting is a pair of tokens that enclose a part of a formula.
type nesting struct{ opener, closer string }

func checkNesting(rest tokens) error {
	var open []nesting
	for len(rest) > 0 {
		var n nesting
		token := rest.next()
		switch token {
		case "{", "}":
			n = nesting{"{", "}"}
		case `\left`, `\right`:
			n = nesting{`\left`, `\right`}
		case `\begin`, `\end`:
			name := "{" + rest.name() + "}"
			if strings.ContainsAny(name, `\ `) {
				return errors.New("the name after a " + token + " has no }")
			}
			token += name
			n = nesting{`\begin` + name, `\end` + name}
		default:
			continue
		}
		switch {
		case token == n.opener:
			open = append(open, n)
		case len(open) == 0:
			return errors.New("a " + n.closer + " has no " + n.opener)
		case open[len(open)-1] != n:
			last := open[len(open)-1]
			return errors.New("a " + n.closer + " comes before the " + last.closer + " of a " + last.opener)
		default:
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		last := open[len(open)-1]
		return errors.New("a " + last.opener + " has no " + last.closer)
	}
	return nil
}
