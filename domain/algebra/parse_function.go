package algebra

var rootIndexes = map[string]int64{"sqrt": 2, "root": 2, "√": 2, "cbrt": 3, "∛": 3, "∜": 4}

// function reads a function with its argument, as in sin x, sin^2(x) and log_2 8.
func (p *parser) function() *node {
	name := p.next().text
	if index, isRoot := rootIndexes[name]; isRoot {
		return p.root(integer(index))
	}
	var base, exponent *node
	if name == "log" {
		base = p.logarithmBase()
	}
	if p.take("^") {
		exponent = p.signed(func() *node { return p.nested(p.atom) })
	}
	if exponent != nil && exponent.op == negation && exponent.args[0].isNumber(1) && inverses[name] != "" {
		name, exponent = inverses[name], nil
	}
	n := newCall(name, p.operand(p.functionArgument()))
	switch {
	case name == "exp":
		n = newNode(power, &node{op: symbol, text: euler}, n.args[0])
	case base != nil && !base.isNumber(10):
		n.args = append(n.args, base)
	}
	if exponent != nil {
		return p.apply(power, n, exponent)
	}
	return n
}

// logarithmBase reads the 2 of log_2 x or log2(x). It returns nil if there is no base.
func (p *parser) logarithmBase() *node {
	isJoined := p.peek(0).kind == numberToken && !p.peek(0).spaced && p.peek(1).is("(")
	switch {
	case !isJoined && !p.take("_"):
		return nil
	case p.peek(0).kind == symbolToken:
		return &node{op: symbol, text: p.next().text}
	default:
		return p.operand(p.nested(p.atom))
	}
}

// functionArgument reads a bracket, or else the factors up to the next function, as in sin 2x cos x.
func (p *parser) functionArgument() *node {
	if p.peek(0).is("(", "[", "{", "|") {
		return p.nested(p.atom)
	}
	factors := []*node{p.signed(p.power)}
	for p.peek(0).kind == symbolToken {
		factors = append(factors, p.power())
	}
	return p.product(factors)
}

// root reads what follows a root's name. Another index is written as in sqrt[3]{x} or root(3, x).
func (p *parser) root(index *node) *node {
	if p.peek(0).is("[") && p.peek(2).is("]") && p.peek(3).kind != endToken {
		index = p.nested(p.atom)
	}
	radicand := p.signed(func() *node { return p.nested(p.atom) })
	if radicand.op == tuple && len(radicand.args) == 2 {
		index, radicand = radicand.args[0], radicand.args[1]
	}
	return p.apply(root, radicand, index)
}
