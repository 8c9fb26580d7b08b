// Package formula reads and works out the arithmetic of question templates, exactly.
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

// BytesMax bounds a formula, and so its depth.
const BytesMax = 300

// Formula is a parsed formula. A comparison gives 1 or 0.
type Formula struct {
	constant    Number
	variable    int // its place among the values plus one, or zero
	apply       operation
	left, right *Formula
}

type operation func(a, b Number) (Number, error)

// Value works the formula out. The values are in the order of the names that it was parsed with.
func (f *Formula) Value(values []Number) (Number, error) {
	switch {
	case f.variable > 0:
		return values[f.variable-1], nil
	case f.apply == nil:
		return f.constant, nil
	}
	left, err := f.left.Value(values)
	if err != nil {
		return Number{}, err
	}
	right, err := f.right.Value(values)
	if err != nil {
		return Number{}, err
	}
	return f.apply(left, right)
}

// Size counts the numbers and operations in the formula.
func (f *Formula) Size() int {
	if f.apply == nil {
		return 1
	}
	return 1 + f.left.Size() + f.right.Size()
}

func holds(wanted ...int) operation {
	return func(a, b Number) (Number, error) {
		if slices.Contains(wanted, compare(a, b)) {
			return Whole(1), nil
		}
		return Whole(0), nil
	}
}

func either(order int) operation {
	return func(a, b Number) (Number, error) {
		if compare(a, b) == order {
			return a, nil
		}
		return b, nil
	}
}

type operator struct {
	sign  string
	apply operation
}

// operators go from the loosest to the tightest. A sign comes before any that it starts with.
var operators = [][]operator{
	{{"<=", holds(-1, 0)}, {">=", holds(0, 1)}, {"!=", holds(-1, 1)}, {"==", holds(0)}, {"=", holds(0)}, {"<", holds(-1)}, {">", holds(1)}},
	{{"+", add}, {"-", subtract}, {"−", subtract}},
	{{"*", multiply}, {"×", multiply}, {"/", divide}, {"÷", divide}, {"%", remainder}},
}

var functions = map[string]operation{"round": round, "min": either(-1), "max": either(1), "gcd": commonDivisor}

// Parse reads a formula over the named variables.
func Parse(text string, names []string) (*Formula, error) {
	if len(text) > BytesMax {
		return nil, fmt.Errorf("a formula may have at most %d bytes", BytesMax)
	}
	p := parser{rest: text, names: names}
	f := p.chain(0)
	if !p.done() {
		p.expected("an operator")
	}
	if p.err != nil {
		return nil, fmt.Errorf("in %s: %w", fault.Quote(text), p.err)
	}
	return f, nil
}

// parser keeps its first error and drops the rest of the text, so that every rule ends.
type parser struct {
	rest  string
	names []string
	err   error
}

func (p *parser) fail(err error) {
	if p.err == nil {
		p.err, p.rest = err, ""
	}
}

func (p *parser) expected(what string) {
	if p.done() {
		p.fail(errors.New(what + " is missing at the end"))
	}
	p.fail(fmt.Errorf("%s is missing before %s", what, fault.Quote(p.rest)))
}

func (p *parser) done() bool {
	p.rest = strings.TrimLeftFunc(p.rest, unicode.IsSpace)
	return p.rest == ""
}

func (p *parser) take(sign string) (taken bool) {
	if !p.done() {
		p.rest, taken = strings.CutPrefix(p.rest, sign)
	}
	return taken
}

func (p *parser) need(sign string) {
	if !p.take(sign) {
		p.expected(fault.Quote(sign))
	}
}

func (p *parser) takeWhile(belongs func(rune) bool) string {
	text := p.rest
	p.rest = strings.TrimLeftFunc(text, belongs)
	return text[:len(text)-len(p.rest)]
}

func (p *parser) chain(level int) *Formula {
	if level == len(operators) {
		return p.signed()
	}
	f := p.chain(level + 1)
	for count := 0; ; count++ {
		i := slices.IndexFunc(operators[level], func(o operator) bool { return p.take(o.sign) })
		if i < 0 {
			return f
		}
		if level == 0 && count > 0 {
			p.fail(errors.New("comparisons cannot be chained; write each by itself"))
		}
		f = &Formula{apply: operators[level][i].apply, left: f, right: p.chain(level + 1)}
	}
}

// signed reads -a^b^c as -(a^(b^c)).
func (p *parser) signed() *Formula {
	if p.take("-") || p.take("−") {
		return &Formula{apply: subtract, left: &Formula{constant: Whole(0)}, right: p.signed()}
	}
	f := p.operand()
	if p.take("^") {
		return &Formula{apply: power, left: f, right: p.signed()}
	}
	return f
}

func (p *parser) operand() *Formula {
	if p.take("(") {
		defer p.need(")")
		return p.chain(0)
	}
	if digits := p.takeWhile(func(r rune) bool { return '0' <= r && r <= '9' || r == '.' }); digits != "" {
		n, err := ParseNumber(digits)
		if err != nil {
			p.fail(fmt.Errorf("%s is not a number of up to 18 digits", fault.Quote(digits)))
		}
		return &Formula{constant: n}
	}
	name := p.takeWhile(inName)
	switch i := slices.Index(p.names, name); {
	case name == "":
		p.expected("a number or a variable")
	case p.take("("):
		return p.call(name)
	case i >= 0:
		return &Formula{variable: i + 1}
	default:
		p.fail(fmt.Errorf("there is no variable %s%s", fault.Quote(name), spelling.Suggest(name, p.names)))
	}
	return new(Formula)
}

func (p *parser) call(name string) *Formula {
	if functions[name] == nil && name != "abs" {
		p.fail(fmt.Errorf("%s is not one of abs, gcd, max, min and round; a product needs its *", fault.Quote(name)))
	}
	defer p.need(")")
	f := &Formula{apply: functions[name], left: p.chain(0), right: &Formula{constant: Whole(0)}}
	switch {
	case name == "abs":
		f.apply = func(n, _ Number) (Number, error) { return Number{max(n.top, -n.top), n.bottom}, nil }
	case p.take(","):
		f.right = p.chain(0)
	case name != "round":
		p.expected("a second number")
	}
	return f
}

func inName(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '_'
}

// IsName reports whether a variable can be called so.
func IsName(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsLetter(first) && strings.TrimFunc(name, inName) == ""
}
