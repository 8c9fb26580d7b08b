package formula

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"stepwell/domain/fault"
	"stepwell/domain/spelling"
)

// bytesMax bounds a formula, and so how deep the parser recurses.
const bytesMax = 300

type operator struct {
	sign  string
	apply operation
}

// These are the operators of each level of precedence. A sign is listed before any shorter one that it starts with.
var (
	comparisons = []operator{
		{"<=", comparison(less, equal)},
		{">=", comparison(greater, equal)},
		{"!=", comparison(less, greater)},
		{"==", comparison(equal)},
		{"=", comparison(equal)},
		{"<", comparison(less)},
		{">", comparison(greater)},
	}
	additions       = []operator{{"+", add}, {"-", subtract}, {"−", subtract}}
	multiplications = []operator{{"*", multiply}, {"×", multiply}, {"/", divide}, {"÷", divide}, {"%", remainder}}
)

// function is an operation that is called by name. An argument that is left out is 0.
type function struct {
	apply            operation
	argsMin, argsMax int
}

var functions = map[string]function{
	"abs":   {apply: absolute, argsMin: 1, argsMax: 1},
	"round": {apply: round, argsMin: 1, argsMax: 2},
	"min":   {apply: smaller, argsMin: 2, argsMax: 2},
	"max":   {apply: larger, argsMin: 2, argsMax: 2},
	"gcd":   {apply: commonDivisor, argsMin: 2, argsMax: 2},
}

// Parse reads a formula over the named variables.
func Parse(text string, names []string) (*Formula, error) {
	if len(text) > bytesMax {
		return nil, fmt.Errorf("a formula may have at most %d bytes", bytesMax)
	}
	p := parser{rest: text, names: names}
	f := p.formula()
	p.skipSpace()
	if p.rest != "" {
		p.failForLackOf("an operator")
	}
	if p.err != nil {
		return nil, fmt.Errorf("in %s: %w", fault.Quote(text), p.err)
	}
	return f, nil
}

// parser reads by recursive descent, with a method for each level of precedence.
// On its first error it drops the rest of the text, so that every method soon returns.
type parser struct {
	rest  string
	names []string
	err   error
}

// formula reads a sum, or a comparison of two.
func (p *parser) formula() *Formula {
	left := p.sum()
	apply := p.takeOperator(comparisons)
	if apply == nil {
		return left
	}
	right := p.sum()
	if p.takeOperator(comparisons) != nil {
		p.fail(errors.New("comparisons cannot be chained; write each by itself"))
	}
	return &Formula{apply: apply, left: left, right: right}
}

func (p *parser) sum() *Formula { return p.chain(additions, p.product) }

func (p *parser) product() *Formula { return p.chain(multiplications, p.signed) }

// chain reads operands that are joined by operators of one level, and groups them from the left.
func (p *parser) chain(operators []operator, operand func() *Formula) *Formula {
	f := operand()
	for {
		apply := p.takeOperator(operators)
		if apply == nil {
			return f
		}
		f = &Formula{apply: apply, left: f, right: operand()}
	}
}

// signed reads minus signs and powers. It takes -a^b^c for -(a^(b^c)).
func (p *parser) signed() *Formula {
	if p.take("-") || p.take("−") {
		return &Formula{apply: subtract, left: &Formula{constant: zero}, right: p.signed()}
	}
	f := p.operand()
	if p.take("^") {
		return &Formula{apply: power, left: f, right: p.signed()}
	}
	return f
}

// operand reads a formula in brackets, a number, a call or a variable.
func (p *parser) operand() *Formula {
	if p.take("(") {
		f := p.formula()
		p.need(")")
		return f
	}
	digits := p.takeWhile(inNumber)
	if digits != "" {
		return p.constant(digits)
	}
	name := p.takeWhile(inName)
	if name == "" {
		p.failForLackOf("a number or a variable")
		return new(Formula)
	}
	if p.take("(") {
		return p.call(name)
	}
	return p.variable(name)
}

func (p *parser) constant(digits string) *Formula {
	n, err := ParseNumber(digits)
	if err != nil {
		p.fail(fmt.Errorf("%s is not a number of up to 18 digits", fault.Quote(digits)))
	}
	return &Formula{constant: n}
}

func (p *parser) variable(name string) *Formula {
	place := slices.Index(p.names, name)
	if place < 0 {
		p.fail(fmt.Errorf("there is no variable %s%s", fault.Quote(name), spelling.Suggest(name, p.names)))
	}
	return &Formula{isVariable: true, variable: place}
}

// call reads a function's arguments and its closing bracket.
func (p *parser) call(name string) *Formula {
	called, known := functions[name]
	if !known {
		p.fail(fmt.Errorf("%s is not one of abs, gcd, max, min and round; a product needs its *", fault.Quote(name)))
	}
	f := &Formula{apply: called.apply, left: p.formula(), right: &Formula{constant: zero}}
	if called.argsMax == 2 && p.take(",") {
		f.right = p.formula()
	} else if called.argsMin == 2 {
		p.failForLackOf("a second number")
	}
	p.need(")")
	return f
}

func (p *parser) skipSpace() { p.rest = strings.TrimLeftFunc(p.rest, unicode.IsSpace) }

// take moves past a sign if it comes next, and reports whether it did.
func (p *parser) take(sign string) bool {
	p.skipSpace()
	rest, found := strings.CutPrefix(p.rest, sign)
	p.rest = rest
	return found
}

// takeOperator moves past whichever of the operators comes next. It returns nil if none does.
func (p *parser) takeOperator(operators []operator) operation {
	for _, o := range operators {
		if p.take(o.sign) {
			return o.apply
		}
	}
	return nil
}

func (p *parser) takeWhile(belongs func(rune) bool) string {
	text := p.rest
	p.rest = strings.TrimLeftFunc(text, belongs)
	return text[:len(text)-len(p.rest)]
}

func (p *parser) need(sign string) {
	if !p.take(sign) {
		p.failForLackOf(fault.Quote(sign))
	}
}

func (p *parser) failForLackOf(what string) {
	p.skipSpace()
	if p.rest == "" {
		p.fail(fmt.Errorf("%s is missing at the end", what))
		return
	}
	p.fail(fmt.Errorf("%s is missing before %s", what, fault.Quote(p.rest)))
}

func (p *parser) fail(err error) {
	if p.err == nil {
		p.err = err
		p.rest = ""
	}
}

func inNumber(r rune) bool { return '0' <= r && r <= '9' || r == '.' }

func inName(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '_'
}

// IsName reports whether a variable can be called so.
func IsName(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsLetter(first) && strings.TrimFunc(name, inName) == ""
}
