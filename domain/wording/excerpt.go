package wording

import (
	"fmt"
	"strings"
)

// Shorten cuts text to a number of characters, and ends it with an ellipsis if anything was cut.
func Shorten(text string, runesMax int) string {
	if len(text) <= runesMax || firstRunes(text, runesMax) == text {
		return text
	}
	return strings.TrimSpace(firstRunes(text, runesMax-1)) + "…"
}

func firstRunes(text string, count int) string { return fmt.Sprintf("%.*s", count, text) }

// Literal makes a learner's text a Markdown code span, so that it is shown as it was typed.
func Literal(text string) string {
	text = strings.ReplaceAll(text, "`", "'")
	oneLine := strings.Join(strings.Fields(text), " ")
	return "`" + oneLine + "`"
}
