// Package search finds texts by their words, in any of the languages that the agent knows.
package search

import (
	"cmp"
	"math"
	"slices"

	"stepwell/domain/wording"
)

const (
	// bodyWeight is what a word counts for in an entry's text, against 1 in its title.
	bodyWeight = 0.7
	// unknownWeight scales a word that no entry has. It is often only another way to say something.
	unknownWeight = 0.5
)

// Entry is a text that can be found. A word counts for more in its title.
type Entry struct {
	Title string
	Text  string
}

// Index finds entries by their words.
type Index struct {
	postings map[string][]posting // by term

	// These have one element for each entry.
	languages    []*wording.Language
	titleWeights []float64
}

// posting says that a term occurs in an entry.
type posting struct {
	entry   int
	inTitle bool
}

// NewIndex indexes entries.
func NewIndex(entries []Entry) *Index {
	x := &Index{
		postings:     map[string][]posting{},
		languages:    make([]*wording.Language, len(entries)),
		titleWeights: make([]float64, len(entries)),
	}
	titles := make([][]string, len(entries))
	for i, entry := range entries {
		whole := entry.Title + " " + entry.Text
		x.languages[i] = GuessLanguage(whole)
		titles[i] = Terms(entry.Title, x.languages[i])
		for _, term := range Terms(whole, x.languages[i]) {
			_, inTitle := slices.BinarySearch(titles[i], term)
			x.postings[term] = append(x.postings[term], posting{entry: i, inTitle: inTitle})
		}
	}
	// A term's weight is known only once every entry has been seen.
	for i, title := range titles {
		for _, term := range title {
			x.titleWeights[i] += x.weight(term)
		}
	}
	return x
}

// weight is the inverse document frequency of a term: it is higher for one that fewer entries have.
func (x *Index) weight(term string) float64 {
	entries := float64(len(x.languages))
	entriesWithTerm := float64(len(x.postings[term]))
	if entriesWithTerm == 0 {
		return unknownWeight * math.Log(1+entries)
	}
	return math.Log(1 + entries/entriesWithTerm)
}

// Match is an entry that shares words with a question.
type Match struct {
	// Entry is the place of the entry among those that were indexed.
	Entry int
	// Covers is the share of the question's words, by weight, that the entry has.
	Covers float64
	// Fits is the share of the entry's title, by weight, that the question has.
	Fits float64

	SharedWords  int  // how many of the question's words the entry has
	UnknownWords int  // how many of them no entry has
	Foreign      bool // whether the entry is plainly in another language than the question
}

// Score is higher for a better match. It compares the matches of one search only.
func (m Match) Score() float64 { return m.Covers + m.Fits/2 }

// Search returns the entries that share a word with the question, the best first.
func (x *Index) Search(question string) []Match {
	language := GuessLanguage(question)
	byEntry := map[int]Match{}
	questionWeight := 0.0
	unknownTerms := 0
	for _, term := range Terms(question, language) {
		weight := x.weight(term)
		questionWeight += weight
		if len(x.postings[term]) == 0 {
			unknownTerms++
		}
		for _, p := range x.postings[term] {
			match := byEntry[p.entry]
			match.SharedWords++
			if p.inTitle {
				match.Covers += weight
				match.Fits += weight / x.titleWeights[p.entry]
			} else {
				match.Covers += bodyWeight * weight
			}
			byEntry[p.entry] = match
		}
	}

	var matches []Match
	for i, match := range byEntry {
		match.Entry = i
		match.Covers /= questionWeight
		match.SharedWords = countWords(match.SharedWords, language)
		match.UnknownWords = countWords(unknownTerms, language)
		match.Foreign = language != nil && x.languages[i] != nil && x.languages[i] != language
		matches = append(matches, match)
	}
	slices.SortFunc(matches, bestFirst)
	return matches
}

func bestFirst(a, b Match) int {
	return cmp.Or(cmp.Compare(b.Score(), a.Score()), cmp.Compare(a.Entry, b.Entry))
}
