package bank

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"stepwell/cmd/internal/sheet"
	"stepwell/domain/fault"
)

// layout says which columns of a table hold options and keys, and how the keys count the options.
type layout struct {
	table    *sheet.Table
	options  []optionColumn // In the order of their names.
	wrongs   []int          // The places of columns such as "wrong 1".
	moreKeys []int          // The places of "answer 2" and so on, where "answer 1" is the key.
	lettered bool           // The options' columns are named by letters and not by numbers.
	notes    []string

	keysFrom      *int // The number of the first option, if the user has said it.
	countIsStated bool // The user has said it, or the headings start at 0.
}

// numberedKey matches the headings of Moodle's CSV plug-in, which has options under letters and keys under "Answer 1" and "Answer 2".
var numberedKey = regexp.MustCompile(`^((?:correct)?answer)\d+$`)

func layoutOf(table *sheet.Table, options Options) (*layout, error) {
	l := &layout{table: table, keysFrom: options.KeysFrom}
	names, err := namesOf(table, options.Columns)
	if err != nil {
		return nil, err
	}
	keyHeading := numberedKey.FindStringSubmatch(names[table.Place(answerColumn)])
	for _, place := range table.Others() {
		name := names[place]
		numbered := numberedKey.FindStringSubmatch(name)
		option, isOption := readOptionHeading(name, place)
		switch {
		case keyHeading != nil && numbered != nil && numbered[1] == keyHeading[1]:
			l.moreKeys = append(l.moreKeys, place)
		case isOption:
			l.options = append(l.options, option)
			l.lettered = option.letter
		case wrongHeading.MatchString(name):
			l.wrongs = append(l.wrongs, place)
		default:
			l.notes = append(l.notes, fmt.Sprintf("the column %s is not read", fault.Quote(table.Header[place])))
		}
	}
	if keyHeading != nil && keyHeading[1] == "answer" && len(l.options) == 0 {
		return nil, fmt.Errorf(`%s: the header has no column "correct" to say which of its answers is right; `+
			`name it, as in --column "answer=Result"`, table.Position)
	}
	// Columns may have been moved about.
	slices.SortStableFunc(l.options, func(a, b optionColumn) int { return a.rank - b.rank })
	l.countIsStated = l.keysFrom != nil || l.firstRank() == 0
	return l, nil
}

var (
	optionHeading = regexp.MustCompile(`^(?:(?:option|choice|answer)([a-z]|\d+)|([a-j]))$`)
	wrongHeading  = regexp.MustCompile(`^(wrong|incorrect|distractor)(answer|option)?([a-z]|\d*)$`)
)

// optionColumn is a column such as "a" or "option 1".
type optionColumn struct {
	place  int
	rank   int // Its heading's number, or its letter's place in the alphabet from 1.
	letter bool
}

// readOptionHeading reports false for the heading of any other column.
func readOptionHeading(heading string, place int) (optionColumn, bool) {
	parts := optionHeading.FindStringSubmatch(sheet.Fold(heading))
	if parts == nil {
		return optionColumn{}, false
	}
	name := cmp.Or(parts[1], parts[2])
	if name[0] >= 'a' {
		return optionColumn{place: place, rank: int(name[0]-'a') + 1, letter: true}, true
	}
	number, err := strconv.Atoi(name)
	return optionColumn{place: place, rank: number}, err == nil && number <= entriesMax
}

// firstRank is 0 if the options are headed from 0, and otherwise 1.
func (l *layout) firstRank() int {
	if len(l.options) == 0 {
		return 1
	}
	return min(1, l.options[0].rank)
}

// firstNumber is the number by which a key names the first option.
func (l *layout) firstNumber() int {
	if l.keysFrom != nil {
		return *l.keysFrom
	}
	return l.firstRank()
}

// otherPlaces lists the columns that are read besides the named ones.
func (l *layout) otherPlaces() []int {
	places := slices.Concat(l.wrongs, l.moreKeys)
	for _, column := range l.options {
		places = append(places, column.place)
	}
	return places
}

// wantedColumns returns the columns to look for. One for which the author has named a heading is known by that alone.
func wantedColumns(headings map[string]string) ([]sheet.Column, error) {
	wanted := slices.Clone(columns)
	for _, name := range slices.Sorted(maps.Keys(headings)) {
		isName := func(known string) bool { return sheet.Fold(known) == sheet.Fold(name) }
		isHeading := func(known string) bool { return sheet.Fold(known) == sheet.Fold(headings[name]) }
		for i := range wanted {
			// The heading may be one by which another column is usually known.
			wanted[i].Aliases = slices.DeleteFunc(slices.Clone(wanted[i].Aliases), isHeading)
		}
		i := slices.IndexFunc(columns, func(c sheet.Column) bool { return isName(c.Name) || slices.ContainsFunc(c.Aliases, isName) })
		_, isOption := readOptionHeading(name, 0)
		switch {
		case i >= 0:
			wanted[i] = sheet.Column{Name: headings[name], Required: columns[i].Required}
		case !isOption && !wrongHeading.MatchString(sheet.Fold(name)):
			const names = `question, answer, a, b…, "option 1"…, "wrong 1"…, options, type, id, name, category, ` +
				"tolerance, difficulty, feedback, explanation or hint"
			return nil, fmt.Errorf("--column takes one of %s before its =, not %s", names, fault.Quote(name))
		}
	}
	return wanted, nil
}

// namesOf returns a table's headings after [sheet.Fold], with the names that the author has given in their places.
func namesOf(table *sheet.Table, headings map[string]string) ([]string, error) {
	names := make([]string, len(table.Header))
	for place, heading := range table.Header {
		names[place] = sheet.Fold(heading)
	}
	for _, name := range slices.Sorted(maps.Keys(headings)) {
		place := slices.IndexFunc(table.Header, func(heading string) bool { return sheet.Fold(heading) == sheet.Fold(headings[name]) })
		if place < 0 {
			return nil, fmt.Errorf("%s: the header has no column %s", table.Position, fault.Quote(headings[name]))
		}
		names[place] = sheet.Fold(name)
	}
	return names, nil
}
