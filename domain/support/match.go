package support

import (
	"slices"
	"strings"
	"unicode"

	"stepwell/domain/search"
)

// This file decides how good a match is. A wrong answer costs more than a mentor's minute, so the bar for an
// answer is high. The numbers are tuned as docs/support.md describes.

// Limits on the near matches that a reply offers.
const (
	relatedMax      = 3
	relatedRunesMax = 1500
)

// nearlyAll is a share that stands for the whole, whatever the rounding.
const nearlyAll = 0.99

// nearCoversMin is how much of a question a match must have to be plainly on its subject.
const nearCoversMin = 0.55

// isClear reports whether the first of some ranked matches may be given as the answer.
func isClear(matches []search.Match) bool {
	if len(matches) == 0 {
		return false
	}
	best := matches[0]
	rival := 0.0
	if len(matches) > 1 {
		rival = matches[1].Score
	}
	const leadMin = 1.3
	return best.Score >= leadMin*rival && (outscores(best, rival) || restatesTitle(best))
}

// outscores reports whether a match has much more in its favour than its rival has. Among few entries any word
// looks rare, so a word or two that the entry has only in passing are not enough, however they score.
func outscores(best search.Match, rival float64) bool {
	const (
		rivalWeight = 0.5
		marginMin   = 2.4
	)
	isOnTopic := best.Repeats > 1 || best.SharedWords > 2
	return isOnTopic && best.Score-rivalWeight*rival >= marginMin
}

// restatesTitle reports whether a question says what an entry's title does, in more words or in fewer. It is how
// short entries are found. One word put for another, as in "Does the course cost money?", makes another question.
func restatesTitle(m search.Match) bool {
	const (
		coversMin = 0.6
		fitsMin   = 0.7
	)
	if m.SharedWords < 2 {
		// "Which editor do I need?" asks what "Which editor should I use to write code?" does, and "What is an editor?" does not.
		return m.Covers >= nearlyAll && (m.Fits >= nearlyAll || m.BeginsAlike)
	}
	return m.Covers >= nearlyAll && m.Fits > 0 || m.Covers >= coversMin && m.Fits >= fitsMin
}

// suits reports whether an entry that is on a question's topic also tells what the question seeks.
// One on when the trip is does not say what it costs, unless its text has the question's other words.
func suits(m search.Match, entry Entry, asked Question) bool {
	tells := ReadQuestion(entry.Title).seeks
	coversAll := m.Covers >= nearlyAll
	switch {
	case tells == asked.seeks:
		return true
	case tells.IsFigure():
		return coversAll && (!m.InTitle || asked.seeks == "")
	case tells.IsParticular():
		return coversAll && (!m.InTitle || !asked.seeks.IsParticular())
	case !asked.seeks.IsFigure():
		return true
	case m.InTitle:
		// Only the question words ask for a figure, so a text with none is unlikely to be the answer.
		return strings.ContainsFunc(entry.Text, unicode.IsDigit)
	default:
		return coversAll || m.Fits < nearlyAll
	}
}

// isExact reports whether an entry's title is nearly the question itself.
func isExact(m search.Match) bool {
	const shareMin = 0.8
	return m.Covers >= shareMin && m.Fits >= shareMin
}

// nearMatches returns the entries that are worth offering. One that shares only stop words must share a rare turn
// of phrase, and loses its score, so that it only fills a place that nothing on the topic takes.
func nearMatches(matches []search.Match) []search.Match {
	const phraseScoreMin = 0.6
	if len(matches) > 0 && matches[0].Covers >= nearCoversMin {
		// Beside a good match, a poor one is only noise.
		matches = slices.Concat(matches[:1], closeRivals(matches))
	}
	var onTopic, inPhrasing []search.Match
	for _, match := range matches {
		switch {
		case len(onTopic) == relatedMax:
			return onTopic
		case match.SharedWords > 0:
			onTopic = append(onTopic, match)
		case match.Score >= phraseScoreMin:
			inPhrasing = append(inPhrasing, search.Match{Entry: match.Entry})
		}
	}
	near := slices.Concat(onTopic, inPhrasing)
	return near[:min(len(near), relatedMax)]
}

// closeRivals returns the matches after the first that are still worth a look beside that one.
func closeRivals(matches []search.Match) []search.Match {
	isFar := func(m search.Match) bool { return m.SharedWords == 0 || m.Score < matches[0].Score/2 }
	return slices.DeleteFunc(slices.Clone(matches[1:]), isFar)
}

// isNearPassage is stricter than the test for an entry, since lessons hold most words somewhere.
func isNearPassage(m search.Match) bool {
	return m.SharedWords > 1 || m.Covers >= nearCoversMin
}

// teaches reports whether a passage has all that a question asks about, and not only by the way.
func teaches(m search.Match) bool {
	return m.Covers >= nearlyAll && (m.SharedWords > 2 || m.SharedWords == 2 && (m.InTitle || m.Fits >= nearlyAll))
}
