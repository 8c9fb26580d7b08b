package formula

import "slices"

// operation is what an operator or a function does. All are built on add, multiply and compare, which keep to the bounds.
type operation func(a, b Number) (Number, error)

func subtract(a, b Number) (Number, error) { return add(a, b.negated()) }

func divide(a, b Number) (Number, error) {
	switch {
	case b.IsZero():
		return Number{}, errDivision
	case b.numerator < 0:
		return multiply(a, Number{-b.denominator, -b.numerator})
	default:
		return multiply(a, Number{b.denominator, b.numerator})
	}
}

// remainder has the sign of b, as in a spreadsheet.
func remainder(a, b Number) (Number, error) {
	switch {
	case !a.isWhole() || !b.isWhole():
		return Number{}, errNotWhole
	case b.IsZero():
		return Number{}, errDivision
	}
	return Whole((a.numerator%b.numerator + b.numerator) % b.numerator), nil
}

func commonDivisor(a, b Number) (Number, error) {
	if !a.isWhole() || !b.isWhole() {
		return Number{}, errNotWhole
	}
	return Whole(gcd(a.numerator, b.numerator)), nil
}

func power(base, exponent Number) (Number, error) {
	// Even 2 to this power has 19 digits.
	const exponentMax = 60
	times := exponent.abs().numerator
	switch {
	case !exponent.isWhole():
		return Number{}, errNotWhole
	case times > exponentMax:
		return Number{}, errTooLarge
	}
	result := one
	for range times {
		var err error
		result, err = multiply(result, base)
		if err != nil {
			return Number{}, err
		}
	}
	if exponent.numerator < 0 {
		return divide(one, result)
	}
	return result, nil
}

// round keeps so many digits after the decimal point. It takes a half away from zero, as schools do.
func round(n, digits Number) (Number, error) {
	scale, err := power(Whole(10), digits)
	if err != nil {
		return Number{}, err
	}
	scaled, err := multiply(n.abs(), scale)
	if err != nil {
		return Number{}, err
	}
	// This adds a half and drops what is left of the fraction.
	nearest := Whole((2*scaled.numerator + scaled.denominator) / (2 * scaled.denominator))
	if n.numerator < 0 {
		nearest = nearest.negated()
	}
	return divide(nearest, scale)
}

func absolute(n, _ Number) (Number, error) { return n.abs(), nil }

func smaller(a, b Number) (Number, error) {
	if compare(a, b) == less {
		return a, nil
	}
	return b, nil
}

func larger(a, b Number) (Number, error) {
	if compare(a, b) == greater {
		return a, nil
	}
	return b, nil
}

// comparison returns an operation that gives 1 if its operands stand in one of the orders, and 0 if not.
func comparison(orders ...int) operation {
	return func(a, b Number) (Number, error) {
		if slices.Contains(orders, compare(a, b)) {
			return one, nil
		}
		return zero, nil
	}
}
