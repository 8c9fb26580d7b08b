package answer

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

// numberKind is a question that is answered by typing a number. In a template its key is a formula.
type numberKind struct{}

func (numberKind) traits() Traits {
	return Traits{Keys: []string{"tolerance", "alternatives", "variables"}, Approach: wording.ApproachNumber}
}

func (numberKind) readKey(d *document.Decoder, path string, item course.Item, written gjson.Result) {
	if item.IsTemplate() {
		readFormulas(d, path, item, written)
		return
	}
	item.Key.Number = readNumber(d, path+".answer", written)
	for i, alternative := range item.Alternatives {
		if alternative.Answer == "" {
			continue
		}
		typed := gjson.Result{Type: gjson.String, Str: string(alternative.Answer)}
		number := readNumber(d, document.Index(path+".alternatives", i)+".answer", typed)
		item.Alternatives[i].Answer = course.Scalar(number)
	}
}

var writtenFraction = regexp.MustCompile(`^-?\d{1,18} ?/ ?[1-9]\d{0,17}$`)

// readNumber reads a decimal, or a fraction such as 10/3.
func readNumber(d *document.Decoder, path string, written gjson.Result) course.Decimal {
	if !writtenFraction.MatchString(written.Str) {
		var number course.Decimal
		d.Decode(path, written, &number)
		return number
	}
	value := parseSigned(written.Str, "")
	if digits, decimalsEnd := value.FloatPrec(); decimalsEnd {
		return course.Decimal(value.FloatString(digits))
	}
	return course.Decimal(value.String())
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
		// JSON has no number for a fraction.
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

func (numberKind) mark(item course.Item, given gjson.Result, locales []course.Locale) (Result, error) {
	n, err := readGivenNumber(given, locales[0])
	if err != nil {
		return Result{}, err
	}
	return markNumber(item, n)
}

func readGivenNumber(given gjson.Result, locale course.Locale) (typedNumber, error) {
	if given.Type != gjson.Number && given.Type != gjson.String {
		return typedNumber{}, wrongType("a number", given)
	}
	if given.Type == gjson.Number {
		// JSON's point is a decimal point in every country.
		locale = "en"
	}
	return readTypedNumber(document.Scalar(given), locale)
}

func markNumber(item course.Item, n typedNumber) (Result, error) {
	key, tolerance := item.Key.Number.Rat(), item.Tolerance.Rat()
	if n.within(tolerance, key) {
		return Result{Score: 1}, nil
	}
	isForeseen := slices.ContainsFunc(item.Alternatives, func(alternative course.Alternative) bool {
		return n.value.Cmp(course.Decimal(alternative.Answer).Rat()) == 0
	})
	if tolerance.Sign() == 0 && !isForeseen && n.rounds(key) {
		return markRounded(item, n)
	}
	result, _ := markByAlternatives(item, func(alternative course.Alternative) bool {
		target := course.Decimal(alternative.Answer).Rat()
		tolerance := cmp.Or(alternative.Tolerance, item.Tolerance)
		return n.within(tolerance.Rat(), target) || tolerance == "" && n.rounds(target)
	})
	return result, nil
}

// markRounded marks a right rounding of the key. One that is too rough, or not wanted, is sent back and not marked wrong.
func markRounded(item course.Item, n typedNumber) (Result, error) {
	if item.Tolerance != "" || n.digits < significantDigitsMin {
		return Result{}, fault.Value(fault.Inexact, "this needs the exact value; write it as a fraction, like 3/4")
	}
	return Result{Score: 1}, nil
}

func (numberKind) diagnose(wrong wrongAnswer) saying {
	n, _ := readGivenNumber(wrong.given, wrong.locales[0])
	key, _ := wrong.item.Key.Number.Rat().Float64()
	tolerance, _ := wrong.item.Tolerance.Rat().Float64()
	return missOf(n, key, tolerance, wrong.item.Prompt.In(wrong.locales...)).diagnose()
}

func (numberKind) suggest(wrong wrongAnswer) saying {
	return say(wording.TestYourNumber, wrong.quoted())
}

func (numberKind) guessChance(course.Item) float64 { return 0 }

// leaks reads each word with a decimal point, as in English, and with a decimal comma, as in Vietnamese.
func (numberKind) leaks(item course.Item, said remark) bool {
	for _, word := range said.words {
		for _, locale := range []course.Locale{"en", "vi"} {
			n, err := readTypedNumber(word, locale)
			if err != nil {
				continue
			}
			if result, _ := markNumber(item, n); result.Score == 1 {
				return true
			}
		}
	}
	return false
}
