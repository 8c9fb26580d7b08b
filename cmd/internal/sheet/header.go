package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// The header must be within this many bytes of the start, and within this many rows that are not blank.
const (
	headBytesMax = 64 << 10
	headRowsMax  = 30
)

// ErrNoHeader is wrapped by the error of a file that lacks a required column.
var ErrNoHeader = errors.New("no header row")

// excelSeparator matches the first line by which a file tells Excel its separator, as in "sep=;".
var excelSeparator = regexp.MustCompile(`(?i)^"?sep=([\t !#-~])"?[,;\t]*\n`)

// header is a row that is read as the names of the columns.
type header struct {
	line      int
	separator rune
	names     []string
	places    []int    // Where each wanted column is among the names, or -1.
	found     int      // How many wanted columns it has.
	missing   []string // The required columns that it lacks, in quotes.
}

// findHeader tries each early row with each separator, and takes the first of those that name the most columns.
func findHeader(head []byte, columns []Column) (header, error) {
	var candidates []header
	for _, separator := range possibleSeparators(head) {
		candidates = append(candidates, earlyRows(head, separator, columns)...)
	}
	if len(candidates) == 0 {
		return header{}, fmt.Errorf("%w: the file is empty", ErrNoHeader)
	}
	best := candidates[0]
	for _, candidate := range candidates {
		if candidate.beats(best) {
			best = candidate
		}
	}
	return best, best.check()
}

func possibleSeparators(head []byte) string {
	if stated := excelSeparator.FindSubmatch(head); stated != nil {
		return string(stated[1])
	}
	return ",;\t|"
}

// earlyRows reads each of the first rows as if it were the header.
func earlyRows(head []byte, separator rune, columns []Column) []header {
	var candidates []header
	rows := newRecords(bytes.NewReader(head), separator)
	for len(candidates) < headRowsMax {
		line, cells, err := rows.read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil || strings.Join(cells, "") == "" {
			continue
		}
		candidate := header{line: line, separator: separator, names: slices.Clone(cells)}
		candidate.locate(columns)
		candidates = append(candidates, candidate)
	}
	return candidates
}

// locate finds the wanted columns among the header's names.
func (h *header) locate(columns []Column) {
	folded := make([]string, len(h.names))
	for i, name := range h.names {
		folded[i] = Fold(name)
	}
	for _, column := range columns {
		place := column.placeAmong(folded)
		h.places = append(h.places, place)
		switch {
		case place >= 0:
			h.found++
		case column.Required:
			h.missing = append(h.missing, strconv.Quote(column.Name))
		}
	}
}

func (c Column) placeAmong(foldedNames []string) int {
	for _, name := range append([]string{c.Name}, c.Aliases...) {
		if place := slices.Index(foldedNames, Fold(name)); place >= 0 {
			return place
		}
	}
	return -1
}

func (h *header) beats(other header) bool {
	if len(h.missing) != len(other.missing) {
		return len(h.missing) < len(other.missing)
	}
	if h.found != other.found {
		return h.found > other.found
	}
	// Of two readings of one line, the one with more cells has the right separator.
	return h.line == other.line && len(h.names) > len(other.names)
}

// check refuses a header that lacks a required column, or has a wanted one twice.
func (h *header) check() error {
	if len(h.missing) > 0 {
		const format = "%w with the column %s; the nearest is line %d, with %.200q"
		return fmt.Errorf(format, ErrNoHeader, strings.Join(h.missing, " and "), h.line, strings.Join(h.names, ", "))
	}
	for _, place := range h.places {
		if place < 0 {
			continue
		}
		name := h.names[place]
		isSame := func(other string) bool { return Fold(other) == Fold(name) }
		if slices.ContainsFunc(h.names[place+1:], isSame) {
			return fmt.Errorf("line %d: there are two columns named %q", h.line, name)
		}
	}
	return nil
}

// Fold keeps only a name's letters and digits, in lower case and without accents.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(name))
}
