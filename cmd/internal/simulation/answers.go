package simulation

import (
	"maps"
	"math/rand/v2"
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/course"
)

// This file says what a right, a misconceived and a guessed answer are for each type of question.
// Every switch names every type, so that the linter shows what a new type lacks.

// These stand in for a learner's own words.
const (
	soundAnswer   = "a sound answer"
	unsoundAnswer = "an unsound answer"
)

func rightAnswer(q *course.Question) any {
	switch q.Type {
	case course.ShortText:
		return q.Key.Texts[0]
	case course.Open:
		return soundAnswer
	case course.Choice, course.Multi, course.Boolean, course.Number, course.Match:
		// A learner gives these in the shape in which the author writes the key.
	}
	return answer.WrittenKey(q.Item())
}

// misconceivedAnswer returns the answer that the author ties to a misconception, which must be among the question's traps.
func misconceivedAnswer(q *course.Question, misconception string) any {
	option := slices.IndexFunc(q.Options, func(o course.Option) bool { return o.Misconception == misconception })
	switch q.Type {
	case course.Choice:
		return q.Options[option].ID
	case course.Multi:
		return []string{q.Key.Options[0], q.Options[option].ID}
	case course.Boolean, course.Number, course.ShortText, course.Match, course.Open:
		// These have no options, so a trap can only be an alternative answer.
	}
	alternative := slices.IndexFunc(q.Alternatives, func(a course.Alternative) bool { return a.Misconception == misconception })
	return q.Alternatives[alternative].Answer
}

// guessedAnswer answers blindly. In a single choice it never picks one of the avoided options.
func guessedAnswer(q *course.Question, avoided []string, random *rand.Rand) any {
	// Something typed blindly is now and then a mistake that the author foresaw.
	const foreseenChance = 0.1
	if len(q.Alternatives) > 0 && random.Float64() < foreseenChance {
		return q.Alternatives[random.IntN(len(q.Alternatives))].Answer
	}
	switch q.Type {
	case course.Choice:
		return guessedOption(q.Options, avoided, random)
	case course.Multi:
		return guessedOptions(q.Options, random)
	case course.Boolean:
		return random.IntN(2) == 0
	case course.Match:
		return guessedPairs(q.Key.Pairs, random)
	case course.Number:
		return -1e6 * random.Float64()
	case course.ShortText, course.Open:
		// Words cannot be guessed.
	}
	return unsoundAnswer
}

func guessedOption(options []course.Option, avoided []string, random *rand.Rand) string {
	var ids []string
	for _, option := range options {
		if !slices.Contains(avoided, option.ID) {
			ids = append(ids, option.ID)
		}
	}
	return ids[random.IntN(len(ids))]
}

func guessedOptions(options []course.Option, random *rand.Rand) []string {
	var ids []string
	for _, option := range options {
		if random.IntN(2) == 0 {
			ids = append(ids, option.ID)
		}
	}
	return ids
}

func guessedPairs(key map[string]string, random *rand.Rand) map[string]string {
	lefts := slices.Sorted(maps.Keys(key))
	pairs := map[string]string{}
	for i, j := range random.Perm(len(lefts)) {
		pairs[lefts[i]] = key[lefts[j]]
	}
	return pairs
}
