package bank

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stepwell/cmd/internal/sheet"
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// readKey reads the answer's cell as the item's kind calls for.
func (l layout) readKey(it *item, key, tolerance string) {
	switch it.kind {
	case course.Choice, course.Multi:
		l.pickOptions(it, key)
	case course.Boolean:
		l.readTruth(it, key)
	case course.Number, course.ShortText:
		it.dropOptions()
		it.readAcceptedAnswers(key, tolerance)
	case course.Match:
		it.dropOptions()
		for _, entry := range splitList(key) {
			left, right, _ := strings.Cut(entry, "->")
			it.pairs = append(it.pairs, pair{left: passage{text: left}, right: passage{text: right}})
		}
	case course.Open:
		it.dropOptions()
		it.reference.text = key
	}
}

func (it *item) dropOptions() {
	if len(it.responses) > 0 {
		it.note("its options are dropped, since it is a %s question", it.kind)
	}
	it.responses = nil
}

// readTruth takes a word for true or false, or the name of an option that holds such a word.
func (l layout) readTruth(it *item, key string) {
	if place, err := l.findOption(it.responses, key); err == nil {
		key = it.responses[place].text.text
	}
	it.responses = nil
	truth, known := parseTruth(key)
	if !known {
		it.refuse("the answer must be true or false, not %s", fault.Quote(key))
	}
	it.truth = truth
}

func (it *item) readAcceptedAnswers(key, tolerance string) {
	for _, text := range splitList(key) {
		if it.kind == course.Number && mayBeGrouped.MatchString(text) {
			it.note("the point in %s is read as a decimal mark", text)
		}
		it.responses = append(it.responses, response{text: passage{text: text}, weight: 1, tolerance: tolerance})
	}
}

var (
	mayBeGrouped = regexp.MustCompile(`^-?[1-9]\d{0,2}\.\d{3}$`)
	looksNumeric = regexp.MustCompile(`^[-+−]?(0|[1-9]\d*)([.,]\d+)?$`)
	keySeparator = regexp.MustCompile(`\s*[|,;\n]\s*`)
)

// guessKind is for a row that names no type.
func guessKind(key string, options int) course.QuestionType {
	word := strings.ToLower(key)
	switch {
	case options > 0:
		return course.Choice
	case word == "true" || word == "false":
		return course.Boolean
	case looksNumeric.MatchString(key):
		return course.Number
	case strings.Count(key, "->") > 1:
		return course.Match
	default:
		return course.ShortText
	}
}

// pickOptions marks the options that the key names. A choice with several right options becomes a multi question.
func (l layout) pickOptions(it *item, key string) {
	right := map[int]bool{}
	for _, name := range l.optionNames(it.responses, key) {
		place, err := l.findOption(it.responses, name)
		if err != nil {
			it.refuse("the answer %s %v", fault.Quote(name), err)
			return
		}
		right[place] = true
	}
	statedMulti := it.kind == course.Multi
	it.shareMarks(right)
	if statedMulti {
		it.kind = course.Multi
	}
}

// optionNames splits a key only if it is not one option as a whole, since an option's text may hold a comma.
func (l layout) optionNames(options []response, key string) []string {
	if _, err := l.findOption(options, key); !errors.Is(err, errNoOption) {
		return []string{key}
	}
	names := splitList(key)
	if len(names) == 1 {
		return keySeparator.Split(key, entriesMax)
	}
	return names[:min(len(names), entriesMax)]
}

var errNoOption = errors.New("is no option's letter, number or text")

// findOption returns the place of the option that a name stands for, as its letter, its number or its text.
func (l layout) findOption(options []response, name string) (int, error) {
	byText := slices.IndexFunc(options, func(r response) bool { return r.text.text == name })
	if byText < 0 {
		byText = slices.IndexFunc(options, func(r response) bool { return strings.EqualFold(r.text.text, name) })
	}
	label := strings.TrimPrefix(strings.TrimRight(strings.ToLower(name), ".)"), "option ")
	number, err := strconv.Atoi(label)
	isOptionNumber := err == nil && number > 0 && number <= course.OptionsMax
	// Where the columns have letters, a number that is an option's text means that option.
	if isOptionNumber && (!l.lettered || byText < 0) {
		label = letter(number - 1)
	}
	byLabel := slices.IndexFunc(options, func(r response) bool { return r.label == label && label != "" })
	switch {
	case byLabel < 0 && byText < 0:
		return 0, errNoOption
	case byLabel < 0:
		return byText, nil
	case byText < 0 || byText == byLabel:
		return byLabel, nil
	case l.lettered && strings.EqualFold(name, label):
		// Where the columns have letters, a bare letter means its column.
		return byLabel, nil
	default:
		return 0, fmt.Errorf("may mean option %s or option %s; give its letter", options[byLabel].label, options[byText].label)
	}
}

// These are the words that spreadsheets in several languages write for a truth value, after [sheet.Fold].
var (
	trueWords  = strings.Fields("true t yes y 1 verdadero verdadeiro vrai wahr vero истина đung")
	falseWords = strings.Fields("false f no n 0 falso faux falsch ложь sai")
)

func parseTruth(word string) (truth, known bool) {
	word = sheet.Fold(word)
	if slices.Contains(trueWords, word) {
		return true, true
	}
	return false, slices.Contains(falseWords, word)
}
