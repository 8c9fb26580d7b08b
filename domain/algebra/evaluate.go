package algebra

import "strings"

// evaluation works out expressions at one sample point.
type evaluation struct {
	*calculator
	point map[string]*ball
	// isComplex lets a negative number have a square root.
	isComplex bool
	// inAngle is set within a trigonometric function. Elsewhere a degree sign is only a unit.
	inAngle bool
}

// of returns the value of a node, or nil if it has none here.
func (e evaluation) of(n *node) *ball {
	if !e.step() {
		return nil
	}
	switch n.op {
	case number:
		return ballOfRat(n.value)
	case symbol:
		return e.symbol(n.text)
	case sum:
		return e.fold(e.add, n.args)
	case negation:
		return e.of(n.args[0]).negated()
	case product:
		return e.fold(e.mul, n.args)
	case quotient:
		return e.fold(e.div, n.args)
	case power:
		return e.power(n.args[0], n.args[1])
	case root:
		return e.power(n.args[0], newNode(quotient, integer(1), n.args[1]))
	case call:
		return e.call(n)
	case plusMinus, relation, chain, tuple, list:
		// These have no single value.
	}
	return nil
}

func (e evaluation) fold(combine func(a, b *ball) *ball, args []*node) *ball {
	result := e.of(args[0])
	for _, arg := range args[1:] {
		if result == nil {
			return nil
		}
		result = combine(result, e.of(arg))
	}
	return result
}

func (e evaluation) symbol(name string) *ball {
	switch name {
	case pi:
		return e.pi()
	case euler:
		return e.exp(one)
	case imaginary:
		return unitI
	default:
		return e.point[name]
	}
}

func (e evaluation) power(baseNode, exponentNode *node) *ball {
	exponent := e.of(exponentNode)
	if baseNode.isSymbol(euler) {
		return e.exp(exponent)
	}
	base := e.of(baseNode)
	if base == nil || exponent == nil {
		return nil
	}
	if n, isWhole := e.wholeNumber(exponent); isWhole {
		return e.wholePower(base, n)
	}
	if base.isNegative() {
		// At school the cube root of -8 is -2.
		if exact := exponentNode.rational(); exact != nil && exact.Denom().Bit(0) == 1 {
			magnitude := e.exp(e.mul(exponent, e.ln(base.negated())))
			if exact.Num().Bit(0) == 1 {
				return magnitude.negated()
			}
			return magnitude
		}
		if !e.isComplex {
			return nil
		}
	}
	if halves, isWhole := e.wholeNumber(exponent.doubled(1)); isWhole {
		return e.wholePower(e.sqrt(base), halves)
	}
	if base.isZero() && exponent.isPositive() {
		return base
	}
	return e.exp(e.mul(exponent, e.ln(base)))
}

func (e evaluation) call(n *node) *ball {
	isCircular := inverses[n.text] != ""
	e.inAngle = e.inAngle || isCircular
	x := e.of(n.args[0])
	switch {
	case x == nil:
		return nil
	case isCircular:
		return e.circular(n.text, x)
	case strings.HasPrefix(n.text, "arc"):
		return e.inverseCircular(n.text, x)
	}
	switch n.text {
	case "abs":
		return e.abs(x)
	case "ln":
		return e.realLn(x)
	case "log":
		if len(n.args) == 1 {
			return e.div(e.realLn(x), e.ln(ballOfInt(10)))
		}
		return e.div(e.realLn(x), e.realLn(e.of(n.args[1])))
	case "!":
		return e.factorial(x)
	case "binom":
		chosen := e.of(n.args[1])
		return e.div(e.factorial(x), e.mul(e.factorial(chosen), e.factorial(e.sub(x, chosen))))
	case "%":
		return e.div(x, ballOfInt(100))
	case "°":
		if e.inAngle {
			return e.div(e.mul(x, e.pi()), ballOfInt(180))
		}
		return x
	default:
		return e.hyperbolic(n.text, x)
	}
}

func (e evaluation) realLn(x *ball) *ball {
	if !x.isPositive() {
		return nil
	}
	return e.ln(x)
}
