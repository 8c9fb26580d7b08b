package course

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"stepwell/domain/document"
	"stepwell/domain/formula"
)

// Variable is what one number of a template may be: any of a range, or any of a list.
type Variable struct {
	From   Decimal   `json:"from,omitempty"`
	To     Decimal   `json:"to,omitempty"`
	Step   Decimal   `json:"step,omitempty"`
	Values []Decimal `json:"values,omitempty"`
}

// Values is one choice of a template's variables, by name.
type Values = map[string]string

// IsTemplate reports whether the question's numbers differ by learner and attempt.
func (q *Question) IsTemplate() bool { return len(q.Variables) > 0 }

// Variant returns the values that a learner gets on meeting a template for the nth time. The seed
// sets an order of all the variants, so none comes twice before every one has come.
func (q *Question) Variant(seed uint64, nth int) Values {
	space, problem := q.space()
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

// With returns the question as a learner with these values sees it, which is the question itself if
// it is no template. It returns nil if the values do not fit, as those of another version may not.
func (q *Question) With(values Values) *Question {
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
	filled.eachText(func(_ string, text *Text) { *text = f.text(*text) })
	if q.Type == Number {
		filled.Key.Number = Decimal(f.number(q.Key.Formula))
		for i, alternative := range q.Alternatives {
			filled.Alternatives[i].Answer = Scalar(f.number(string(alternative.Answer)))
		}
	}
	if f.failed {
		return nil
	}
	return &filled
}

// eachText visits every text of a question that may hold formulas.
func (q *Question) eachText(visit func(path string, text *Text)) {
	visit("prompt", &q.Prompt)
	visit("feedback", &q.Feedback)
	visit("explanation", &q.Explanation)
	for i := range q.Hints {
		visit(document.Index("hints", i), &q.Hints[i])
	}
	for i := range q.Options {
		visit(document.Index("options", i)+".text", &q.Options[i].Text)
		visit(document.Index("options", i)+".feedback", &q.Options[i].Feedback)
	}
	for i := range q.Alternatives {
		visit(document.Index("alternatives", i)+".feedback", &q.Alternatives[i].Feedback)
	}
}

// filler works out formulas for one set of values.
type filler struct {
	names   []string
	numbers []formula.Number
	failed  bool
}

func (f *filler) text(text Text) Text {
	text = slices.Clone(text)
	for i, translation := range text {
		parsed, err := formula.ParseText(translation.Words, f.names)
		if err == nil {
			text[i].Words, err = parsed.Fill(f.numbers, translation.Locale.write)
		}
		f.failed = f.failed || err != nil
	}
	return text
}

func (f *filler) number(text string) string {
	return f.text(Plain("{{" + text + "}}"))[0].Words
}

// write spells a number with the locale's decimal mark.
func (l Locale) write(n formula.Number) string {
	text := n.String()
	if l != "" && strings.Contains(text, ".") {
		if half := message.NewPrinter(language.Make(string(l))).Sprint(number.Decimal(0.5)); strings.Contains(half, ",") {
			return strings.Replace(text, ".", ",", 1)
		}
	}
	return text
}
