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
	err    *UnreadableError
}

func read(text string, style style) (Expression, error) {
	if utf8.RuneCountInString(text) > RunesMax {
		return Expression{}, &UnreadableError{Reason: TooLarge}
	}
	tokens, err := scan(text, style)
	if err != nil {
		return Expression{}, err
	}
	if len(tokens) == 0 {
		return Expression{}, &UnreadableError{Unknown, strings.TrimSpace(text)}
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
		p.err = &UnreadableError{reason, fragment}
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
	for p.peek(0).is("=", "<", ">", "≤", "≥", "≠", "∈") {
		sign := p.next()
		right := p.sum()
		isNaming := sign.is("=", "∈") && left.op == symbol && (right.op == tuple || right.op == list)
		if !isNaming && (!left.isValue() || !right.isValue()) {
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
	left := slices.DeleteFunc(slices.Clone(rest[:max(size, 0)]), func(t token) bool { return t.is("{", "}") })
	if len(left) < len("f(x)") {
		return nil
	}
	last := len(left) - 1
	name, raised, argument := left[0], left[1:last-2], left[last-1]
	isApplied := left[last-2].is("(") && argument.kind == symbolToken && left[last].is(")")
	if rest[0].kind != symbolToken || !isApplied {
		return nil
	}
	var exponent strings.Builder
	for _, t := range raised {
		exponent.WriteString(strings.Trim(t.text, "()"))
	}
	if len(raised) > 0 && exponent.String() != "^-1" {
		return nil
	}
	p.at += size
	return &node{op: symbol, text: name.text + strings.Replace(exponent.String(), "-1", "{-1}", 1) + "(" + argument.text + ")"}
}
