package algebra

// Every function here is built from the complex square root, exponential and logarithm.
// Those of package math would be quicker, but their last bits differ between machines.

const (
	// seriesSize is the binary exponent below which an argument makes a series converge quickly.
	seriesSize = -6
	// rootSteps is how many plain operations a square root costs as much as.
	rootSteps = 10
)

func (c *calculator) wholePower(base *ball, exponent int64) *ball {
	if exponent < 0 {
		return c.div(one, c.wholePower(base, -exponent))
	}
	if base == nil || exponent == 0 && base.isZero() {
		return nil
	}
	result := one
	for ; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			result = c.mul(result, base)
		}
		if exponent > 1 {
			base = c.mul(base, base)
		}
	}
	return result
}

func (c *calculator) abs(z *ball) *ball {
	switch {
	case z.isNegative():
		return z.negated()
	case z == nil || z.isReal():
		return z
	default:
		re, im := z.realPart(), z.imaginaryPart()
		return c.sqrt(c.add(c.mul(re, re), c.mul(im, im)))
	}
}

// sqrt returns the principal square root.
func (c *calculator) sqrt(z *ball) *ball {
	c.steps += rootSteps
	switch {
	case !c.step(z):
		return nil
	case z.isZero():
		return rounded(zeroFloat, zeroFloat, z.noise/2)
	case z.isPositive():
		return rounded(newFloat().Sqrt(z.re), zeroFloat, z.noise-z.size()/2)
	case z.isNegative():
		return c.mul(unitI, c.sqrt(z.negated()))
	}
	// The root points half way between z and the positive axis.
	length := c.abs(z)
	halfWay := c.add(z, length)
	return c.mul(c.div(halfWay, c.abs(halfWay)), c.sqrt(length))
}

// exp halves its argument until the series is short, and squares the result as often.
func (c *calculator) exp(z *ball) *ball {
	const argumentSizeMax = 32
	if z == nil || z.size() > argumentSizeMax {
		return nil
	}
	halvings := max(0, z.size()-seriesSize)
	z = z.doubled(-halvings)
	total, term := one, one
	for n := int64(1); term != nil && term.size() > -precision; n++ {
		term = c.div(c.mul(term, z), ballOfInt(n))
		total = c.add(total, term)
	}
	for range halvings {
		total = c.mul(total, total)
	}
	return total
}

// ln takes roots until its argument is near 1, where ln z is twice the series of artanh (z-1)/(z+1).
func (c *calculator) ln(z *ball) *ball {
	if z.isZero() {
		return nil
	}
	roots := 0
	for distance := c.sub(z, one); distance != nil && distance.size() > seriesSize; distance = c.sub(z, one) {
		z = c.sqrt(z)
		roots++
	}
	term := c.div(c.sub(z, one), c.add(z, one))
	total, square := term, c.mul(term, term)
	for n := int64(3); term != nil && term.size() > -precision; n += 2 {
		term = c.mul(term, square)
		total = c.add(total, c.div(term, ballOfInt(n)))
	}
	return total.doubled(roots + 1)
}

// angle returns the direction of the point (x, y).
func (c *calculator) angle(x, y *ball) *ball {
	if !x.isReal() || !y.isReal() {
		return nil
	}
	return c.ln(c.add(x, c.mul(unitI, y))).imaginaryPart()
}

func (c *calculator) pi() *ball {
	if c.knownPi == nil {
		c.knownPi = c.angle(one, one).doubled(2)
	}
	return c.knownPi
}

// circular returns a trigonometric function of a real angle.
func (c *calculator) circular(name string, angle *ball) *ball {
	if !angle.isReal() {
		return nil
	}
	point := c.exp(c.mul(unitI, angle))
	cos, sin := point.realPart(), point.imaginaryPart()
	switch name {
	case "sin":
		return sin
	case "cos":
		return cos
	case "tan":
		return c.div(sin, cos)
	case "cot":
		return c.div(cos, sin)
	case "sec":
		return c.div(one, cos)
	default:
		return c.div(one, sin)
	}
}

// inverseCircular returns the principal value of an inverse trigonometric function.
func (c *calculator) inverseCircular(name string, x *ball) *ball {
	switch name {
	case "arctan":
		return c.angle(one, x)
	case "arccot":
		return c.angle(x, one)
	case "arcsec", "arccsc":
		x = c.div(one, x)
	}
	otherSide := c.sqrt(c.sub(one, c.mul(x, x)))
	if name == "arcsin" || name == "arccsc" {
		return c.angle(otherSide, x)
	}
	return c.angle(x, otherSide)
}

func (c *calculator) hyperbolic(name string, x *ball) *ball {
	rising := c.exp(x)
	falling := c.div(one, rising)
	sinh, cosh := c.sub(rising, falling).doubled(-1), c.add(rising, falling).doubled(-1)
	switch name {
	case "sinh":
		return sinh
	case "cosh":
		return cosh
	default:
		return c.div(sinh, cosh)
	}
}

func (c *calculator) factorial(x *ball) *ball {
	const argumentMax = 1000
	n, isWhole := c.wholeNumber(x)
	if !isWhole || n < 0 || n > argumentMax {
		return nil
	}
	result := one
	for factor := range n {
		result = c.mul(result, ballOfInt(factor+1))
	}
	return result
}
