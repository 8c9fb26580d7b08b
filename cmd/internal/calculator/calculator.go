// Package calculator works out the formulas of Moodle's calculated questions, which are written in a part of PHP.
package calculator

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stepwell/domain/fault"
)

// bytesMax bounds a formula, and so how deep the parser recurses.
const bytesMax = 2000

// Formula gives a formula's value for the values of its variables. A comparison gives 1 or 0, and what has no value gives NaN or an infinity.
type Formula func(values map[string]float64) float64

// Parse reads a formula in which each of the named variables stands in braces, as in sqrt({a}) / 2.
func Parse(text string, names []string) (Formula, error) {
	if len(text) > bytesMax {
		return nil, fmt.Errorf("a formula may have at most %d bytes", bytesMax)
	}
	p := parser{rest: text, names: names}
	f := p.conditional()
	if strings.TrimSpace(p.rest) != "" {
		p.failForLackOf("an operator")
	}
	if p.err != nil {
		return nil, fmt.Errorf("in the formula %s, %w", fault.Quote(text), p.err)
	}
	return f, nil
}

// parser reads by recursive descent. On its first error it drops the rest of the text, so that every method soon returns.
type parser struct {
	rest  string
	names []string
	err   error
}

// conditional reads a formula that may have the form a ? b : c.
func (p *parser) conditional() Formula {
	condition := p.level(0)
	if !p.take("?") {
		return condition
	}
	then := p.conditional()
	p.need(":")
	otherwise := p.conditional()
	return func(values map[string]float64) float64 {
		if condition(values) != 0 {
			return then(values)
		}
		return otherwise(values)
	}
}

// level reads operands that are joined by the operators of one level of precedence, and groups them from the left.
func (p *parser) level(n int) Formula {
	if n == len(levels) {
		return p.signed()
	}
	f := p.level(n + 1)
	for {
		i := slices.IndexFunc(levels[n], func(o operator) bool { return p.take(o.sign) })
		if i < 0 {
			return f
		}
		f = joined(levels[n][i].apply, f, p.level(n+1))
	}
}

// signed reads signs and powers. It takes -a**b for -(a**b).
func (p *parser) signed() Formula {
	switch {
	case p.take("-"):
		return joined(subtract, constant(0), p.signed())
	case p.take("+"):
		return p.signed()
	}
	f := p.operand()
	if p.take("**") {
		return joined(math.Pow, f, p.signed())
	}
	if p.take("^") {
		p.fail(errors.New("Moodle does not read ^ as a power; write pow(a, b)")) //nolint:staticcheck // It starts with a name.
	}
	return f
}

var (
	number   = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`)
	variable = regexp.MustCompile(`^\{[^{}]*\}`)
	word     = regexp.MustCompile(`^[A-Za-z]\w*`)
)

func (p *parser) operand() Formula {
	if p.take("(") {
		f := p.conditional()
		p.need(")")
		return f
	}
	if digits := p.takeMatch(number); digits != "" {
		value, _ := strconv.ParseFloat(digits, 64) // One that is too large is an infinity.
		return constant(value)
	}
	if braced := p.takeMatch(variable); braced != "" {
		name := braced[1 : len(braced)-1]
		if !slices.Contains(p.names, name) {
			p.fail(fmt.Errorf("%s has no values in the bank", fault.Quote(braced)))
		}
		return func(values map[string]float64) float64 { return values[name] }
	}
	if name := p.takeMatch(word); name != "" {
		return p.call(strings.ToLower(name))
	}
	p.failForLackOf("a number")
	return nil
}

func (p *parser) call(name string) Formula {
	called, known := functions[name]
	if !known {
		p.fail(fmt.Errorf("there is no function %s", fault.Quote(name)))
	}
	p.need("(")
	var arguments []Formula
	for p.err == nil && !p.take(")") {
		if len(arguments) > 0 {
			p.need(",")
		}
		arguments = append(arguments, p.conditional())
	}
	if len(arguments) < called.least || len(arguments) > called.most {
		p.fail(fmt.Errorf("%s cannot take %d numbers", name, len(arguments)))
	}
	return func(values map[string]float64) float64 {
		numbers := make([]float64, len(arguments))
		for i, argument := range arguments {
			numbers[i] = argument(values)
		}
		return called.apply(numbers)
	}
}

func constant(value float64) Formula { return func(map[string]float64) float64 { return value } }

func joined(apply func(a, b float64) float64, left, right Formula) Formula {
	return func(values map[string]float64) float64 { return apply(left(values), right(values)) }
}

// take moves past a sign if it comes next, and reports whether it did.
func (p *parser) take(sign string) (found bool) {
	p.rest, found = strings.CutPrefix(strings.TrimSpace(p.rest), sign)
	return found
}

func (p *parser) takeMatch(pattern *regexp.Regexp) string {
	found := pattern.FindString(p.rest)
	p.rest = p.rest[len(found):]
	return found
}

func (p *parser) need(sign string) {
	if !p.take(sign) {
		p.failForLackOf(fault.Quote(sign))
	}
}

func (p *parser) failForLackOf(what string) {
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
