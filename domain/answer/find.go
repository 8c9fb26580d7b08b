package answer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Find looks for a phrase in a text, and forgives the differences of spelling and spacing that a typed
// answer may have. It returns the byte offset of the word, or of the clause in a script without
// spaces, in which the phrase begins. A phrase that shows nothing is never found.
func Find(text, wanted string) (offset int, found bool) {
	offset, found = findFolded(text, wanted, Folding{})
	if !found && strings.ContainsAny(wanted, "Iı") {
		return findFolded(text, wanted, Folding{Turkic: true})
	}
	return offset, found
}

func findFolded(text, wanted string, f Folding) (offset int, found bool) {
	// Composed text keeps a phrase from matching half of a letter, as cafe would in café.
	wanted = norm.NFC.String(Fold(wanted, f))
	pattern, err := regexp.Compile(searchPattern(wanted))
	if wanted == "" || err != nil {
		return 0, false
	}
	var folded strings.Builder
	var starts, foldedStarts []int
	for start := 0; start < len(text); {
		piece := firstPiece(text[start:])
		starts = append(starts, start)
		foldedStarts = append(foldedStarts, folded.Len())
		folded.WriteString(norm.NFC.String(foldLetters(piece, f)))
		start += len(piece)
	}
	match := pattern.FindStringIndex(folded.String())
	if match == nil {
		return 0, false
	}
	next, _ := slices.BinarySearch(foldedStarts, match[0]+1)
	return starts[next-1], true
}

// firstPiece returns text up to and including its first space or mark that ends a clause.
func firstPiece(text string) string {
	end := strings.IndexFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || r >= utf8.RuneSelf && unicode.Is(unicode.Terminal_Punctuation, r)
	})
	if end < 0 {
		return text
	}
	_, size := utf8.DecodeRuneInString(text[end:])
	return text[:end+size]
}

// searchPattern keeps a sign at either end with its word, so that .com is not found in "the end. Come in".
func searchPattern(folded string) string {
	p := phrase(folded)
	throughLastWord := phrase(strings.TrimRightFunc(folded, func(r rune) bool { return !isWordPart(r) }))
	return p.pattern(slices.IndexFunc(p, isWordPart), len(throughLastWord)-1)
}
