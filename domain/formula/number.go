package formula

import (
	"cmp"
	"errors"
	"math/big"
	"math/bits"
	"strconv"
	"strings"
)

// What can go wrong with a formula that parses.
var (
	ErrDivision = errors.New("divides by zero")
	ErrTooLarge = errors.New("needs a number of more than 18 digits")
	ErrNotWhole = errors.New("needs a whole number where it has a fraction")
)

// Number is an exact fraction in lowest terms. It is not a big.Rat because checking a course works
// out millions of them inside the Worker.
type Number struct{ top, bottom int64 }

// magnitudeMax leaves room for a sum of two products in an int64.
const magnitudeMax = 1e18

// Whole returns a whole number.
func Whole(n int) Number { return Number{int64(n), 1} }

// ParseNumber reads a decimal such as -12.5.
func ParseNumber(text string) (Number, error) {
	whole, decimals, _ := strings.Cut(text, ".")
	top, err := strconv.ParseInt(whole+decimals, 10, 64)
	if err != nil || max(top, -top) > magnitudeMax || top < -magnitudeMax {
		return Number{}, ErrTooLarge
	}
	scale, err := power(Whole(10), Whole(len(decimals)))
	if err != nil {
		return Number{}, err
	}
	return fraction(top, scale.top)
}

// String writes the number as a decimal or, if that would never end, as a fraction.
func (n Number) String() string {
	if n.bottom == 1 {
		return strconv.FormatInt(n.top, 10)
	}
	exact := big.NewRat(n.top, n.bottom)
	if digits, ends := exact.FloatPrec(); ends {
		return exact.FloatString(digits)
	}
	return exact.String()
}

// Within reports whether m is no further from n than a tolerance.
func (n Number) Within(tolerance, m Number) bool {
	gap, err := subtract(n, m)
	return err == nil && compare(Number{max(gap.top, -gap.top), gap.bottom}, tolerance) <= 0
}

func fraction(top, bottom int64) (Number, error) {
	switch {
	case bottom == 0:
		return Number{}, ErrDivision
	case bottom < 0:
		top, bottom = -top, -bottom
	}
	if bottom > 1 {
		common := gcd(top, bottom)
		top, bottom = top/common, bottom/common
	}
	if max(top, -top) > magnitudeMax {
		return Number{}, ErrTooLarge
	}
	return Number{top, bottom}, nil
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

func times(a, b int64) (int64, error) {
	if high, low := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b))); high != 0 || low > magnitudeMax {
		return 0, ErrTooLarge
	}
	return a * b, nil
}

func add(a, b Number) (Number, error) {
	left, errLeft := times(a.top, b.bottom)
	right, errRight := times(b.top, a.bottom)
	bottom, errBottom := times(a.bottom, b.bottom)
	if err := cmp.Or(errLeft, errRight, errBottom); err != nil {
		return Number{}, err
	}
	return fraction(left+right, bottom)
}

func subtract(a, b Number) (Number, error) { return add(a, Number{-b.top, b.bottom}) }

func multiply(a, b Number) (Number, error) {
	top, errTop := times(a.top, b.top)
	bottom, errBottom := times(a.bottom, b.bottom)
	if err := cmp.Or(errTop, errBottom); err != nil {
		return Number{}, err
	}
	return fraction(top, bottom)
}

func divide(a, b Number) (Number, error) { return multiply(a, Number{b.bottom, b.top}) }

// remainder has the sign of b, as in a spreadsheet.
func remainder(a, b Number) (Number, error) {
	switch {
	case a.bottom != 1 || b.bottom != 1:
		return Number{}, ErrNotWhole
	case b.top == 0:
		return Number{}, ErrDivision
	}
	return Number{(a.top%b.top + b.top) % b.top, 1}, nil
}

func commonDivisor(a, b Number) (Number, error) {
	if a.bottom != 1 || b.bottom != 1 {
		return Number{}, ErrNotWhole
	}
	return Number{gcd(a.top, b.top), 1}, nil
}

func power(base, exponent Number) (Number, error) {
	const exponentMax = 60 // 2^60 has 19 digits
	times := max(exponent.top, -exponent.top)
	switch {
	case exponent.bottom != 1:
		return Number{}, ErrNotWhole
	case times > exponentMax:
		return Number{}, ErrTooLarge
	}
	result, err := Whole(1), error(nil)
	for ; times > 0 && err == nil; times-- {
		result, err = multiply(result, base)
	}
	if err == nil && exponent.top < 0 {
		return divide(Whole(1), result)
	}
	return result, err
}

// round takes a half away from zero, as schools do.
func round(n, digits Number) (Number, error) {
	scale, err := power(Whole(10), digits)
	if err == nil {
		n, err = multiply(n, scale)
	}
	if err != nil {
		return Number{}, err
	}
	whole := (2*max(n.top, -n.top) + n.bottom) / (2 * n.bottom)
	return divide(Number{whole * int64(cmp.Compare(n.top, 0)), 1}, scale)
}

func compare(a, b Number) int {
	if a.bottom == b.bottom {
		return cmp.Compare(a.top, b.top)
	}
	return big.NewRat(a.top, a.bottom).Cmp(big.NewRat(b.top, b.bottom))
}

// Range returns from, from+step and so on up to to. It stops after limit numbers.
func Range(from, to, step Number, limit int) ([]Number, error) {
	var numbers []Number
	var err error
	for n := from; err == nil && compare(n, to) <= 0 && len(numbers) < limit; n, err = add(n, step) {
		numbers = append(numbers, n)
	}
	return numbers, err
}
