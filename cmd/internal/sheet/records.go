package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// rowBytesMax bounds the memory that one row takes. Its quoted cells may hold line ends.
const rowBytesMax = 1 << 20

var errRowTooLong = fmt.Errorf("a row may have at most %d bytes", rowBytesMax)

// records reads rows with encoding/csv. A stray quote would take the following lines into its cell,
// so after a row that does not parse, reading starts again at that row's second line.
type records struct {
	text      *rewinder
	separator rune
	parser    *csv.Reader
	line      int // The line at which the next read starts.
	// quoteIsOpen is set once a row has been refused for its quotes.
	quoteIsOpen bool
}

func newRecords(text io.Reader, separator rune) *records {
	r := &records{text: &rewinder{source: text}, separator: separator, line: 1}
	r.restart()
	return r
}

func (r *records) restart() {
	r.text.rewind()
	r.parser = csv.NewReader(r.text)
	r.parser.Comma = r.separator
	r.parser.FieldsPerRecord = -1
	r.parser.ReuseRecord = true
	r.parser.TrimLeadingSpace = !unicode.IsSpace(r.separator) // Trimming tabs would drop empty cells.
}

// read returns the next row with its trimmed cells, which are valid until the next call.
func (r *records) read() (record, error) {
	start := r.parser.InputOffset()
	cells, err := r.parser.Read()
	parsed := r.text.kept[:r.parser.InputOffset()-start]
	row := bytes.TrimLeft(parsed, "\n")
	r.advance(parsed[:len(parsed)-len(row)]) // The parser skips empty lines.
	at := Position{Line: r.line}

	firstLine, _, lineEnds := bytes.Cut(row, []byte("\n"))
	_, isMalformed := errors.AsType[*csv.ParseError](err)
	switch {
	case err == nil:
		r.advance(row)
		return record{Position: at, cells: trimmed(cells)}, nil
	case !lineEnds && r.text.err != nil:
		return record{}, endOfText(at, r.text.err)
	case !isMalformed && !errors.Is(err, errRowTooLong):
		return record{}, endOfText(at, err)
	}
	defer r.restart()
	cells = typedCells(strings.TrimSuffix(string(row), "\n"), string(r.separator), r.quoteIsOpen)
	if cells == nil {
		r.quoteIsOpen = true
		r.advance(row[:min(len(firstLine)+1, len(row))])
		return record{}, at.refuse(strayQuote)
	}
	r.advance(row)
	return record{Position: at, cells: cells}, nil
}

// endOfText gives its line to an error that has none.
func endOfText(at Position, err error) error {
	switch {
	case errors.Is(err, errRowTooLong):
		return fmt.Errorf("%s: %w", at, err)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("%s: the file is cut short", at)
	}
	return err
}

func (r *records) advance(text []byte) {
	r.line += bytes.Count(text, []byte("\n"))
	r.text.forget(len(text))
}

func trimmed(cells []string) []string {
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

// rewinder keeps what has been read from it until it is told to forget, so that it can be read again.
type rewinder struct {
	source io.Reader
	kept   []byte
	served int   // How much of kept has been read since the last rewind.
	err    error // Why the last read failed, unless the text simply ended.
}

// Read implements io.Reader.
func (r *rewinder) Read(p []byte) (int, error) {
	if r.served < len(r.kept) {
		n := copy(p, r.kept[r.served:])
		r.served += n
		return n, nil
	}
	if len(r.kept) > rowBytesMax {
		r.err = errRowTooLong
		return 0, r.err
	}
	n, err := r.source.Read(p)
	r.kept = append(r.kept, p[:n]...)
	r.served += n
	if !errors.Is(err, io.EOF) {
		r.err = err
	}
	return n, err
}

func (r *rewinder) forget(n int) {
	r.kept = r.kept[n:]
	r.served -= n
}

func (r *rewinder) rewind() {
	r.served = 0
	r.err = nil
}
