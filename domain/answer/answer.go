// Package answer reads what a learner typed or ticked and compares it with the key.
// The same answer typed another way is the same answer, and no folding may change what it means.
package answer

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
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
