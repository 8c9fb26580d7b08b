package algebra

import (
	"math/big"
	"slices"
	"strings"
)

// exactBitsMax bounds a number that is worked out exactly.
const exactBitsMax = 1024

// rational returns the exact value of a node that holds only arithmetic, or nil.
func (n *node) rational() *big.Rat {
	if n.op == number {
		return n.value
	}
	if !slices.Contains([]operation{sum, negation, product, quotient, power}, n.op) {
		return nil
	}
	result := n.args[0].rational()
	if result != nil && n.op == negation {
		return new(big.Rat).Neg(result)
	}
	for _, arg := range n.args[1:] {
		if result == nil {
			return nil
		}
		result = exactly(n.op, result, arg.rational())
	}
	return result
}

// exactly does one operation. It returns nil if the result is not rational, or would be too long.
func exactly(op operation, a, b *big.Rat) *big.Rat {
	switch {
	case a == nil || b == nil || bitsOf(a)+bitsOf(b) > exactBitsMax:
		return nil
	case op == sum:
		return new(big.Rat).Add(a, b)
	case op == product:
		return new(big.Rat).Mul(a, b)
	case op == quotient && b.Sign() != 0:
		return new(big.Rat).Quo(a, b)
	case op != power || !b.IsInt() || a.Sign() == 0 || b.Num().BitLen() > 10:
		return nil
	}
	times := new(big.Int).Abs(b.Num())
	if bitsOf(a)*int(times.Int64()) > exactBitsMax {
		return nil
	}
	above, below := new(big.Int).Exp(a.Num(), times, nil), new(big.Int).Exp(a.Denom(), times, nil)
	if b.Sign() < 0 {
		above, below = below, above
	}
	return new(big.Rat).SetFrac(above, below)
}

func bitsOf(r *big.Rat) int { return r.Num().BitLen() + r.Denom().BitLen() }

// term is a node taken apart into its factors.
type term struct {
	above, below []*node
	minusSigns   int
}

func termOf(n *node) term {
	var t term
	t.gather(n, &t.above, &t.below)
	return t
}

func (t *term) gather(n *node, above, below *[]*node) {
	switch n.op { //nolint:exhaustive // Any other node is one factor.
	case negation:
		t.minusSigns++
		t.gather(n.args[0], above, below)
	case product:
		for _, factor := range n.args {
			t.gather(factor, above, below)
		}
	case quotient:
		t.gather(n.args[0], above, below)
		t.gather(n.args[1], below, above)
	default:
		*above = append(*above, n)
	}
}

func (t term) factors() []*node { return slices.Concat(t.above, t.below) }

// kind spells the term without its numbers, so that like terms have the same kind.
func (t term) kind() string {
	isNumber := func(n *node) bool { return n.rational() != nil }
	above := slices.DeleteFunc(slices.Clone(t.above), isNumber)
	below := slices.DeleteFunc(slices.Clone(t.below), isNumber)
	return sortedSpellings(above) + "/" + sortedSpellings(below)
}

// contentOf returns the greatest whole number that plainly divides a product of factors.
func contentOf(factors ...*node) *big.Int {
	content := big.NewInt(1)
	for _, factor := range factors {
		switch {
		case factor.isInteger():
			content.Mul(content, factor.value.Num())
		case factor.op == sum:
			common := new(big.Int)
			for _, part := range factor.args {
				common.GCD(nil, nil, common, contentOf(termOf(part).above...))
			}
			content.Mul(content, common)
		}
	}
	return content
}

func exceedsOne(n *big.Int) bool { return n.BitLen() > 1 }

// baseOf returns what a power raises, or else the node itself.
func baseOf(n *node) *node {
	if n.op == power {
		return n.args[0]
	}
	return n
}

// spelling is the same for two nodes that differ only in order, brackets and the place of a minus sign,
// or in adding 0 or multiplying by 1.
func (n *node) spelling() string {
	switch n.op { //nolint:exhaustive // The other nodes are spelt as they stand.
	case number:
		if len(n.args) > 0 {
			return "mixed " + sortedSpellings(n.args)
		}
		return n.value.RatString()
	case symbol:
		return n.text
	case sum:
		terms := termsOf(n)
		if len(terms) == 1 {
			return terms[0].spelling()
		}
		return "sum(" + sortedSpellings(terms) + ")"
	case negation, product, quotient:
		return termOf(n).spelling()
	case relation:
		if n.text == "=" || n.text == "≠" {
			return n.text + "(" + sortedSpellings(n.args) + ")"
		}
	case chain, list:
		return string(rune('A'+n.op)) + "(" + sortedSpellings(n.args) + ")"
	}
	return string(rune('A'+n.op)) + n.text + "(" + strings.Join(spellings(n.args), " ") + ")"
}

func (t term) spelling() string {
	above, below := withoutOnes(t.above), withoutOnes(t.below)
	sign := strings.Repeat("-", t.minusSigns%2)
	switch {
	case len(above)+len(below) == 0:
		return sign + "1"
	case len(above) == 1 && len(below) == 0:
		return sign + above[0].spelling()
	default:
		return sign + "term(" + sortedSpellings(above) + " / " + sortedSpellings(below) + ")"
	}
}

// termsOf returns the terms of a sum, and of the sums within it, other than zero.
func termsOf(n *node) []*node {
	if n.op != sum {
		return []*node{n}
	}
	var terms []*node
	for _, arg := range n.args {
		if !arg.unsigned().isNumber(0) {
			terms = append(terms, termsOf(arg)...)
		}
	}
	return terms
}

func spellings(nodes []*node) []string {
	texts := make([]string, len(nodes))
	for i, n := range nodes {
		texts[i] = n.spelling()
	}
	return texts
}

func sortedSpellings(nodes []*node) string {
	texts := spellings(nodes)
	slices.Sort(texts)
	return strings.Join(texts, " ")
}
