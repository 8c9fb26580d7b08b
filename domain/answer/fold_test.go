package answer_test

import (
	"testing"
	"unicode/utf8"

	"stepwell/domain/answer"
)

func TestASCIIFoldsAsItDoesAmongOtherLetters(t *testing.T) {
	// Folding drops this character, but only on the long way that it takes for any text beyond ASCII.
	const zeroWidthSpace = "\u200b"
	for _, folding := range []answer.Folding{{}, {KeepCase: true}, {DropAccents: true}, {Turkic: true}} {
		for r := range rune(utf8.RuneSelf) {
			text := "Ab" + string(r) + "c"
			if got, want := answer.Fold(text, folding), answer.Fold(text+zeroWidthSpace, folding); got != want {
				t.Errorf("%q with %+v: got %q, want %q", text, folding, got, want)
			}
		}
	}
}
