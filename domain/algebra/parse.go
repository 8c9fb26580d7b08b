package algebra

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// parser builds a tree by recursive descent. After its first error it sees only the end of the
// text, so every rule returns at once and none needs to check.
type parser struct {
	style
	tokens []token
	at     int
	depth  int
	// inBars is set between the bars of an absolute value, where the next bar closes it.
	inBars bool
	err    *Unreadable
}

func read(text string, style style) (Expression, error) {
	if utf8.RuneCountInString(text) > RunesMax {
		return Expression{}, &Unreadable{Reason: TooLarge}
	}
	tokens, err := scan(text, style)
	if err != nil {
		return Expression{}, err
	}
	if len(tokens) == 0 {
		return Expression{}, &Unreadable{Unknown, strings.TrimSpace(text)}
	}
	p := parser{style: style, tokens: tokens}
	// People often start a result with an equals sign.
	p.take("=")
	tree := p.list()
	switch next := p.peek(0); {
	case next.is(")", "]", "}"):
		p.fail(Unclosed, next.written)
	case next.kind != endToken:
		p.fail(Misplaced, next.written)
	}
	if p.err != nil {
		return Expression{}, p.err
	}
	return Expression{tree}, nil
}

// peek returns the token so many places from the next one.
func (p *parser) peek(offset int) token {
	if i := p.at + offset; p.err == nil && 0 <= i && i < len(p.tokens) {
		return p.tokens[i]
	}
	return token{}
}

func (p *parser) next() token {
	t := p.peek(0)
	p.at++
	return t
}

// take passes over the next token if it is one of the signs.
func (p *parser) take(signs ...string) bool {
	found := p.peek(0).is(signs...)
	if found {
		p.at++
	}
	return found
}

// fail notes the first error, and returns a node to stand where one was expected.
func (p *parser) fail(reason Reason, fragment string) *node {
	if p.err == nil {
		p.err = &Unreadable{reason, fragment}
	}
	return integer(0)
}

// failHere refuses the next token, or the end of the text.
func (p *parser) failHere() *node {
	if p.peek(0).kind == endToken {
		return p.fail(Unfinished, p.peek(-1).written)
	}
	return p.fail(Misplaced, p.peek(0).written)
}

// nested runs a rule one level down.
func (p *parser) nested(rule func() *node) *node {
	if p.depth == depthMax {
		return p.fail(TooLarge, "")
	}
	p.depth++
	n := rule()
	p.depth--
	return n
}

// operand refuses to calculate with something that is not a number, such as a pair.
func (p *parser) operand(n *node) *node {
	switch {
	case n.isValue():
		return n
	case n.op == tuple || n.op == list:
		return p.fail(Misplaced, ",")
	default:
		return p.fail(Misplaced, Expression{n}.Plain())
	}
}

// apply returns an operation on operands.
func (p *parser) apply(op operation, args ...*node) *node {
	for i, arg := range args {
		args[i] = p.operand(arg)
	}
	return newNode(op, args...)
}

// list reads statements with commas or words between them.
func (p *parser) list() *node {
	all := &node{op: list, text: ",", args: []*node{p.statement()}}
	for {
		next := p.peek(0)
		switch {
		case p.isUnionLetter(all.args[len(all.args)-1]):
			all.text = "∪"
		case next.is("or", "and", "∪"):
			all.text = next.text
		case next.is(",") && p.peek(1).is("or", "and"):
			p.at++
			continue
		case !next.is(",", ";"):
			if len(all.args) == 1 {
				return all.args[0]
			}
			return all
		}
		p.at++
		all.args = append(all.args, p.statement())
		if len(all.args) > itemsMax {
			return p.fail(TooLarge, "")
		}
	}
}

// isUnionLetter reports whether a U after an interval stands for a union.
func (p *parser) isUnionLetter(before *node) bool {
	return before.op == tuple && isOneOf(p.peek(0).text, "U", "u")
}

// statement reads a value, or values with signs of comparison between them.
func (p *parser) statement() *node {
	left := p.functionName()
	if left == nil {
		left = p.sum()
	}
	var links []*node
	for p.peek(0).is("=", "<", ">", "≤", "≥", "≠") {
		sign := p.next()
		right := p.sum()
		isNaming := sign.is("=") && left.op == symbol && (right.op == tuple || right.op == list)
		if !isNaming && !(left.isValue() && right.isValue()) {
			return p.fail(Misplaced, sign.written)
		}
		links = append(links, newRelation(left, sign.text, right))
		left = right
	}
	switch {
	case len(links) == 0:
		return left
	case len(links) > itemsMax:
		return p.fail(TooLarge, "")
	default:
		return joined(chain, links)
	}
}

// functionName reads the f(x) or f^-1(x) before an equals sign as one symbol. It returns nil if there is none.
func (p *parser) functionName() *node {
	rest := p.tokens[min(p.at, len(p.tokens)):]
	rest = rest[:min(len(rest), len("f^{(-1)}(x)="))]
	size := slices.IndexFunc(rest, func(t token) bool { return t.is("=") })
	if size < len("f(x)") {
		return nil
	}
	name, raised, argument := rest[0], rest[1:size-3], rest[size-2]
	isApplied := rest[size-3].is("(") && argument.kind == symbolToken && rest[size-1].is(")")
	if name.kind != symbolToken || !isApplied {
		return nil
	}
	var exponent strings.Builder
	for _, t := range raised {
		exponent.WriteString(strings.Trim(t.text, "{}()"))
	}
	if len(raised) > 0 && exponent.String() != "^-1" {
		return nil
	}
	p.at += size
	return &node{op: symbol, text: name.text + strings.Replace(exponent.String(), "-1", "{-1}", 1) + "(" + argument.text + ")"}
}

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
			factors = append(factors, p.signed(p.power))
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

// fractionOrDivisor reads what follows ÷, where 3/4 is one number.
func (p *parser) fractionOrDivisor() *node {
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
	if next.kind == numberToken {
		switch {
		case before.kind == symbolToken && !next.spaced:
			return p.fail(Ambiguous, before.written+next.written)
		case before.kind == numberToken && !p.peek(-2).is("^", "_"):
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
