package oatutor

import (
	"cmp"
	"regexp"
	"slices"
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

var (
	latexCommand = regexp.MustCompile(`\\[a-zA-Z]+`)
	unknown      = regexp.MustCompile(`[a-df-hj-z]`) // The letters e and i stand for numbers.
	loneLetter   = regexp.MustCompile(`\b[b-z]\b`)
)

// changesLetters reports whether a question is about one expression, and its key is an expression in
// letters that the question never mentions. Such a key was copied from another question.
func changesLetters(item course.Item, w wording) bool {
	lettersOf := func(formula string) string {
		return strings.Join(unknown.FindAllString(latexCommand.ReplaceAllString(formula, " "), -1), "")
	}
	own := formulasOf(w.own)
	key := item.Key.Expression
	if len(own) != 1 || lettersOf(own[0]) == "" || lettersOf(key) == "" || strings.ContainsAny(own[0]+key, "=<>,") {
		return false
	}
	for _, text := range w.all() {
		mentioned := slices.Concat(formulasOf(text), loneLetter.FindAllString(proseOf(text), -1))
		if text != w.title && strings.ContainsAny(lettersOf(strings.Join(mentioned, " ")), lettersOf(key)) {
			return false
		}
	}
	return true
}
