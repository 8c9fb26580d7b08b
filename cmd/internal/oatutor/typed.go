package oatutor

import (
	"fmt"
	"regexp"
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
	if strings.HasPrefix(written, `[["`) {
		// It is a grid in JSON, which without its quotes is a matrix as it is typed.
		written = strings.ReplaceAll(written, `"`, "")
	}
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
	form := formAskedFor(key, how, w)
	text := textItem(key, how, w, prompt)
	number, isNumber := numberItem(key, w, prompt)
	switch {
	case isNumber && needsForm(number, form, w):
		return []course.Item{expressionItem(key, course.Simplified, w, prompt), number, text}
	case isNumber:
		return []course.Item{number, text}
	case isAlgebra(key, how, w):
		return []course.Item{expressionItem(key, form, w, prompt), text}
	default:
		return []course.Item{text}
	}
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
func needsForm(number course.Item, form course.Form, w wording) bool {
	if strings.Contains(string(number.Key.Number), "/") && form != "" {
		return true
	}
	formulas := formulasOf(w.own + " " + w.body)
	return len(formulas) == 1 && strings.Contains(formulas[0], `\frac`) && isRight(number, latex.Typed(formulas[0]))
}
