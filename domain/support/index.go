package support

import "stepwell/domain/search"

// Index finds a course's knowledge by its words.
type Index struct {
	Entries []Entry
	words   *search.Index
}

// NewIndex indexes entries.
func NewIndex(entries []Entry) *Index {
	var texts []search.Entry
	for _, entry := range entries {
		texts = append(texts, search.Entry{Title: entry.Title, Text: entry.Text})
	}
	return &Index{Entries: entries, words: search.NewIndex(texts)}
}

// Match is an entry that shares words with a question.
type Match struct {
	Entry
	search.Match
}

// Search returns the entries that share a word with the question, the best first.
func (x *Index) Search(question string) []Match {
	var matches []Match
	for _, match := range x.words.Search(question) {
		matches = append(matches, Match{x.Entries[match.Entry], match})
	}
	return matches
}
