package grading_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"stepwell/domain/grading"
	"stepwell/domain/record"
)

const page = "<p>Half a <b>cup</b> &amp; a\n  Spoon</p>"

func TestIsQuoted(t *testing.T) {
	t.Parallel()
	for quote, want := range map[string]bool{
		"half a cup & a spoon": true,
		"<b>cup</b>":           true,
		"a":                    false,
		"":                     false,
		"two cups":             false,
	} {
		if got := grading.IsQuoted(page, quote); got != want {
			t.Errorf("%q: %v", quote, got)
		}
	}
}

func pin(work, quote string) string {
	for _, note := range grading.Pin([]record.Note{{Quote: quote, Text: "Look."}}, work) {
		return note.Quote
	}
	return ""
}

func TestANotesQuoteIsSpeltAsTheWorkHasIt(t *testing.T) {
	t.Parallel()
	for quote, want := range map[string]string{
		" a ":        "a",
		"a spoon":    "a\n  Spoon",
		"Half a cup": "Half a cup",
		"two cups":   "",
		"(.*)":       "",
		" ":          "",
	} {
		if got := pin(page, quote); got != want {
			t.Errorf("%q is pinned to %q, want %q", quote, got, want)
		}
	}
}

func FuzzPin(f *testing.F) {
	f.Add(page, "A SPOON")
	f.Add("x\\ y \xff", "X\\ Y \xff")
	f.Fuzz(func(t *testing.T, work, quote string) {
		got := pin(work, quote)
		if utf8.RuneCountInString(got) > 200 || !strings.Contains(work, got) && !grading.IsQuoted(work, got) {
			t.Fatalf("%q is pinned to %q in %q", quote, got, work)
		}
	})
}
