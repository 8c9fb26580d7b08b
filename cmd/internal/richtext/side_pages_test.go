package richtext_test

import (
	"os"
	"regexp"
	"testing"

	"stepwell/cmd/internal/richtext"
)

// The import and the pages each decide whether a side of a match is Markdown, one in Go and the other
// in TypeScript. If they disagreed, a learner would see stray backslashes or lose some signs.
func TestThePagesAgreeOnWhichSidesAreMarkdown(t *testing.T) {
	source, err := os.ReadFile("../../../web/src/kinds/match.tsx")
	if err != nil {
		t.Fatal(err)
	}
	literal := regexp.MustCompile(`/(.+)/\.test\(side\)`).FindSubmatch(source)
	if literal == nil {
		t.Fatal("match.tsx no longer tests a side with a regular expression")
	}
	pagesRule := regexp.MustCompile(string(literal[1]))

	const signs = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~a"
	for _, first := range signs {
		for _, second := range signs {
			// The stars survive only in a side that stays Markdown.
			side := "**bold** " + string(first) + string(second)
			staysMarkdown := richtext.AsSide(side) == side
			if staysMarkdown != pagesRule.MatchString(side) {
				t.Errorf("%q: Markdown to the import is %t, and the pages disagree", side, staysMarkdown)
			}
		}
	}
}
