package sheet

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// headRowsMax is how many rows that are not blank are searched for the first header.
const headRowsMax = 30

// ErrNoHeader is wrapped by the error of a file that lacks a required column.
var ErrNoHeader = errors.New("no header row")

// Column is one that the caller wants. Names match whatever their case, accents, spacing and punctuation.
// The first column must be a required one, and says what a row is about.
type Column struct {
	Name       string
	Aliases    []string // If a table has several of these, the earliest in the list is read.
	Required   bool
	HoldsDates bool
}

// wanted is the caller's columns, with their names after [Fold].
type wanted struct {
	columns []Column
	names   [][]string
	isName  map[string]bool
}

func newWanted(columns []Column) *wanted {
	w := &wanted{columns: columns, isName: map[string]bool{}}
	for _, column := range columns {
		names := foldAll(append([]string{column.Name}, column.Aliases...))
		names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
		w.names = append(w.names, names)
		for _, name := range names {
			w.isName[name] = true
		}
	}
	return w
}

// Table is a header, and what it says of the rows below it.
type Table struct {
	Position Position
	// Header holds the names as the file spells them.
	Header []string

	wanted  *wanted
	places  []int    // Where each wanted column is in Header, or -1.
	found   int      // How many of its cells name a wanted column.
	missing []string // The required columns that it lacks, in quotes.
	fault   string   // Why its rows cannot be read, if they cannot.
}

// table reads a record as if it were a header.
func (w *wanted) table(header record) *Table {
	t := &Table{Position: header.Position, Header: slices.Clone(header.cells), wanted: w}
	folded := foldAll(header.cells)
	for i, column := range w.columns {
		place := firstPlace(w.names[i], folded)
		switch {
		case place < 0 && column.Required:
			t.missing = append(t.missing, strconv.Quote(column.Name))
		case place < 0:
		case slices.Contains(folded[place+1:], folded[place]):
			t.fault = fmt.Sprintf("has two columns named %q", t.Header[place])
		}
		if place >= 0 && !slices.Contains(t.places, place) {
			t.found++
		}
		t.places = append(t.places, place)
	}
	if len(t.missing) > 0 {
		t.fault = "has no column " + strings.Join(t.missing, " or ")
	}
	return t
}

func firstPlace(names, header []string) int {
	for _, name := range names {
		if place := slices.Index(header, name); place >= 0 {
			return place
		}
	}
	return -1
}

// Place returns where the i-th wanted column is in Header, or -1.
func (t *Table) Place(i int) int { return t.places[i] }

// Others returns the places in Header of the named columns that nobody asked for.
func (t *Table) Others() (places []int) {
	for place, name := range t.Header {
		if name != "" && !slices.Contains(t.places, place) {
			places = append(places, place)
		}
	}
	return places
}

// beats reports whether a row is more likely than another to be the first header.
func (t *Table) beats(other *Table) bool {
	switch {
	case len(t.missing) != len(other.missing):
		return len(t.missing) < len(other.missing)
	case len(t.missing) == 0 && t.Position != other.Position:
		// The later one heads a second table.
		return t.Position.Line < other.Position.Line
	case t.found != other.found:
		return t.found > other.found
	}
	// Of two readings of one line, the one with more cells has the right separator. Of two lines that say nothing, it is no title.
	return (t.Position == other.Position || t.found == 0) && len(t.Header) > len(other.Header)
}

// check refuses a first header that lacks a required column, or has a wanted one twice.
func (t *Table) check() error {
	if len(t.missing) > 0 {
		const format = "%w with the column %s; the nearest is %s, with %.200q"
		return fmt.Errorf(format, ErrNoHeader, strings.Join(t.missing, " and "), t.Position, strings.Join(t.Header, ", "))
	}
	if t.fault != "" {
		return fmt.Errorf("%s: the header %s", t.Position, t.fault)
	}
	return nil
}

// likeliestHeader tries the early rows of a source. It returns nil if the source is blank.
func (w *wanted) likeliestHeader(rows source) *Table {
	var best *Table
	for tried := 0; tried < headRowsMax; {
		next, err := rows.read()
		if err != nil && !IsRowError(err) {
			break
		}
		if len(withoutEmptyEnd(next.cells)) == 0 {
			continue
		}
		tried++
		if candidate := w.table(next); best == nil || candidate.beats(best) {
			best = candidate
		}
	}
	return best
}

var (
	// looksLikeData matches a question, or one word such as an id or an address.
	looksLikeData = regexp.MustCompile(`[?？]$|^\S*[\d@]\S*$`)
	// sentence matches what no heading would be.
	sentence = regexp.MustCompile(`[?？…]|__|\.\.\.|: |\S+ \S+ \S+ \S`)
)

// subject returns a record's cell in the first wanted column, or else its first cell.
func (t *Table) subject(r record) string {
	place := max(0, t.places[0])
	if place >= len(r.cells) {
		return ""
	}
	return r.cells[place]
}

// mayHold tells a row that has strayed above its header, as sorting leaves it, from a title.
func (t *Table) mayHold(r record) bool {
	for i, column := range t.wanted.columns {
		if column.Required && (t.places[i] >= len(r.cells) || r.cells[t.places[i]] == "") {
			return false
		}
	}
	return looksLikeData.MatchString(t.subject(r))
}

// endsAt reports whether a record is the header of another table.
func (t *Table) endsAt(r record) bool {
	if !slices.ContainsFunc(r.cells, t.wanted.has) {
		return false
	}
	next := t.wanted.table(r)
	subject := t.subject(r)
	if len(next.missing) == 0 {
		// A question may have words such as "text" and "key" for its options.
		return !sentence.MatchString(subject)
	}
	repeatsHeading := t.places[0] >= 0 && subject == t.Header[t.places[0]]
	return t.wanted.has(subject) && (next.found > 1 || repeatsHeading)
}

// has reports whether a cell names a wanted column. It passes over cells that end in a digit,
// which are most of a long log, since every header also has others.
func (w *wanted) has(cell string) bool {
	return cell != "" && !unicode.IsDigit(rune(cell[len(cell)-1])) && w.isName[Fold(cell)]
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

func foldAll(names []string) []string {
	folded := make([]string, len(names))
	for i, name := range names {
		folded[i] = Fold(name)
	}
	return folded
}
