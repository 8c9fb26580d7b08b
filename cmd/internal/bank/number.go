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

const digitsMax = 40 // as in a course

// interval reads a value and its tolerance, or a range such as 1..3.
func (it *item) interval(value, tolerance string) (middle, radius course.Decimal) {
	if low, high, isRange := strings.Cut(value, ".."); isRange {
		half := big.NewRat(1, 2)
		from, to := it.number(low), it.number(high)
		sum, width := new(big.Rat).Add(from, to), new(big.Rat).Sub(to, from)
		return it.decimal(sum.Mul(sum, half)), it.decimal(width.Mul(width.Abs(width), half))
	}
	exact := it.number(value)
	if share, relative := strings.CutSuffix(strings.TrimSpace(tolerance), "%"); relative {
		width := new(big.Rat).Mul(exact, it.number(share))
		return it.decimal(exact), it.decimal(width.Quo(width.Abs(width), big.NewRat(100, 1)))
	}
	if strings.TrimSpace(tolerance) == "" {
		return it.decimal(exact), "0"
	}
	return it.decimal(exact), it.decimal(it.number(tolerance))
}

func (it *item) number(text string) *big.Rat {
	value, err := parseNumber(text)
	if err != nil {
		it.refuse("%v", err)
		return new(big.Rat)
	}
	return value
}

// parseNumber takes a lone point as a decimal mark, and a comma as whatever it is in both English and Russian.
func parseNumber(text string) (*big.Rat, error) {
	text = strings.TrimSpace(text)
	value, err := answer.ParseNumber(text, "en")
	if err != nil {
		return nil, fmt.Errorf("%s is not a number", fault.Quote(text))
	}
	if other, err := answer.ParseNumber(text, "ru"); strings.Contains(text, ",") && err == nil && other.Cmp(value) != 0 {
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
	if inRange := value >= -100 && value <= 100; err != nil || !inRange {
		it.refuse("the weight %s is not from -100 to 100", fault.Quote(percent))
		return 0
	}
	return rounded(value / 100)
}
