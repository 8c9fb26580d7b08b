package search

import (
	"cmp"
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
func (x *Index) Search(text string) []Match {
	return slices.DeleteFunc(x.Rank(text), func(m Match) bool { return m.SharedWords == 0 })
}

// Rank is Search with the entries that share only stop words left in.
func (x *Index) Rank(text string) []Match {
	q := queryOf(text)
	matches := x.shareTerms(q.terms)
	for entry, score := range x.scores(q.stems, q.terms) {
		match, known := &matches[entry], &x.entries[entry]
		match.Entry = entry
		match.Score = score / float64(piecesPerWord(q.language))
		match.SharedWords = countWords(match.SharedWords, q.language)
		match.Foreign = q.language != nil && known.language != nil && known.language != q.language
		if match.SharedWords > 0 {
			match.Fits = known.fit(q.terms)
			match.InTitle = !slices.ContainsFunc(q.terms, known.titleLacks)
			match.BeginsAlike = len(q.opening) > 1 && x.beginsWith(entry, q.opening)
		}
	}
	matches = slices.DeleteFunc(matches, func(m Match) bool { return m.Score == 0 })
	slices.SortFunc(matches, bestFirst)
	return matches
}

// shareTerms returns a match for every entry, which says only what it has of some terms.
func (x *Index) shareTerms(terms []string) []Match {
	matches := make([]Match, len(x.entries))
	whole := 0.0
	for _, term := range terms {
		hits := x.hitsOf(term)
		rarity := x.rarities[len(hits)]
		whole += rarity
		for _, h := range hits {
			match := &matches[h.entry]
			match.Repeats = max(match.Repeats, h.count)
			match.SharedWords++
			match.Covers += rarity
		}
	}
	for i := range matches {
		if matches[i].SharedWords > 0 {
			matches[i].Covers /= whole
		}
	}
	return matches
}

func bestFirst(a, b Match) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Entry, b.Entry))
}

// scores sums BM25 over a query's distinct stems and pairs of stems, for each entry.
func (x *Index) scores(stems, terms []string) []float64 {
	scores := make([]float64, len(x.entries))
	add := func(hits []hit, weight float64) {
		weight *= x.rarities[len(hits)]
		for _, h := range hits {
			scores[h.entry] += weight * x.frequency(h)
		}
	}
	seen := map[string]bool{}
	for i, stem := range stems {
		switch {
		case seen[stem]:
			continue
		case slices.Contains(terms, stem):
			add(x.hitsOf(stem), 1)
		default:
			add(x.hitsOf(stem), stopWordWeight)
		}
		seen[stem] = true
		if i > 0 {
			add(x.hitsOfPair(stems[i-1], stem), pairWeight)
		}
	}
	return scores
}

// frequency is 1 for a word that an entry of average length has once, and grows ever more slowly with repeats.
func (x *Index) frequency(h hit) float64 {
	entry := &x.entries[h.entry]
	relativeLength := float64(int(entry.end-entry.start)*len(x.entries)) / float64(x.words)
	damping := saturation * (1 - lengthPenalty + lengthPenalty*relativeLength)
	return float64(h.count) * (saturation + 1) / (float64(h.count) + damping)
}

// fit returns the share of the title that is among some terms.
func (e *indexed) fit(terms []string) float64 {
	var shared, whole float64
	for i, term := range e.title {
		whole += e.titleRarities[i]
		if slices.Contains(terms, term) {
			shared += e.titleRarities[i]
		}
	}
	if shared == 0 {
		return 0
	}
	return shared / whole
}
