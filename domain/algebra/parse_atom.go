package algebra

import (
	"math/big"
	"strings"
)

// atom reads the smallest thing that can have an exponent.
func (p *parser) atom() *node {
	switch next := p.peek(0); {
	case next.kind == numberToken:
		return numberOf(p.next().text)
	case next.kind == symbolToken:
		return p.symbol()
	case next.kind == functionToken:
		return p.function()
	case next.is("(", "[", "{", "⟨"):
		return p.bracketed()
	case next.is("<") && (p.at == 0 || p.peek(-1).is("=")):
		return p.vector()
	case next.is("|"):
		return p.absoluteValue()
	case p.take("frac"):
		return p.apply(quotient, p.argument(), p.argument())
	case p.take("binom"):
		return newCall("binom", p.operand(p.argument()), p.operand(p.argument()))
	case next.is("begin"):
		return p.matrix()
	default:
		return p.failHere()
	}
}

// numberOf takes the text of a number's token.
func numberOf(digits string) *node {
	if mantissa, exponent, isScientific := strings.Cut(digits, "e"); isScientific {
		raised := numberOf(strings.TrimLeft(exponent, "+-"))
		if strings.HasPrefix(exponent, "-") {
			raised = newNode(negation, raised)
		}
		return newNode(product, numberOf(mantissa), newNode(power, integer(10), raised))
	}
	if strings.HasPrefix(digits, ".") {
		digits = "0" + digits
	}
	value, _ := new(big.Rat).SetString(digits)
	return &node{op: number, text: digits, value: value}
}

// mixedNumberOrPower reads 1 3/4 and 1\frac{3}{4} as one number. With an improper fraction, the second is a product.
func (p *parser) mixedNumberOrPower() *node {
	var above, below token
	var size int
	switch {
	case p.peek(2).is("/"):
		above, below, size = p.peek(1), p.peek(3), 4
	case p.peek(1).is("frac") && p.peek(2).is("{") && p.peek(4).is("}") && p.peek(5).is("{") && p.peek(7).is("}"):
		above, below, size = p.peek(3), p.peek(6), 8
	}
	var parts []*node
	for _, t := range []token{p.peek(0), above, below} {
		if t.kind != numberToken || strings.ContainsAny(t.text, ".e") {
			return p.power()
		}
		parts = append(parts, numberOf(t.text))
	}
	if parts[1].value.Cmp(parts[2].value) >= 0 || p.peek(size).is("^") {
		return p.power()
	}
	p.at += size
	value := new(big.Rat).Quo(parts[1].value, parts[2].value)
	return &node{op: number, args: parts, value: value.Add(value, parts[0].value)}
}

// symbol reads a letter with its subscript, which becomes part of its name.
func (p *parser) symbol() *node {
	name := p.next().text
	if !p.take("_") {
		return &node{op: symbol, text: name}
	}
	opening := p.peek(0)
	isBracketed := p.take("{", "(")
	var subscript strings.Builder
	for {
		next := p.peek(0)
		isAllowedSign := isBracketed && next.is("+", "-", ",")
		if next.kind != numberToken && next.kind != symbolToken && !isAllowedSign {
			break
		}
		subscript.WriteString(p.next().text)
		if !isBracketed {
			break
		}
	}
	if subscript.Len() == 0 {
		return p.failHere()
	}
	if isBracketed {
		p.closing(opening, "}", ")")
	}
	return &node{op: symbol, text: name + "_{" + subscript.String() + "}"}
}

// closing reads the partner of an opening sign.
func (p *parser) closing(opening token, partners ...string) string {
	next := p.peek(0)
	switch {
	case p.take(partners...):
	case next.kind == endToken || next.is(")", "]", "}"):
		p.fail(Unclosed, opening.written)
	default:
		p.failHere()
	}
	return next.text
}

var partners = map[string]string{"(": ")", "[": "]", "{": "}", "⟨": "⟩"}

// bracketed reads a group, a tuple, an interval or a set.
func (p *parser) bracketed() *node {
	opening := p.next()
	if opening.written == `\{` && p.take("}") {
		return &node{op: symbol, text: emptySet}
	}
	wasInBars := p.inBars
	p.inBars = false
	inside := p.list()
	p.inBars = wasInBars

	if inside.op != list || inside.text != "," || opening.is("{") {
		p.closing(opening, partners[opening.text])
		return inside
	}
	if opening.is("⟨") {
		return &node{op: tuple, text: "⟨" + p.closing(opening, "⟩"), args: inside.args}
	}
	return &node{op: tuple, text: opening.text + p.closing(opening, ")", "]"), args: inside.args}
}

// vector reads <3, 4>, which is how a keyboard has to write ⟨3, 4⟩.
func (p *parser) vector() *node {
	opening := p.next()
	n := &node{op: tuple, text: "⟨⟩", args: []*node{p.operand(p.sum())}}
	for p.take(",", ";") {
		n.args = append(n.args, p.operand(p.sum()))
	}
	if len(n.args) == 1 || !p.take(">") {
		return p.fail(Misplaced, opening.written)
	}
	return n
}

func (p *parser) absoluteValue() *node {
	opening := p.next()
	wasInBars := p.inBars
	p.inBars = true
	inside := p.operand(p.sum())
	p.inBars = wasInBars
	p.closing(opening, "|")
	return newCall("abs", inside)
}

// argument reads what a LaTeX command takes, which is one digit of a number without braces, as in \frac12.
func (p *parser) argument() *node {
	if next := p.peek(0); next.kind == numberToken && len(next.text) > 1 && prefixOf(next.text, isDigit) == next.text {
		p.tokens[p.at].text = next.text[1:]
		return numberOf(next.text[:1])
	}
	return p.nested(p.atom)
}

// matrix reads a LaTeX matrix as a tuple of rows, which is how it is typed plainly.
func (p *parser) matrix() *node {
	opening := p.next()
	rows := &node{op: tuple, text: "[]"}
	for isMore := true; isMore; isMore = p.take("row") && !p.peek(0).is("end") {
		row := &node{op: tuple, text: "[]", args: []*node{p.operand(p.sum())}}
		for p.take("&") {
			row.args = append(row.args, p.operand(p.sum()))
		}
		rows.args = append(rows.args, row.orOnlyItem())
	}
	p.closing(opening, "end")
	return rows.orOnlyItem()
}

func (n *node) orOnlyItem() *node {
	if len(n.args) == 1 {
		return n.args[0]
	}
	return n
}
