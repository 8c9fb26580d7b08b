package support

import (
	"cmp"
	"math"
	"slices"
)

const (
	// bodyWeight is what a word counts for in an entry's text, against 1 in its title.
	bodyWeight = 0.7
	// strangerWeight scales a word that no entry has. It is often only another way to say something.
	strangerWeight = 0.5
)

// Index finds entries by their words.
type Index struct {
	Entries   []Entry
	postings  map[string][]posting
	languages []string
	titles    []float64 // the weight of all the words in each title
}

type posting struct {
	entry   int
	inTitle bool
}

// NewIndex indexes entries.
func NewIndex(entries []Entry) *Index {
	x := &Index{Entries: entries, postings: map[string][]posting{}, titles: make([]float64, len(entries))}
	titles := make([][]string, len(entries))
	for i, entry := range entries {
		language := languageOf(entry.Title + " " + entry.Text)
		titles[i], x.languages = terms(entry.Title, language), append(x.languages, language)
		for _, term := range terms(entry.Title+"\n"+entry.Text, language) {
			_, inTitle := slices.BinarySearch(titles[i], term)
			x.postings[term] = append(x.postings[term], posting{i, inTitle})
		}
	}
	for i, title := range titles {
		for _, term := range title {
			x.titles[i] += x.weight(term)
		}
	}
	return x
}

// weight is higher for a word that fewer entries have.
func (x *Index) weight(term string) float64 {
	holders := len(x.postings[term])
	if holders == 0 {
		return strangerWeight * math.Log(1+float64(len(x.Entries)))
	}
	return math.Log(1 + float64(len(x.Entries))/float64(holders))
}

// Match is an entry that shares words with a question.
type Match struct {
	Entry
	// Covers is the share of the question's words, by weight, that the entry has.
	Covers float64
	// Fits is the share of the entry's title that the question has.
	Fits float64
	// Words counts the question's words that the entry has, and Strangers those that no entry has.
	Words, Strangers int
	// Foreign is set if the entry is plainly in another language than the question.
	Foreign bool
}

func (m Match) score() float64 { return m.Covers + m.Fits/2 }

// Search returns the entries that share a word with the question, the best first.
func (x *Index) Search(question string) []Match {
	language := languageOf(question)
	found, total, strangers := map[int]*Match{}, 0.0, 0
	for _, term := range terms(question, language) {
		weight := x.weight(term)
		if total += weight; x.postings[term] == nil {
			strangers++
		}
		for _, p := range x.postings[term] {
			if found[p.entry] == nil {
				own := x.languages[p.entry]
				found[p.entry] = &Match{Entry: x.Entries[p.entry], Foreign: language != "" && own != "" && own != language}
			}
			m := found[p.entry]
			if m.Words++; p.inTitle {
				m.Covers, m.Fits = m.Covers+weight, m.Fits+weight/x.titles[p.entry]
			} else {
				m.Covers += bodyWeight * weight
			}
		}
	}
	var matches []Match
	for _, m := range found {
		m.Covers, m.Strangers = m.Covers/total, strangers
		if language == "vi" { // most of its words are two syllables
			m.Words, m.Strangers = (m.Words+1)/2, (m.Strangers+1)/2
		}
		matches = append(matches, *m)
	}
	slices.SortFunc(matches, func(a, b Match) int { return cmp.Or(cmp.Compare(b.score(), a.score()), cmp.Compare(a.ID, b.ID)) })
	return matches
}
