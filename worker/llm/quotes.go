package llm

import (
	"html"
	"regexp"
	"strings"
	"unicode/utf8"

	"stepwell/domain/answer"
)

var htmlTag = regexp.MustCompile(`<[^<>]*>`)

// isQuoted reports whether quote is in the work, or in what a reader of its HTML would see.
// Spacing and letter case do not count.
func isQuoted(work, quote string) bool {
	// A letter or two can be found in any work, so they count only if they are all of it.
	const runesMin = 3
	quote = squeeze(quote)
	if utf8.RuneCountInString(quote) < runesMin {
		return quote == squeeze(work)
	}
	return strings.Contains(squeeze(work), quote) || strings.Contains(squeeze(withoutTags(work)), quote)
}

func squeeze(text string) string {
	return strings.ReplaceAll(answer.Fold(text, answer.Folding{}), " ", "")
}

func withoutTags(markup string) string {
	return html.UnescapeString(htmlTag.ReplaceAllString(markup, ""))
}
