package bank

import (
	"regexp"
	"strings"

	"stepwell/cmd/internal/richtext"
)

// indexUnescaped is strings.IndexAny for ASCII signs, passing over those that a backslash escapes.
func indexUnescaped(text, signs string) int {
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' {
			i++
		} else if strings.IndexByte(signs, text[i]) >= 0 {
			return i
		}
	}
	return -1
}

// cutUnescaped is strings.Cut at the first separator that is not escaped.
func cutUnescaped(text, separator string) (before, after string, found bool) {
	for start := 0; ; start++ {
		next := indexUnescaped(text[start:], separator[:1])
		if next < 0 {
			return text, "", false
		}
		start += next
		if strings.HasPrefix(text[start:], separator) {
			return text[:start], text[start+len(separator):], true
		}
	}
}

// splitEntries starts an entry at each sign that is not escaped. No entry is blank or a bare sign.
func splitEntries(text, signs string) (entries []string) {
	for text != "" && len(entries) < entriesMax {
		start := 0
		if strings.IndexByte(signs, text[0]) >= 0 {
			start = 1
		}
		end := len(text)
		if next := indexUnescaped(text[start:], signs); next >= 0 {
			end = start + next
		}
		if strings.TrimSpace(text[start:end]) != "" {
			entries = append(entries, strings.TrimSpace(text[:end]))
		}
		text = text[end:]
	}
	return entries
}

var (
	giftEscape = regexp.MustCompile(`\\(n(eq|abla|otin|eg|e|u|ot|mid)\b|[:#={}~\\n])`)
	hasLaTeX   = regexp.MustCompile(`\\[(\[]|\$\$|\\neq\b`)
)

// unescape undoes GIFT's backslashes. It keeps LaTeX's \neq and the like, which Moodle turns into a line break and "eq".
func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	maths := hasLaTeX.MatchString(text)
	return giftEscape.ReplaceAllStringFunc(text, func(escape string) string {
		switch {
		case escape[1] != 'n':
			return escape[1:]
		case len(escape) > 2 && maths:
			return escape
		default:
			return "\n" + escape[2:]
		}
	})
}

// brokenCommand matches what is left of a command of LaTeX, such as \nu, whose \n was read as a line break.
var brokenCommand = regexp.MustCompile(
	`\n(abla|e|eq|eg|u|i|ot|otin|mid|leq|geq|less|gtr|exists|earrow|warrow|ewline|subseteq|parallel)(\PL)`,
)

func mendCommands(text string) string {
	if !strings.Contains(text, "\n") {
		return text
	}
	return richtext.ReplaceFormulas(text, func(formula string) string { return brokenCommand.ReplaceAllString(formula, `\n$1$2`) })
}

var (
	// giftSyntax matches what shows that two delimiters have GIFT between them, and so are no formula's.
	giftSyntax = regexp.MustCompile(`\{\s*[=~#]|\{\d*:[A-Z]|\s~\S|^\$.*[^\\][~#]|\n\s*[=~\n]|::|\s->\s`)
	giftSign   = regexp.MustCompile(`[\\{}=~#]`)
	// bareSign matches an escape, or else a sign that would start an answer or its feedback.
	bareSign = regexp.MustCompile(`\\.|[=~#]`)
)

// escapeFormulas writes the escapes that an author has left out of a file's formulas, as in \(x = \frac{1}{2}\).
func escapeFormulas(text string) string {
	return richtext.ReplaceFormulas(text, func(formula string) string {
		switch {
		case giftSyntax.MatchString(formula), !richtext.IsBalanced(bracesOf(formula)):
			return formula
		case bracesOf(formula) != "":
			// One who writes bare braces has escaped nothing, so \{ and \\ are LaTeX too.
			return giftSign.ReplaceAllString(formula, `\$0`)
		default:
			return bareSign.ReplaceAllStringFunc(formula, func(sign string) string { return `\` + strings.TrimPrefix(sign, `\`) })
		}
	})
}
