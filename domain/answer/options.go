package answer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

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
