package oatutor

import (
	"cmp"
	"regexp"
	"strings"

	"stepwell/domain/algebra"
	"stepwell/domain/course"
)

var (
	toRewrite = regexp.MustCompile(`(?i)\b(simplify|factor (the|each|completely)|value of the expression)\b` +
		`|(^|[.,] )(factor|multiply|expand|add|subtract|divide)\b`)
	// toFindMore matches a question whose answer is not the whole expression over again.
	toFindMore = regexp.MustCompile(`(?i)\b(derivative|differentiat|integra|limit` +
		`|quotient and|remainder|conjugate of|inverse|domain)`)
)

// contradicts reports whether a question gives one expression to rewrite, and has a key that is not equal to it.
// Then the book has a slip, or its converter lost a bracket, and a learner who is right would be marked wrong.
func contradicts(item course.Item, w wording) bool {
	formulas := formulasOf(w.own)
	prose := strings.TrimSpace(proseOf(w.own))
	isAll := len(formulas) == 1 && len(strings.Fields(prose)) <= 1 && !hasData(prose+w.body)
	instruction := cmp.Or(strings.TrimSpace(prose+" "+w.body), w.title)
	if !isAll || !toRewrite.MatchString(strings.TrimLeft(instruction, ". ")) || w.says(rounding) || w.says(toFindMore) {
		return false
	}
	written := cmp.Or(item.Key.Expression, string(item.Key.Number))
	if strings.ContainsAny(formulas[0]+written, "=<>,") {
		return false
	}
	key, keyErr := algebra.ReadKey(written)
	given, givenErr := algebra.ReadKey(formulas[0])
	question := algebra.Question{Key: key, Prompt: item.Prompt.In()}
	return keyErr == nil && givenErr == nil && question.Mark(given) == algebra.Wrong
}
