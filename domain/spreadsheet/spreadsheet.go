// Package spreadsheet writes CSV that is safe to open in a spreadsheet.
package spreadsheet

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sheet is CSV as RFC 4180 has it, in which no cell is a formula.
type Sheet struct{ strings.Builder }

// Add writes a row.
func (s *Sheet) Add(cells ...string) {
	for i, cell := range cells {
		if i > 0 {
			s.WriteByte(',')
		}
		if cell = defuse(cell); strings.ContainsAny(cell, ",\"\r\n") {
			cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		s.WriteString(cell)
	}
	s.WriteString("\r\n")
}

// defuse puts an apostrophe wherever a formula could start. That is after a semicolon too, where a
// spreadsheet starts a new cell in much of the world.
func defuse(cell string) string {
	head, tail, split := strings.Cut(cell, ";")
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(head, func(r rune) bool { return unicode.IsSpace(r) || r == '"' }))
	if strings.ContainsRune("=+-@＝＋－＠", first) {
		head = "'" + head
	}
	if split {
		return head + ";" + defuse(tail)
	}
	return head
}
