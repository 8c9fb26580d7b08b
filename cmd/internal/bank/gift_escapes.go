package bank

import (
	"regexp"
	"strings"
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
