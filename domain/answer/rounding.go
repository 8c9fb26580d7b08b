package answer

import (
	"math/big"
	"strings"
	"unicode"

	"stepwell/domain/course"
)

const (
	// significantDigitsMin is how many digits a rounded decimal needs to stand for a key: 0.3 is 2/7 as well as 1/3.
	significantDigitsMin = 2
	// significantDigitsMax is how many of a calculator's or a program's digits can be trusted.
	significantDigitsMax = 15
)

// typedNumber is a learner's number, with how finely they wrote it.
type typedNumber struct {
	value *big.Rat
	// digits is how many significant digits a decimal has, and lastPlace what its last one stands for,
	// such as 1/100 in 3.30. A whole number, a fraction and zero round nothing, and have neither.
	digits    int
	lastPlace *big.Rat
}

// readTypedNumber reads what ParseNumber does, and a sum of money too.
func readTypedNumber(typed string, locale course.Locale) (typedNumber, error) {
	if len(typed) > numberBytesMax {
		return typedNumber{}, notANumber(typed)
	}
	n, isNumber := readPlainNumber(withoutCurrency(plainNumerals(typed)), locale)
	if !isNumber {
		return n, notANumber(typed)
	}
	return n, nil
}

// readPlainNumber reads a number in plain numerals, with nothing around it.
func readPlainNumber(text string, locale course.Locale) (n typedNumber, isNumber bool) {
	if len(text) > 2*numberBytesMax {
		return n, false
	}
	n.value = parseSigned(text, locale)
	if n.value == nil || n.value.Sign() == 0 || strings.Contains(text, "/") {
		return n, n.value != nil
	}
	mantissa := text
	if parts := scientific().FindStringSubmatch(text); parts != nil {
		mantissa = parts[1]
	}
	groups := strings.FieldsFunc(mantissa, func(r rune) bool { return !unicode.IsDigit(r) })
	digits := strings.TrimLeft(strings.Join(groups, ""), "0")
	place := new(big.Rat).Quo(n.value, fromDigits(digits[:min(len(digits), significantDigitsMax)], ""))
	place.Abs(place)
	if hasDecimals := place.Cmp(big.NewRat(1, 1)) < 0; hasDecimals || mantissa != text {
		n.digits = len(digits)
		n.lastPlace = place
	}
	return n, true
}

func (n typedNumber) within(tolerance, target *big.Rat) bool {
	distance := new(big.Rat).Sub(n.value, target)
	return distance.Abs(distance).Cmp(tolerance) <= 0
}

// rounds reports whether n is the right rounding of a target that no decimal can equal, such as 10/3.
func (n typedNumber) rounds(target *big.Rat) bool {
	if _, decimalsEnd := target.FloatPrec(); decimalsEnd || n.lastPlace == nil {
		return false
	}
	return n.within(new(big.Rat).Quo(n.lastPlace, big.NewRat(2, 1)), target)
}
