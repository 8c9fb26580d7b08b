package algebra

import (
	"math/big"
	"slices"
)

// chore is a sort of work that an expression may leave undone.
type chore int

const (
	arithmetic       chore = iota // 2+3, 2·3x, x^1, --x
	numberPower                   // 3^8
	likeTerms                     // x+2x
	likeFactors                   // x·x², (x²)³, (2x)²
	cancelling                    // 2/4, (x²-1)/(x-1)
	stackedFraction               // (1/x)/2
	rootToTake                    // √12, √2√3
	rootBelow                     // 1/√2
	negativeExponent              // x^-1
	bracketInSum                  // 2(x+1)+3
	bracket                       // 2(x+1), ln(xy)
	fractionInSum                 // 1+1/x
	fractionsToAdd                // 1/x+1/y
	function                      // sin x / cos x has two, where tan x has one.
	commonNumber                  // 2x+4
	choreCount
)

// chores counts the work of each sort that an expression leaves undone.
type chores [choreCount]int

func choresOf(n *node) chores {
	var c chores
	c.visit(n)
	return c
}

func (c *chores) note(sort chore, isUndone bool) {
	if isUndone {
		c[sort]++
	}
}

func (c *chores) visit(n *node) {
	switch n.op { //nolint:exhaustive // The other nodes leave nothing to do but in their parts.
	case number:
		c.note(cancelling, len(n.args) > 0 && shareNumber(n.args[1:2], n.args[2:]))
		return
	case negation, product, quotient:
		c.visitTerm(n)
		return
	case sum:
		c.inSum(n)
	case power:
		c.inPower(n)
	case root:
		c.inRoot(n.args[0], n.args[1])
	case call:
		c.inCall(n)
	}
	for _, arg := range n.args {
		c.visit(arg)
	}
}

func (c *chores) inSum(n *node) {
	kinds := map[string]bool{}
	fractions := 0
	for _, arg := range n.args {
		t := termOf(arg)
		kind := t.kind()
		c.note(likeTerms, kinds[kind] || arg.unsigned().isNumber(0))
		kinds[kind] = true
		hasBracket := slices.ContainsFunc(t.above, isBracket)
		c.note(bracketInSum, hasBracket && !isProperFraction(t))
		if !joined(product, t.below).isConstant() {
			fractions++
		}
	}
	c[fractionInSum] += fractions
	c[fractionsToAdd] += max(0, fractions-1)
	c.note(commonNumber, exceedsOne(contentOf(n)))
}

// isBracket reports whether a factor is a sum that could be multiplied out.
func isBracket(factor *node) bool {
	return factor.op == sum || factor.op == power && factor.args[0].op == sum && factor.args[1].isInteger()
}

// isProperFraction reports whether a term is divided by a sum, as the remainder of a long division is.
func isProperFraction(t term) bool { return slices.ContainsFunc(t.below, isBracket) }

func (c *chores) visitTerm(n *node) {
	t := termOf(n)
	if isScientific(t) {
		return
	}
	c.note(arithmetic, t.minusSigns > 1)
	c.note(stackedFraction, isStacked(n))
	c.inNumbers(t)
	c.inFactors(t)
	if len(t.below) > 0 {
		above, below := joined(product, t.above), joined(product, t.below)
		c.note(cancelling, shareNumber(t.above, t.below) || sharePolynomialFactor(above, below))
		c.note(rootBelow, below.has(func(part *node) bool { return part.op == root || part.isSymbol(imaginary) }))
	}
	for _, factor := range t.above {
		c.note(bracket, factor.op == sum && !isProperFraction(t))
	}
	for _, factor := range t.factors() {
		c.visit(factor)
	}
}

// isScientific reports whether a term is one number, written as 5.2·10^-3 is.
func isScientific(t term) bool {
	if len(t.above) != 2 || len(t.below) > 0 {
		return false
	}
	mantissa, scale := t.above[0], t.above[1]
	isScale := scale.op == power && scale.args[0].isNumber(10) && scale.args[1].unsigned().isInteger()
	return isScale && mantissa.op == number && mantissa.value.Cmp(big.NewRat(1, 1)) >= 0 && mantissa.value.Cmp(big.NewRat(10, 1)) < 0
}

// isStacked reports whether a term has a fraction within a fraction.
func isStacked(n *node) bool {
	if n.op != quotient {
		return n.op != sum && n.op != power && n.op != root && n.op != call && slices.ContainsFunc(n.args, isStacked)
	}
	hasFraction := func(part *node) bool {
		return slices.ContainsFunc(termsOf(part.unsigned()), func(t *node) bool { return len(termOf(t).below) > 0 })
	}
	return slices.ContainsFunc(n.args, hasFraction)
}

// inNumbers looks at the plain numbers of a term. The 1 of (1/2)x is in its place, and that of 1x is not.
func (c *chores) inNumbers(t term) {
	for _, side := range [][]*node{t.above, t.below} {
		numbers := 0
		for _, factor := range side {
			if factor.op == number {
				numbers++
				c.note(arithmetic, factor.isNumber(0) && len(t.factors()) > 1)
			}
		}
		c[arithmetic] += max(0, numbers-1)
	}
	isDecimal := func(n *node) bool { return n.op == number && !n.isInteger() }
	c.note(arithmetic, slices.ContainsFunc(t.below, isOne))
	c.note(arithmetic, len(t.below) == 0 && len(t.above) > 1 && slices.ContainsFunc(t.above, isOne))
	hasNumberBelow := slices.ContainsFunc(t.below, func(n *node) bool { return n.op == number })
	c.note(arithmetic, hasNumberBelow && slices.ContainsFunc(t.factors(), isDecimal))
}

// inFactors looks for factors that could be made one.
func (c *chores) inFactors(t term) {
	bases, indexes := map[string]bool{}, map[string]bool{}
	for _, factor := range t.factors() {
		switch factor.op { //nolint:exhaustive // Any other factor is a base with or without a power.
		case number:
		case root:
			index := factor.args[1].spelling()
			c.note(rootToTake, indexes[index])
			indexes[index] = true
		default:
			base := baseOf(factor).spelling()
			c.note(likeFactors, bases[base])
			bases[base] = true
		}
	}
}

func shareNumber(above, below []*node) bool {
	return exceedsOne(new(big.Int).GCD(nil, nil, contentOf(above...), contentOf(below...)))
}

func (c *chores) inPower(n *node) {
	base, exponent := n.args[0], n.args[1]
	c.note(arithmetic, exponent.isNumber(0) || exponent.isNumber(1) || base.isNumber(1))
	c.note(bracket, isBracket(n))
	value := exponent.rational()
	if value == nil {
		return
	}
	c.note(negativeExponent, value.Sign() < 0 && !base.isSymbol(euler))
	c.note(likeFactors, base.op == power)
	switch {
	case !value.IsInt():
		c.note(rootToTake, base.isInteger() && hasPowerFactor(base.value.Num(), value.Denom()))
	case base.rational() != nil:
		c.note(numberPower, true)
	default:
		isTerm := base.op == product || base.op == quotient || base.op == negation
		c.note(likeFactors, isTerm || base.isSymbol(imaginary) || base.op == root && base.args[1].isNumber(2))
	}
}

func (c *chores) inRoot(radicand, index *node) {
	if !index.isInteger() {
		return
	}
	t := termOf(radicand)
	c.note(rootBelow, len(t.below) > 0)
	c.note(rootToTake, t.minusSigns > 0 && radicand.isConstant() || radicand.isNumber(0) || radicand.isNumber(1))
	for _, factor := range t.factors() {
		switch factor.op { //nolint:exhaustive // No other factor can come out from under a root.
		case number:
			degree := index.value.Num()
			c.note(rootToTake, hasPowerFactor(factor.value.Num(), degree) || hasPowerFactor(factor.value.Denom(), degree))
		case power:
			c.note(rootToTake, factor.args[1].isInteger() && factor.args[1].value.Cmp(index.value) >= 0)
		}
	}
}

// hasPowerFactor reports whether a root of n could be taken in part, as that of 12 can.
func hasPowerFactor(n, index *big.Int) bool {
	const baseMax = 1000
	if !n.IsUint64() || !index.IsUint64() || index.Uint64() < 2 {
		return false
	}
	for base := uint64(2); base <= baseMax && base*base <= n.Uint64(); base++ {
		var times uint64
		for rest := n.Uint64(); rest%base == 0; rest /= base {
			times++
		}
		if times >= index.Uint64() {
			return true
		}
	}
	return false
}

func (c *chores) inCall(n *node) {
	c.note(function, !n.isCall("abs", "°", "%"))
	c.note(arithmetic, n.isCall("abs") && n.args[0].rational() != nil)
	if n.isCall("ln", "log") {
		inside := n.args[0]
		c.note(bracket, inside.op == product || inside.op == quotient || inside.op == power || inside.op == root)
	}
}
