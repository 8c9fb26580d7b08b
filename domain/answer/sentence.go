package answer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// openingMarks can do nothing but open a sentence, wherever they stand.
var openingMarks = strings.NewReplacer("¡", " ", "¿", " ")

// dandaScripts end a sentence with ।, for which many keyboards have only a bar.
var dandaScripts = []*unicode.RangeTable{unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Oriya}

// sentenceForms returns a folded text with and without the marks that open and close a sentence.
// Two texts are the same answer if they share a form. In a text of signs alone every mark counts.
func sentenceForms(text string) []string {
	if !strings.ContainsFunc(text, isLetterOrNumber) {
		return []string{text}
	}
	opened := strings.Join(strings.Fields(openingMarks.Replace(text)), " ")
	unstopped := withoutFullStop(opened)
	bare := withoutClosingMarks(unstopped, strings.ContainsAny(text, "¡¿"))
	return slices.Compact([]string{opened, unstopped, bare})
}

// withoutFullStop drops a closing full stop of any script. A dot that is a path or part of an ellipsis stays.
func withoutFullStop(text string) string {
	if rest, barred := strings.CutSuffix(text, "|"); barred && unicode.In(lastRune(strings.TrimSpace(rest)), dandaScripts...) {
		return strings.TrimSpace(rest)
	}
	rest, dotted := strings.CutSuffix(text, ".")
	if !dotted {
		return strings.TrimRightFunc(text, func(r rune) bool { return r == ' ' || isScriptsOwnStop(r) })
	}
	if strings.ContainsRune(` ./\`, lastRune(rest)) && !isUnspaced(lastRune(strings.TrimSpace(rest))) {
		return text
	}
	return strings.TrimSpace(rest)
}

// withStopClosedUp drops the space that some people type before a full stop.
func withStopClosedUp(text string) string {
	if rest, spaced := strings.CutSuffix(text, " ."); spaced {
		return rest + "."
	}
	return text
}

// isScriptsOwnStop reports whether r ends a sentence and, unlike the marks of ASCII, has no use in code or mathematics.
func isScriptsOwnStop(r rune) bool {
	// Unicode does not count the stops of Tibetan, Khmer and Thai as ending a sentence in all of its versions.
	return r >= utf8.RuneSelf && (unicode.Is(unicode.Sentence_Terminal, r) || strings.ContainsRune("།༎។៕๚๛", r))
}

// withoutClosingMarks drops question and exclamation marks, unless they may be operators, as in 5!, n! and a?.
func withoutClosingMarks(text string, wasOpened bool) string {
	rest := strings.TrimRight(text, "?! ")
	lastWord := rest[len(strings.TrimRightFunc(rest, isWordPart)):]
	var closes bool
	switch marks := text[len(rest):]; {
	case marks == "":
		return withoutGreekQuestionMark(text)
	case strings.Contains(marks, "?"):
		endsInBracket := strings.Contains(rest, " ") && strings.ContainsRune(`)"'%`, lastRune(rest))
		closes = unicode.IsDigit(lastRune(rest)) || hasWord(rest) && (lastWord != "" || endsInBracket)
	default:
		closes = hasWord(lastWord) && !unicode.IsDigit(lastRune(rest))
	}
	if closes || wasOpened {
		return rest
	}
	return text
}

// withoutGreekQuestionMark drops a semicolon that follows a Greek word.
func withoutGreekQuestionMark(text string) string {
	rest := strings.TrimRight(text, "; ")
	lastWord := rest[len(strings.TrimRightFunc(rest, isWordPart)):]
	if hasWord(lastWord) && unicode.Is(unicode.Greek, lastRune(strings.TrimRightFunc(lastWord, unicode.IsMark))) {
		return rest
	}
	return text
}

// hasWord reports whether a text has more than numbers, signs and the single letters that name variables.
func hasWord(text string) bool {
	var previous rune
	for _, r := range text {
		isLetter := unicode.In(r, unicode.L, unicode.M)
		if isLetter && (unicode.IsLetter(previous) || !unicode.In(r, unicode.Latin, unicode.Greek)) {
			return true
		}
		previous = r
	}
	return false
}

func lastRune(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return r
}
