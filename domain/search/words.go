package search

import (
	"slices"
	"strings"
	"unicode"

	"stepwell/domain/answer"
	"stepwell/domain/wording"
)

// Words returns the words of a text, in lower case and with no accents.
func Words(text string) []string {
	return strings.FieldsFunc(answer.Plain(text), isNoWordPart)
}

func isNoWordPart(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) }

// Terms returns the distinct stems of a text in sorted order, without its stop words.
func Terms(text string, language *wording.Language) []string {
	var stems []string
	for _, word := range Words(text) {
		if !isStopWord(word, language) {
			stems = append(stems, stem(word, language))
		}
	}
	slices.Sort(stems)
	return slices.Compact(stems)
}

// Topic returns the few words of a question that say what it is about, as they were typed but in lower case.
func Topic(question string) []string {
	const wordsMax = 5
	var topic []string
	language := GuessLanguage(question)
	for word := range strings.FieldsSeq(strings.ToLower(question)) {
		word = strings.TrimFunc(word, unicode.IsPunct)
		if isTopical(word, language) && !slices.Contains(topic, word) {
			topic = append(topic, word)
		}
		if len(topic) == wordsMax {
			break
		}
	}
	return topic
}

// isTopical leaves out words with digits or signs, since they may be someone's number or address.
func isTopical(word string, language *wording.Language) bool {
	const (
		bytesMin = 3
		bytesMax = 40
	)
	isNoLetter := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) }
	if len(word) < bytesMin || len(word) > bytesMax || strings.ContainsFunc(word, isNoLetter) {
		return false
	}
	plain := answer.Plain(word)
	return !isStopWord(plain, language) && !wording.IsFiller(plain)
}
