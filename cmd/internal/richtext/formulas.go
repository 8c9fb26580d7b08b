package richtext

import (
	"fmt"
	"regexp"
	"strings"

	"stepwell/domain/latex"
)

// formula is a piece of LaTeX with the delimiters that a bank put round it.
type formula struct{ opener, body, closer string }

func (f formula) String() string { return f.opener + f.body + f.closer }

// notation says what surrounds the formulas of a text.
type notation struct {
	// opaque matches, at the start of a text, something in which no formula is looked for.
	opaque *regexp.Regexp
	// words returns what a reader sees of a formula's source.
	words func(source string) string
	// doubled is set if the backslash of a delimiter may be written twice.
	doubled bool
}

var plainNotation = notation{opaque: regexp.MustCompile(`^\\[\\$]`), words: func(source string) string { return source }}

var (
	opener = regexp.MustCompile(
		`^(?:\\\\?[(\[]|\$\$?|\[tex\]|\\begin\{(?:equation|align|gather|eqnarray|array|cases|[pbv]?matrix)\*?\})`,
	)
	closers = map[string]string{`\(`: `\)`, `\[`: `\]`, `\\(`: `\\)`, `\\[`: `\\]`, "$$": "$$", "$": "$", "[tex]": "[/tex]"}
)

// ReplaceFormulas rewrites each formula of a plain text. The function is given its source, with the delimiters.
func ReplaceFormulas(text string, replace func(source string) string) string {
	return plainNotation.replace(text, func(f formula) string { return replace(f.String()) })
}

func (n notation) replace(text string, replace func(formula) string) string {
	var out strings.Builder
	for at := 0; ; {
		next := strings.IndexAny(text[at:], "\\$[<`~")
		if next < 0 {
			return out.String() + text[at:]
		}
		out.WriteString(text[at : at+next])
		at += next
		if f, found := n.formulaAt(text[:at], text[at:]); found {
			out.WriteString(replace(f))
			at += len(f.String())
			continue
		}
		passed := max(1, len(n.opaque.FindString(text[at:])))
		out.WriteString(text[at : at+passed])
		at += passed
	}
}

// formulaAt reads the formula that text starts with, if there is one.
func (n notation) formulaAt(before, text string) (formula, bool) {
	f := formula{opener: opener.FindString(text)}
	if f.opener == "" || (strings.HasPrefix(f.opener, `\\`) && !n.doubled) {
		return f, false
	}
	f.closer = closers[f.opener]
	if environment, isBare := strings.CutPrefix(f.opener, `\begin`); isBare {
		f.closer = `\end` + environment
	}
	rest := text[len(f.opener):]
	// The search ends at the next opener, so that many which are never closed cost no more than one.
	for i := 0; i < len(rest); i++ {
		switch {
		case strings.HasPrefix(rest[i:], f.closer):
			f.body = rest[:i]
			return f, f.opener != "$" || n.isDollarFormula(before, f.body, rest[i+1:])
		case strings.HasPrefix(rest[i:], f.opener):
			return f, false
		case rest[i] == '\\':
			i++
		}
	}
	return f, false
}

var (
	pandocBody = regexp.MustCompile(`(?s)^\S(.*\S)?$`)
	// spacedBody matches what is plainly LaTeX, though Pandoc would not take it for the spaces round it.
	spacedBody = regexp.MustCompile(`(?s)^\s.*(\\[A-Za-z]{2}|[_^]\{).*\s$`)
	// breaksOff matches the end of a paragraph or a cell.
	breaksOff = regexp.MustCompile(`(?i)\n\s*\n|</?(p|div|li|t[dh]|h\d|pre|code)\b[^<>]*>`)
	// dangles matches the end of what stands between two of a program's variables, as in $a=$b.
	dangles      = regexp.MustCompile(`[-=+*/.,;:<>(\["&|~!?]$`)
	startsName   = regexp.MustCompile(`^[\pL_(]`)
	endsAmount   = regexp.MustCompile(`\d$`)
	followsMoney = regexp.MustCompile(`^[-.,;:/)~=#]`)
)

// isDollarFormula applies Pandoc's rule. Moodle shows single dollars as they are, though, so a bank may also
// have them in programs and after amounts, as in "5$, 6$". Those are told apart as well.
func (n notation) isDollarFormula(before, source, after string) bool {
	body := n.words(source)
	before = before[max(0, len(before)-1):]
	switch {
	case !pandocBody.MatchString(body) && !spacedBody.MatchString(body), breaksOff.MatchString(source), !IsBalanced(body):
		return false
	case after != "" && strings.ContainsRune("0123456789{", rune(after[0])):
		return false
	case dangles.MatchString(body) && startsName.MatchString(after):
		return false
	default:
		return !endsAmount.MatchString(before) || !followsMoney.MatchString(body)
	}
}

// IsBalanced reports whether a piece of LaTeX closes each group that it opens, and no other.
func IsBalanced(source string) bool { return latex.Check(`\(`+source+` \)`) == nil }

var blankLine = regexp.MustCompile(`\n\s*\n`)

// putFormula returns the placeholder of a formula, which it puts within delimiters that a course knows.
func (p *placeholders) putFormula(f formula) string {
	f.body = blankLine.ReplaceAllString(f.body, "\n")
	switch {
	case strings.TrimSpace(f.body) == "":
		return " "
	case strings.HasPrefix(f.opener, `\begin`):
		f = formula{`\[`, f.String(), `\]`}
	case f.opener == "[tex]", f.opener == "$" && spacedBody.MatchString(f.body):
		f = inlineFormula(f.body)
	}
	if gap.MatchString(f.body) {
		return p.putFormulaWithGaps(f)
	}
	return p.put(f.String())
}

func inlineFormula(body string) formula { return formula{`\(`, body, `\)`} }

// putFormulaWithGaps takes the gaps out of a formula, since a box to type in cannot be typeset. If the formula cannot
// be cut at them, as in a fraction, it shows their numbers and they follow it.
func (p *placeholders) putFormulaWithGaps(f formula) string {
	gaps := gap.FindAllString(f.body, -1)
	pieces := gap.Split(f.body, -1)
	for _, piece := range pieces {
		if !IsBalanced(piece) || strings.HasSuffix(piece, "^") || strings.HasSuffix(piece, "_") {
			f.body = gap.ReplaceAllStringFunc(f.body, func(mark string) string { return fmt.Sprintf(`{\boxed{\#%d}}`, numberOf(mark)+1) })
			return p.put(f.String()) + " " + strings.Join(gaps, " ")
		}
	}
	var out strings.Builder
	for i, piece := range pieces {
		out.WriteString(p.putFormula(inlineFormula(piece)))
		if i < len(gaps) {
			out.WriteString(" " + gaps[i] + " ")
		}
	}
	return strings.TrimSpace(out.String())
}
