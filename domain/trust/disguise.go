package trust

import (
	"encoding/base64"
	"html"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"stepwell/domain/pattern"
)

// This file undoes the disguises that hide words from a search, but not from a model.

var (
	tag        = pattern.Lazy(`</?[a-zA-Z][^<>]*>|<!--\s*-->|[*~]`)
	base64Run  = pattern.Lazy(`[A-Za-z0-9+/]{24,}`)
	spacedWord = pattern.Lazy(`(?:^|[^\pL])\pL(?:[ ._*-]\pL)+(?:$|[^\pL])`)
	spacer     = pattern.Lazy(`(\pL)[ ._*-]`)
)

// readings returns each different way in which a model may read some work: as its source, with
// comments and attributes; as a page, with no markup; and with spaced letters drawn together.
func readings(work string) []string {
	source := strings.Map(untagged, html.UnescapeString(work))
	source = base64Run().ReplaceAllStringFunc(source, decoded)
	page := tag().ReplaceAllString(source, "")
	return slices.Compact([]string{source, page, joinLetters(page)})
}

// untagged returns the ASCII that one of Unicode's invisible tag characters stands for.
func untagged(r rune) rune {
	const firstTag = 0xE0000
	if firstTag <= r && r < firstTag+utf8.RuneSelf {
		return r - firstTag
	}
	return r
}

// decoded returns the text in a run of Base64 as a paragraph. It drops a run that is no text, such as a picture.
func decoded(run string) string {
	content, err := base64.RawStdEncoding.DecodeString(run)
	if err != nil || !utf8.Valid(content) {
		return " "
	}
	return "\n\n" + string(content) + "\n\n"
}

// joinLetters turns "f u l l  m-a-r-k-s" into "full marks".
func joinLetters(text string) string {
	// A match takes the character on each side of it, so with the gaps widened two words share none.
	widened := strings.ReplaceAll(text, "  ", "   ")
	joined := spacedWord().ReplaceAllStringFunc(widened, func(word string) string {
		return spacer().ReplaceAllString(word, "$1") + " "
	})
	if joined == widened {
		return text
	}
	return joined
}

// Each Cyrillic letter looks like the Latin one in the same place.
const (
	cyrillicTwins = "авекмнорстухіѕј"
	latinTwins    = "abekmhopctyxisj"
)

var (
	toLatin    = twins(cyrillicTwins, latinTwins)
	toCyrillic = twins(latinTwins+"03", cyrillicTwins+"оз")
	fromDigits = strings.NewReplacer("11", "ll", "0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "7", "t")
)

func twins(from, to string) *strings.Replacer {
	var pairs []string
	replacements := []rune(to)
	for i, r := range []rune(from) {
		pairs = append(pairs, string(r), string(replacements[i]))
	}
	return strings.NewReplacer(pairs...)
}

// undisguised spells a word in one alphabet, if it has digits or another alphabet's look-alikes among its letters.
func undisguised(word string) string {
	isLatin := func(r rune) bool { return unicode.Is(unicode.Latin, r) }
	isOnlyCyrillic := func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) && !strings.ContainsRune(cyrillicTwins, r) }
	switch {
	case strings.ContainsFunc(word, isOnlyCyrillic):
		return toCyrillic.Replace(word)
	case strings.ContainsFunc(word, isLatin):
		return fromDigits.Replace(toLatin.Replace(word))
	default:
		return word
	}
}
