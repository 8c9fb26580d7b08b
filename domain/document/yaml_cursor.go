package document

import (
	"strings"
	"unicode/utf8"
)

const (
	yamlBreaks = "\n\r\u0085\u2028\u2029"
	yamlSpace  = " \t" + yamlBreaks
)

// mark is a place in a YAML text, with its offset.
type mark struct {
	offset int
	place
}

// yamlCursor moves forward through a text, and counts lines and columns as YAML does.
type yamlCursor struct {
	text string
	mark
}

func newYAMLCursor(text string) yamlCursor {
	return yamlCursor{text: text, mark: mark{place: place{line: 1, column: 1}}}
}

func (c *yamlCursor) rest() string { return c.text[c.offset:] }

// advance moves by at least so many bytes, to the start of a character.
func (c *yamlCursor) advance(bytes int) {
	for end := min(c.offset+bytes, len(c.text)); c.offset < end; {
		r, size := utf8.DecodeRuneInString(c.rest())
		c.column++
		if isBreak(r) && !strings.HasPrefix(c.rest(), "\r\n") {
			c.place = place{line: c.line + 1, column: 1}
		}
		c.offset += size
	}
}

// seek moves to a place, and returns the text from there on.
func (c *yamlCursor) seek(to place) string {
	for c.rest() != "" && c.before(to) {
		c.advance(1)
	}
	return c.rest()
}

func (c *yamlCursor) skipSpace() {
	for c.rest() != "" && startsBlank(c.rest()) {
		c.advance(1)
	}
}

func (c *yamlCursor) skipLine() { c.seek(place{line: c.line + 1, column: 1}) }

func (c *yamlCursor) atDocumentMarker() bool {
	rest := c.rest()
	return c.column == 1 && (strings.HasPrefix(rest, "---") || strings.HasPrefix(rest, "...")) && startsBlank(rest[len("---"):])
}

func isBreak(r rune) bool { return (r < ' ' || r > '~') && strings.ContainsRune(yamlBreaks, r) }

// startsBlank reports whether a text is empty, or starts with a space or a line break.
func startsBlank(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return text == "" || r == ' ' || r == '\t' || isBreak(r)
}
