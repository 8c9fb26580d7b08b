package algebra

import (
	"slices"
	"strings"
)

// statementsOf returns what an expression says, in a shape for comparing. A list is taken apart, ± is
// written out both ways, and every inequality points the same way.
func statementsOf(tree *node) []*node {
	var statements []*node
	for _, item := range itemsOf(tree.rewritten(regular)) {
		if item.has(func(n *node) bool { return n.op == plusMinus }) {
			statements = append(statements, withSign(item, "±"), withSign(item, "∓"))
		} else {
			statements = append(statements, item)
		}
	}
	return statements
}

// regular gives one shape to the ways of saying the same thing.
func regular(n *node) *node {
	switch {
	case n.op == relation && n.text == ">":
		return newRelation(n.args[1], "<", n.args[0])
	case n.op == relation && n.text == "≥":
		return newRelation(n.args[1], "≤", n.args[0])
	case n.op == list && n.text == "and" && every(n.args, (*node).isInequality):
		return newNode(chain, n.args...)
	case n.op == relation && n.text == "∈":
		return newRelation(n.args[0], "=", n.args[1])
	default:
		return n
	}
}

// itemsOf takes a list apart. In x = 2, 3 and x = {2, 3} the name belongs to every value.
func itemsOf(n *node) []*node {
	if n.isEquation() && n.args[1].op == list {
		n = n.args[1].naming(n.args[0])
	}
	if n.op != list {
		return []*node{n}
	}
	if name, _ := n.args[0].assignment(); name != nil {
		n = n.naming(name)
	}
	var items []*node
	for _, arg := range n.args {
		items = append(items, itemsOf(arg)...)
	}
	return items
}

// naming returns a list in which each bare value is said to be that of a name.
func (n *node) naming(name *node) *node {
	named := newNode(list, slices.Clone(n.args)...)
	for i, arg := range named.args {
		if arg.isValue() {
			named.args[i] = newRelation(name, "=", arg)
		}
	}
	return named
}

// withSign takes one sign of each ±, as a plus, and the other as a minus.
func withSign(item *node, plus string) *node {
	return item.rewritten(func(n *node) *node {
		switch {
		case n.op != plusMinus:
			return n
		case n.text == plus:
			return n.args[0]
		default:
			return newNode(negation, n.args[0])
		}
	})
}

// solution returns the variable that a relation is solved for and the other side, or two nils.
func (n *node) solution() (name, value *node) {
	if n.op != relation {
		return nil, nil
	}
	for i, side := range n.args {
		if other := n.args[1-i]; side.isVariable() && !other.mentions(side.text) {
			return side, other
		}
	}
	return nil, nil
}

// assignment is solution for equations only.
func (n *node) assignment() (name, value *node) {
	if !n.isEquation() {
		return nil, nil
	}
	return n.solution()
}

// isSolvedFor reports whether a variable stands alone on one side of a relation, and not on the other.
func (n *node) isSolvedFor(name string) bool {
	left, right := n.args[0], n.args[1]
	return left.isSymbol(name) && !right.mentions(name) || right.isSymbol(name) && !left.mentions(name)
}

// isFunctionName reports whether a symbol is one such as f(x).
func (n *node) isFunctionName() bool { return n.op == symbol && strings.HasSuffix(n.text, ")") }

// gap returns the right side of a relation less its left.
func (n *node) gap() *node { return difference(n.args[1], n.args[0]) }

// clearedGap returns the gap of an equation multiplied by each of its denominators once.
func (n *node) clearedGap() *node {
	factors := []*node{n.gap()}
	seen := map[string]bool{}
	for _, part := range slices.Concat(termsOf(n.args[0]), termsOf(n.args[1])) {
		for _, factor := range termOf(part).below {
			if spelling := factor.spelling(); !seen[spelling] && !factor.isConstant() {
				seen[spelling] = true
				factors = append(factors, factor)
			}
		}
	}
	return joined(product, factors)
}

// sides returns the sides of a relation or a chain, and nothing for anything else.
func (n *node) sides() []*node {
	if n.op != relation && n.op != chain {
		return nil
	}
	return valuesOf(n)
}
