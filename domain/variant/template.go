package variant

import (
	"errors"
	"fmt"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/formula"
)

// template is a question with its formulas parsed, ready to be tried.
type template struct {
	space
	// formulas only have to have a value.
	formulas []formulaAt
	// items are the question, its steps and their parts.
	items []parsedItem
}

// parsedItem is what must stay apart in every variant of a question, a step or a part.
type parsedItem struct {
	prefix string // of its keys' paths
	// answers are the key and then the alternatives that earn nothing. They must differ by more than the tolerance.
	answers   []formulaAt
	tolerance formula.Number
	// share is the relative tolerance.
	share formula.Number
	// options must all read differently.
	options []formula.Text
}

// formulaAt is a formula with its path in the question.
type formulaAt struct {
	path string
	*formula.Formula
}

// parse fills in the template as far as the question's first flaw.
func (t *template) parse(q *course.Question, language course.Locale) *flaw {
	var problem *flaw
	t.space, problem = spaceOf(q)
	if problem != nil {
		return problem
	}
	if problem := t.addTexts(q); problem != nil {
		return problem
	}
	for prefix, item := range q.Items {
		if problem := t.addItem(prefix, item, language); problem != nil {
			return problem
		}
	}
	return nil
}

func (t *template) addItem(prefix string, item course.Item, language course.Locale) *flaw {
	parsed := parsedItem{prefix: prefix}
	for _, option := range item.Options {
		text, _ := formula.ParseText(option.Text.In(language), t.names) // addTexts has parsed it without error.
		parsed.options = append(parsed.options, text)
	}
	if problem := t.addAnswers(&parsed, item); problem != nil {
		return problem
	}
	var err error
	if parsed.tolerance, err = parseTolerance(item.Tolerance); err != nil {
		return &flaw{prefix + "tolerance", err}
	}
	if parsed.share, err = parseTolerance(item.RelativeTolerance); err != nil {
		return &flaw{prefix + "relativeTolerance", err}
	}
	t.items = append(t.items, parsed)
	return nil
}

func parseTolerance(written course.Decimal) (formula.Number, error) {
	if written.Rat().Sign() <= 0 {
		return formula.Whole(0), nil
	}
	return formula.ParseNumber(string(written))
}

func (t *template) addTexts(q *course.Question) *flaw {
	for path, text := range q.Texts {
		for _, translation := range *text {
			parsed, err := formula.ParseText(translation.Words, t.names)
			if err != nil {
				return &flaw{path, err}
			}
			for _, f := range parsed.Formulas {
				t.formulas = append(t.formulas, formulaAt{path, f})
			}
		}
	}
	return nil
}

func (t *template) addAnswers(parsed *parsedItem, item course.Item) *flaw {
	if item.Type != course.Number {
		return nil
	}
	key, err := formula.Parse(item.Key.Formula, t.names)
	if err != nil {
		return &flaw{parsed.prefix + "answer", err}
	}
	parsed.answers = append(parsed.answers, formulaAt{parsed.prefix + "answer", key})
	for i, alternative := range item.Alternatives {
		path := document.Index(parsed.prefix+"alternatives", i) + ".answer"
		f, err := formula.Parse(string(alternative.Answer), t.names)
		switch {
		case err != nil:
			return &flaw{path, err}
		case alternative.Score == 0:
			parsed.answers = append(parsed.answers, formulaAt{path, f})
		default:
			t.formulas = append(t.formulas, formulaAt{path, f})
		}
	}
	return nil
}

// operations says about how much work tryAll is.
func (t *template) operations() int {
	each := len(t.names)
	for _, f := range t.conditions {
		each += f.Size()
	}
	for _, f := range t.formulas {
		each += f.Size()
	}
	for _, item := range t.items {
		each += item.operations()
	}
	return each * t.size
}

func (p *parsedItem) operations() int {
	count := len(p.answers) * len(p.answers)
	for _, option := range p.options {
		count += option.Size()
	}
	for _, f := range p.answers {
		count += f.Size()
	}
	return count
}

// tryAll returns the places in a round that are allowed, or names the first combination that breaks the question.
func (t *template) tryAll() (places, *flaw) {
	if problem := t.listAll(); problem != nil {
		return nil, problem
	}
	variants, placeOfOne := newPlaces(t.size), t.placeOfOne()
	numbers := make([]formula.Number, len(t.names))
	for index := range t.size {
		t.fill(numbers, index)
		allowed, problem := t.allows(numbers)
		if allowed {
			variants.add(index * placeOfOne % t.size)
			problem = t.try(numbers)
		}
		if problem != nil {
			return nil, &flaw{problem.path, fmt.Errorf("%w when %s; rule that out with where", problem.err, t.describe(numbers))}
		}
	}
	if variants.countBefore(t.size) == 0 {
		return nil, &flaw{"where", errors.New("rules out every combination")}
	}
	return variants, nil
}

func (t *template) try(numbers []formula.Number) *flaw {
	for _, f := range t.formulas {
		if _, err := f.Value(numbers); err != nil {
			return &flaw{f.path, err}
		}
	}
	for i := range t.items {
		if problem := t.items[i].tryAnswers(numbers); problem != nil {
			return problem
		}
		if problem := t.items[i].tryOptions(numbers); problem != nil {
			return problem
		}
	}
	return nil
}

func (p *parsedItem) tryAnswers(numbers []formula.Number) *flaw {
	// A small, fixed capacity keeps the list off the heap.
	values := make([]formula.Number, 0, 8)
	for _, f := range p.answers {
		value, err := f.Value(numbers)
		if err != nil {
			return &flaw{f.path, err}
		}
		for i, earlier := range values {
			if value.Within(p.tolerance, earlier) || value.WithinShare(p.share, earlier) {
				return &flaw{f.path, fmt.Errorf("gives %s, the same as %s,", value, p.answers[i].path)}
			}
		}
		values = append(values, value)
	}
	return nil
}

func (p *parsedItem) tryOptions(numbers []formula.Number) *flaw {
	placeOf := map[string]int{}
	for i, option := range p.options {
		words, _ := option.Fill(numbers, formula.Number.String) // Its formulas are among those that were tried.
		if earlier, taken := placeOf[words]; taken {
			path := document.Index(p.prefix+"options", i) + ".text"
			return &flaw{path, fmt.Errorf("reads %s, the same as options[%d],", fault.Quote(words), earlier)}
		}
		placeOf[words] = i
	}
	return nil
}
