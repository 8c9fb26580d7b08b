package algebra

import "slices"

// withoutWorking drops the middle of x = 6/2 = 3, provided that it is right.
func (m *marking) withoutWorking(statements []*node) []*node {
	isWorking := func(link *node) bool { return link.isEquation() && m.means(link.args[0], link.args[1]) }
	for i, n := range statements {
		if n.op == chain && n.args[0].isEquation() && every(n.args[1:], isWorking) {
			statements[i] = newRelation(n.args[0].args[0], "=", n.args[len(n.args)-1].args[1])
		}
	}
	return statements
}

// inCaseOfKey takes X for x, as a phone's keyboard makes it, unless the question has a use for both.
func (m *marking) inCaseOfKey(answer *node) *node {
	key, posed := newNode(list, m.keys...), newNode(list, m.posed...)
	renamed := map[string]string{}
	for _, name := range answer.variables() {
		if other := otherCase(name); key.mentions(other) && !key.mentions(name) && !posed.mentions(name) {
			renamed[name] = other
		}
	}
	return answer.rewritten(func(n *node) *node {
		if other := renamed[n.text]; n.op == symbol && other != "" {
			return &node{op: symbol, text: other}
		}
		return n
	})
}

// otherCase changes the case of a name that starts with a Latin letter.
func otherCase(name string) string {
	if !isLatin(rune(name[0])) {
		return name
	}
	return string(name[0]^('a'-'A')) + name[1:]
}

// alignNames lets 3 answer for x = 3 and the reverse, and y = 2x for f(x) = 2x.
func (m *marking) alignNames() {
	name, isNameOptional := m.nameInKey()
	keyHasNoRelation := !slices.ContainsFunc(m.keys, func(key *node) bool { return key.op == relation || key.op == chain })
	for i, answer := range m.answers {
		given, value := answer.assignment()
		switch {
		case keyHasNoRelation && answer.isEquation():
			m.answers[i] = m.resultOf(answer)
		case name == nil:
		case isNameOptional && (answer.isValue() || answer.op == tuple):
			m.answers[i] = newRelation(name, "=", answer)
		case given != nil && (name.isFunctionName() && given.isSymbol("y") || name.isSymbol("y") && given.isFunctionName()):
			m.answers[i] = newRelation(name, "=", value)
		}
	}
}

// nameInKey returns the one variable that the key gives values of, or nil. The name is optional
// unless it is the y of a curve, which wants an equation.
func (m *marking) nameInKey() (name *node, isOptional bool) {
	isOptional = true
	for _, key := range m.keys {
		next, value := key.assignment()
		if next == nil || name != nil && next.text != name.text {
			return nil, false
		}
		name = next
		isOptional = isOptional && (value.isConstant() || m.isToSolve || name.text != "y")
	}
	return name, isOptional
}

// resultOf returns the value that an equation gives, as y = 2x does, or as (x+1)² = x²+2x+1 does after
// restating the question. It returns the equation if it gives none.
func (m *marking) resultOf(equation *node) *node {
	left, right := equation.args[0], equation.args[1]
	name, value := equation.assignment()
	switch {
	case name != nil && !newNode(list, m.keys...).mentions(name.text):
		return value
	case isDerivative(left), m.means(left, right):
		return right
	default:
		return equation
	}
}

// isDerivative reports whether a node is one such as dy/dx.
func isDerivative(n *node) bool {
	t := termOf(n)
	return len(t.factors()) == len("dydx") && len(t.below) > 0 && t.above[0].isSymbol("d") && t.below[0].isSymbol("d")
}
