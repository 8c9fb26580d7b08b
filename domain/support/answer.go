package support

import (
	"slices"
	"strings"

	"stepwell/domain/record"
	"stepwell/domain/search"
	"stepwell/domain/wording"
)

// The names of the lookups in a learner's own record.
const (
	GradingStatus  = "grading_status"
	LastEvaluation = "last_evaluation"
)

// AnswerRunesMax bounds an answer.
const AnswerRunesMax = 5000

// A wrong answer costs more than a mentor's minute, so a match must be good and well ahead of the next.
const (
	coversMin = 0.5
	leadMin   = 1.25
	// certainFrom is where the entry is nearly the question itself, and outweighs any guess at its intent.
	certainFrom = 0.8
)

// Answer returns what can be said with no LLM: an entry as it is written, or the learner's own
// results. It returns nil if a mentor should answer.
func Answer(request *record.Support, index *Index) *record.Answer {
	words := " " + strings.Join(search.Words(request.Question), " ") + " "
	match, found := clearMatch(index.Search(request.Question))
	switch {
	case found && match.Covers >= certainFrom && match.Fits >= certainFrom:
		return answerFrom(match.Entry)
	case wording.WantsPerson.In(words):
		return nil
	case wording.AsksWhyItFailed.In(words):
		return &record.Answer{Text: request.LastEvaluation, Sources: []string{LastEvaluation}}
	case wording.AsksForStatus.In(words):
		return &record.Answer{Text: request.GradingStatus, Sources: []string{GradingStatus}}
	case found:
		return answerFrom(match.Entry)
	default:
		return nil
	}
}

func answerFrom(entry Entry) *record.Answer {
	return &record.Answer{Text: wording.Shorten(entry.Text, AnswerRunesMax), Sources: []string{entry.ID}}
}

// clearMatch returns the best match, if it covers the question and is well ahead of every other.
func clearMatch(matches []Match) (Match, bool) {
	// A translation shares names such as GitHub with its original, and is no rival to it.
	native := slices.DeleteFunc(slices.Clone(matches), func(m Match) bool { return m.Foreign })
	if len(native) > 0 {
		matches = native
	}
	if len(matches) == 0 {
		return Match{}, false
	}
	best := matches[0]
	for _, rival := range matches[1:] {
		if rival.Text != best.Text && rival.Score()*leadMin > best.Score() {
			return Match{}, false
		}
	}
	return best, best.isOnTopic() && best.Covers >= coversMin
}

// isOnTopic guards against a question that is really about its words that no entry has.
// Where those are as many as the shared ones, a shared word in the title decides.
func (m Match) isOnTopic() bool {
	if m.SharedWords == m.UnknownWords {
		return m.Fits > 0
	}
	return m.SharedWords > m.UnknownWords
}
