package simulation

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/wording"
)

// This file says what a right, a misconceived and a guessed answer are for each type of question.
// Every switch names every type, so that the linter shows what a new type lacks.

// These stand in for a learner's own words, and for their program.
const (
	soundAnswer   = "a sound answer"
	unsoundAnswer = "an unsound answer"
	// misconceivedProgram is followed by the id of the misconception.
	misconceivedProgram = "a program that shows "
)

func rightAnswer(item course.Item) any {
	switch item.Type {
	case course.ShortText:
		return item.Key.Texts[0]
	case course.Order:
		return itemsOf(item)
	case course.Parts:
		return answerParts(item, rightAnswer)
	case course.Open, course.Code:
		return soundAnswer
	case course.Choice, course.Multi, course.Boolean, course.Number, course.Expression, course.Match:
		// A learner gives these in the shape in which the author writes the key.
	}
	return answer.WrittenKey(item)
}

func itemsOf(order course.Item) []string { return wording.Voice{Locale: "en"}.ReadAll(order.Key.Items) }

func answerParts(item course.Item, answerPart func(course.Item) any) map[string]any {
	answers := map[string]any{}
	for _, part := range item.Parts {
		answers[part.ID] = answerPart(part.Item())
	}
	return answers
}

// misconceivedAnswer returns the answer that the author ties to a misconception. Where there is none, it is the right one.
func misconceivedAnswer(item course.Item, misconception string) any {
	option := slices.IndexFunc(item.Options, func(o course.Option) bool { return o.Misconception == misconception })
	alternative := slices.IndexFunc(item.Alternatives, func(a course.Alternative) bool { return a.Misconception == misconception })
	switch {
	case item.Type == course.Parts:
		return answerParts(item, func(part course.Item) any { return misconceivedAnswer(part, misconception) })
	case item.Type == course.Code:
		return misconceivedProgram + misconception
	case option >= 0 && item.Type == course.Multi:
		return []string{item.Key.Options[0], item.Options[option].ID}
	case option >= 0:
		return item.Options[option].ID
	case alternative >= 0:
		return item.Alternatives[alternative].Answer
	default:
		return rightAnswer(item)
	}
}

// guessedAnswer answers blindly. In a single choice it never picks one of the avoided options.
func guessedAnswer(item course.Item, avoided []string, random *rand.Rand) any {
	// Something typed blindly is now and then a mistake that the author foresaw.
	const foreseenChance = 0.1
	if len(item.Alternatives) > 0 && random.Float64() < foreseenChance {
		return item.Alternatives[random.IntN(len(item.Alternatives))].Answer
	}
	switch item.Type {
	case course.Choice:
		return guessedOption(item.Options, avoided, random)
	case course.Multi:
		return guessedOptions(item.Options, random)
	case course.Boolean:
		return random.IntN(2) == 0
	case course.Match:
		return guessedPairs(item.Key.Pairs, random)
	case course.Number:
		return -1e6 * random.Float64()
	case course.Expression:
		return strconv.Itoa(-1e6 - random.IntN(1e6))
	case course.Order:
		items := itemsOf(item)
		random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
		return items
	case course.Parts:
		return answerParts(item, func(part course.Item) any { return guessedAnswer(part, nil, random) })
	case course.ShortText, course.Open, course.Code:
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
