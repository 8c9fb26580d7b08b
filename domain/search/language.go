package search

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"stepwell/domain/wording"
)

// GuessLanguage tells a text's language by its script, and among languages of one script by their
// letters and stop words. It returns nil if no language is ahead.
func GuessLanguage(text string) *wording.Language {
	candidates := languagesByScript(text)
	if len(candidates) == 1 {
		return candidates[0]
	}
	votes := map[*wording.Language]int{}
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		for _, language := range languagesOfWord(word, candidates) {
			votes[language]++
		}
	}
	var leader *wording.Language
	most := 0
	for _, language := range candidates {
		switch {
		case votes[language] > most:
			leader = language
			most = votes[language]
		case votes[language] == most:
			leader = nil
		}
	}
	return leader
}

// languagesByScript returns the languages that a text may be in. Any other script outweighs Latin,
// since names such as GitHub are written in Latin letters everywhere.
func languagesByScript(text string) []*wording.Language {
	var latin, others []*wording.Language
	for _, language := range wording.Languages() {
		inScript := func(r rune) bool { return unicode.Is(language.Script, r) }
		switch {
		case language.Script == unicode.Latin:
			latin = append(latin, language)
		case strings.ContainsFunc(text, inScript):
			others = append(others, language)
		}
	}
	if len(others) > 0 {
		return others
	}
	return latin
}

// languagesOfWord returns the candidates that a word is a sign of. A letter of a language's own outweighs a stop word.
func languagesOfWord(word string, candidates []*wording.Language) []*wording.Language {
	var byLetter, byStopWord []*wording.Language
	// A word with no letter of any language's own has no accents to drop.
	plain := strings.TrimFunc(word, isNoWordPart)
	for _, language := range candidates {
		switch {
		case language.IsOwnLetter != nil && strings.ContainsFunc(word, language.IsOwnLetter):
			byLetter = append(byLetter, language)
		case language.IsStopWord(plain):
			byStopWord = append(byStopWord, language)
		}
	}
	if len(byLetter) > 0 {
		return byLetter
	}
	return byStopWord
}

// isStopWord reports whether a word carries no topic in a text of the given language, which may be nil.
// Other languages of the same script have no say: English "an" is half of the Vietnamese for "project".
func isStopWord(word string, language *wording.Language) bool {
	return slices.ContainsFunc(wording.Languages(), func(other *wording.Language) bool {
		isRival := language != nil && other != language && other.Script == language.Script
		return !isRival && other.IsStopWord(word)
	})
}

// stem returns what a word is found by, which it shares with its other forms and with its synonyms.
func stem(word string, language *wording.Language) string {
	cut := cutEnding(word, language)
	return cmp.Or(synonyms()[cut], cut)
}

// synonyms maps the stem of each synonym to that of the first in its group.
var synonyms = sync.OnceValue(func() map[string]string {
	first := map[string]string{}
	for _, language := range wording.Languages() {
		for _, group := range language.Synonyms {
			for _, word := range group {
				first[cutEnding(word, language)] = cutEnding(group[0], language)
			}
		}
	}
	return first
})

// cutEnding cuts the ending off a word by the rules of its text's language. If that language is unknown, has no rules
// or has another script, the first that fits stands in, so that a question and an entry are cut alike.
func cutEnding(word string, language *wording.Language) string {
	candidates := languagesByScript(word)
	if slices.Contains(candidates, language) && language.Stem != nil {
		return language.Stem(word)
	}
	for _, candidate := range candidates {
		if candidate.Stem != nil {
			return candidate.Stem(word)
		}
	}
	return word
}

// countWords turns a count of what stands between spaces into a count of words.
func countWords(pieces int, language *wording.Language) int {
	return (pieces + piecesPerWord(language) - 1) / piecesPerWord(language)
}

// piecesPerWord is 1, unless the language writes a space after every syllable.
func piecesPerWord(language *wording.Language) int {
	if language == nil {
		return 1
	}
	return max(1, language.SyllablesPerWord)
}
