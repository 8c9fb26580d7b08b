package answer

import (
	"encoding/json"
	"math/big"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/latex"
	"stepwell/domain/pattern"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

// unitRunesMax lets a unit stand beside the box for the answer.
const unitRunesMax = 40

// numberKind is a question that is answered by typing a number. In a template its key is a formula.
type numberKind struct{}

func (numberKind) traits() Traits {
	keys := []string{"tolerance", "relativeTolerance", "unit", "alternatives", "variables"}
	return Traits{Keys: keys, Approach: wording.ApproachNumber}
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

var writtenFraction = pattern.Lazy(`^-?(\d{1,18} )?\d{1,18} ?/ ?[1-9]\d{0,17}$`)

// readNumber reads a decimal, or a fraction such as 10/3 or 3 1/3.
func readNumber(d *document.Decoder, path string, written gjson.Result) course.Decimal {
	if !writtenFraction().MatchString(written.Str) {
		var number course.Decimal
		d.Decode(path, written, &number)
		return number
	}
	value := parseSigned(written.Str, "")
	if value == nil {
		d.Add(path, fault.Malformed, "must have a fraction below 1 after its whole number, like 3 1/3")
		return ""
	}
	return decimalOf(value)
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
	const exactDigitsMax = 15
	digits := strings.Trim(strings.Replace(string(item.Key.Number), ".", "", 1), "-0")
	switch {
	case item.IsTemplate():
		return item.Key.Formula
	case strings.Contains(digits, "/") || len(digits) > exactDigitsMax:
		// JSON has no number for a fraction, and a browser that edits the question would round a long one.
		return string(item.Key.Number)
	default:
		return json.Number(item.Key.Number)
	}
}

func (numberKind) check(r *validate.Report, path string, item course.Item) {
	checkTolerance(r, path, item.Tolerance)
	if share := item.RelativeTolerance.Rat(); share.Sign() < 0 || share.Cmp(big.NewRat(1, 1)) >= 0 {
		r.Add(path+".relativeTolerance", fault.OutOfRange, "must be from 0 to below 1; write 2%% as 0.02")
	}
	if item.Unit != "" {
		r.Line(path+".unit", item.Unit, unitRunesMax)
	}
	checkAlternatives(r, path, item)
}

func checkTolerance(r *validate.Report, path string, tolerance course.Decimal) {
	if tolerance.Rat().Sign() < 0 {
		r.Add(path+".tolerance", fault.OutOfRange, "must not be negative")
	}
}

func (numberKind) show(item course.Item, _ string) Shown { return Shown{Unit: item.Unit} }

func (numberKind) mark(item course.Item, given gjson.Result, locales []course.Locale) (Result, error) {
	typed, err := readGivenAmount(item, given, locales[0])
	if err != nil {
		return Result{}, err
	}
	asTyped, err := inUnit(item, typed.unit)
	if err != nil {
		return Result{}, err
	}
	// Otherwise "5 km" would be a right answer to "How many metres is 5 km?".
	if asTyped.Key.Number.Rat().Cmp(item.Key.Number.Rat()) != 0 && typed.isGivenIn(item.Prompt) {
		return Result{}, fault.Value(fault.WrongUnit, "this amount is given in the question; give the answer in %s", item.Unit)
	}
	return markNumber(asTyped, typed.typedNumber)
}

func readGivenAmount(item course.Item, given gjson.Result, locale course.Locale) (amount, error) {
	if given.Type != gjson.Number && given.Type != gjson.String {
		return amount{}, wrongType("a number", given)
	}
	if given.Type == gjson.Number {
		// JSON's point is a decimal point in every country.
		locale = "en"
	}
	return readAmount(item, document.Scalar(given), locale)
}

// toleranceAround returns how far from the key or an alternative a number may be. An alternative's own
// tolerance goes before the question's, of whose two the wider counts.
func toleranceAround(target *big.Rat, own course.Decimal, item course.Item) *big.Rat {
	if own != "" {
		return own.Rat()
	}
	plain := item.Tolerance.Rat()
	relative := new(big.Rat).Mul(item.RelativeTolerance.Rat(), new(big.Rat).Abs(target))
	if relative.Cmp(plain) > 0 {
		return relative
	}
	return plain
}

func statesTolerance(item course.Item) bool {
	return item.Tolerance != "" || item.RelativeTolerance != ""
}

func markNumber(item course.Item, n typedNumber) (Result, error) {
	key := item.Key.Number.Rat()
	tolerance := toleranceAround(key, "", item)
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
		mayRound := alternative.Tolerance == "" && !statesTolerance(item)
		return n.within(toleranceAround(target, alternative.Tolerance, item), target) || mayRound && n.rounds(target)
	})
	return result, nil
}

// markRounded marks a right rounding of the key. One that is too rough, or not wanted, is sent back and not marked wrong.
func markRounded(item course.Item, n typedNumber) (Result, error) {
	if statesTolerance(item) || n.digits < significantDigitsMin {
		return Result{}, fault.Value(fault.Inexact, "this needs the exact value; write it as a fraction, like 3/4")
	}
	return Result{Score: 1}, nil
}

func (numberKind) diagnose(wrong wrongAnswer) saying {
	typed, _ := readGivenAmount(wrong.item, wrong.given, wrong.locales[0])
	if withoutUnit, _ := markNumber(wrong.item, typed.typedNumber); withoutUnit.Score == 1 {
		return say(wording.UnitMisnamed)
	}
	item, _ := inUnit(wrong.item, typed.unit)
	key, _ := item.Key.Number.Rat().Float64()
	tolerance, _ := toleranceAround(item.Key.Number.Rat(), "", item).Float64()
	m := missOf(typed.typedNumber, key, tolerance, item.Prompt.In(wrong.locales...)+item.Unit)
	m.hasUnit = item.Unit != ""
	m.isFraction = !m.hasUnit && strings.Contains(latex.Typed(document.Scalar(wrong.given)), "/")
	return m.diagnose()
}

func (numberKind) suggest(wrong wrongAnswer) saying {
	return say(wording.TestYourNumber, wrong.quoted())
}

func (numberKind) guessChance(course.Item) float64 { return 0 }

// leaks reads each word as a number, and then the amounts that take several words, such as 1 1/2 and 2 km.
func (numberKind) leaks(item course.Item, said remark) bool {
	for _, word := range said.words {
		for _, locale := range pointAndComma {
			if n, err := readTypedNumber(word, locale); err == nil && isRight(item, amount{typedNumber: n}) {
				return true
			}
		}
	}
	for stated := range amountsIn(said.plain) {
		// What the prompt says is no secret.
		if (stated.unit == "" || item.Unit != "") && isRight(item, stated) && !stated.isGivenIn(item.Prompt) {
			return true
		}
	}
	return false
}

func isRight(item course.Item, a amount) bool {
	item, err := inUnit(item, a.unit)
	if err != nil {
		return false
	}
	result, _ := markNumber(item, a.typedNumber)
	return result.Score == 1
}
