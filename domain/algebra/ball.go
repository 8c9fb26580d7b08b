package algebra

import (
	"math/big"
	"slices"
)

const (
	// precision is how many bits a number has. It tells apart numbers that differ in their 50th digit.
	precision = 192
	// margin is by how many bits a number must exceed its noise to be more than noise.
	margin = 20
	// sizeMax is the largest binary exponent of a number, either way. Anything past it has no value.
	sizeMax = 1 << 24
	// nothing is the size of an exact zero.
	nothing = -4 * sizeMax
	// stepsMax is how many operations one mark may take. A long key of logarithms takes a tenth of them.
	stepsMax = 100_000
)

// ball is a complex number with a bound on its rounding error, as in ball arithmetic. So 10⁻⁴⁰ is told
// from zero, and sin π is not. A nil ball has no value, as 1/0 has none, and every operation passes that on.
// A ball never changes once it is made.
type ball struct {
	re, im *big.Float
	// noise is the binary exponent of the error.
	noise int
}

var (
	zeroFloat = new(big.Float)
	one       = ballOfInt(1)
	unitI     = &ball{zeroFloat, one.re, nothing}
)

func newFloat() *big.Float { return new(big.Float).SetPrec(precision) }

func ballOfInt(n int64) *ball { return &ball{newFloat().SetInt64(n), zeroFloat, nothing} }

func ballOfRat(r *big.Rat) *ball { return rounded(newFloat().SetRat(r), zeroFloat, nothing) }

// rounded makes the result of an operation. A part that is lost in the noise becomes zero.
func rounded(re, im *big.Float, noise int) *ball {
	size := max(sizeOf(re), sizeOf(im))
	if size > sizeMax || noise > sizeMax || size != nothing && size < -sizeMax {
		return nil
	}
	noise = max(noise, size-precision, nothing)
	b := &ball{re, im, noise}
	if sizeOf(re) < noise+margin {
		b.re = zeroFloat
		b.noise = max(b.noise, sizeOf(re))
	}
	if sizeOf(im) < noise+margin {
		b.im = zeroFloat
		b.noise = max(b.noise, sizeOf(im))
	}
	return b
}

func sizeOf(f *big.Float) int {
	if f.Sign() == 0 {
		return nothing
	}
	return f.MantExp(nil)
}

// size is the binary exponent of the largest that the number may be.
func (b *ball) size() int { return max(sizeOf(b.re), sizeOf(b.im), b.noise) }

func (b *ball) isZero() bool { return b != nil && b.re.Sign() == 0 && b.im.Sign() == 0 }

func (b *ball) isReal() bool { return b != nil && b.im.Sign() == 0 }

func (b *ball) isPositive() bool { return b.isReal() && b.re.Sign() > 0 }

func (b *ball) isNegative() bool { return b.isReal() && b.re.Sign() < 0 }

func (b *ball) realPart() *ball {
	if b == nil {
		return nil
	}
	return &ball{b.re, zeroFloat, b.noise}
}

func (b *ball) imaginaryPart() *ball {
	if b == nil {
		return nil
	}
	return &ball{b.im, zeroFloat, b.noise}
}

func (b *ball) negated() *ball {
	if b == nil {
		return nil
	}
	return &ball{newFloat().Neg(b.re), newFloat().Neg(b.im), b.noise}
}

// doubled multiplies by a power of two.
func (b *ball) doubled(times int) *ball {
	if b == nil {
		return nil
	}
	return rounded(newFloat().SetMantExp(b.re, times), newFloat().SetMantExp(b.im, times), b.noise+times)
}

// calculator does arithmetic on balls, and counts it. Once its steps are used up, nothing has a value.
type calculator struct {
	steps int
	// knownPi is kept once it has been worked out.
	knownPi *ball
}

// step counts an operation, and reports whether it can be done.
func (c *calculator) step(operands ...*ball) bool {
	c.steps++
	return !c.isSpent() && !slices.Contains(operands, nil)
}

func (c *calculator) isSpent() bool { return c.steps > stepsMax }

// addFloats leaves out an addend that is too small to count, since math/big would line up all the bits between.
func addFloats(a, b *big.Float) *big.Float {
	switch {
	case sizeOf(b) < sizeOf(a)-precision || b.Sign() == 0:
		return a
	case sizeOf(a) < sizeOf(b)-precision:
		return b
	default:
		return newFloat().Add(a, b)
	}
}

func mulFloats(a, b *big.Float) *big.Float {
	if a.Sign() == 0 || b.Sign() == 0 {
		return zeroFloat
	}
	return newFloat().Mul(a, b)
}

func (c *calculator) add(a, b *ball) *ball {
	if !c.step(a, b) {
		return nil
	}
	noise := max(a.noise, b.noise, max(a.size(), b.size())-precision)
	return rounded(addFloats(a.re, b.re), addFloats(a.im, b.im), noise)
}

func (c *calculator) sub(a, b *ball) *ball { return c.add(a, b.negated()) }

func (c *calculator) mul(a, b *ball) *ball {
	if !c.step(a, b) {
		return nil
	}
	re := mulFloats(a.re, b.re)
	if !a.isReal() && !b.isReal() {
		re = addFloats(re, newFloat().Neg(mulFloats(a.im, b.im)))
	}
	im := addFloats(mulFloats(a.re, b.im), mulFloats(a.im, b.re))
	if a.isZero() || b.isZero() {
		return rounded(re, im, a.size()+b.size())
	}
	// The errors add up as shares of their numbers, so a square has twice the share.
	shareA, shareB := a.noise-a.size(), b.noise-b.size()
	share := max(shareA, shareB)
	if shareA == shareB {
		share++
	}
	return rounded(re, im, max(sizeOf(re), sizeOf(im))+share)
}

func (c *calculator) div(a, b *ball) *ball {
	if !c.step(a, b) || b.isZero() {
		return nil
	}
	if !b.isReal() {
		conjugate := &ball{b.re, newFloat().Neg(b.im), b.noise}
		return c.div(c.mul(a, conjugate), c.mul(b, conjugate).realPart())
	}
	noise := max(a.noise, a.size()+b.noise-b.size()) - b.size()
	return rounded(newFloat().Quo(a.re, b.re), newFloat().Quo(a.im, b.re), noise)
}

// wholeNumber returns the integer that a ball stands for, if it stands for one of moderate size.
func (c *calculator) wholeNumber(b *ball) (int64, bool) {
	const bitsMax = 40
	if !b.isReal() || b.size() > bitsMax || b.noise > -bitsMax {
		return 0, false
	}
	half := big.NewFloat(0.5 * float64(b.re.Sign()))
	nearest, _ := addFloats(b.re, half).Int64()
	return nearest, c.sub(b, ballOfInt(nearest)).isZero()
}
