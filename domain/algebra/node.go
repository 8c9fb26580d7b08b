package algebra

import (
	"math/big"
	"slices"
)

// operation says what a node is, and so what its text and its arguments mean.
type operation int

const (
	number    operation = iota // The text has its digits. A mixed number has its three parts as arguments.
	symbol                     // The text is the name of a variable or a constant.
	sum                        // The arguments are the terms.
	negation                   // It has one argument.
	plusMinus                  // It has one argument, and the text is ± or ∓.
	product                    // The arguments are the factors.
	quotient                   // The arguments are the numerator and the denominator.
	power                      // The arguments are the base and the exponent.
	root                       // The arguments are the radicand and the index.
	call                       // The text is the function's name. A logarithm's base is its second argument.
	relation                   // The arguments are the two sides, and the text is the sign between them.
	chain                      // The arguments are relations that all hold, as in 1 < x < 3.
	tuple                      // A point, an interval or a row of a matrix. The text has its two brackets.
	list                       // The arguments are in no order, and the text is what separates them.
)

// The symbols that are not variables.
const (
	pi        = "π"
	euler     = "e"
	imaginary = "i"
	infinity  = "∞"
	noValue   = "DNE"
	emptySet  = "∅"
	allReals  = "ℝ"
)

// node is an expression as it was written, but for its brackets. It never changes once it is made.
type node struct {
	op    operation
	text  string
	args  []*node
	value *big.Rat // Only a number has one.
}

func newNode(op operation, args ...*node) *node { return &node{op: op, args: args} }

func newCall(name string, args ...*node) *node { return &node{op: call, text: name, args: args} }

func newRelation(left *node, sign string, right *node) *node {
	return &node{op: relation, text: sign, args: []*node{left, right}}
}

func integer(n int64) *node {
	value := big.NewRat(n, 1)
	return &node{op: number, text: value.RatString(), value: value}
}

func difference(a, b *node) *node { return newNode(sum, a, newNode(negation, b)) }

// joined returns a sum or a product, or its argument if it has only one.
func joined(op operation, args []*node) *node {
	if len(args) == 1 {
		return args[0]
	}
	return newNode(op, args...)
}

// isValue reports whether the node stands for a number.
func (n *node) isValue() bool { return n.op < relation }

func (n *node) isEquation() bool { return n.op == relation && n.text == "=" }

func (n *node) isInequality() bool { return n.op == relation && n.text != "=" }

func (n *node) isInteger() bool { return n.op == number && n.value.IsInt() }

func (n *node) isNumber(value int64) bool {
	return n.isInteger() && n.value.Num().IsInt64() && n.value.Num().Int64() == value
}

func isOne(n *node) bool { return n.isNumber(1) }

func (n *node) isSymbol(name string) bool { return n.op == symbol && n.text == name }

func (n *node) isCall(names ...string) bool { return n.op == call && isOneOf(n.text, names...) }

func (n *node) isVariable() bool {
	return n.op == symbol && !isOneOf(n.text, pi, euler, imaginary, infinity, noValue, emptySet, allReals)
}

// has reports whether the node, or any node within it, passes a test.
func (n *node) has(test func(*node) bool) bool {
	return test(n) || slices.ContainsFunc(n.args, func(arg *node) bool { return arg.has(test) })
}

func (n *node) mentions(name string) bool {
	return n.has(func(part *node) bool { return part.isSymbol(name) })
}

func (n *node) isConstant() bool { return !n.has((*node).isVariable) }

// walk visits the node and every node within it.
func (n *node) walk(visit func(*node)) {
	visit(n)
	for _, arg := range n.args {
		arg.walk(visit)
	}
}

func (n *node) variables() []string {
	var names []string
	n.walk(func(part *node) {
		if part.isVariable() {
			names = append(names, part.text)
		}
	})
	slices.Sort(names)
	return slices.Compact(names)
}

// rewritten returns a copy in which every node, from the leaves up, has been through change.
func (n *node) rewritten(change func(*node) *node) *node {
	copied := *n
	copied.args = make([]*node, len(n.args))
	for i, arg := range n.args {
		copied.args[i] = arg.rewritten(change)
	}
	return change(&copied)
}

// unsigned returns the node without the minus signs before it.
func (n *node) unsigned() *node {
	for n.op == negation {
		n = n.args[0]
	}
	return n
}

func every(nodes []*node, test func(*node) bool) bool {
	return !slices.ContainsFunc(nodes, func(n *node) bool { return !test(n) })
}

// isSignedNumber reports whether the node is a number with at most one minus sign.
func (n *node) isSignedNumber() bool {
	return n.op == number || n.op == negation && n.args[0].op == number
}
