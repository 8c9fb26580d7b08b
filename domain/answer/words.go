package answer

import (
	"strings"
	"unicode"
)

// Only a dictionary can find the words in a run of Thai, Khmer or the like. These bound their mean length.
const (
	wordRunesMin = 2
	wordRunesMax = 10
)

// CountWords returns the least and the most words that a text can be said to have. The two differ
// only for an alphabet that is written without spaces.
//
// A word stands between spaces and holds a letter or a digit. In Chinese and Japanese, each character counts as one.
func CountWords(text string) (least, most int) {
	for field := range strings.FieldsSeq(text) {
		if strings.ContainsFunc(field, isUnspaced) {
			fewest, utmost := countUnspacedWords(field)
			least += fewest
			most += utmost
		} else if strings.ContainsFunc(field, isLetterOrDigit) {
			least++
			most++
		}
	}
	return least, most
}

// countUnspacedWords counts in a stretch that has no spaces, and may hold words of other scripts too.
func countUnspacedWords(field string) (least, most int) {
	for _, r := range field {
		if isWordByItself(r) {
			least++
		}
	}
	for word := range strings.FieldsFuncSeq(field, func(r rune) bool { return isUnspaced(r) || !isWordPart(r) }) {
		if strings.ContainsFunc(word, isLetterOrDigit) {
			least++
		}
	}
	most = least
	// A zero-width space or a mark of punctuation ends a run, as a space would.
	for run := range strings.FieldsFuncSeq(field, func(r rune) bool { return !isUnspaced(r) || isWordByItself(r) || isKanaMark(r) }) {
		length := len([]rune(run))
		least += max(1, length/wordRunesMax)
		most += max(1, length/wordRunesMin)
	}
	return least, most
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func isWordByItself(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Yi)
}

// isKanaMark reports whether a character that isUnspaced only voices or lengthens the kana before it.
func isKanaMark(r rune) bool { return unicode.In(r, unicode.Common, unicode.Inherited) }
