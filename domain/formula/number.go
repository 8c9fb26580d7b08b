package formula

import (
	"cmp"
	"errors"
	"math/big"
	"strconv"

	"stepwell/domain/pattern"
)

// These can go wrong with a formula that parses.
var (
	errDivision = errors.New("divides by zero")
	errTooLarge = errors.New("needs a number of more than 18 digits")
	errNotWhole = errors.New("needs a whole number where it has a fraction")
)

const (
	// termMax bounds the numerator and the denominator of every result, so that no formula can take long or fill the memory.
	termMax = 1e18
	// smallTermMax bounds the terms for which a sum of two products is sure to stay within termMax.
	smallTermMax = 7e8
)

// Number is an exact fraction in lowest terms, with a denominator above zero. Equal numbers are equal by ==.
//
// Its arithmetic is that of [big.Rat]. Checking a course works out millions of formulas inside the Worker, though,
// and a Rat allocates at every step, so operations on small numbers take a short cut through int64.
type Number struct{ numerator, denominator int64 }

var (
	zero = Whole(0)
	one  = Whole(1)
)

// Whole returns a whole number.
func Whole(n int64) Number { return Number{n, 1} }

var decimalSyntax = pattern.Lazy(`^[-+]?(\d+\.?\d*|\.\d+)$`)

// ParseNumber reads a decimal such as -12.5.
func ParseNumber(text string) (Number, error) {
	if !decimalSyntax().MatchString(text) {
		return Number{}, errors.New("needs a decimal number")
	}
	exact, _ := new(big.Rat).SetString(text) // The pattern admits only what Rat reads.
	return fromRat(exact)
}

// String writes the number as a decimal or, if that would never end, as a fraction.
func (n Number) String() string {
	if n.isWhole() {
		return strconv.FormatInt(n.numerator, 10)
	}
	exact := n.rat()
	if digits, ends := exact.FloatPrec(); ends {
		return exact.FloatString(digits)
	}
	return exact.String()
}

// IsZero reports whether the number is 0, which is what a comparison gives when it does not hold.
func (n Number) IsZero() bool { return n.numerator == 0 }

// Within reports whether other is no further from n than a tolerance.
func (n Number) Within(tolerance, other Number) bool {
	gap, err := subtract(n, other)
	return err == nil && compare(gap.abs(), tolerance) != greater
}

// WithinShare reports whether n is no further from other than a share of other's size.
func (n Number) WithinShare(share, other Number) bool {
	if share.IsZero() {
		return n == other
	}
	tolerance, err := multiply(share, other.abs())
	return err == nil && n.Within(tolerance, other)
}

func (n Number) isWhole() bool { return n.denominator == 1 }

func (n Number) negated() Number { return Number{-n.numerator, n.denominator} }

func (n Number) abs() Number { return Number{max(n.numerator, -n.numerator), n.denominator} }

func (n Number) rat() *big.Rat { return big.NewRat(n.numerator, n.denominator) }

func fromRat(exact *big.Rat) (Number, error) {
	limit := big.NewInt(termMax)
	if exact.Num().CmpAbs(limit) > 0 || exact.Denom().Cmp(limit) > 0 {
		return Number{}, errTooLarge
	}
	return Number{exact.Num().Int64(), exact.Denom().Int64()}, nil
}

func areSmall(a, b Number) bool {
	return max(a.abs().numerator, a.denominator, b.abs().numerator, b.denominator) <= smallTermMax
}

// inLowestTerms takes a denominator above zero.
func inLowestTerms(numerator, denominator int64) Number {
	if denominator == 1 {
		return Whole(numerator)
	}
	common := gcd(numerator, denominator)
	return Number{numerator / common, denominator / common}
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

func add(a, b Number) (Number, error) {
	if areSmall(a, b) {
		return inLowestTerms(a.numerator*b.denominator+b.numerator*a.denominator, a.denominator*b.denominator), nil
	}
	return fromRat(new(big.Rat).Add(a.rat(), b.rat()))
}

func multiply(a, b Number) (Number, error) {
	if areSmall(a, b) {
		return inLowestTerms(a.numerator*b.numerator, a.denominator*b.denominator), nil
	}
	return fromRat(new(big.Rat).Mul(a.rat(), b.rat()))
}

// These are the results of compare.
const (
	less    = -1
	equal   = 0
	greater = +1
)

func compare(a, b Number) int {
	if areSmall(a, b) {
		return cmp.Compare(a.numerator*b.denominator, b.numerator*a.denominator)
	}
	return a.rat().Cmp(b.rat())
}
