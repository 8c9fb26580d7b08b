// Package search finds texts by their words, in any of the languages that the agent knows.
package search

import (
	"cmp"
	"slices"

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
	// places says where each stem occurs, in the order of the entries and of their words.
	places map[string][]place
	// entriesWith counts the entries that have each stem.
	entriesWith map[string]int
	// words counts the words of all entries.
	words int
}

// indexed is what the index keeps of an entry, beside the places of its words.
type indexed struct {
	language *wording.Language
	// title holds the terms of the title.
	title []string
	words int
}

// place is where a word occurs. Its fields are small, since a course's lessons have many words.
type place struct{ entry, word int32 }

func comparePlaces(a, b place) int {
	return cmp.Or(cmp.Compare(a.entry, b.entry), cmp.Compare(a.word, b.word))
}

// NewIndex indexes entries.
func NewIndex(entries []Entry) *Index {
	x := &Index{places: map[string][]place{}, entriesWith: map[string]int{}}
	stems := stemCache{}
	for i, entry := range entries {
		whole := entry.Title + " " + entry.Text
		language := GuessLanguage(whole)
		words := Words(whole)
		for j, word := range words {
			stem := stems.of(word, language)
			x.places[stem] = append(x.places[stem], place{entry: int32(i), word: int32(j)})
		}
		x.entries = append(x.entries, indexed{language: language, title: Terms(entry.Title, language), words: len(words)})
		x.words += len(words)
	}
	for stem := range x.places {
		x.entriesWith[stem] = len(x.countsOf(stem))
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
	key := wordIn{word, language}
	if _, seen := c[key]; !seen {
		c[key] = stem(word, language)
	}
	return c[key]
}

// counts says how often something occurs in each entry that has it, by the entry's number.
type counts map[int]int

func (x *Index) countsOf(stem string) counts {
	found := counts{}
	for _, p := range x.places[stem] {
		found[int(p.entry)]++
	}
	return found
}

// countsOfPair counts where one stem comes right after another.
func (x *Index) countsOfPair(first, second string) counts {
	found := counts{}
	for _, p := range x.places[first] {
		next := place{entry: p.entry, word: p.word + 1}
		if _, follows := slices.BinarySearchFunc(x.places[second], next, comparePlaces); follows {
			found[int(p.entry)]++
		}
	}
	return found
}
