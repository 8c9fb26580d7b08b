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
	// byGist gives the entries whose titles have each gist.
	byGist map[string][]int
}

// NewIndex indexes entries, of which the mentors' come last and in the order in which they were saved.
func NewIndex(entries []Entry) *Index {
	x := &Index{byGist: map[string][]int{}}
	gists := make([]string, len(entries))
	lastOverride := map[string]int{}
	for i, entry := range entries {
		gists[i] = ReadQuestion(entry.Title).gist
		if entry.Overrides && gists[i] != "" {
			lastOverride[gists[i]] = i
		}
	}
	var searchable []search.Entry
	firstWith := map[string]int{}
	for i, entry := range entries {
		if i < lastOverride[gists[i]] {
			continue // Beside its twin, neither would stand out as the answer.
		}
		number := len(x.Entries)
		x.Entries = append(x.Entries, entry)
		x.byGist[gists[i]] = append(x.byGist[gists[i]], number)
		searchable = append(searchable, entry.searchable())
		if _, seen := firstWith[entry.Text]; !seen {
			firstWith[entry.Text] = number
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
	asked := ReadQuestion(question)
	matches := x.contenders(question)
	twin := slices.IndexFunc(matches, x.isOnlyTwinOf(asked))
	if twin > 0 {
		matches = slices.Concat(matches[twin:twin+1], matches[:twin], matches[twin+1:])
	}
	if twin >= 0 || isClear(matches) && suits(matches[0], x.Entries[matches[0].Entry], asked) {
		best := matches[0]
		entry := x.Entries[best.Entry]
		advice.Found = &record.Answer{Text: wording.Shorten(entry.Text, AnswerRunesMax), Sources: []string{entry.ID}}
		advice.Exact = twin >= 0 || isExact(best)
		matches = closeRivals(matches)
	}
	for _, match := range nearMatches(matches) {
		entry := x.Entries[match.Entry]
		related := record.Related{Title: entry.Title, Text: wording.Shorten(entry.Text, relatedRunesMax)}
		advice.Near = append(advice.Near, record.Near{Related: related, Score: match.Score})
	}
	return advice
}

// isOnlyTwinOf tells the match that asks the very same as a question. If two do, it tells neither.
func (x *Index) isOnlyTwinOf(asked Question) func(search.Match) bool {
	twins := x.byGist[asked.gist]
	return func(m search.Match) bool {
		return asked.gist != "" && len(twins) == 1 && x.texts[m.Entry] == x.texts[twins[0]]
	}
}

// contenders returns the matches for a question, less those that only say the same as another.
func (x *Index) contenders(question string) []search.Match {
	matches := x.words.Rank(question)
	// A translation shares names such as GitHub with its original, and is no rival to it.
	hasNative := slices.ContainsFunc(matches, func(m search.Match) bool { return !m.Foreign && m.SharedWords > 0 })

	kept := matches[:0]
	said := make([]bool, len(x.Entries))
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
