// Package answer reads what a learner typed or ticked and compares it with the key.
// The same answer typed another way is the same answer, and no folding may change what it means.
package answer

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Limits on a typed answer.
const (
	ShortRunesMax = 1000
	OpenRunesMax  = 10_000
)

// Result is an answer marked by rule.
type Result struct {
	Score   float64
	Skipped bool
	Open    bool             // the answer awaits a grader, and Score means nothing
	Wrong   []*course.Option // the wrong options that were chosen
}

// Mark compares the JSON that a learner sent with the question's key.
// An error means that the answer cannot be read, which is not the same as wrong.
func Mark(q *course.Question, sent []byte, locale course.Locale) (Result, error) {
	given := gjson.ParseBytes(sent)
	if isBlank(given) {
		return Result{Skipped: true}, nil
	}
	switch q.Type {
	case course.Choice:
		return markChoice(q, given)
	case course.Multi:
		return markMulti(q, given)
	case course.Boolean:
		return markBoolean(q, given)
	case course.Number:
		return markNumber(q, given, locale)
	case course.ShortText:
		return markText(q, given, locale)
	case course.Match:
		return markMatch(q, given)
	default:
		_, err := typedText(given, OpenRunesMax)
		return Result{Open: true}, err
	}
}

// GuessChance returns how often a blind guess is right.
func GuessChance(q *course.Question) float64 {
	switch q.Type {
	case course.Boolean:
		return 0.5
	case course.Choice:
		return 1 / float64(len(q.Options))
	case course.Multi:
		return 1 / float64(int64(1)<<len(q.Options)-1)
	case course.Match:
		orders := 1.0
		for n := range len(q.Key.Pairs) {
			orders *= float64(n + 1)
		}
		return 1 / orders
	default:
		return 0
	}
}

func isBlank(given gjson.Result) bool {
	switch given.Type {
	case gjson.Null:
		return true
	case gjson.String:
		return strings.TrimFunc(given.Str, isSpaceOrInvisible) == ""
	case gjson.JSON:
		return len(strings.Join(strings.Fields(given.Raw), "")) == len("[]")
	default:
		return false
	}
}

func rightIf(right bool) Result {
	if right {
		return Result{Score: 1}
	}
	return Result{}
}

func markChoice(q *course.Question, given gjson.Result) (Result, error) {
	option, err := findOption(q, given)
	switch {
	case err != nil:
		return Result{}, err
	case option.ID == q.Key.Options[0]:
		return Result{Score: 1}, nil
	default:
		return Result{Wrong: []*course.Option{option}}, nil
	}
}

// markMulti gives the share of right options ticked less the share of wrong ones,
// so that ticking every box earns nothing.
func markMulti(q *course.Question, given gjson.Result) (Result, error) {
	if given.IsObject() {
		return Result{}, errors.New("must be a list of option ids, not an object")
	}
	items := given.Array()
	if len(items) > course.OptionsMax {
		return Result{}, fmt.Errorf("may list at most %d options", course.OptionsMax)
	}
	ticked := map[string]bool{}
	for _, item := range items {
		option, err := findOption(q, item)
		if err != nil {
			return Result{}, err
		}
		ticked[option.ID] = true
	}
	var result Result
	for i := range q.Options {
		if option := &q.Options[i]; ticked[option.ID] && !slices.Contains(q.Key.Options, option.ID) {
			result.Wrong = append(result.Wrong, option)
		}
	}
	right, wrong := len(q.Key.Options), max(1, len(q.Options)-len(q.Key.Options))
	hits, misses := len(ticked)-len(result.Wrong), len(result.Wrong)
	result.Score = max(0, float64(hits*wrong-misses*right)/float64(right*wrong))
	return result, nil
}

func findOption(q *course.Question, given gjson.Result) (*course.Option, error) {
	if !document.IsScalar(given) {
		return nil, fmt.Errorf("must be an option's id, not %s", document.Describe(given))
	}
	ids := make([]string, len(q.Options))
	for i, option := range q.Options {
		ids[i] = option.ID
	}
	id, ok := findName(ids, document.Scalar(given))
	if !ok {
		return nil, fmt.Errorf("%s is not an option of question %q", fault.Quote(document.Scalar(given)), q.ID)
	}
	return q.Option(id), nil
}

// findName returns the name that was typed: exactly, or else the only one that reads the same.
func findName(names []string, typed string) (string, bool) {
	if slices.Contains(names, typed) {
		return typed, true
	}
	if len(typed) > utf8.UTFMax*ShortRunesMax {
		return "", false
	}
	folded := Fold(typed, Folding{})
	alike := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return Fold(name, Folding{}) != folded })
	if len(alike) != 1 {
		return "", false
	}
	return alike[0], true
}

func markBoolean(q *course.Question, given gjson.Result) (Result, error) {
	word, ok := findName([]string{"true", "false"}, document.Scalar(given))
	if !ok {
		return Result{}, fmt.Errorf("must be true or false, not %s", document.Describe(given))
	}
	return rightIf((word == "true") == q.Key.Truth), nil
}

func markNumber(q *course.Question, given gjson.Result, locale course.Locale) (Result, error) {
	if given.Type != gjson.Number && given.Type != gjson.String {
		return Result{}, fmt.Errorf("must be a number, not %s", document.Describe(given))
	}
	if given.Type == gjson.Number {
		locale = "en" // JSON's point is a decimal point in every country
	}
	value, err := ParseNumber(document.Scalar(given), locale)
	if err != nil {
		return Result{}, err
	}
	distance := new(big.Rat).Sub(value, q.Key.Number.Rat())
	return rightIf(distance.Abs(distance).Cmp(q.Tolerance.Rat()) <= 0), nil
}

func markText(q *course.Question, given gjson.Result, locale course.Locale) (Result, error) {
	typed, err := typedText(given, ShortRunesMax)
	if err != nil {
		return Result{}, err
	}
	folding := Folding{KeepCase: q.CaseSensitive, DropAccents: q.IgnoreAccents}
	foldings := []Folding{folding}
	if language := locale.Language(); language == "tr" || language == "az" {
		folding.Turkic = true
		foldings = append(foldings, folding)
	}
	for _, folding := range foldings {
		folded := Fold(typed, folding)
		for _, accepted := range q.Key.Texts {
			if key := Fold(accepted, folding); key == folded || key == withoutFullStop(folded) {
				return Result{Score: 1}, nil
			}
		}
	}
	return Result{}, nil
}

func typedText(given gjson.Result, runesMax int) (string, error) {
	if given.Type != gjson.String && given.Type != gjson.Number {
		return "", fmt.Errorf("must be text, not %s", document.Describe(given))
	}
	text := document.Scalar(given)
	if utf8.RuneCountInString(text) > runesMax {
		return "", fmt.Errorf("may have at most %d characters", runesMax)
	}
	return text, nil
}

// Sides returns a match question's left and right items, each sorted and without repeats.
func Sides(q *course.Question) (left, right []string) {
	return slices.Sorted(maps.Keys(q.Key.Pairs)), slices.Compact(slices.Sorted(maps.Values(q.Key.Pairs)))
}

func markMatch(q *course.Question, given gjson.Result) (Result, error) {
	if !given.IsObject() {
		return Result{}, fmt.Errorf("must be an object of left: right pairs, not %s", document.Describe(given))
	}
	lefts, rights := Sides(q)
	matched, hits := map[string]bool{}, 0
	var err error
	given.ForEach(func(key, value gjson.Result) bool {
		left, knownLeft := findName(lefts, key.Str)
		right, knownRight := findName(rights, document.Scalar(value))
		switch {
		case !knownLeft:
			err = fmt.Errorf("%s is not on the left of question %q", fault.Quote(key.Str), q.ID)
		case matched[left]:
			err = fmt.Errorf("%s is matched twice", fault.Quote(left))
		case !knownRight && !isBlank(value):
			err = fmt.Errorf("%s is not on the right of question %q", fault.Quote(document.Scalar(value)), q.ID)
		case q.Key.Pairs[left] == right:
			hits++
		}
		matched[left] = true
		return err == nil
	})
	return Result{Score: float64(hits) / float64(len(lefts))}, err
}
