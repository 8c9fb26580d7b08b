package answer

import (
	"iter"
	"math/big"
	"slices"
	"strings"
	"unicode"

	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/latex"
	"stepwell/domain/measure"
	"stepwell/domain/pattern"
)

// amount is a learner's number with the unit that they typed, which is empty if they typed none.
type amount struct {
	typedNumber
	unit string
}

var (
	// unitFirst matches an amount such as -$5 or USD 5.
	unitFirst = pattern.Lazy(`^([-+−]?) ?([\pL\p{Sc}]+\.?) ?(.+)$`)
	// currencyUnit matches a sign such as R$, or a code such as USD.
	currencyUnit = pattern.Lazy(`^(?:` + currencySign + `|[A-Z]{3})$`)
)

// readAmount reads a number that may be in LaTeX, and that may have a unit if the question has one.
func readAmount(item course.Item, typed string, locale course.Locale) (amount, error) {
	if len(typed) > numberBytesMax {
		return amount{}, notANumber(typed)
	}
	text := strings.TrimSpace(latex.Plain(typed))
	if strings.Contains(text, `\`) {
		text = latex.Typed(text)
	}
	if item.Unit == "" {
		n, err := readTypedNumber(text, locale)
		if err != nil {
			return amount{}, notANumber(typed)
		}
		return amount{typedNumber: n}, nil
	}
	for _, reading := range cutsOf(text) {
		if n, isNumber := readPlainNumber(plainNumerals(reading.number), locale); isNumber {
			return amount{n, strings.TrimSpace(reading.unit)}, nil
		}
	}
	return amount{}, fault.Value(fault.NotANumber, "%s cannot be read as a number; write it like 12, -0.5 or 3/4", fault.Quote(typed))
}

// cut is one way to part a text into a number and a unit.
type cut struct{ number, unit string }

// cutsOf puts the longest number first, so that 2e3 m is not 2 of something called e3 m.
func cutsOf(text string) []cut {
	var cuts []cut
	var previous rune
	for i, r := range text {
		if unicode.IsNumber(previous) && !unicode.IsNumber(r) {
			cuts = append(cuts, cut{text[:i], text[i:]})
		}
		previous = r
	}
	cuts = append(cuts, cut{number: text})
	slices.Reverse(cuts)
	if parts := unitFirst().FindStringSubmatch(text); parts != nil && isCurrency(parts[2]) {
		cuts = append(cuts, cut{parts[1] + parts[3], parts[2]})
	}
	return cuts
}

func isCurrency(unit string) bool { return currencyUnit().MatchString(plainNumerals(unit)) }

// inUnit returns a question with its numbers in the unit that a learner typed. To convert these, and not the
// learner's number, keeps the digits to which they rounded.
func inUnit(item course.Item, typedUnit string) (course.Item, error) {
	if typedUnit == "" || typedUnit == item.Unit {
		return item, nil
	}
	from, knowsAsked := measure.Parse(item.Unit)
	to, knowsTyped := measure.Parse(typedUnit)
	switch {
	case knowsAsked && knowsTyped && from.Measures(to):
		return converted(item, from, to), nil
	case spellingOf(typedUnit) == spellingOf(item.Unit):
		return item, nil
	case isCurrency(item.Unit) && isCurrency(typedUnit) && (!knowsAsked || !knowsTyped):
		// Many currencies share a sign, as CAD does that of the dollar.
		return item, nil
	case knowsAsked && knowsTyped:
		return item, fault.Value(fault.WrongUnit, "%s measures something else; give the answer in %s", fault.Quote(typedUnit), item.Unit)
	default:
		return item, fault.Value(fault.WrongUnit, "%s cannot be read as a unit; give the answer in %s", fault.Quote(typedUnit), item.Unit)
	}
}

// spellingOf makes one of "Apples." and "apple", and of °C and C.
func spellingOf(unit string) string {
	bare := strings.NewReplacer(" ", "", ".", "", "°", "").Replace(Fold(unit, Folding{}))
	if singular := strings.TrimSuffix(bare, "s"); len(singular) > 2 {
		return singular
	}
	return bare
}

// converted turns a relative tolerance into a plain one, since 1% of 20 °C is not 1% of 293.15 K.
func converted(item course.Item, from, to measure.Unit) course.Item {
	convert := func(target, tolerance course.Decimal) (course.Decimal, course.Decimal) {
		if tolerance != "" || statesTolerance(item) {
			tolerance = decimalOf(from.ConvertGap(toleranceAround(target.Rat(), tolerance, item), to))
		}
		return decimalOf(from.Convert(target.Rat(), to)), tolerance
	}
	content := *item.Content
	content.RelativeTolerance = ""
	content.Key.Number, content.Tolerance = convert(item.Key.Number, "")
	content.Alternatives = slices.Clone(item.Alternatives)
	for i, alternative := range item.Alternatives {
		target, tolerance := convert(course.Decimal(alternative.Answer), alternative.Tolerance)
		content.Alternatives[i].Answer = course.Scalar(target)
		content.Alternatives[i].Tolerance = tolerance
	}
	return course.Item{ID: item.ID, Type: item.Type, Content: &content}
}

// decimalOf writes a number as a decimal or, if that would never end, as a fraction.
func decimalOf(value *big.Rat) course.Decimal {
	if digits, decimalsEnd := value.FloatPrec(); decimalsEnd {
		return course.Decimal(value.FloatString(digits))
	}
	return course.Decimal(value.String())
}

// isGivenIn reports whether a prompt states this very amount, in this unit however it is spelt.
func (a amount) isGivenIn(prompt course.Text) bool {
	unit, _ := measure.Parse(a.unit)
	one := big.NewRat(1, 1)
	for _, translation := range prompt {
		for stated := range amountsIn(latex.Plain(translation.Words)) {
			other, known := measure.Parse(stated.unit)
			if known && stated.value.Cmp(a.value) == 0 && other.Measures(unit) && other.ConvertGap(one, unit).Cmp(one) == 0 {
				return true
			}
		}
	}
	return false
}

// numberInText matches a number with its marks, in any way that it may be written within a sentence.
var numberInText = pattern.Lazy(`-?\b\d+(?:[.,/]\d+|[ \x{a0}\x{202f}]\d{3}\b| \d+/\d+)*(?: ?[x×*·] ?10\^-?\d+|e-?\d+)?`)

// pointAndComma has a locale for each decimal mark, since a text may have been written with either.
var pointAndComma = []course.Locale{"en", "vi"}

// amountsIn yields each number of a text by itself, and with each of the next few words for its unit.
func amountsIn(text string) iter.Seq[amount] {
	return func(yield func(amount) bool) {
		for _, at := range numberInText().FindAllStringIndex(text, -1) {
			for _, locale := range pointAndComma {
				n, isNumber := readPlainNumber(plainNumerals(text[at[0]:at[1]]), locale)
				if !isNumber {
					continue
				}
				for _, unit := range unitsAtStartOf(text[at[1]:]) {
					if !yield(amount{n, unit}) {
						return
					}
				}
			}
		}
	}
}

// unitsAtStartOf returns no word, the first word, the first two and so on, as far as "miles per hour" needs.
func unitsAtStartOf(text string) []string {
	const wordsMax, bytesMax = 3, 60
	words := strings.Fields(text[:min(len(text), bytesMax)])
	var units []string
	for count := range min(len(words), wordsMax) + 1 {
		units = append(units, strings.Trim(strings.Join(words[:count], " "), ".,;:?!*_-"))
	}
	return units
}
