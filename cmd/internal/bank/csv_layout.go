package bank

import (
	"fmt"
	"regexp"
	"slices"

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

func layoutOf(table *sheet.Table, keysFrom *int) (*layout, error) {
	l := &layout{table: table, keysFrom: keysFrom}
	keyHeading := numberedKey.FindStringSubmatch(sheet.Fold(table.Header[table.Place(answerColumn)]))
	for _, place := range table.Others() {
		name := sheet.Fold(table.Header[place])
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
		return nil, fmt.Errorf(`%s: the header has no column "correct" to say which of its answers is right`, table.Position)
	}
	// Columns may have been moved about.
	slices.SortStableFunc(l.options, func(a, b optionColumn) int { return a.rank - b.rank })
	l.countIsStated = keysFrom != nil || l.firstRank() == 0
	return l, nil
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
