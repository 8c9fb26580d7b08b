package grading

import (
	"cmp"
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"stepwell/domain/answer"
	"stepwell/domain/pattern"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// This file finds the passages of some work that a marker quotes.

// Pin returns those notes whose quotes are in the work. Each quote is then spelt as the work has it, so that a page can find it.
func Pin(notes []record.Note, work string) []record.Note {
	var pinned []record.Note
	for _, note := range notes[:min(len(notes), notesMax)] {
		note.Quote = find(work, strings.TrimSpace(note.Quote))
		note.Text = wording.Shorten(strings.TrimSpace(note.Text), noteTextRunesMax)
		if note.Quote != "" && note.Text != "" && !slices.Contains(pinned, note) {
			pinned = append(pinned, note)
		}
	}
	return pinned
}

// find returns the passage of the work that a quote means, or "". A quote that is too long is pinned by its start.
func find(work, quote string) string {
	if runes := []rune(quote); len(runes) > noteQuoteRunesMax {
		quote = string(runes[:noteQuoteRunesMax])
	}
	if strings.Contains(work, quote) {
		return quote
	}
	if !IsQuoted(work, quote) {
		return ""
	}
	anySpacing := strings.Join(strings.Fields(regexp.QuoteMeta(strings.ToValidUTF8(quote, ""))), `\s*`)
	found := regexp.MustCompile("(?i)" + anySpacing).FindString(work)
	if utf8.RuneCountInString(found) > noteQuoteRunesMax {
		return quote
	}
	return cmp.Or(found, quote)
}

// IsQuoted reports whether quote is in the work, or in what a reader of its HTML would see.
// Spacing and letter case do not count.
func IsQuoted(work, quote string) bool {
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

var htmlTag = pattern.Lazy(`<[^<>]*>`)

func withoutTags(markup string) string {
	return html.UnescapeString(htmlTag().ReplaceAllString(markup, ""))
}
