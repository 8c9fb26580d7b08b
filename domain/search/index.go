// Package search finds texts by their words, in any of the languages that the agent knows.
package search

import (
	"slices"
	"sort"
	"strings"

	"stepwell/domain/wording"
)

// Entry is a text that can be found.
type Entry struct {
	Title string
	Text  string
}

// Index finds entries by their words.
type Index struct {
	entries []indexed
	// places says where each stem occurs, in order.
	places map[string][]place
	// entriesWith counts the entries that have each stem of a title.
	entriesWith map[string]int
	// words counts the words of all entries.
	words int
}

// indexed is what the index keeps of an entry, beside the places of its words.
type indexed struct {
	language *wording.Language
	// title holds the terms of the title.
	title []string
	start place
	words int
}

// place is the number of a word among those of all entries. It is small, since there may be millions.
// One number is left out between two entries, so that no word follows one of another entry.
type place int32

// NewIndex indexes entries.
func NewIndex(entries []Entry) *Index {
	x := &Index{places: map[string][]place{}, entriesWith: map[string]int{}}
	stems := stemCache{}
	for i, entry := range entries {
		whole := entry.Title + " " + entry.Text
		language := GuessLanguage(whole)
		words := Words(whole)
		start := place(x.words + i)
		for j, word := range words {
			stem := stems.of(word, language)
			x.places[stem] = append(x.places[stem], start+place(j))
		}
		title := Terms(entry.Title, language)
		x.entries = append(x.entries, indexed{language: language, title: title, start: start, words: len(words)})
		x.words += len(words)
	}
	for _, entry := range x.entries {
		for _, term := range entry.title {
			if _, counted := x.entriesWith[term]; !counted {
				x.entriesWith[term] = len(x.countsOf(term))
			}
		}
	}
	return x
}

// stemCache spares the stemmer, which is the slowest part of indexing, the words that it has seen.
type stemCache map[wordIn]string

type wordIn struct {
	word     string
	language *wording.Language
}

func (c stemCache) of(word string, language *wording.Language) string {
	cut, seen := c[wordIn{word, language}]
	if !seen {
		// A word is a part of its entry's folded text, all of which it would keep in memory.
		word = strings.Clone(word)
		cut = stem(word, language)
		c[wordIn{word, language}] = cut
	}
	return cut
}

// counts says how often something occurs in each entry that has it, by the entry's number.
type counts map[int]int

func (x *Index) countsOf(stem string) counts { return x.countsAt(x.places[stem]) }

// countsOfPair counts where one stem comes right after another.
func (x *Index) countsOfPair(first, second string) counts {
	var pairs []place
	seconds := x.places[second]
	for _, p := range x.places[first] {
		for len(seconds) > 0 && seconds[0] <= p {
			seconds = seconds[1:]
		}
		if len(seconds) > 0 && seconds[0] == p+1 {
			pairs = append(pairs, p)
		}
	}
	return x.countsAt(pairs)
}

// countsAt counts some places, which are in order, by the entry that they lie in.
func (x *Index) countsAt(places []place) counts {
	found := counts{}
	for len(places) > 0 {
		entry := sort.Search(len(x.entries), func(i int) bool { return x.entries[i].end() > places[0] })
		found[entry], _ = slices.BinarySearch(places, x.entries[entry].end())
		places = places[found[entry]:]
	}
	return found
}

func (e indexed) titleLacks(term string) bool { return !slices.Contains(e.title, term) }

// end is the place after an entry's last word.
func (e indexed) end() place { return e.start + place(e.words) }

// beginsWith reports whether some stems are those of an entry's first words.
func (x *Index) beginsWith(entry int, stems []string) bool {
	for i, stem := range stems {
		if _, found := slices.BinarySearch(x.places[stem], x.entries[entry].start+place(i)); !found {
			return false
		}
	}
	return true
}
