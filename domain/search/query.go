package search

import (
	"stepwell/domain/cache"
	"stepwell/domain/wording"
)

// query is a text that is searched for, cut up as an index's entries are.
type query struct {
	// language is nil if it cannot be told.
	language *wording.Language
	// stems has one for each word, in order. terms has each once, and no stop word.
	stems, terms []string
	// opening is the words up to the last of the terms.
	opening []posting
}

var queryOf = cache.Memo(func(text string) query {
	q := query{language: GuessLanguage(text)}
	q.terms = Terms(text, q.language)
	var postings []posting
	for _, word := range Words(text) {
		cut := stem(word, q.language)
		q.stems = append(q.stems, cut)
		postings = append(postings, postingOf(cut))
		if !isStopWord(word, q.language) {
			q.opening = postings
		}
	}
	return q
})
