package richtext

import (
	"regexp"
	"strings"
)

const noBreakSpace = "\u00A0"

var (
	// inlineMarkup matches what Markdown would read as emphasis, code, an escape or an entity.
	inlineMarkup = regexp.MustCompile(
		"(?s)\\*\\S.*\\*|(^|[^\\pL\\pN_])_+[^\\s_].*_|`.*`|\\\\([[:punct:]]|\n)|&#?\\w+;|~~|<\\S+[:@]\\S+>",
	)
	inlineSign = regexp.MustCompile("[\\\\*_`&~<]")
	// linkBreaker keeps brackets from making a link. It writes entities, since \[ and \( would open formulas.
	linkBreaker = strings.NewReplacer("](", "]&#40;", "]:", "]&#58;")
	// blockMarkup matches the start of a list, a heading, a quotation, a rule or a code block.
	blockMarkup = regexp.MustCompile(`(?m)^(\d{1,9})([.)](?: |$))|^()(#{1,6}(?: |$)|>|[-+*](?: |$)|[-=*_|][-=*_|: ]*$|` + "```)")
)

// fromPlain leaves text alone unless Markdown would change it, so that most of a bank stays easy to edit.
func (v *conversion) fromPlain(text string, keepIndents bool) string {
	text = plainNotation.replace(text, v.placeholders.putFormula)
	if inlineMarkup.MatchString(text) {
		text = inlineSign.ReplaceAllString(text, `\$0`)
	}
	text = strings.ReplaceAll(linkBreaker.Replace(text), "$", dollarMark)
	if v.isPhrase && !strings.Contains(text, "\n") {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = blockMarkup.ReplaceAllString(strings.TrimSpace(line), `$1\$2$4`)
		if lines[i] == "" {
			continue
		}
		if keepIndents {
			lines[i] = indentOf(line) + lines[i]
		}
		if i > 0 && lines[i-1] != "" {
			lines[i-1] += "  " // Two spaces keep the line break.
		}
	}
	return strings.Join(lines, "\n")
}

// indentOf returns Markdown for the space that a line starts with, which may be the meaning of a program.
func indentOf(line string) string {
	const tab = "    "
	indent := line[:len(line)-len(strings.TrimLeft(line, " \t"+noBreakSpace))]
	width := len([]rune(strings.ReplaceAll(indent, "\t", tab)))
	if width < 2 {
		return ""
	}
	// Markdown trims every kind of space from the start of a paragraph, but not an entity.
	return "&nbsp;" + strings.Repeat(noBreakSpace, width-1)
}
