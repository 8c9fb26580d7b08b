// Package variant makes the variants of a template: a question whose numbers differ by learner and attempt.
package variant

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"stepwell/domain/course"
	"stepwell/domain/formula"
)

// Choose returns the values that a learner gets on meeting a template for the nth time. The seed
// sets an order of all the variants, so none comes twice before every one has come.
func Choose(q *course.Question, seed uint64, nth int) course.Values {
	space, problem := spaceOf(q)
	if problem != nil {
		panic(fmt.Errorf("stored template %q: %w", q.ID, problem)) // loading checked it, so this is a bug
	}
	const stride = 1_000_003 // a prime above CombinationsMax, so it steps on every combination
	numbers, skip := make([]formula.Number, len(space.names)), nth%q.Variants
	for index := int(seed % uint64(space.size)); ; index = (index + stride) % space.size {
		if allowed, _ := space.at(index, numbers); !allowed {
			continue
		}
		if skip--; skip < 0 {
			return space.named(numbers)
		}
	}
}

// Of returns the question as a learner with these values sees it, which is the question itself if
// it is no template. It returns nil if the values do not fit, as those of another version may not.
func Of(q *course.Question, values course.Values) *course.Question {
	switch {
	case len(values) != len(q.Variables):
		return nil
	case !q.IsTemplate():
		return q
	}
	f := filler{names: slices.Sorted(maps.Keys(q.Variables))}
	for _, name := range f.names {
		n, err := formula.ParseNumber(values[name])
		f.numbers, f.failed = append(f.numbers, n), f.failed || err != nil
	}
	if f.failed {
		return nil
	}
	filled := *q
	filled.Options, filled.Alternatives, filled.Hints = slices.Clone(q.Options), slices.Clone(q.Alternatives), slices.Clone(q.Hints)
	filled.Variables, filled.Where, filled.Key.Formula = nil, nil, ""
	filled.EachText(func(_ string, text *course.Text) { *text = f.text(*text) })
	if q.Type == course.Number {
		filled.Key.Number = course.Decimal(f.number(q.Key.Formula))
		for i, alternative := range q.Alternatives {
			filled.Alternatives[i].Answer = course.Scalar(f.number(string(alternative.Answer)))
		}
	}
	if f.failed {
		return nil
	}
	return &filled
}

// filler works out formulas for one set of values.
type filler struct {
	names   []string
	numbers []formula.Number
	failed  bool
}

func (f *filler) text(text course.Text) course.Text {
	text = slices.Clone(text)
	for i, translation := range text {
		parsed, err := formula.ParseText(translation.Words, f.names)
		if err == nil {
			text[i].Words, err = parsed.Fill(f.numbers, func(n formula.Number) string { return write(n, translation.Locale) })
		}
		f.failed = f.failed || err != nil
	}
	return text
}

func (f *filler) number(text string) string {
	return f.text(course.Plain("{{" + text + "}}"))[0].Words
}

// write spells a number with the locale's decimal mark.
func write(n formula.Number, l course.Locale) string {
	text := n.String()
	if l != "" && strings.Contains(text, ".") {
		if half := message.NewPrinter(language.Make(string(l))).Sprint(number.Decimal(0.5)); strings.Contains(half, ",") {
			return strings.Replace(text, ".", ",", 1)
		}
	}
	return text
}
