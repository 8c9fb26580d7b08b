package support

import (
	"slices"
	"strings"

	"stepwell/domain/record"
	"stepwell/domain/search"
	"stepwell/domain/wording"
)

// AnswerRunesMax bounds an answer.
const AnswerRunesMax = 5000

// Index finds a course's knowledge by its words.
type Index struct {
	Entries []Entry
	words   *search.Index
	// texts gives, for each entry, the first that has the same text.
	texts []int
}

// NewIndex indexes entries.
func NewIndex(entries []Entry) *Index {
	x := &Index{Entries: entries}
	var searchable []search.Entry
	firstWith := map[string]int{}
	for i, entry := range entries {
		searchable = append(searchable, entry.searchable())
		if _, seen := firstWith[entry.Text]; !seen {
			firstWith[entry.Text] = i
		}
		x.texts = append(x.texts, firstWith[entry.Text])
	}
	x.words = search.NewIndex(searchable)
	return x
}

// searchable keeps only the last key of a path as the title, since the keys before it name a whole group of entries.
func (e Entry) searchable() search.Entry {
	dot := strings.LastIndex(e.ID, ".")
	if dot < 0 || e.Title != titleOf(e.ID) {
		return search.Entry{Title: e.Title, Text: e.Text}
	}
	return search.Entry{Title: titleOf(e.ID[dot:]), Text: e.Text + "\n" + titleOf(e.ID[:dot])}
}

// Search returns the entries that share a word with a question, the best first.
func (x *Index) Search(question string) []Entry {
	var found []Entry
	for _, match := range x.words.Search(question) {
		found = append(found, x.Entries[match.Entry])
	}
	return found
}

// Advise returns what the knowledge has on a question: the entry that clearly answers it, if any does, and those that come near.
func (x *Index) Advise(question string) record.Advice {
	var advice record.Advice
	matches := x.contenders(question)
	if isClear(matches) {
		best := matches[0]
		entry := x.Entries[best.Entry]
		advice.Found = &record.Answer{Text: wording.Shorten(entry.Text, AnswerRunesMax), Sources: []string{entry.ID}}
		advice.Exact = isExact(best)
		matches = closeRivals(matches)
	}
	for _, match := range nearMatches(matches) {
		entry := x.Entries[match.Entry]
		related := record.Related{Title: entry.Title, Text: wording.Shorten(entry.Text, relatedRunesMax)}
		advice.Near = append(advice.Near, record.Near{Related: related, Score: match.Score})
	}
	return advice
}

// contenders returns the matches for a question, less those that only say the same as another.
func (x *Index) contenders(question string) []search.Match {
	matches := x.words.Rank(question)
	// A translation shares names such as GitHub with its original, and is no rival to it.
	hasNative := slices.ContainsFunc(matches, func(m search.Match) bool { return !m.Foreign && m.SharedWords > 0 })

	var kept []search.Match
	said := map[int]bool{}
	for _, match := range matches {
		text := x.texts[match.Entry]
		if said[text] || match.Foreign && hasNative {
			continue
		}
		said[text] = true
		kept = append(kept, match)
	}
	return kept
}
