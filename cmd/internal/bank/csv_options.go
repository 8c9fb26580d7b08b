package bank

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stepwell/cmd/internal/sheet"
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// A reading finds the option that a name in a key stands for, and returns its place or -1.
type reading func(name string) int

// readAll returns the places of all the names, or nil if one of them is no option. A list is thus read in only one way.
func (find reading) readAll(names []string) []int {
	places := make([]int, len(names))
	for i, name := range names {
		places[i] = find(name)
		if places[i] < 0 {
			return nil
		}
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// keyReadings holds the options that a key names if it is taken as texts, as letters and as numbers.
type keyReadings struct {
	texts, letters, numbers []int
}

func (k keyReadings) isEmpty() bool { return k.texts == nil && k.letters == nil && k.numbers == nil }

var keySeparator = regexp.MustCompile(`\s*[,;]\s*`)

// keyNames returns the ways of cutting a key into names. The whole comes first, since an option's text may hold a comma or a bar.
func keyNames(key string) [][]string {
	return [][]string{{key}, splitList(key), keySeparator.Split(key, entriesMax)}
}

func (r *csvRow) readings(key string) (found keyReadings) {
	for _, names := range keyNames(key) {
		if len(names) > 0 && len(names) <= entriesMax && found.isEmpty() {
			found.texts = reading(r.findByText).readAll(names)
			found.letters = reading(r.findByLetter).readAll(names)
			found.numbers = reading(r.findByNumber).readAll(names)
		}
	}
	return found
}

func (r *csvRow) findByText(name string) int {
	if exact := slices.IndexFunc(r.responses, func(o response) bool { return o.text.Text == name }); exact >= 0 {
		return exact
	}
	return slices.IndexFunc(r.responses, func(o response) bool { return strings.EqualFold(o.text.Text, name) })
}

func (r *csvRow) findByLetter(name string) int {
	return slices.IndexFunc(r.responses, func(o response) bool { return o.label != "" && o.label == bareLabel(name) })
}

func (r *csvRow) findByNumber(name string) int {
	number, err := strconv.Atoi(bareLabel(name))
	if err != nil || number < 0 {
		return -1
	}
	return slices.Index(r.optionNumbers, number)
}

// bareLabel makes "b" of "Option B" and of "b)".
func bareLabel(name string) string {
	return strings.TrimPrefix(strings.TrimRight(strings.ToLower(name), ".)"), "option ")
}

// namedOptions returns the places of the options that a key names. It refuses a key that reads in two ways, and returns nil for one
// that names none.
func (r *csvRow) namedOptions(key string) []int {
	found := r.readings(key)
	byLabel := found.letters
	if byLabel == nil {
		byLabel = found.numbers
	}
	r.counting = counting{
		key:        key,
		byNumber:   found.numbers != nil && found.texts == nil,
		namesZero:  found.isEmpty() && slices.ContainsFunc(keyNames(key), hasZero),
		mayBePlace: slices.ContainsFunc(keyNames(key), r.mayBePlaces),
	}
	switch {
	case found.texts == nil, found.numbers != nil && r.layout.keysFrom != nil:
		return byLabel
	case byLabel == nil, slices.Equal(byLabel, found.texts):
		return found.texts
	case r.layout.lettered && found.letters != nil:
		// Where the columns have letters, a letter means its column, and a number that is an option's text means that option.
		return byLabel
	case r.layout.lettered:
		r.counting.textOverNumber = true
		return found.texts
	}
	r.refuse("the answer %s may mean %s or %s; give its letter", fault.Quote(key), r.optionList(byLabel), r.optionList(found.texts))
	return nil
}

func hasZero(names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return bareLabel(name) == "0" })
}

// mayBePlaces reports whether all the names are numbers that some way of counting gives to an option.
func (r *csvRow) mayBePlaces(names []string) bool {
	return len(r.optionNumbers) > 0 && !slices.ContainsFunc(names, func(name string) bool {
		number, err := strconv.Atoi(bareLabel(name))
		return err != nil || number < 0 || number > slices.Max(r.optionNumbers)
	})
}

func (r *csvRow) optionList(places []int) string {
	labels := make([]string, len(places))
	for i, place := range places {
		labels[i] = r.responses[place].label
	}
	return "option " + strings.Join(labels, " with ")
}

// pickOptions marks the options that the key names. A choice with several right options becomes a multi question.
func (r *csvRow) pickOptions(key string) {
	right := map[int]bool{}
	for _, place := range r.namedOptions(key) {
		right[place] = true
	}
	if len(right) == 0 {
		r.refuse("the answer %s is no option's letter, number or text, nor a list of one of these kinds", fault.Quote(key))
		return
	}
	statedMulti := r.kind == course.Multi
	r.shareMarks(right)
	if statedMulti {
		r.kind = course.Multi
	}
}

// counting is what one row's key shows of how its file names options.
type counting struct {
	key            string
	byNumber       bool // It names options by number, and in no other way.
	namesZero      bool // It has a 0, which is no option.
	mayBePlace     bool
	textOverNumber bool // It was taken as an option's text, though as a number it names another.
}

// refuseDoubtfulKeys leaves out the rows whose numbers are put in doubt by other rows.
func refuseDoubtfulKeys(rows []*csvRow) {
	zero := slices.IndexFunc(rows, func(r *csvRow) bool { return r.counting.namesZero && !r.layout.countIsStated })
	numbered := slices.IndexFunc(rows, func(r *csvRow) bool { return r.counting.byNumber })
	for _, r := range rows {
		key := fault.Quote(r.counting.key)
		switch {
		case zero >= 0 && r.counting.mayBePlace && !r.layout.countIsStated:
			r.refusal = ""
			r.refuse("the answer %s may count the options from 0 or from 1, since the answer in %s has a 0; "+
				"say which with --keys-from 0 or --keys-from 1", key, rows[zero].position())
		case numbered >= 0 && r.counting.textOverNumber:
			r.refuse("the answer %s may be an option's text, or its number as in %s; give its letter", key, rows[numbered].position())
		}
	}
}

// readOptions takes the first that the row has of: a column for each option, one column that lists them, or columns of wrong answers.
func (r *csvRow) readOptions(row sheet.Row) {
	add := func(index int, text string) {
		if text != "" {
			r.responses = append(r.responses, response{label: letter(index), text: passage{Text: r.typed(text)}})
			r.optionNumbers = append(r.optionNumbers, index+r.layout.firstNumber())
		}
	}
	for _, column := range r.layout.options {
		add(column.rank-r.layout.firstRank(), strings.ReplaceAll(row.Cells[column.place], `\|`, "|"))
	}
	if len(r.responses) == 0 {
		for i, text := range splitList(row.Get(optionsColumn)) {
			add(min(i, entriesMax), text)
		}
	}
	hasWrongs := slices.ContainsFunc(r.layout.wrongs, func(place int) bool { return row.Cells[place] != "" })
	if len(r.responses) > 0 || !hasWrongs {
		return
	}
	for _, place := range append([]int{row.Table.Place(answerColumn)}, r.layout.wrongs...) {
		if text := strings.ReplaceAll(row.Cells[place], `\|`, "|"); text != "" {
			r.responses = append(r.responses, response{text: passage{Text: r.typed(text)}})
		}
	}
}
