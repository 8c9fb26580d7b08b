package oatutor

import (
	"regexp"
	"strings"
	"unicode"

	"stepwell/domain/latex"
)

// A book's text is plain prose, with LaTeX between $$ and a line break written as \n.

// formulaMark opens and closes a formula.
const formulaMark = "$$"

// linesOf cuts a text at its line breaks. Within a formula, \n starts a command such as \neq.
func linesOf(text string) []string {
	lines := []string{""}
	pieces := piecesOf(text)
	for i, piece := range pieces {
		if isFormula := i%2 == 1; isFormula {
			lines[len(lines)-1] += formulaMark + piece + formulaMark
			continue
		}
		parts := lineBreak.Split(piece, -1)
		lines[len(lines)-1] += parts[0]
		lines = append(lines, parts[1:]...)
	}
	return lines
}

var lineBreak = regexp.MustCompile(`\\n|\n`)

// piecesOf returns prose and formulas in turn, with prose first and last. A mark that nothing closes is prose.
func piecesOf(text string) []string {
	pieces := strings.Split(text, formulaMark)
	if last := len(pieces) - 1; last%2 == 1 {
		pieces[last-1] += formulaMark + pieces[last]
		pieces = pieces[:last]
	}
	return pieces
}

// formulasOf returns the LaTeX of a text's formulas.
func formulasOf(text string) []string {
	var formulas []string
	for i, piece := range piecesOf(text) {
		if i%2 == 1 {
			formulas = append(formulas, repair(piece))
		}
	}
	return formulas
}

// proseOf returns a text without its formulas.
func proseOf(text string) string {
	var prose []string
	for i, piece := range piecesOf(text) {
		if i%2 == 0 {
			prose = append(prose, lineBreak.Split(piece, -1)...)
		}
	}
	return strings.Join(prose, " ")
}

// repairs undo what the program that wrote the books' LaTeX got wrong.
var repairs = []struct {
	wrong *regexp.Regexp
	right string
}{
	{regexp.MustCompile(`\\operatorname\{([\d.]+|\\left\([^{}]*\\right\))\}`), "$1"}, // It took a factor for a function.
	{regexp.MustCompile(`\*\*\s*(-?[\d.]+|\w)`), "^{$1}"},
	{regexp.MustCompile(`\*\*\s*\(([^()]*)\)`), "^{$1}"},
	{regexp.MustCompile(`(\d)\\frac`), `$1\cdot\frac`}, // It dropped the sign, so that a product looks like a mixed number.
	{regexp.MustCompile(`_{3,}`), `\underline{\qquad}`},
	{regexp.MustCompile(`(\d), (\d00|0\d\d)\b`), "$1{,}$2"}, // It took 1,200 for a list.
	{regexp.MustCompile(`\\n\b|[\s\p{Cc}\p{Cf}]+`), " "},
}

func repair(formula string) string {
	for _, r := range repairs {
		formula = r.wrong.ReplaceAllString(formula, r.right)
	}
	return strings.TrimSpace(formula)
}

// bareAmount matches a formula that reads as well without typesetting, such as 12, $1.50 or 6%.
var bareAmount = regexp.MustCompile(`^(\\\$)?\d+(\.\d+)?(\\%)?$`)

// inline returns one line as Markdown.
func inline(line string) string {
	var markdown, prose strings.Builder
	for i, piece := range piecesOf(line) {
		if i%2 == 0 {
			prose.WriteString(piece)
			continue
		}
		switch formula := repair(piece); {
		case bareAmount.MatchString(formula):
			prose.WriteString(strings.ReplaceAll(formula, `\`, ""))
		case canTypeset(formula):
			markdown.WriteString(escape(prose.String()) + `\(` + formula + `\)`)
			prose.Reset()
		default:
			prose.WriteString(formula)
		}
	}
	return strings.Join(strings.Fields(markdown.String()+escape(prose.String())), " ")
}

var closesFormula = regexp.MustCompile(`\\[)\]]|\\$`)

func canTypeset(formula string) bool {
	return formula != "" && !closesFormula.MatchString(formula) && latex.Check(`\(`+formula+`\)`) == nil
}

var (
	// blockStart matches what would make a list, a heading, a quotation or a rule of a line.
	blockStart = regexp.MustCompile(`^(\d+)([.)](?: |$))|^([#>|=]|[-+](?:[- ]|$))`)
	relation   = regexp.MustCompile(`^[^=<>]*[^=<> ] ?(=|<|>|\\leq|\\geq).*[^=<> ]$`)
)

// paragraph returns one line as a paragraph of Markdown.
func paragraph(line string) string { return blockStart.ReplaceAllString(inline(line), `$1\$2$3`) }

// displayed sets a line that is one formula, or a system of equations, apart from the text.
func displayed(line string) string {
	formulas := formulasOf(line)
	if len(formulas) == 0 || strings.TrimSpace(proseOf(line)) != "" {
		return paragraph(line)
	}
	for i, formula := range formulas {
		if !canTypeset(formula) || len(formulas) > 1 && !relation.MatchString(formula) {
			return paragraph(line)
		}
		formulas[i] = `\[` + formula + `\]`
	}
	return paragraphs(formulas...)
}

// paragraphs joins the texts that are not empty.
func paragraphs(texts ...string) string {
	var kept []string
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return strings.Join(kept, "\n\n")
}

func bold(markdown string) string {
	if markdown == "" {
		return ""
	}
	return "**" + markdown + "**"
}

var (
	// pythonPower matches a power that the books' converter left as it was typed.
	pythonPower = regexp.MustCompile(`([\w)])\* ?\*([\w(-])`)
	markup      = regexp.MustCompile("[\\\\*_`$~]|&#?\\w+;|<[a-zA-Z/!?]")
	// A bracket cannot be escaped with a backslash, since that would open a formula.
	linkMarkup = strings.NewReplacer("](", "]&#40;", "]:", "]&#58;", "[[", "[&#91;")
)

// escape makes Markdown show prose as it is.
func escape(prose string) string {
	prose = strings.Map(withoutInvisible, prose)
	prose = pythonPower.ReplaceAllString(prose, "$1^$2")
	prose = markup.ReplaceAllString(prose, `\$0`)
	return linkMarkup.Replace(prose)
}

func withoutInvisible(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r), r == '\u200b', r == '\ufeff':
		return -1
	}
	return r
}
