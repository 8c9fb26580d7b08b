// Package sheet streams the rows of a CSV file or an .xlsx workbook as people really keep it: with any usual separator,
// under a title, in several tables, and with the columns in any order and spelling.
package sheet

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
)

// record is a row as its file has it.
type record struct {
	Position
	cells  []string
	kinds  []kind // What each cell holds. Text files do not say.
	hidden bool
}

// source gives a file's records in order. Its errors are those of [Reader.Read].
type source interface {
	read() (record, error)
}

// section is a CSV file, or one sheet of a workbook.
type section struct {
	source
	first *Table
	// tooWide says what to do about a row that has more cells than its header.
	tooWide string
}

// Reader reads the rows below each header.
type Reader struct {
	// Notes tell of the sheets that are not read.
	Notes []Note
	// Likeliest is the first header or, if Open found none, the row that came nearest. It is nil for an empty file.
	Likeliest *Table

	wanted   *wanted
	sections []section // The first is being read.
	table    *Table    // It is nil above a section's first header.
	putBack  *outcome
}

// Note is a remark on a part of a file.
type Note struct {
	Position
	Text string
	// LeftOut is set if the part seems to have been meant for reading.
	LeftOut bool
}

// outcome is what one read of a source gave.
type outcome struct {
	record
	err error
}

// Open finds the first header. The encoding is that of a text file and may be empty; see [charset.NewReader].
func Open(file io.Reader, encoding string, columns ...Column) (*Reader, error) {
	r := &Reader{wanted: newWanted(columns)}
	in := bufio.NewReader(file)
	start, _ := in.Peek(len(zipSignature)) // A file that cannot be read fails again at the next read.
	if IsWorkbook(start) {
		return r, r.openWorkbook(in)
	}
	return r, r.openText(in, encoding)
}

// Read returns the next row that is neither blank, a title nor a header. The error is io.EOF at the end, or a *RowError.
// Any other error ends the file.
func (r *Reader) Read() (Row, error) {
	for len(r.sections) > 0 {
		first := r.sections[0].first
		next, err := r.next()
		switch {
		case errors.Is(err, io.EOF):
			r.sections = r.sections[1:]
			r.table = nil
		case r.table == nil && IsRowError(err):
			// A title need not be good CSV.
		case err != nil:
			return Row{}, err
		case next.Position == first.Position:
			r.table = first
		case r.table == nil && first.mayHold(next):
			return Row{}, next.refuse("stands above the header, which is %s; move it below", first.Position)
		case r.table == nil:
			// This is a title.
		case r.table.endsAt(next):
			r.table = r.wanted.table(next)
		case !r.isLaterTitle(&next):
			return r.row(next)
		}
	}
	return Row{}, io.EOF
}

// next returns the section's next record that is not blank.
func (r *Reader) next() (record, error) {
	if ahead := r.putBack; ahead != nil {
		r.putBack = nil
		return ahead.record, ahead.err
	}
	for {
		next, err := r.sections[0].read()
		next.cells = withoutEmptyEnd(next.cells)
		if err != nil || len(next.cells) > 0 {
			return next, err
		}
	}
}

// isLaterTitle reports whether a record is a lone cell of words just above another header. It may read one record ahead.
func (r *Reader) isLaterTitle(candidate *record) bool {
	if len(candidate.cells) > 1 || len(r.table.Header) == 1 || looksLikeData.MatchString(candidate.cells[0]) {
		return false
	}
	candidate.cells = slices.Clone(candidate.cells) // The next read reuses them.
	ahead, err := r.next()
	r.putBack = &outcome{record: ahead, err: err}
	return err == nil && r.table.endsAt(ahead)
}

// row pads the cells to the width of the header.
func (r *Reader) row(from record) (Row, error) {
	width := len(r.table.Header)
	switch {
	case r.table.fault != "":
		return Row{}, from.refuse("its header, which is %s, %s", r.table.Position, r.table.fault)
	case from.hidden:
		return Row{}, from.refuse("is hidden; show it to have it read, or delete it")
	case len(from.cells) > width:
		return Row{}, from.refuse("has %d cells, but the header has %d; %s", len(from.cells), width, r.sections[0].tooWide)
	}
	for len(from.cells) < width {
		from.cells = append(from.cells, "")
	}
	return Row{Position: from.Position, Table: r.table, Cells: from.cells, kinds: from.kinds}, nil
}

func withoutEmptyEnd(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// Position says where a row is. Only a workbook has sheets.
type Position struct {
	Sheet string
	Line  int
}

func (p Position) String() string {
	if p.Sheet == "" {
		return fmt.Sprintf("line %d", p.Line)
	}
	return fmt.Sprintf("row %d of %q", p.Line, p.Sheet)
}

func (p Position) refuse(format string, args ...any) error {
	return &RowError{Position: p, Reason: fmt.Sprintf(format, args...)}
}

// RowError says what is wrong with one row. Reading may go on after it.
type RowError struct {
	Position
	Reason string
}

func (e *RowError) Error() string { return fmt.Sprintf("%s: %s", e.Position, e.Reason) }

// IsRowError reports whether an error concerns one row only.
func IsRowError(err error) bool {
	_, isRowError := errors.AsType[*RowError](err)
	return isRowError
}
