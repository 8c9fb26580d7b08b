package bank

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// digitsMax is the longest number that a course takes.
const digitsMax = 40

// interval reads a value and its tolerance, or a range such as 1..3.
func (it *item) interval(value, tolerance string) (middle, radius course.Decimal) {
	if low, high, isRange := strings.Cut(value, ".."); isRange {
		return it.numberRange(it.number(low), it.number(high))
	}
	exact := it.number(value)
	if percent, isRelative := strings.CutSuffix(strings.TrimSpace(tolerance), "%"); isRelative {
		margin := new(big.Rat).Mul(exact, it.number(percent))
		margin.Abs(margin)
		margin.Quo(margin, big.NewRat(100, 1))
		return it.decimal(exact), it.decimal(margin)
	}
	if strings.TrimSpace(tolerance) == "" {
		return it.decimal(exact), "0"
	}
	return it.decimal(exact), it.decimal(it.number(tolerance))
}

func (it *item) numberRange(low, high *big.Rat) (middle, radius course.Decimal) {
	two := big.NewRat(2, 1)
	mean := new(big.Rat).Add(low, high)
	mean.Quo(mean, two)
	margin := new(big.Rat).Sub(high, mean)
	margin.Abs(margin)
	return it.decimal(mean), it.decimal(margin)
}

func (it *item) number(text string) *big.Rat {
	value, err := parseNumber(text)
	if err != nil {
		it.refuse("%v", err)
		return new(big.Rat)
	}
	return value
}

// parseNumber takes a lone point as a decimal mark. It refuses a comma that could both group digits,
// as in English, and mark decimals, as in Russian.
func parseNumber(text string) (*big.Rat, error) {
	text = strings.TrimSpace(text)
	value, err := answer.ParseNumber(text, "en")
	if err != nil {
		return nil, fmt.Errorf("%s is not a number", fault.Quote(text))
	}
	other, err := answer.ParseNumber(text, "ru")
	if strings.Contains(text, ",") && err == nil && other.Cmp(value) != 0 {
		return nil, fmt.Errorf("%s can be read in two ways; write it with a decimal point and no grouping", fault.Quote(text))
	}
	return value, nil
}

func (it *item) decimal(value *big.Rat) course.Decimal {
	digits, exact := value.FloatPrec()
	text := value.FloatString(digits)
	if !exact || len(text) > digitsMax {
		it.refuse("%s cannot be written in %d decimal digits", fault.Quote(value.RatString()), digitsMax)
	}
	return course.Decimal(text)
}

// weight reads a percentage.
func (it *item) weight(percent string) float64 {
	value, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(percent), ",", ".", 1), 64)
	inRange := value >= -100 && value <= 100 // It is false for NaN.
	if err != nil || !inRange {
		it.refuse("the weight %s is not from -100 to 100", fault.Quote(percent))
		return 0
	}
	return rounded(value / 100)
}
