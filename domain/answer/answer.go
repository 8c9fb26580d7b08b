// Package answer reads what a learner typed or ticked and compares it with the key.
// The same answer typed another way is the same answer, and no folding may change what it means.
package answer

import (
	"cmp"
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
	Right   []*course.Option // and the right ones
	// Foreseen is the alternative that the answer matched, if it is not the key.
	Foreseen *course.Alternative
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
	case option.ID == q.Key.Options[0], option.Weight != nil && *option.Weight == 1:
		return Result{Score: 1, Right: []*course.Option{option}}, nil
	case option.Weight != nil:
		return Result{Score: max(0, *option.Weight), Wrong: []*course.Option{option}}, nil
	default:
		return Result{Wrong: []*course.Option{option}}, nil
	}
}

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
		switch option := &q.Options[i]; {
		case !ticked[option.ID]:
		case slices.Contains(q.Key.Options, option.ID):
			result.Right = append(result.Right, option)
		default:
			result.Wrong = append(result.Wrong, option)
		}
	}
	result.Score = multiScore(q, result)
	return result, nil
}

// multiScore is the share of right options ticked less the share of wrong ones, or the sum of the
// author's own weights. Whatever they are, the key earns everything and ticking every box nothing.
func multiScore(q *course.Question, ticked Result) float64 {
	right, wrong := len(q.Key.Options), max(1, len(q.Options)-len(q.Key.Options))
	hits, misses := len(ticked.Right), len(ticked.Wrong)
	switch {
	case hits == right && misses == 0:
		return 1
	case hits+misses == len(q.Options):
		return 0
	case !slices.ContainsFunc(q.Options, func(o course.Option) bool { return o.Weight != nil }):
		return max(0, float64(hits*wrong-misses*right)/float64(right*wrong))
	}
	return min(1, max(0, weigh(ticked.Right, 1/float64(right))+weigh(ticked.Wrong, -1/float64(wrong))))
}

func weigh(options []*course.Option, usual float64) float64 {
	sum := 0.0
	for _, option := range options {
		sum += *cmp.Or(option.Weight, &usual)
	}
	return sum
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
	near := func(target, tolerance course.Decimal) bool {
		distance := new(big.Rat).Sub(value, target.Rat())
		return distance.Abs(distance).Cmp(tolerance.Rat()) <= 0
	}
	if near(q.Key.Number, q.Tolerance) {
		return Result{Score: 1}, nil
	}
	return foreseen(q, func(a course.Alternative) bool {
		return near(course.Decimal(a.Answer), cmp.Or(a.Tolerance, q.Tolerance))
	}), nil
}

// foreseen marks an answer that is not the key by the first alternative that it matches.
func foreseen(q *course.Question, matches func(course.Alternative) bool) Result {
	if i := slices.IndexFunc(q.Alternatives, matches); i >= 0 {
		return Result{Score: q.Alternatives[i].Score, Foreseen: &q.Alternatives[i]}
	}
	return Result{}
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
	var folded []string
	for _, folding := range foldings {
		folded = append(folded, Fold(typed, folding))
	}
	same := func(key, text string) bool { return key == text }
	if q.Wildcards {
		same = fits
	}
	matches := func(accepted string) bool {
		for i, folding := range foldings {
			if key := Fold(accepted, folding); same(key, folded[i]) || same(key, withoutFullStop(folded[i])) {
				return true
			}
		}
		return false
	}
	if slices.ContainsFunc(q.Key.Texts, matches) {
		return Result{Score: 1}, nil
	}
	return foreseen(q, func(a course.Alternative) bool { return matches(string(a.Answer)) }), nil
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
	right = slices.AppendSeq(slices.Clone(q.Distractors), maps.Values(q.Key.Pairs))
	slices.Sort(right)
	return slices.Sorted(maps.Keys(q.Key.Pairs)), slices.Compact(right)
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
