package main

import (
	"strings"
	"testing"
)

func TestControlCharactersAreEscapedAndTextIsNot(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"colour\x1b]0;title\a\x1b[2J": `colour\u001b]0;title\u0007\u001b[2J`,
		"\u009b2J \x9b2J \x7f":        `\u009b2J \x9b2J \u007f`,
		"seen\rhidden\b":              `seen\u000dhidden\u0008`,
		"Nguyễn,\tЧасти\r\n\uFFFD\n":  "Nguyễn,\tЧасти\r\n\uFFFD\n",
	} {
		var got strings.Builder
		if n, err := (escaper{&got}).Write([]byte(text)); err != nil || n != len(text) || got.String() != want {
			t.Errorf("%q became %q", text, got.String())
		}
	}
}
