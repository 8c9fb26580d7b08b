package course

import (
	"errors"
	"fmt"
	"strings"

	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/formula"
)

// TemplateWorkMax bounds the operations that it takes to try all of a course's templates.
const TemplateWorkMax = 50_000_000

// template tries every combination of a question's values, and counts those that are allowed.
func (v *validator) template(path string, q *Question) {
	v.count(path+".variables", "variables", len(q.Variables), 1, VariablesMax)
	v.count(path+".where", "conditions", len(q.Where), 0, OptionsMax)
	if v.templateWork > TemplateWorkMax || len(q.Variables) > VariablesMax || len(q.Options)+len(q.Alternatives) > OptionsMax {
		return // refused already
	}
	t, problem := newTrial(q, v.language)
	if v.templateWork += t.work(); problem == nil && v.templateWork > TemplateWorkMax {
		problem = &misfit{"variables", fmt.Errorf("trying the course's templates up to this one takes over %d operations; "+
			"give them fewer combinations", TemplateWorkMax)}
	}
	if problem == nil {
		q.Variants, problem = t.run()
	}
	if problem != nil {
		v.Add(path+"."+problem.path, "%v", problem.error)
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

func newTrial(q *Question, language Locale) (t trial, problem *misfit) {
	if t.space, problem = q.space(); problem != nil {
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
	q.eachText(func(path string, text *Text) {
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
	if q.Type == Number {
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
