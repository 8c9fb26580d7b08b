package document

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
)

func yamlSyntaxError(text string, err error) error {
	if errors.Is(err, io.EOF) {
		return unreadable(place{}, "the text is empty")
	}
	if syntax, ok := errors.AsType[*yaml.LoadError](err); ok {
		at := place{line: syntax.Mark.Line, column: syntax.Mark.Column}
		return unreadable(at, "not valid YAML: "+syntax.Message+likelyCause(text, at.line))
	}
	return unreadable(place{}, "not valid YAML: "+err.Error())
}

// yamlSlips are mistakes that are hard to see, or that the parser's own message does not name.
var yamlSlips = []struct {
	pattern *regexp.Regexp
	advice  string
}{
	{regexp.MustCompile(`^ *\t`), "indent with spaces, not tabs"},
	{regexp.MustCompile("^```"), "remove the Markdown fence"},
	{regexp.MustCompile(`^\s*(//|/\*)`), "JSON has no comments, and YAML's start with #"},
	{regexp.MustCompile(`(^ *|:|-)\x{A0}`), "replace the no-break space with a plain one"},
	{regexp.MustCompile(`(:|^ *-) +([!*@%` + "`" + `]|&\S*;|&&)`), "put a text that starts with a sign in quotes"},
}

// likelyCause returns advice on a slip in the line of an error or in those just before it, or "" if it finds none.
func likelyCause(text string, line int) string {
	const linesBack = 3
	lines := strings.SplitN(text, "\n", line+1)
	for n := min(line, len(lines)); n > max(0, line-linesBack); n-- {
		for _, slip := range yamlSlips {
			if slip.pattern.MatchString(lines[n-1]) {
				return fmt.Sprintf("; on line %d, %s", n, slip.advice)
			}
		}
	}
	return ""
}
