package formula

import "math/big"

// Range is the numbers from a first one upward, in equal steps. It works out only those that are asked for.
type Range struct {
	from, step Number
	length     int
}

// NewRange returns from, from+step and so on up to to. It stops after limit numbers. The step must be above 0.
func NewRange(from, to, step Number, limit int) Range {
	span := new(big.Rat).Sub(to.rat(), from.rat())
	span.Quo(span, step.rat())
	steps := new(big.Int).Div(span.Num(), span.Denom())
	if steps.Cmp(big.NewInt(int64(limit))) >= 0 {
		return Range{from, step, limit}
	}
	return Range{from, step, int(steps.Int64()) + 1}
}

// Len returns how many numbers there are.
func (r Range) Len() int { return r.length }

// At returns the number that is so many steps from the first.
func (r Range) At(steps int) (Number, error) {
	count := Whole(int64(steps))
	if distance, err := multiply(r.step, count); err == nil {
		return add(r.from, distance)
	}
	// The sum may be small enough although the distance is not.
	distance := new(big.Rat).Mul(r.step.rat(), count.rat())
	return fromRat(distance.Add(distance, r.from.rat()))
}
