// Package spreadsheet writes CSV that is safe to open in a spreadsheet.
package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sheet is CSV as RFC 4180 has it, in which no cell is a formula. The zero value is an empty sheet.
type Sheet struct {
	strings.Builder
	row    bytes.Buffer
	writer *csv.Writer // writes to row
}

// Add writes a row.
func (s *Sheet) Add(cells ...string) {
	if s.writer == nil {
		s.writer = csv.NewWriter(&s.row)
	}
	defused := make([]string, len(cells))
	for i, cell := range cells {
		defused[i] = defuse(cell)
	}
	s.row.Reset()
	_ = s.writer.Write(defused) // Writing to memory cannot fail.
	s.writer.Flush()

	// The row's ending is changed here because the writer's UseCRLF would also change line breaks inside cells.
	s.Write(bytes.TrimSuffix(s.row.Bytes(), []byte("\n")))
	s.WriteString("\r\n")
}

// defuse puts an apostrophe wherever a formula could start. That is after a semicolon too, where a
// spreadsheet starts a new cell in much of the world.
func defuse(cell string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		if looksLikeFormula(part) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

func looksLikeFormula(text string) bool {
	isSkipped := func(r rune) bool { return unicode.IsSpace(r) || r == '"' }
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(text, isSkipped))
	return strings.ContainsRune("=+-@＝＋－＠", first)
}
