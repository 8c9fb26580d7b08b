// Package sheet streams the rows of a CSV file as people really save it: with any usual separator, under a title,
// and with the columns in any order and spelling.
package sheet

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"stepwell/cmd/internal/charset"
)

// Column is one that the caller wants. Names match whatever their case, accents, spacing and punctuation.
type Column struct {
	Name     string
	Aliases  []string // If a file has several of these, the earliest in the list is read.
	Required bool
}

// Reader reads the rows below a header.
type Reader struct {
	// Header holds the names as the file spells them, and HeaderLine says where.
	Header     []string
	HeaderLine int

	places  []int // Where each wanted column is in Header, or -1.
	records *records
}

// Row is one row below the header. It is valid until the next call of Read.
type Row struct {
	Line int
	// Cells has one trimmed cell for each name in the header.
	Cells  []string
	places []int
}

// Get returns the cell of the i-th wanted column, or "" if the file lacks it.
func (r Row) Get(i int) string {
	if r.places[i] < 0 {
		return ""
	}
	return r.Cells[r.places[i]]
}

// RowError says what is wrong with one row. Reading may go on after it.
type RowError struct {
	Line   int
	Reason string
}

func (e *RowError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Reason) }

// IsRowError reports whether an error concerns one row only.
func IsRowError(err error) bool {
	_, isRowError := errors.AsType[*RowError](err)
	return isRowError
}

// Open finds the header. The encoding may be empty; see [charset.NewReader].
func Open(file io.Reader, encoding string, columns ...Column) (*Reader, error) {
	text, err := charset.NewReader(file, encoding)
	if err != nil {
		return nil, err
	}
	in := bufio.NewReaderSize(text, headBytesMax)
	head, err := in.Peek(headBytesMax)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	found, err := findHeader(head, columns)
	if err != nil {
		return nil, err
	}
	return &Reader{
		Header:     found.names,
		HeaderLine: found.line,
		places:     found.places,
		records:    newRecords(in, found.separator),
	}, nil
}

// Place returns where the i-th wanted column is in Header, or -1.
func (r *Reader) Place(i int) int { return r.places[i] }

// Others returns the places in Header of the named columns that nobody asked for.
func (r *Reader) Others() (places []int) {
	for place, name := range r.Header {
		if name != "" && !slices.Contains(r.places, place) {
			places = append(places, place)
		}
	}
	return places
}

// Read returns the next row that is neither blank nor the header again. The error is io.EOF at the end, or a *RowError.
// Any other error ends the file.
func (r *Reader) Read() (Row, error) {
	for {
		line, cells, err := r.records.read()
		switch {
		case errors.Is(err, errRowTooLong):
			return Row{}, fmt.Errorf("line %d: %w", line, err)
		case errors.Is(err, io.ErrUnexpectedEOF):
			return Row{}, fmt.Errorf("line %d: the file is cut short", line)
		case line <= r.HeaderLine && IsRowError(err):
			continue // A title need not be good CSV.
		case err != nil:
			return Row{}, err
		}
		cells = withoutEmptyEnd(cells)
		if line > r.HeaderLine && len(cells) > 0 && !r.isHeader(cells) {
			return r.row(line, cells)
		}
	}
}

// row pads the cells to the width of the header.
func (r *Reader) row(line int, cells []string) (Row, error) {
	if len(cells) > len(r.Header) {
		const format = "has %d cells, but the header has %d; put quotes round a cell that holds %q"
		return Row{}, &RowError{Line: line, Reason: fmt.Sprintf(format, len(cells), len(r.Header), r.records.separator)}
	}
	for len(cells) < len(r.Header) {
		cells = append(cells, "")
	}
	return Row{Line: line, Cells: cells, places: r.places}, nil
}

func withoutEmptyEnd(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// isHeader reports whether a row repeats the header, as it does where two files were joined.
func (r *Reader) isHeader(cells []string) bool {
	for i, name := range r.Header {
		if name != "" && (i >= len(cells) || !strings.EqualFold(cells[i], name)) {
			return false
		}
	}
	return true
}

// SplitList cuts a cell at any of the separators, and returns the trimmed entries that are not empty.
func SplitList(cell, separators string) []string {
	isSeparator := func(r rune) bool { return strings.ContainsRune(separators, r) }
	var entries []string
	for entry := range strings.FieldsFuncSeq(cell, isSeparator) {
		entry = strings.TrimSpace(entry)
		if entry != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}
