package document

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"stepwell/domain/pattern"
)

// explain words a syntax error. Outer pieces are parsed first, and a mistake may upset all that
// follows it, so it looks through every piece for the first one in the text.
func (s *survey) explain(err error) error {
	first, isSyntax := errors.AsType[*syntaxError](err)
	if !isSyntax {
		return err
	}
	for _, c := range s.long {
		for run := range s.runs(c) {
			_, err := run.parse()
			if other, found := errors.AsType[*syntaxError](err); found && other.at.line > 0 && other.at.before(first.at) {
				first = other
			}
		}
	}
	return unreadable(first.at, "not valid YAML: "+first.message+likelyCause(s.text, first.at.line))
}

// commonMistakes are those that are hard to see, or that the parser's own message does not name.
var commonMistakes = []struct {
	pattern func() *regexp.Regexp
	advice  string
}{
	{pattern.Lazy(`^ *\t`), "indent with spaces, not tabs"},
	{pattern.Lazy("^```"), "remove the Markdown fence"},
	{pattern.Lazy(`^\s*(//|/\*)`), "JSON has no comments, and YAML's start with #"},
	{pattern.Lazy(`(^ *|:|-)\x{A0}`), "replace the no-break space with a plain one"},
	{pattern.Lazy(`(:|^ *-) +([!*@%` + "`" + `]|&\S*;|&&)`), "put a text that starts with a sign in quotes"},
}

// likelyCause returns advice on a mistake in the line of an error or in those just before it, or "" if it finds none.
func likelyCause(text string, line int) string {
	const linesBack = 3
	lines := strings.SplitN(text, "\n", line+1)
	for n := min(line, len(lines)); n > max(0, line-linesBack); n-- {
		for _, mistake := range commonMistakes {
			if mistake.pattern().MatchString(lines[n-1]) {
				return fmt.Sprintf("; on line %d, %s", n, mistake.advice)
			}
		}
	}
	return ""
}
