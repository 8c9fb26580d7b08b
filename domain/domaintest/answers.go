package domaintest

import (
	"maps"
	"slices"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/course"
)

// A manner gives an answer to any question, so that a story need not know which ones the agent will pick.
type manner func(*course.Question) any

var manners = map[string]manner{
	"rightly":       rightAnswer,
	"wrongly":       wrongAnswer,
	"into-the-trap": trappedAnswer,
}

// typedAnswer turns what a story writes into what a page sends. Options go by their words, ticks as a,b and pairs as a:1,b:2.
func typedAnswer(q *course.Question, written string) any {
	if q == nil {
		return written
	}
	switch q.Type {
	case course.Choice:
		return optionID(q, written)
	case course.Multi:
		ticked := []string{}
		for _, words := range splitList(written) {
			ticked = append(ticked, optionID(q, words))
		}
		return ticked
	case course.Match:
		pairs := object{}
		for _, pair := range splitList(written) {
			left, right, _ := strings.Cut(pair, ":")
			pairs[left] = right
		}
		return pairs
	case course.Order:
		return splitList(written)
	case course.Parts:
		return typedParts(q, written)
	case course.Boolean, course.Number, course.ShortText, course.Expression, course.Code, course.Open:
		// These are typed as they are written.
	}
	return written
}

// optionID returns the id of the option with these words. If there is none, it returns the words for the agent to refuse.
func optionID(q *course.Question, words string) string {
	for _, o := range q.Options {
		if o.Text.In() == words {
			return o.ID
		}
	}
	return words
}

func rightAnswer(q *course.Question) any {
	switch q.Type {
	case course.Choice:
		return q.Key.Options[0]
	case course.Multi:
		return q.Key.Options
	case course.Boolean:
		return q.Key.Truth
	case course.Number:
		return answer.WrittenKey(q.Item())
	case course.Expression:
		return q.Key.Expression
	case course.Order:
		return itemsInOrder(q)
	case course.Parts:
		return everyPart(q, rightAnswer)
	case course.ShortText:
		return q.Key.Texts[0]
	case course.Match:
		return q.Key.Pairs
	case course.Code:
		return q.Key.Program
	case course.Open:
		return q.Key.Reference.In()
	}
	return nil
}

// wrongAnswer returns an answer that is wrong and points at no misconception.
func wrongAnswer(q *course.Question) any {
	for _, o := range q.Options {
		if o.Misconception == "" && !slices.Contains(q.Key.Options, o.ID) {
			return typedAnswer(q, o.ID)
		}
	}
	switch q.Type {
	case course.Boolean:
		return !q.Key.Truth
	case course.Match:
		return shiftedPairs(q.Key.Pairs)
	case course.Order:
		return itemsBackward(q)
	case course.Parts:
		return everyPart(q, wrongAnswer)
	case course.Choice, course.Multi, course.Number, course.ShortText, course.Expression, course.Code, course.Open:
		// No key is as far off as the answer below.
	}
	return "999999"
}

// shiftedPairs gives each left-hand text the partner of the next one.
func shiftedPairs(pairs map[string]string) map[string]string {
	lefts := slices.Sorted(maps.Keys(pairs))
	shifted := map[string]string{}
	for i, left := range lefts {
		shifted[left] = pairs[lefts[(i+1)%len(lefts)]]
	}
	return shifted
}

// trappedAnswer returns the answer that the author ties to a misconception, or else any wrong one.
func trappedAnswer(q *course.Question) any {
	if q.Type == course.Parts {
		return everyPart(q, trappedAnswer)
	}
	for _, o := range q.Options {
		if o.Misconception != "" {
			return typedAnswer(q, o.ID)
		}
	}
	for _, alternative := range q.Alternatives {
		if alternative.Misconception != "" {
			return alternative.Answer
		}
	}
	return wrongAnswer(q)
}
