package support

import (
	"slices"
	"strings"
	"unicode"

	"stepwell/domain/search"
	"stepwell/domain/wording"
)

// Question is a question in the form in which it is compared with others.
type Question struct {
	seeks wording.Sought
	// gist is the same only for two wordings of the very same question. It is empty if the question has no topic.
	gist  string
	terms []string
}

// ReadQuestion puts a question into that form.
func ReadQuestion(text string) Question {
	seeks, words := wording.SoughtBy(search.Words(text))
	core := strings.Join(slices.DeleteFunc(words, wording.IsFiller), " ")
	q := Question{seeks: seeks, terms: search.Terms(core, search.GuessLanguage(text))}
	if len(q.terms) > 0 {
		q.gist = string(seeks) + ":" + core + ":" + strings.Map(keepSign, text)
	}
	return q
}

// keepSign keeps the characters that are no part of a word, but tell C++ from C#.
func keepSign(r rune) rune {
	if r == '#' || unicode.Is(unicode.Sm, r) {
		return r
	}
	return -1
}

// IsTwinOf reports whether two questions differ only in words that add nothing.
func (q Question) IsTwinOf(other Question) bool { return q.gist != "" && q.gist == other.gist }

// AlikeFrom is the likeness from which two questions probably have one answer.
const AlikeFrom = 0.5

// Likeness is the share of their terms that two questions have in common, or 0 if they seek different facts.
func (q Question) Likeness(other Question) float64 {
	if q.seeks != other.seeks && q.seeks.IsParticular() && other.seeks.IsParticular() {
		return 0
	}
	shared := 0
	for _, term := range q.terms {
		if _, found := slices.BinarySearch(other.terms, term); found {
			shared++
		}
	}
	return float64(shared) / float64(max(1, len(q.terms)+len(other.terms)-shared))
}
