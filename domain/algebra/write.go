package algebra

import (
	"strings"
	"sync"
	"unicode/utf8"
)

// Plain writes the expression as a person would type it in English.
func (e Expression) Plain() string { return writer{}.write(e.tree) }

// LaTeX writes the expression for typesetting, without delimiters. It shows how the text was read.
func (e Expression) LaTeX(notation Notation) string {
	return writer{isLaTeX: true, Notation: notation}.write(e.tree)
}

type writer struct {
	Notation
	isLaTeX bool
}

// either picks the spelling for the writer's notation.
func (w writer) either(plain, latex string) string {
	if w.isLaTeX {
		return latex
	}
	return plain
}

// latexSigns spells in LaTeX the signs and letters that are not ASCII.
var latexSigns = sync.OnceValue(func() *strings.Replacer {
	pairs := []string{
		"≤", `\le `, "≥", `\ge `, "≠", `\ne `, "±", `\pm `, "∓", `\mp `, "∪", `\cup `,
		"⟨", `\langle `, "⟩", `\rangle `, "∈", `\in `, "%", `\%`, "°", `^{\circ}`,
		infinity, `\infty `, emptySet, `\emptyset `, allReals, `\mathbb{R}`, noValue, `\text{DNE}`,
	}
	for name, letter := range greek {
		pairs = append(pairs, letter, `\`+name+" ")
	}
	return strings.NewReplacer(pairs...)
})

var plainSigns = strings.NewReplacer("≤", "<=", "≥", ">=", "≠", "!=", pi, "pi")

func (w writer) sign(text string) string {
	if w.isLaTeX {
		return latexSigns().Replace(text)
	}
	return plainSigns.Replace(text)
}

func (w writer) write(n *node) string {
	switch n.op {
	case number:
		return w.number(n)
	case symbol:
		return w.sign(n.text)
	case sum:
		return w.sum(n)
	case negation:
		return "-" + w.bracketedIf(n.args[0].isLoose(), n.args[0])
	case plusMinus:
		return w.sign(n.text) + w.bracketedIf(n.args[0].isLoose(), n.args[0])
	case product:
		return w.product(n)
	case quotient:
		return w.quotient(n.args[0], n.args[1])
	case power:
		return w.power(n.args[0], n.args[1])
	case root:
		return w.root(n.args[0], n.args[1])
	case call:
		return w.call(n)
	case relation:
		return w.write(n.args[0]) + w.restOfRelation(n)
	case chain:
		var text strings.Builder
		text.WriteString(w.write(n.args[0]))
		for _, link := range n.args[1:] {
			text.WriteString(w.restOfRelation(link))
		}
		return text.String()
	case tuple:
		opening, size := utf8.DecodeRuneInString(n.text)
		return w.between(string(opening), w.items(n.args, ","), n.text[size:])
	case list:
	}
	return w.items(n.args, n.text)
}

// isLoose reports whether a node needs brackets to be a factor.
func (n *node) isLoose() bool { return n.op == sum || n.op == negation || n.op == plusMinus }

// isTight reports whether a node can take an exponent without brackets.
func (n *node) isTight() bool {
	return n.op == symbol || n.op == number && len(n.args) == 0 || n.isCall("abs")
}

func (w writer) between(opening, inside, closing string) string {
	return w.either("", `\left`) + w.sign(opening) + inside + w.either("", `\right`) + w.sign(closing)
}

func (w writer) bracketedIf(isNeeded bool, n *node) string {
	if isNeeded {
		return w.between("(", w.write(n), ")")
	}
	return w.write(n)
}

func (w writer) number(n *node) string {
	switch {
	case len(n.args) > 0:
		return n.args[0].text + w.either(" ", "") + w.quotient(n.args[1], n.args[2])
	case w.DecimalComma:
		return strings.Replace(n.text, ".", "{,}", 1)
	default:
		return n.text
	}
}

func (w writer) sum(n *node) string {
	var out strings.Builder
	for i, term := range n.args {
		text := w.bracketedIf(term.op == sum, term)
		switch {
		case i == 0:
		case term.op == negation:
			text = " - " + text[1:]
		case term.op == plusMinus:
			text = " " + text
		default:
			text = " + " + text
		}
		out.WriteString(text)
	}
	return out.String()
}

func (w writer) product(n *node) string {
	var out strings.Builder
	for i, factor := range n.args {
		isFraction := factor.op == quotient || factor.op == number && len(factor.args) > 0
		text := w.bracketedIf(factor.isLoose() || isFraction && !w.isLaTeX, factor)
		switch {
		case i == 0:
		case startsWithDigit(text) || isFraction && w.isLaTeX:
			out.WriteString(w.either("*", ` \cdot `))
		case w.isLaTeX:
			out.WriteString(" ")
		case text[0] == '|' || text[0] == '(' && n.args[i-1].op == symbol && factor.op != sum:
			out.WriteString("*")
		case text[0] != '(' && (n.args[i-1].op != number || isOneOf(text[:1], "e", "E")):
			// The space keeps letters from spelling a name, and 2 e from starting 2e-3.
			out.WriteString(" ")
		}
		out.WriteString(text)
	}
	return out.String()
}

func (w writer) quotient(above, below *node) string {
	if w.isLaTeX {
		return `\frac{` + w.write(above) + "}{" + w.write(below) + "}"
	}
	isWhole := below.isTight() || below.op == power || below.op == root || below.op == call
	isCompound := above.isLoose() || above.op == quotient || above.op == number && !above.isTight()
	return w.bracketedIf(isCompound, above) + "/" + w.bracketedIf(!isWhole, below)
}

func (w writer) power(base, exponent *node) string {
	text := w.bracketedIf(!base.isTight(), base)
	if w.isLaTeX {
		if base.op == symbol && strings.ContainsAny(base.text, "'^") {
			text = "{" + text + "}"
		}
		return text + "^{" + w.write(exponent) + "}"
	}
	return text + "^" + w.bracketedIf(!exponent.isTight(), exponent)
}

func (w writer) root(radicand, index *node) string {
	inside := w.write(radicand)
	if index.isNumber(2) {
		return w.either("sqrt("+inside+")", `\sqrt{`+inside+"}")
	}
	written := w.write(index)
	return w.either("root("+written+", "+inside+")", `\sqrt[`+written+"]{"+inside+"}")
}

func (w writer) call(n *node) string {
	switch n.text {
	case "abs":
		return w.between("|", w.write(n.args[0]), "|")
	case "!", "%", "°":
		return w.bracketedIf(!n.args[0].isTight(), n.args[0]) + w.sign(n.text)
	case "binom":
		return `\binom{` + w.write(n.args[0]) + "}{" + w.write(n.args[1]) + "}"
	}
	name := w.either(n.text, `\operatorname{`+n.text+"}")
	if len(n.args) > 1 {
		name += "_{" + w.write(n.args[1]) + "}"
	}
	return name + w.bracketedIf(true, n.args[0])
}

func (w writer) restOfRelation(n *node) string {
	return " " + w.sign(n.text) + " " + w.item(n.args[1])
}

// item writes a list within something else as a set.
func (w writer) item(n *node) string {
	if n.op == list {
		return w.either("{", `\{`) + w.write(n) + w.either("}", `\}`)
	}
	return w.write(n)
}

func (w writer) items(items []*node, separator string) string {
	switch {
	case separator == "∪":
		separator = " " + w.sign(separator) + " "
	case separator != ",":
		separator = w.either(" "+separator+" ", `\text{ `+separator+" }")
	case w.DecimalComma:
		separator = `;\ `
	default:
		separator = w.either(", ", `,\ `)
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = w.item(item)
	}
	return strings.Join(texts, separator)
}
