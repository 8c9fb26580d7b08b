package oatutor

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/latex"
)

// typedKey is a key that a learner is to type.
type typedKey struct {
	// written is as the book has it, formula is that without its marks, and plain is as a person would type it.
	written, formula, plain string
}

func readKey(written string) typedKey {
	formula := repair(strings.NewReplacer(formulaMark, "", "−", "-").Replace(written))
	plain := strings.TrimSpace(strings.ReplaceAll(written, formulaMark, ""))
	if strings.Contains(written, formulaMark) || strings.Contains(written, `\`) {
		plain = latex.Typed(formula)
	}
	return typedKey{written: written, formula: formula, plain: plain}
}

// typed makes a question of the kind that judges an answer best: a number, else an expression, else a text.
// A kind is taken only if it gives the book's own key full marks.
func typed(written []string, how asking, w wording, prompt string) (answerable, error) {
	key := readKey(written[0])
	for _, item := range candidates(key, how, w, prompt) {
		accept(item, written[1:]...)
		if check(item) == nil && (isRight(item, key.formula) || item.Type == course.ShortText) {
			return answerable{Item: item, shown: inline(key.written)}, nil
		}
	}
	return answerable{}, fmt.Errorf("its key %q cannot be typed", key.written)
}

// candidates lists the ways to ask for a key, the best first.
func candidates(key typedKey, how asking, w wording, prompt string) []course.Item {
	var items []course.Item
	forms := formsAskedFor(how, w)
	number, isNumber := numberItem(key, w, prompt)
	if isNumber && !needsForm(number, forms, w) {
		items = append(items, number)
	}
	if isNumber {
		forms = []course.Form{course.Simplified}
	}
	if isNumber || isAlgebra(key, how) {
		for _, form := range forms {
			items = append(items, expressionItem(key, form, w, prompt))
		}
	}
	if isNumber {
		items = append(items, number)
	}
	return append(items, textItem(key, how, w, prompt))
}

// accept gives full marks to further keys.
func accept(item course.Item, written ...string) {
	for _, key := range written {
		other := readKey(key)
		if item.Type != course.ShortText {
			item.Alternatives = append(item.Alternatives, course.Alternative{Answer: course.Scalar(other.plain), Score: 1})
		} else if !isRight(item, other.plain) {
			item.Key.Texts = append(item.Key.Texts, other.plain)
		}
	}
}

func isRight(item course.Item, typed string) bool {
	result, err := answer.Mark(item, encode.JSON(typed), "en")
	return err == nil && result.Score == 1
}

var (
	amount   = regexp.MustCompile(`^(-?)(\$?)(-?(?:[1-9]\d{0,2}(?:,\d{3})+|0|[1-9]\d*|)(?:\.\d+)?|-?\d{1,18}/[1-9]\d{0,17})(%?)$`)
	rounding = regexp.MustCompile(`(?i)round|nearest|decimal|significant|sig fig|exact|avrunda`)
)

// digitsOfARounding is from how many digits on a decimal is taken for a rounded result.
const digitsOfARounding = 3

// numberItem asks for a key that is a decimal or a fraction, with a dollar or a percent sign or neither.
func numberItem(key typedKey, w wording, prompt string) (course.Item, bool) {
	found := amount.FindStringSubmatch(strings.NewReplacer("(", "", ")", "", "−", "-").Replace(key.plain))
	if found == nil || !digits.MatchString(found[3]) || strings.Contains(key.plain, "(") && !isOneFraction(key) {
		return course.Item{}, false
	}
	number := strings.ReplaceAll(found[1]+found[3], ",", "")
	if whole, decimals, isDecimal := strings.Cut(number, "."); isDecimal && !digits.MatchString(whole) {
		number = whole + "0." + decimals
	}
	if strings.HasPrefix(number, "--") {
		return course.Item{}, false
	}
	item := newItem(course.Number, prompt)
	item.Key.Number = course.Decimal(number)
	item.Unit = found[2] + found[4]

	// A book may round a result without saying so. Whatever rounds to its key is then right.
	_, decimals, _ := strings.Cut(number, ".")
	significant := strings.TrimLeft(strings.ReplaceAll(number, ".", ""), "-0")
	if decimals != "" && len(significant) >= digitsOfARounding && !w.says(rounding) {
		item.Tolerance = course.Decimal("0." + strings.Repeat("0", len(decimals)) + "5")
	}
	return item, true
}

var oneFraction = regexp.MustCompile(`^-?\(?-?\d+\)?/\(?\d+\)?$`)

func isOneFraction(key typedKey) bool { return oneFraction.MatchString(key.plain) }

// needsForm reports whether a number's value is not all that is asked for. That is so if a fraction is to
// be simplified, or if the question itself writes that value as a fraction.
func needsForm(number course.Item, forms []course.Form, w wording) bool {
	if strings.Contains(string(number.Key.Number), "/") && forms[0] != course.AnyForm {
		return true
	}
	formulas := formulasOf(w.own + " " + w.body)
	return len(formulas) == 1 && strings.Contains(formulas[0], `\frac`) && isRight(number, latex.Typed(formulas[0]))
}

var (
	functionName = regexp.MustCompile(`\\[a-zA-Z]+|(?:arc)?(?:sin|cos|tan|sec|csc|cot)h?|sqrt|log|exp|abs|theta|alpha|beta|pi`)
	word         = regexp.MustCompile(`\pL{4}|\p{Lu}{3}|^(?i:yes|no|all|one|two|six|ten|odd|inf)$`)
	// code matches what is typed as a label and not as a product, such as 42a105c or H2O.
	code     = regexp.MustCompile(`[a-zA-Z]\d`)
	operator = regexp.MustCompile(`[-+*/^=<>\\]`)
)

// isAlgebra reports whether a key is to be marked by its meaning. A book's texts often are, if they have an operator.
func isAlgebra(key typedKey, how asking) bool {
	bare := functionName.ReplaceAllString(key.formula, " ")
	isTypeset := strings.HasPrefix(key.written, formulaMark)
	switch {
	case word.MatchString(bare), code.MatchString(bare) && !isTypeset:
		return false
	case how.AnswerType == "string" || how.AnswerType == "unit":
		return how.AnswerType == "string" && operator.MatchString(key.formula) && !strings.Contains(key.formula, ",")
	}
	return true
}

// instructions are the words by which a question asks for a form, with the forms to try. The first that fits decides.
var instructions = []struct {
	words *regexp.Regexp
	forms []course.Form
}{
	{regexp.MustCompile(`(?i)\b(translate|set up|(an|the) equation (of|for|that))\b`), nil},
	{regexp.MustCompile(`(?i)(^|[.:,] *|\b(and|then|to|please|completely) )factor(ing|i[sz]e)?\b|\bfactored\b`), []course.Form{course.Factored, course.Simplified}},
	{regexp.MustCompile(`(?i)\b(multipl(y|ying)|expand|distribut\w+|foil|product)\b`), []course.Form{course.Expanded, course.Simplified}},
	{regexp.MustCompile(`(?i)\b(simpl\w+|reduce|lowest terms|combin\w+|add(ing)?|subtract(ing)?|divid(e|ing)|evaluat\w+|rationali[sz]\w+|solv(e|ing)|value)\b`), []course.Form{course.Simplified}},
}

// formsAskedFor returns the forms that the nearest instruction asks for, the strictest first and any form last.
func formsAskedFor(how asking, w wording) []course.Form {
	for _, text := range w.all() {
		for _, instruction := range instructions {
			if instruction.words.MatchString(strings.TrimSpace(proseOf(text))) {
				return append(slices.Clone(instruction.forms), course.AnyForm)
			}
		}
	}
	if how.Validator == "simplified" {
		return []course.Form{course.Simplified, course.AnyForm}
	}
	return []course.Form{course.AnyForm}
}

var (
	solvedFor = regexp.MustCompile(`^[a-zA-Z] ?= ?([^=a-zA-Z]+)$`)
	aLine     = regexp.MustCompile(`(?i)\b(line|axis|asymptote|directrix)`)
)

func expressionItem(key typedKey, form course.Form, w wording, prompt string) course.Item {
	item := newItem(course.Expression, prompt)
	item.Key.Expression = key.formula
	if form != course.AnyForm {
		item.Form = form
	}
	// Whoever solves an equation may leave out the "x =", but the equation of a line needs it.
	if value := solvedFor.FindStringSubmatch(key.plain); value != nil && !w.says(aLine) {
		accept(item, value[1])
	}
	return item
}

var toRewrite = regexp.MustCompile(`(?i)^\W*(simplify|factor|multiply|expand|add|subtract|divide)\b|following exercises?, (simplify|factor|multiply)`)

// contradicts reports whether a question gives one expression to rewrite, and has a key that is not equal to it.
func contradicts(item course.Item, w wording) bool {
	formulas := formulasOf(w.own)
	isAll := len(formulas) == 1 && len(strings.Fields(proseOf(w.own))) <= 1 && !hasData(w.body) && !hasData(proseOf(w.own))
	if !isAll || !w.says(toRewrite) || strings.ContainsAny(formulas[0], "=<>,") {
		return false
	}
	key := map[course.QuestionType]string{course.Expression: item.Key.Expression, course.Number: string(item.Key.Number)}[item.Type]
	if key == "" || w.says(rounding) {
		return false
	}
	given := newItem(course.Expression, "Rewrite it.")
	given.Key.Expression = formulas[0]
	if check(given) != nil {
		return false
	}
	result, err := answer.Mark(given, encode.JSON(key), "en")
	return err == nil && result.Score == 0
}
