package algebra

import "slices"

func (p *parser) sum() *node {
	terms := []*node{p.signed(p.term)}
	for p.peek(0).is("+", "-", "±", "∓") {
		terms = append(terms, p.signed(p.term))
	}
	if len(terms) == 1 {
		return terms[0]
	}
	return p.apply(sum, terms...)
}

// signed reads any signs, and then what a rule reads.
func (p *parser) signed(rule func() *node) *node {
	sign := p.peek(0)
	if !p.take("+", "-", "±", "∓") {
		return rule()
	}
	n := p.operand(p.nested(func() *node { return p.signed(rule) }))
	switch sign.text {
	case "+":
		return n
	case "-":
		return newNode(negation, n)
	default:
		return &node{op: plusMinus, text: sign.text, args: []*node{n}}
	}
}

// term reads products and quotients from left to right, so 1/2x is half of x.
func (p *parser) term() *node {
	factors := []*node{p.mixedNumberOrPower()}
	for divisions := 0; divisions <= depthMax; {
		last := factors[len(factors)-1]
		switch {
		case p.take("*") || p.takeLetterForTimes():
			factors = append(factors, p.signed(p.mixedNumberOrPower))
		case p.take("/"):
			factors = []*node{p.apply(quotient, p.product(factors), p.signed(p.divisor))}
			divisions++
		case p.take("÷", ":"):
			factors = []*node{p.apply(quotient, p.product(factors), p.signed(p.fractionOrDivisor))}
			divisions++
		case p.startsFactor() && !p.isUnionLetter(last):
			factors = append(factors, p.impliedFactor())
		default:
			return p.product(factors)
		}
	}
	return p.fail(TooLarge, "")
}

func (p *parser) product(factors []*node) *node {
	if len(factors) == 1 {
		return factors[0]
	}
	return p.apply(product, factors...)
}

func (p *parser) divisor() *node {
	factors := []*node{p.power()}
	for p.wideDivisors && p.startsFactor() {
		factors = append(factors, p.impliedFactor())
	}
	return p.product(factors)
}

// fractionOrDivisor reads what follows ÷, where 3/4 and 1 3/4 are each one number.
func (p *parser) fractionOrDivisor() *node {
	if p.peek(1).kind == numberToken || p.peek(1).is("frac") {
		return p.mixedNumberOrPower()
	}
	n := p.divisor()
	if p.take("/") {
		return p.apply(quotient, n, p.divisor())
	}
	return n
}

// takeLetterForTimes passes over the x of 3 x 10^8.
func (p *parser) takeLetterForTimes() bool {
	found := p.peek(-1).kind == numberToken && isOneOf(p.peek(0).text, "x", "X") && p.peek(1).text == "10" && p.peek(2).is("^")
	if found {
		p.at++
	}
	return found
}

func (p *parser) startsFactor() bool {
	next := p.peek(0)
	if next.kind == signToken {
		return next.is("(", "[", "{", "frac", "binom") || next.is("|") && !p.inBars
	}
	return next.kind != endToken
}

// impliedFactor reads a factor with no sign before it. It refuses x2, which could be x², x₂ or 2x, and 2 3.
func (p *parser) impliedFactor() *node {
	before, next := p.peek(-1), p.peek(0)
	isAfterScript := p.peek(-2).is("^", "_")
	if next.kind == numberToken {
		beginsAnotherPower := isAfterScript && p.peek(1).is("^")
		switch {
		case before.kind == symbolToken && !next.spaced && !beginsAnotherPower:
			return p.fail(Ambiguous, before.written+next.written)
		case before.kind == numberToken && !isAfterScript:
			return p.fail(Ambiguous, before.written+" "+next.written)
		}
	}
	return p.power()
}

// power reads an atom with whatever is written after it.
func (p *parser) power() *node {
	isBraced := p.peek(0).is("{")
	n := p.nested(p.atom)
	if isBraced && n.op == product && p.peek(0).is("^") {
		// LaTeX does not show braces, so a reader of {xy}^2 sees only y squared.
		last := len(n.args) - 1
		return newNode(product, append(slices.Clone(n.args[:last]), p.suffixed(n.args[last]))...)
	}
	return p.suffixed(n)
}

func (p *parser) suffixed(n *node) *node {
	switch {
	case p.takeDegrees():
		n = newCall("°", p.operand(n))
	case p.take("!", "%"):
		n = newCall(p.peek(-1).text, p.operand(n))
	case p.take("^"):
		n = p.apply(power, n, p.nested(p.exponent))
	default:
		return n
	}
	return p.nested(func() *node { return p.suffixed(n) })
}

// takeDegrees passes over a degree sign, which LaTeX raises.
func (p *parser) takeDegrees() bool {
	switch {
	case p.peek(0).is("^") && p.peek(1).is("°"):
		p.at += 2
	case p.peek(0).is("^") && p.peek(1).is("{") && p.peek(2).is("°") && p.peek(3).is("}"):
		p.at += 4
	default:
		return p.take("°")
	}
	return true
}

func (p *parser) exponent() *node {
	if p.peek(0).is("{") && !p.peek(1).is("}") {
		n := p.atom()
		if p.take("^") {
			return p.apply(power, n, p.nested(p.exponent))
		}
		return n
	}
	return p.signed(p.power)
}
