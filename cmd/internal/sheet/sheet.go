// Package sheet streams the rows of a CSV file as people really save it: in any encoding, with any separator, under a title,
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

// Limits on one row, whose quoted cells may hold line ends.
const (
	RowBytesMax = 1 << 20
	RowLinesMax = 2000
)

// Column is one that the caller wants. Names match whatever their case, accents, spacing and punctuation.
type Column struct {
	Name     string
	Aliases  []string // the earlier wins if a file has several
	Required bool
}

// Reader reads the rows below a header.
type Reader struct {
	// Header holds the names as the file spells them, and HeaderLine says where.
	Header     []string
	HeaderLine int

	places  []int // of each wanted column in Header, or -1
	scanner *bufio.Scanner
	rows    splitter
	line    int // the next one
}

// Row is valid until the next call of Read.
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

// RowError spoils one row. Reading may go on.
type RowError struct {
	Line   int
	Reason string
}

func (e *RowError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Reason) }

// Open finds the header. The encoding may be empty; see [charset.NewReader].
func Open(file io.Reader, encoding string, columns ...Column) (*Reader, error) {
	text, err := charset.NewReader(file, encoding)
	if err != nil {
		return nil, err
	}
	in := bufio.NewReaderSize(text, headBytes)
	head, err := in.Peek(headBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	found, err := findHeader(head, columns)
	if err != nil {
		return nil, err
	}
	_, _ = in.Discard(found.end) // it has been peeked at
	r := &Reader{Header: found.names, HeaderLine: found.line, places: found.places, line: found.nextLine}
	r.rows.separator = found.separator
	r.scanner = bufio.NewScanner(in)
	r.scanner.Buffer(make([]byte, headBytes), 2*RowBytesMax)
	r.scanner.Split(r.rows.split)
	return r, nil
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
	for r.scanner.Scan() {
		if err := r.scanner.Err(); err != nil && !r.rows.ended {
			return Row{}, err // the fault has cut this row short
		}
		line, cells := r.line, r.rows.cells
		r.line += r.rows.lines
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		switch {
		case r.rows.unclosed:
			return Row{}, &RowError{line, "a quote is opened and never closed"}
		case len(cells) == 0 || r.isHeader(cells):
			continue
		case len(cells) > len(r.Header):
			const format = "has %d cells, but the header has %d; put quotes round a cell that holds %q"
			return Row{}, &RowError{line, fmt.Sprintf(format, len(cells), len(r.Header), r.rows.separator)}
		}
		for len(cells) < len(r.Header) {
			cells = append(cells, "")
		}
		return Row{Line: line, Cells: cells, places: r.places}, nil
	}
	switch err := r.scanner.Err(); {
	case err == nil:
		return Row{}, io.EOF
	case errors.Is(err, bufio.ErrTooLong):
		return Row{}, fmt.Errorf("line %d: a row may have at most %d bytes", r.line, RowBytesMax)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return Row{}, fmt.Errorf("line %d: the file is cut short", r.line)
	default:
		return Row{}, err
	}
}

func (r *Reader) isHeader(cells []string) bool {
	for i, name := range r.Header {
		if name != "" && (i >= len(cells) || !strings.EqualFold(cells[i], name)) {
			return false
		}
	}
	return true
}
