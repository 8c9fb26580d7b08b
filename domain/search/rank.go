package search

import (
	"cmp"
	"math"
	"slices"
)

// Entries are ranked by Okapi BM25 (Robertson and Zaragoza, "The Probabilistic Relevance Framework", 2009).
const (
	// saturation is BM25's k1. The higher it is, the more a word gains by being repeated in an entry.
	saturation = 2.0
	// lengthPenalty is BM25's b. It takes from a long entry, which holds more words by chance.
	lengthPenalty = 0.5

	// stopWordWeight is not zero, since such words tell "when should I" from "how do I".
	stopWordWeight = 0.5
	// pairWeight is what two words add by standing together, as they do in the query.
	pairWeight = 0.2
)

// Match is an entry that shares words with a query. A term is a word that is not a stop word.
type Match struct {
	// Entry is the place of the entry among those that were indexed.
	Entry int
	// Score is about 1 for each term that only this entry has, however many entries there are.
	Score float64
	// Covers is the share of the query's terms, by rarity, that the entry has.
	Covers float64
	// Fits is the share of the terms of the entry's title, by rarity, that the query has.
	Fits float64
	// SharedWords counts the query's terms that the entry has.
	SharedWords int
	// Repeats is how often the entry has the one of those that it has most often.
	Repeats int
	// InTitle is set if the entry's title has all of the query's terms.
	InTitle bool
	// BeginsAlike is set if the entry begins with the words of the query, up to the last of its terms.
	BeginsAlike bool
	// Foreign is set if the entry is plainly in another language than the query.
	Foreign bool
}

// Search returns the entries that share a term with a query, the best first.
func (x *Index) Search(query string) []Match {
	return slices.DeleteFunc(x.Rank(query), func(m Match) bool { return m.SharedWords == 0 })
}

// Rank is Search with the entries that share only stop words left in.
func (x *Index) Rank(query string) []Match {
	language := GuessLanguage(query)
	terms := Terms(query, language)
	var stems []string
	var opening []string
	for _, word := range Words(query) {
		stems = append(stems, stem(word, language))
		if !isStopWord(word, language) {
			opening = stems
		}
	}

	shared := map[int]int{}
	covered := map[int]float64{}
	repeats := map[int]int{}
	whole := 0.0
	for _, term := range terms {
		found := x.countsOf(term)
		rarity := x.rarity(len(found))
		whole += rarity
		for entry, count := range found {
			repeats[entry] = max(repeats[entry], count)
			shared[entry]++
			covered[entry] += rarity
		}
	}

	var matches []Match
	for entry, score := range x.scores(stems, terms) {
		written := x.entries[entry].language
		match := Match{
			Entry:       entry,
			Score:       score / float64(piecesPerWord(language)),
			SharedWords: countWords(shared[entry], language),
			Repeats:     repeats[entry],
			Foreign:     language != nil && written != nil && written != language,
		}
		if shared[entry] > 0 {
			match.Covers = covered[entry] / whole
			match.Fits = x.fit(entry, terms)
			match.InTitle = !slices.ContainsFunc(terms, x.entries[entry].titleLacks)
			match.BeginsAlike = len(opening) > 1 && x.beginsWith(entry, opening)
		}
		matches = append(matches, match)
	}
	slices.SortFunc(matches, bestFirst)
	return matches
}

func bestFirst(a, b Match) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Entry, b.Entry))
}

// scores sums BM25 over a query's distinct stems and pairs of stems, for each entry that has any.
func (x *Index) scores(stems, terms []string) map[int]float64 {
	scores := map[int]float64{}
	add := func(found counts, weight float64) {
		weight *= x.rarity(len(found))
		for entry, count := range found {
			scores[entry] += weight * x.frequency(entry, count)
		}
	}
	seen := map[string]bool{}
	for i, stem := range stems {
		switch {
		case seen[stem]:
			continue
		case slices.Contains(terms, stem):
			add(x.countsOf(stem), 1)
		default:
			add(x.countsOf(stem), stopWordWeight)
		}
		seen[stem] = true
		if i > 0 {
			add(x.countsOfPair(stems[i-1], stem), pairWeight)
		}
	}
	return scores
}

// rarity is the inverse document frequency of something that so many entries have. It is scaled to
// be 1 for one entry or none, so that a score means the same among ten entries as among a thousand.
func (x *Index) rarity(entriesWithIt int) float64 {
	inverse := func(count int) float64 { return math.Log(float64(len(x.entries)+1) / (float64(count) + 0.5)) }
	return inverse(max(1, entriesWithIt)) / inverse(1)
}

// frequency is 1 for a word that an entry of average length has once, and grows ever more slowly with repeats.
func (x *Index) frequency(entry, count int) float64 {
	relativeLength := float64(x.entries[entry].words*len(x.entries)) / float64(x.words)
	damping := saturation * (1 - lengthPenalty + lengthPenalty*relativeLength)
	return float64(count) * (saturation + 1) / (float64(count) + damping)
}

// fit returns the share of an entry's title that is among some terms.
func (x *Index) fit(entry int, terms []string) float64 {
	var shared, whole float64
	for _, term := range x.entries[entry].title {
		rarity := x.rarity(x.entriesWith[term])
		whole += rarity
		if slices.Contains(terms, term) {
			shared += rarity
		}
	}
	if shared == 0 {
		return 0
	}
	return shared / whole
}
