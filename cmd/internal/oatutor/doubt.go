package oatutor

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"stepwell/domain/algebra"
	"stepwell/domain/course"
)

// keySeemsWrong reports whether a question gives one expression, and has a key that cannot be the answer to it.
// A learner who is right would then be marked wrong.
func keySeemsWrong(item course.Item, w wording) bool {
	return keyIsUnequal(item, w) || keyHasOtherLetters(item, w)
}

// notOneExpression holds the signs of an equation, an inequality and a list, none of which is judged here.
const notOneExpression = "=<>,"

var (
	// toRewrite matches an instruction whose answer equals the expression that is given.
	toRewrite = regexp.MustCompile(`(?i)\b(simplify|factor (the|each|completely)|value of the expression)\b` +
		`|(^|[.,] )(factor|multiply|expand|add|subtract|divide)\b`)
	// toFindMore matches a question whose answer is not the whole expression over again.
	toFindMore = regexp.MustCompile(`(?i)\b(derivative|differentiat|integra|limit` +
		`|quotient and|remainder|conjugate of|inverse|domain)`)
)

// keyIsUnequal reports whether a question gives one expression to rewrite, and has a key that is not equal to it.
// Then the book has a slip, or its converter lost a bracket.
func keyIsUnequal(item course.Item, w wording) bool {
	formulas := formulasOf(w.own)
	prose := strings.TrimSpace(proseOf(w.own))
	isOnlyFormula := len(formulas) == 1 && len(strings.Fields(prose)) <= 1 && !hasData(prose+w.body)
	instruction := cmp.Or(strings.TrimSpace(prose+" "+w.body), w.title)
	if !isOnlyFormula || !toRewrite.MatchString(strings.TrimLeft(instruction, ". ")) || w.says(rounding) || w.says(toFindMore) {
		return false
	}
	written := cmp.Or(item.Key.Expression, string(item.Key.Number))
	if strings.ContainsAny(formulas[0]+written, notOneExpression) {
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

// keyHasOtherLetters reports whether a question is about one expression, and its key is an expression in
// letters that the question never mentions. Such a key was copied from another question.
func keyHasOtherLetters(item course.Item, w wording) bool {
	own := formulasOf(w.own)
	key := item.Key.Expression
	if len(own) != 1 || lettersOf(own[0]) == "" || lettersOf(key) == "" || strings.ContainsAny(own[0]+key, notOneExpression) {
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

// lettersOf returns the letters that stand for unknowns in a formula.
func lettersOf(formula string) string {
	withoutCommands := latexCommand.ReplaceAllString(formula, " ")
	return strings.Join(unknown.FindAllString(withoutCommands, -1), "")
}
