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
	if it.kind == course.Choice || it.kind == course.Multi {
		l.pickOptions(it, key)
		return
	}
	if it.kind == course.Boolean && len(it.responses) > 0 {
		if place, err := l.find(it.responses, key); err == nil {
			key = it.responses[place].text.text
		}
	} else if len(it.responses) > 0 {
		it.note("its options are dropped, since it is a %s question", it.kind)
	}
	it.responses = nil
	switch it.kind {
	case course.Boolean:
		var named bool
		if it.truth, named = parseTruth(key); !named {
			it.refuse("the answer must be true or false, not %s", fault.Quote(key))
		}
	case course.Match:
		for _, entry := range list(key) {
			left, right, _ := strings.Cut(entry, "->")
			it.pairs = append(it.pairs, pair{passage{text: left}, passage{text: right}})
		}
	case course.Open:
		it.reference.text = key
	default:
		for _, text := range list(key) {
			if it.kind == course.Number && mayBeGrouped.MatchString(text) {
				it.note("the point in %s is read as a decimal mark", text)
			}
			it.responses = append(it.responses, response{text: passage{text: text}, weight: 1, tolerance: tolerance})
		}
	}
}

var (
	mayBeGrouped = regexp.MustCompile(`^-?[1-9]\d{0,2}\.\d{3}$`)
	looksNumeric = regexp.MustCompile(`^[-+−]?(0|[1-9]\d*)([.,]\d+)?$`)
	keySeparator = regexp.MustCompile(`\s*[|,;\n]\s*`)
)

func guessKind(key string, options int) course.QuestionType {
	switch word := strings.ToLower(key); {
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

func (l layout) pickOptions(it *item, key string) {
	names := []string{key}
	if _, err := l.find(it.responses, key); errors.Is(err, errNoOption) {
		if names = list(key); len(names) == 1 {
			names = keySeparator.Split(key, entriesMax)
		}
	}
	right := map[int]bool{}
	for _, name := range names[:min(len(names), entriesMax)] {
		place, err := l.find(it.responses, name)
		if right[place] = true; err != nil {
			it.refuse("the answer %s %v", fault.Quote(name), err)
		}
	}
	stated := it.kind
	if it.shareMarks(right); stated == course.Multi {
		it.kind = stated
	}
}

var errNoOption = errors.New("is no option's letter, number or text")

// find returns the place of the option that a name stands for.
func (l layout) find(options []response, name string) (int, error) {
	byText := slices.IndexFunc(options, func(r response) bool { return r.text.text == name })
	if byText < 0 {
		byText = slices.IndexFunc(options, func(r response) bool { return strings.EqualFold(r.text.text, name) })
	}
	label := strings.TrimPrefix(strings.TrimRight(strings.ToLower(name), ".)"), "option ")
	if n, err := strconv.Atoi(label); err == nil && n > 0 && n <= course.OptionsMax && (!l.lettered || byText < 0) {
		label = letter(n - 1)
	}
	switch byLabel := slices.IndexFunc(options, func(r response) bool { return r.label == label && label != "" }); {
	case byLabel < 0 && byText < 0:
		return 0, errNoOption
	case byLabel >= 0 && strings.EqualFold(name, label) && l.lettered: // the heading settles it
		return byLabel, nil
	case byLabel >= 0 && byText >= 0 && byLabel != byText:
		return 0, fmt.Errorf("may mean option %s or option %s; give its letter", options[byLabel].label, options[byText].label)
	default:
		return max(byLabel, byText), nil
	}
}

// parseTruth knows the words that spreadsheets write for a truth value.
func parseTruth(word string) (truth, named bool) {
	word = sheet.Fold(word)
	truth = slices.Contains(strings.Fields("true t yes y 1 verdadero verdadeiro vrai wahr vero истина đung"), word)
	return truth, truth || slices.Contains(strings.Fields("false f no n 0 falso faux falsch ложь sai"), word)
}
