package variant

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/formula"
)

// Limits on a template. Loading tries every combination, so that none can fail in front of a learner.
const (
	VariablesMax    = 10
	CombinationsMax = 100_000
)

// space is every combination of a template's values, numbered from zero.
type space struct {
	names      []string
	choices    [][]formula.Number
	size       int
	conditions []*formula.Formula
}

// misfit is what is wrong with a template, and where in the question.
type misfit struct {
	path string
	error
}

func spaceOf(q *course.Question) (space, *misfit) {
	s := space{names: slices.Sorted(maps.Keys(q.Variables)), size: 1}
	for _, name := range s.names {
		choices, err := choicesOf(q.Variables[name])
		if !formula.IsName(name) {
			err = errors.New("a variable's name is a letter and then letters, digits or _")
		}
		if err != nil {
			return s, &misfit{document.Key("variables", name), err}
		}
		if s.choices, s.size = append(s.choices, choices), s.size*len(choices); s.size > CombinationsMax {
			return s, &misfit{
				"variables",
				fmt.Errorf("may have at most %d combinations; narrow a range or widen its step", CombinationsMax),
			}
		}
	}
	for i, text := range q.Where {
		condition, err := formula.Parse(text, s.names)
		if err != nil {
			return s, &misfit{document.Index("where", i), err}
		}
		s.conditions = append(s.conditions, condition)
	}
	return s, nil
}

func choicesOf(v course.Variable) ([]formula.Number, error) {
	listed := len(v.Values) > 0
	if listed && v.From+v.To+v.Step != "" || !listed && (v.From == "" || v.To == "") {
		return nil, errors.New("needs either from and to, or values")
	}
	written := v.Values
	if !listed {
		written = []course.Decimal{v.From, v.To, cmp.Or(v.Step, "1")}
	}
	var numbers []formula.Number
	given := map[formula.Number]bool{}
	for _, text := range written {
		n, err := formula.ParseNumber(string(text))
		if err != nil {
			return nil, err
		}
		if listed && given[n] {
			return nil, fmt.Errorf("lists %s twice", n)
		}
		numbers, given[n] = append(numbers, n), true
	}
	switch {
	case listed:
		return numbers, nil
	case v.From.Rat().Cmp(v.To.Rat()) > 0 || written[2].Rat().Sign() <= 0:
		return nil, errors.New("must run upward: from no more than to, and a step above 0")
	}
	return formula.Range(numbers[0], numbers[1], numbers[2], CombinationsMax+1)
}

// at sets numbers to one combination, and reports whether the conditions allow it. They are tried
// in order, so one can guard the next.
func (s space) at(index int, numbers []formula.Number) (bool, *misfit) {
	for i, choices := range s.choices {
		numbers[i], index = choices[index%len(choices)], index/len(choices)
	}
	for i, condition := range s.conditions {
		truth, err := condition.Value(numbers)
		if err != nil {
			return false, &misfit{document.Index("where", i), err}
		}
		if truth == formula.Whole(0) {
			return false, nil
		}
	}
	return true, nil
}

func (s space) named(numbers []formula.Number) course.Values {
	values := course.Values{}
	for i, name := range s.names {
		values[name] = numbers[i].String()
	}
	return values
}
