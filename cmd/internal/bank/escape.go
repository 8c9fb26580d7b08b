package bank

import (
	"regexp"
	"strings"
)

var (
	// inlineMarkup matches what Markdown would read as emphasis, code, a link, an escape or an entity.
	inlineMarkup = regexp.MustCompile(
		"(?s)\\*\\S.*\\*|(^|[^\\pL\\pN_])_+[^\\s_].*_|`.*`|\\][(:]|\\\\([[:punct:]]|\n)|&#?\\w+;|~~|<\\S+[:@]\\S+>",
	)
	inlineSign = regexp.MustCompile("[\\\\*_`\\[&~<]")
	// blockMarkup matches the start of a list, a heading, a quotation, a rule or a code block.
	blockMarkup = regexp.MustCompile(`(?m)^(\d{1,9})([.)](?: |$))|^()(#{1,6}(?: |$)|>|[-+*](?: |$)|[-=*_|][-=*_|: ]*$|` + "```)")
)

// escapeInline leaves text alone unless Markdown would change it, so that most of a bank stays easy to edit.
func escapeInline(text string) string {
	if !inlineMarkup.MatchString(text) {
		return text
	}
	return inlineSign.ReplaceAllString(text, `\$0`)
}

// escapeBlocks also escapes the start of each line, for text that is shown as paragraphs.
func escapeBlocks(text string) string {
	lines := strings.Split(escapeInline(text), "\n")
	for i, line := range lines {
		lines[i] = blockMarkup.ReplaceAllString(strings.TrimSpace(line), `$1\$2$4`)
		if i > 0 && lines[i] != "" && lines[i-1] != "" {
			lines[i-1] += "  " // Two spaces keep the line break.
		}
	}
	return strings.Join(lines, "\n")
}
