package answer

import (
	"cmp"
	"encoding/json"
	"math/big"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
)

// numberKind is a question that is answered by typing a number. In a template its key is a formula.
type numberKind struct{}

func (numberKind) traits() Traits {
	return Traits{Keys: []string{"tolerance", "alternatives", "variables"}}
}

func (numberKind) readKey(d *document.Decoder, path string, item course.Item, written gjson.Result) {
	if item.IsTemplate() {
		readFormulas(d, path, item, written)
		return
	}
	d.Decode(path+".answer", written, &item.Key.Number)
	for i, alternative := range item.Alternatives {
		if alternative.Answer == "" {
			continue
		}
		var number course.Decimal
		typed := gjson.Result{Type: gjson.String, Str: string(alternative.Answer)}
		d.Decode(document.Index(path+".alternatives", i)+".answer", typed, &number)
		item.Alternatives[i].Answer = course.Scalar(number)
	}
}

// readFormulas reads the key and the alternatives of a template.
func readFormulas(d *document.Decoder, path string, item course.Item, written gjson.Result) {
	var key course.Scalar
	d.Decode(path+".answer", written, &key)
	item.Key.Formula = bareFormula(key)
	for i, alternative := range item.Alternatives {
		item.Alternatives[i].Answer = course.Scalar(bareFormula(alternative.Answer))
	}
}

// bareFormula drops the braces that a formula needs in a text, and may have in an answer.
func bareFormula(written course.Scalar) string {
	text := strings.TrimSpace(string(written))
	text = strings.TrimPrefix(text, "{{")
	text = strings.TrimSuffix(text, "}}")
	return strings.TrimSpace(text)
}

func (numberKind) writeKey(item course.Item) any {
	switch {
	case item.IsTemplate():
		return item.Key.Formula
	case strings.Contains(string(item.Key.Number), "/"):
		// A template's variant may come to a fraction, which JSON has no number for.
		return string(item.Key.Number)
	default:
		return json.Number(item.Key.Number)
	}
}

func (numberKind) check(r *validate.Report, path string, item course.Item) {
	checkTolerance(r, path, item.Tolerance)
	checkAlternatives(r, path, item)
}

func checkTolerance(r *validate.Report, path string, tolerance course.Decimal) {
	if tolerance.Rat().Sign() < 0 {
		r.Add(path+".tolerance", fault.OutOfRange, "must not be negative")
	}
}

func (numberKind) show(course.Item, string) Shown { return Shown{} }

func (numberKind) mark(item course.Item, given gjson.Result, locale course.Locale) (Result, error) {
	if given.Type != gjson.Number && given.Type != gjson.String {
		return Result{}, wrongType("a number", given)
	}
	if given.Type == gjson.Number {
		// JSON's point is a decimal point in every country.
		locale = "en"
	}
	value, err := ParseNumber(document.Scalar(given), locale)
	if err != nil {
		return Result{}, err
	}
	return markValue(item, value), nil
}

func markValue(item course.Item, value *big.Rat) Result {
	near := func(target, tolerance course.Decimal) bool {
		distance := new(big.Rat).Sub(value, target.Rat())
		return distance.Abs(distance).Cmp(tolerance.Rat()) <= 0
	}
	if near(item.Key.Number, item.Tolerance) {
		return Result{Score: 1}
	}
	return markByAlternatives(item, func(alternative course.Alternative) bool {
		return near(course.Decimal(alternative.Answer), cmp.Or(alternative.Tolerance, item.Tolerance))
	})
}

func (numberKind) guessChance(course.Item) float64 { return 0 }

// leaks reads each word with a decimal point, as in English, and with a decimal comma, as in Vietnamese.
func (numberKind) leaks(item course.Item, said words) bool {
	for _, word := range said {
		for _, locale := range []course.Locale{"en", "vi"} {
			if value, err := ParseNumber(word, locale); err == nil && markValue(item, value).Score == 1 {
				return true
			}
		}
	}
	return false
}
