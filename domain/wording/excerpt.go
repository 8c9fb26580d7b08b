package wording

import (
	"cmp"
	"fmt"
	"strings"

	"stepwell/domain/latex"
)

// Shorten cuts text to a number of characters, and ends it with an ellipsis if anything was cut.
func Shorten(text string, runesMax int) string {
	if len(text) <= runesMax || firstRunes(text, runesMax) == text {
		return text
	}
	kept := firstRunes(text, runesMax-1)
	// Half a formula would be shown as its source. Only one that fills all the room is cut.
	return strings.TrimSpace(cmp.Or(latex.Cut(text, len(kept)), kept)) + "…"
}

func firstRunes(text string, count int) string { return fmt.Sprintf("%.*s", count, text) }

// Literal makes a learner's text a Markdown code span, so that it is shown as it was typed.
func Literal(text string) string {
	text = strings.ReplaceAll(text, "`", "'")
	oneLine := strings.Join(strings.Fields(text), " ")
	return "`" + oneLine + "`"
}
