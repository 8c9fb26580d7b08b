// Package search finds texts by their words, in any of the languages that the agent knows.
package search

import (
	"hash/fnv"
	"math"
	"slices"
	"strings"

	"stepwell/domain/wording"
)

// Entry is a text that can be found.
type Entry struct {
	Title string
	Text  string
}

// Index finds entries by their words. It takes eight bytes a word, however many of them differ.
type Index struct {
	entries []indexed
	// segments hold the words. One long list would not fit the gaps in an instance's memory, which would grow for good.
	segments []segment
	words    int
	// rarities holds the rarity of something that 0, 1, 2 and more entries have.
	rarities []float64
}

// indexed is what the index keeps of an entry, beside the places of its words.
type indexed struct {
	language *wording.Language
	// title holds the terms of the title, and titleRarities how rare each is.
	title         []string
	titleRarities []float64
	// start is the place of its first word, and end the place after its last.
	start, end place
	segment    int
}

// place is the number of a word among those of all entries.
// One number is left out between two entries, so that no word follows one of another entry.
type place int32

// posting is a stem's hash in the high bits, and a place where it occurs in the low ones.
type posting uint64

// segment holds the words of some whole entries in sorted order, and so those of one stem together and by place.
type segment []posting

// segmentWords ends a segment.
const segmentWords = 32 << 10

// of returns the postings of the stem that has this posting at place 0.
func (s segment) of(stem posting) []posting {
	from, _ := slices.BinarySearch(s, stem)
	count, _ := slices.BinarySearch(s[from:], stem|(1<<placeBits-1))
	return s[from : from+count]
}

// placeBits leaves room for more words than fit in memory, and for a hash that two stems all but never share.
const placeBits = 26

func (p posting) place() place { return place(p & (1<<placeBits - 1)) }

// postingOf returns a stem's posting at place 0.
func postingOf(stem string) posting {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(stem)) // A hash takes any bytes.
	sum := hash.Sum64()
	return posting((sum ^ sum>>(64-placeBits)) << placeBits)
}

// NewIndex indexes entries.
func NewIndex(entries []Entry) *Index {
	x := &Index{}
	stems := stemCache{}
	var open segment
	for i, entry := range entries {
		open = x.add(entry, stems, open)
		if len(open) >= segmentWords || i == len(entries)-1 {
			slices.Sort(open)
			x.segments = append(x.segments, slices.Clone(open))
			open = open[:0]
		}
	}
	x.findRarities()
	return x
}

// add appends an entry's words to the segment that is being filled.
func (x *Index) add(entry Entry, stems stemCache, open segment) segment {
	// The start of a text tells its language as well as the whole does.
	const sampleBytes = 1000
	language := GuessLanguage(entry.Title + " " + entry.Text[:min(len(entry.Text), sampleBytes)])
	start := place(x.words + len(x.entries))
	next := start
	for _, text := range []string{entry.Title, entry.Text} {
		for field := range strings.FieldsSeq(text) {
			for _, stem := range stems.of(field, language) {
				open = append(open, stem|posting(next))
				next++
			}
		}
	}
	title := Terms(entry.Title, language)
	x.entries = append(x.entries, indexed{language: language, title: title, start: start, end: next, segment: len(x.segments)})
	x.words += int(next - start)
	return open
}

// findRarities works out the inverse document frequencies. They are scaled to be 1 for
// one entry or none, so that a score means the same among ten entries as among a thousand.
func (x *Index) findRarities() {
	inverse := func(count int) float64 { return math.Log(float64(len(x.entries)+1) / (float64(count) + 0.5)) }
	for count := range len(x.entries) + 1 {
		x.rarities = append(x.rarities, inverse(max(1, count))/inverse(1))
	}
	ofTerm := map[string]float64{}
	for i := range x.entries {
		entry := &x.entries[i]
		for _, term := range entry.title {
			if _, known := ofTerm[term]; !known {
				ofTerm[term] = x.rarities[len(x.hitsOf(term))]
			}
			entry.titleRarities = append(entry.titleRarities, ofTerm[term])
		}
	}
}

// stemCache holds the stems of what stands between two spaces, since folding and stemming are the slowest part of indexing.
type stemCache map[fieldIn][]posting

type fieldIn struct {
	field    string
	language *wording.Language
}

// cachedFieldsMax keeps the cache to a few megabytes.
const cachedFieldsMax = 50_000

func (c stemCache) of(field string, language *wording.Language) []posting {
	stems, seen := c[fieldIn{field, language}]
	if seen {
		return stems
	}
	for _, word := range Words(field) {
		stems = append(stems, postingOf(stem(word, language)))
	}
	if len(c) < cachedFieldsMax {
		c[fieldIn{field, language}] = stems
	}
	return stems
}

// hit says how often something occurs in an entry that has it.
type hit struct{ entry, count int }

func (x *Index) hitsOf(stem string) []hit {
	var hits []hit
	sought := postingOf(stem)
	for _, s := range x.segments {
		hits = x.appendHits(hits, s.of(sought))
	}
	return hits
}

// hitsOfPair counts where one stem comes right after another.
func (x *Index) hitsOfPair(first, second string) []hit {
	var hits []hit
	before, after := postingOf(first), postingOf(second)
	for _, s := range x.segments {
		hits = x.appendHits(hits, followed(s.of(before), s.of(after)))
	}
	return hits
}

// followed returns those of the first postings that one of the second comes right after.
func followed(firsts, seconds []posting) []posting {
	var pairs []posting
	for len(firsts) > 0 && len(seconds) > 0 {
		switch gap := seconds[0].place() - firsts[0].place(); {
		case gap < 1:
			seconds = seconds[1:]
		case gap == 1:
			pairs = append(pairs, firsts[0])
			fallthrough
		default:
			firsts = firsts[1:]
		}
	}
	return pairs
}

// appendHits counts postings, which are in order of place, by the entry that they lie in.
func (x *Index) appendHits(hits []hit, postings []posting) []hit {
	endsBy := func(e indexed, p place) int { return int(e.end - p) }
	for entry := 0; len(postings) > 0; entry++ {
		if at := postings[0].place(); x.entries[entry].end <= at {
			entry, _ = slices.BinarySearchFunc(x.entries, at, endsBy)
		}
		count := 1
		for count < len(postings) && postings[count].place() < x.entries[entry].end {
			count++
		}
		hits = append(hits, hit{entry, count})
		postings = postings[count:]
	}
	return hits
}

func (e *indexed) titleLacks(term string) bool { return !slices.Contains(e.title, term) }

// beginsWith reports whether some stems are those of an entry's first words.
func (x *Index) beginsWith(entry int, stems []posting) bool {
	e := &x.entries[entry]
	for i, stem := range stems {
		if _, found := slices.BinarySearch(x.segments[e.segment], stem|posting(e.start+place(i))); !found {
			return false
		}
	}
	return true
}
