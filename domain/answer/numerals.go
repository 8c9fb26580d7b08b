package answer

import (
	"math/big"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/pattern"
)

const numberBytesMax = 200

var (
	mixedFraction = pattern.Lazy(`^(\d+) (\d+) ?/ ?(\d+)$`)
	scientific    = pattern.Lazy(`^(.+?) ?(?:[eE]|[x×*·] ?10 ?\^ ?)([-+]?\d{1,3})$`)
	// groupedDigits matches digits that are grouped in thousands or as in India, with _ for the grouping mark.
	groupedDigits = pattern.Lazy(`^[1-9](\d{0,2}(_\d{3})+|\d?(_\d\d)+_\d{3})$`)

	decimalMarks  = []string{"٫", ".", ","}
	groupingMarks = []string{",", ".", " ", "'"}
)

// ParseNumber reads a number as people type it: with either decimal mark, with grouping, as a
// fraction, with an exponent, in any script's digits. Where it reads two ways, as 7,000 does, the
// locale decides.
func ParseNumber(typed string, locale course.Locale) (*big.Rat, error) {
	if len(typed) > numberBytesMax {
		return nil, notANumber(typed)
	}
	value := parseSigned(plainNumerals(typed), locale)
	if value == nil {
		return nil, notANumber(typed)
	}
	return value, nil
}

// parseSigned reads a number in plain numerals. Like the functions that it calls, it returns nil if it cannot.
func parseSigned(text string, locale course.Locale) *big.Rat {
	text, negative := strings.CutPrefix(text, "-")
	if !negative {
		text = strings.TrimPrefix(text, "+")
	}
	value := parseMagnitude(strings.TrimSpace(text), locale)
	if value != nil && negative {
		value.Neg(value)
	}
	return value
}

func notANumber(typed string) error {
	return fault.Value(fault.NotANumber, "%s cannot be read as a number; write it like 12, -0.5 or 3/4, with no unit", fault.Quote(typed))
}

// parseMagnitude reads a number that has no sign.
func parseMagnitude(text string, locale course.Locale) *big.Rat {
	if mixed := parseMixedFraction(text, locale); mixed != nil {
		return mixed
	}
	if strings.Contains(text, "/") {
		return parseFraction(text, locale)
	}
	if parts := scientific().FindStringSubmatch(text); parts != nil {
		return parseScientific(parts[1], parts[2])
	}
	return parseDecimal(text, locale)
}

// parseMixedFraction reads 1 3/4. It leaves 1 000/8 and 1 500/8 alone, since their space groups thousands.
func parseMixedFraction(text string, locale course.Locale) *big.Rat {
	parts := mixedFraction().FindStringSubmatch(text)
	if parts == nil {
		return nil
	}
	whole, numerator, denominator := parts[1], parts[2], parts[3]
	fraction := parseFraction(numerator+"/"+denominator, locale)
	if fraction == nil || fraction.Cmp(big.NewRat(1, 1)) >= 0 || strings.HasPrefix(numerator, "0") {
		return nil
	}
	return fraction.Add(fraction, parseDecimal(whole, locale))
}

func parseFraction(text string, locale course.Locale) *big.Rat {
	above, below, _ := strings.Cut(text, "/")
	numerator := parseDecimal(strings.TrimSpace(above), locale)
	denominator := parseDecimal(strings.TrimSpace(below), locale)
	if numerator == nil || denominator == nil || denominator.Sign() == 0 {
		return nil
	}
	return numerator.Quo(numerator, denominator)
}

func parseScientific(mantissa, exponent string) *big.Rat {
	// Nobody groups the digits of a mantissa, so its mark is a decimal one in any locale.
	value := parseDecimal(mantissa, "")
	if value == nil {
		return nil
	}
	return value.Mul(value, course.Decimal("1e"+exponent).Rat())
}

func parseDecimal(text string, locale course.Locale) *big.Rat {
	allDigits, couldBeWhole := ungroup(text)
	for _, mark := range decimalMarks {
		whole, decimals, found := strings.Cut(text, mark)
		if !found || !isDigits(decimals) {
			continue
		}
		if couldBeWhole && locale.GroupsWith(mark) {
			break
		}
		wholeDigits, ok := ungroup(whole)
		if ok && wholeDigits+decimals != "" {
			return fromDigits(wholeDigits, decimals)
		}
	}
	if couldBeWhole && allDigits != "" {
		return fromDigits(allDigits, "")
	}
	return nil
}

// fromDigits takes the digits on each side of the decimal point, either of which may be missing.
func fromDigits(whole, decimals string) *big.Rat {
	return course.Decimal("0" + whole + "." + decimals + "0").Rat()
}

// ungroup returns the digits of a whole number that is plain, or well grouped with one mark.
func ungroup(text string) (string, bool) {
	if isDigits(text) {
		return text, true
	}
	if strings.Contains(text, "_") {
		return "", false
	}
	for _, mark := range groupingMarks {
		if groupedDigits().MatchString(strings.ReplaceAll(text, mark, "_")) {
			return strings.ReplaceAll(text, mark, ""), true
		}
	}
	return "", false
}

// isDigits reports whether text holds nothing but digits, which is true of an empty text too.
func isDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }
