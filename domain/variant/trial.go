package variant

import (
	"errors"
	"fmt"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/formula"
	"stepwell/domain/validate"
)

// TemplateWorkMax bounds the operations that it takes to try all of a course's templates.
const TemplateWorkMax = 50_000_000

// Checker tries out the templates of one course.
type Checker struct {
	Language course.Locale
	work     int
}

// Check tries every combination of a template's values, and sets q.Variants to how many are allowed.
func (c *Checker) Check(r *validate.Report, path string, q *course.Question) {
	r.Count(path+".variables", "variables", len(q.Variables), 1, VariablesMax)
	r.Count(path+".where", "conditions", len(q.Where), 0, course.OptionsMax)
	if c.work > TemplateWorkMax || len(q.Variables) > VariablesMax || len(q.Options)+len(q.Alternatives) > course.OptionsMax {
		return // refused already
	}
	t, problem := newTrial(q, c.Language)
	c.work += t.work()
	if problem == nil && c.work > TemplateWorkMax {
		problem = &misfit{"variables", fault.Value(fault.TooMany, "trying the course's templates up to this one takes over %d operations; "+
			"give them fewer combinations", TemplateWorkMax)}
	}
	if problem == nil {
		q.Variants, problem = t.run()
	}
	if problem != nil {
		r.AddError(path+"."+problem.path, problem.error)
	}
}

// trial is a template with its formulas parsed.
type trial struct {
	space
	formulas  []placed
	options   []formula.Text
	answers   []placed // the key, then the alternatives that earn nothing
	tolerance formula.Number
}

type placed struct {
	path string
	*formula.Formula
}

func newTrial(q *course.Question, language course.Locale) (t trial, problem *misfit) {
	if t.space, problem = spaceOf(q); problem != nil {
		return t, problem
	}
	parse := func(path, words string) formula.Text {
		text, err := formula.ParseText(words, t.names)
		if err != nil && problem == nil {
			problem = &misfit{path, err}
		}
		for _, f := range text.Formulas {
			t.formulas = append(t.formulas, placed{path, f})
		}
		return text
	}
	q.EachText(func(path string, text *course.Text) {
		for _, translation := range *text {
			parse(path, translation.Words)
		}
	})
	for _, option := range q.Options {
		text, _ := formula.ParseText(option.Text.In(language), t.names) // any error is in problem
		t.options = append(t.options, text)
	}
	answer := func(path, text string, distinct bool) {
		f, err := formula.Parse(text, t.names)
		switch {
		case err != nil && problem == nil:
			problem = &misfit{path, err}
		case err == nil && distinct:
			t.answers = append(t.answers, placed{path, f})
		case err == nil:
			t.formulas = append(t.formulas, placed{path, f})
		}
	}
	if q.Type == course.Number {
		answer("answer", q.Key.Formula, true)
		for i, alternative := range q.Alternatives {
			answer(document.Index("alternatives", i)+".answer", string(alternative.Answer), alternative.Score == 0)
		}
	}
	if t.tolerance = formula.Whole(0); q.Tolerance.Rat().Sign() > 0 && problem == nil {
		var err error
		if t.tolerance, err = formula.ParseNumber(string(q.Tolerance)); err != nil {
			problem = &misfit{"tolerance", err}
		}
	}
	return t, problem
}

func (t trial) work() int {
	each := len(t.names) + len(t.answers)*len(t.answers)
	for _, option := range t.options {
		each += option.Size()
	}
	for _, f := range t.conditions {
		each += f.Size()
	}
	for _, formulas := range [][]placed{t.formulas, t.answers} {
		for _, f := range formulas {
			each += f.Size()
		}
	}
	return each * t.size
}

func (t trial) run() (variants int, problem *misfit) {
	numbers := make([]formula.Number, len(t.names))
	for index := range t.size {
		allowed, problem := t.at(index, numbers)
		if allowed {
			variants, problem = variants+1, t.try(numbers)
		}
		if problem != nil {
			var values []string
			for i, name := range t.names {
				values = append(values, fmt.Sprintf("%s = %s", name, numbers[i]))
			}
			problem.error = fmt.Errorf("%w when %s; rule that out with where", problem.error, strings.Join(values, ", "))
			return 0, problem
		}
	}
	if variants == 0 {
		return 0, &misfit{"where", errors.New("rules out every combination")}
	}
	return variants, nil
}

func (t trial) try(numbers []formula.Number) *misfit {
	for _, f := range t.formulas {
		if _, err := f.Value(numbers); err != nil {
			return &misfit{f.path, err}
		}
	}
	answers := make([]formula.Number, 0, 8)
	for _, f := range t.answers {
		n, err := f.Value(numbers)
		if err != nil {
			return &misfit{f.path, err}
		}
		for i, earlier := range answers {
			if n.Within(t.tolerance, earlier) {
				return &misfit{f.path, fmt.Errorf("gives %s, the same as %s,", n, t.answers[i].path)}
			}
		}
		answers = append(answers, n)
	}
	first := map[string]int{}
	for i, option := range t.options {
		words, _ := option.Fill(numbers, formula.Number.String) // its formulas were tried above
		if twin, taken := first[words]; taken {
			return &misfit{
				document.Index("options", i) + ".text",
				fmt.Errorf("reads %s, the same as options[%d],", fault.Quote(words), twin),
			}
		}
		first[words] = i
	}
	return nil
}
