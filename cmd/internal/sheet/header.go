package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// The header must be within so many bytes, and so many rows that are not blank.
const (
	headBytes = 64 << 10
	headRows  = 30
)

// ErrNoHeader is wrapped by the error of a file that lacks a required column.
var ErrNoHeader = errors.New("no header row")

var excelSeparator = regexp.MustCompile(`(?i)^"?sep=([[:ascii:]])"?[,;\t]*\n`)

type header struct {
	separator      byte
	names          []string
	places         []int
	missing        []string // required columns
	matches        int
	line, nextLine int
	end            int // in bytes
}

// findHeader tries each early row with each separator, and takes the first of those that name the most columns.
func findHeader(head []byte, columns []Column) (header, error) {
	separators := []byte(",;\t|")
	if stated := excelSeparator.FindSubmatch(head); stated != nil {
		separators = stated[1]
	}
	var best header
	for _, separator := range separators {
		rows := splitter{separator: separator}
		for offset, line, seen := 0, 1, 0; offset < len(head) && seen < headRows; line += rows.lines {
			size, _, _ := rows.split(head[offset:], true)
			offset += size
			if rows.unclosed || strings.Join(rows.cells, "") == "" {
				continue
			}
			seen++
			h := match(rows.cells, columns)
			h.separator, h.line, h.nextLine, h.end = separator, line, line+rows.lines, offset
			if best.names == nil || h.beats(best) {
				best = h
			}
		}
	}
	switch {
	case len(bytes.TrimSpace(head)) == 0 || best.names == nil:
		return best, fmt.Errorf("%w: the file is empty", ErrNoHeader)
	case len(best.missing) > 0:
		const format = "%w with the column %s; the nearest is line %d, with %.200q"
		return best, fmt.Errorf(format, ErrNoHeader, strings.Join(best.missing, " and "), best.line, strings.Join(best.names, ", "))
	}
	for _, place := range best.places {
		if place >= 0 &&
			slices.ContainsFunc(best.names[place+1:], func(name string) bool { return Fold(name) == Fold(best.names[place]) }) {
			return best, fmt.Errorf("line %d: there are two columns named %q", best.line, best.names[place])
		}
	}
	return best, nil
}

func (h header) beats(other header) bool {
	if len(h.missing) != len(other.missing) {
		return len(h.missing) < len(other.missing)
	}
	return h.matches > other.matches || h.matches == other.matches && h.line == other.line && len(h.names) > len(other.names)
}

func match(cells []string, columns []Column) header {
	h := header{names: slices.Clone(cells)}
	folded := make([]string, len(cells))
	for i, cell := range cells {
		folded[i] = Fold(cell)
	}
	for _, column := range columns {
		place := slices.Index(folded, Fold(column.Name))
		for _, alias := range column.Aliases {
			if place < 0 {
				place = slices.Index(folded, Fold(alias))
			}
		}
		if h.places = append(h.places, place); place >= 0 {
			h.matches++
		} else if column.Required {
			h.missing = append(h.missing, fmt.Sprintf("%q", column.Name))
		}
	}
	return h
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
