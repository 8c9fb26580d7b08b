// Package variant makes the variants of a template: a question whose numbers differ by learner and attempt.
package variant

import (
	"fmt"
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/formula"
)

// Choose returns the values that a learner gets on meeting a template for the nth time. The seed
// sets an order of all the variants, so none comes twice before every one has come.
func Choose(q *course.Question, seed uint64, nth int) course.Values {
	s, problem := spaceOf(q)
	if problem != nil {
		// Loading checked the template, so this is a bug.
		panic(fmt.Errorf("stored template %q: %w", q.ID, problem.err))
	}
	numbers := make([]formula.Number, len(s.names))
	s.fill(numbers, s.find(q, int(seed%uint64(s.size)), nth%q.Variants))
	return s.values(numbers)
}

// Of returns the question as a learner with these values sees it, which is the question itself if
// it is no template. It returns nil if the values do not fit, as those of another version may not.
func Of(q *course.Question, values course.Values) *course.Question {
	if len(values) != len(q.Variables) {
		return nil
	}
	if !q.IsTemplate() {
		return q
	}
	b := binding{names: variableNames(q)}
	for _, name := range b.names {
		n, err := formula.ParseNumber(values[name])
		if err != nil {
			return nil
		}
		b.numbers = append(b.numbers, n)
	}

	// Every learner shares the course, so whatever is filled in is copied first.
	filled := *q
	filled.Content = copyOf(q.Content)
	filled.Steps = slices.Clone(q.Steps)
	for i, step := range q.Steps {
		filled.Steps[i].Content = copyOf(step.Content)
	}
	if err := b.fillTexts(&filled); err != nil {
		return nil
	}
	for _, item := range filled.Items {
		if err := b.fillAnswers(item); err != nil {
			return nil
		}
	}
	filled.Variables = nil
	filled.Where = nil
	filled.Together = false
	return &filled
}

func copyOf(content course.Content) course.Content {
	content.Options = slices.Clone(content.Options)
	content.Alternatives = slices.Clone(content.Alternatives)
	content.Hints = slices.Clone(content.Hints)
	content.Key.Items = slices.Clone(content.Key.Items)
	content.Parts = slices.Clone(content.Parts)
	for i, part := range content.Parts {
		content.Parts[i].Content = copyOf(part.Content)
	}
	return content
}

// binding gives each of a template's variables a value.
type binding struct {
	names   []string
	numbers []formula.Number
}

func (b binding) fillTexts(q *course.Question) error {
	for _, text := range q.Texts {
		filled := slices.Clone(*text)
		for i, translation := range filled {
			words, err := b.fill(translation)
			if err != nil {
				return err
			}
			filled[i].Words = words
		}
		*text = filled
	}
	return nil
}

func (b binding) fill(translation course.Translation) (string, error) {
	parsed, err := formula.ParseText(translation.Words, b.names)
	if err != nil {
		return "", err
	}
	return parsed.Fill(b.numbers, func(n formula.Number) string { return spell(n, translation.Locale) })
}

func (b binding) fillAnswers(item course.Item) error {
	if item.Type != course.Number {
		return nil
	}
	key, err := b.valueOf(item.Key.Formula)
	if err != nil {
		return err
	}
	item.Key.Number = course.Decimal(key.String())
	item.Key.Formula = ""
	for i, alternative := range item.Alternatives {
		value, err := b.valueOf(string(alternative.Answer))
		if err != nil {
			return err
		}
		item.Alternatives[i].Answer = course.Scalar(value.String())
	}
	return nil
}

func (b binding) valueOf(text string) (formula.Number, error) {
	f, err := formula.Parse(text, b.names)
	if err != nil {
		return formula.Number{}, err
	}
	return f.Value(b.numbers)
}

// spell writes a number with the locale's decimal mark.
func spell(n formula.Number, locale course.Locale) string {
	text := n.String()
	if strings.Contains(text, ".") && locale.HasDecimalComma() {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}
