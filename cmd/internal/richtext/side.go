package richtext

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
)

// needsMarkdown matches the start of a formula, of code or of a picture. The pages go by the same rule.
var needsMarkdown = regexp.MustCompile("[$`]|\\\\[(\\[]|!\\[")

// AsSide turns Markdown into a side of a match, which is shown as it is typed unless it needs Markdown.
func AsSide(markdown string) string {
	var page strings.Builder
	if needsMarkdown.MatchString(markdown) || goldmark.Convert([]byte("x "+markdown), &page) != nil {
		return markdown
	}
	// The word in front has kept a side such as "1." from becoming a list.
	return strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(Words(page.String())), "x"))
}
