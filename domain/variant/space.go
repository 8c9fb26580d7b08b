package variant

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/formula"
)

// These bound a template. Loading tries every combination, so that none can fail in front of a learner.
const (
	variablesMax    = 30
	combinationsMax = 100_000
)

// flaw is what is wrong with a template, and where in the question.
type flaw struct {
	path string
	err  error
}

// space is every combination of a template's values, numbered from zero. The first variable changes fastest.
type space struct {
	names      []string
	choices    []choices // for each name
	size       int
	together   bool // A combination is a row: the same place in every list.
	conditions []*formula.Formula
}

// choices are the values that one variable may take.
type choices interface {
	Len() int
	At(i int) (formula.Number, error)
}

type list []formula.Number

func (l list) Len() int { return len(l) }

func (l list) At(i int) (formula.Number, error) { return l[i], nil }

func variableNames(q *course.Question) []string { return slices.Sorted(maps.Keys(q.Variables)) }

func spaceOf(q *course.Question) (space, *flaw) {
	s := space{names: variableNames(q), size: 1, together: q.Together}
	for _, name := range s.names {
		path := document.Key("variables", name)
		if !formula.IsName(name) {
			return s, &flaw{path, errors.New("a variable's name is a letter and then letters, digits or _")}
		}
		add := s.addVariable
		if s.together {
			add = s.addColumn
		}
		if err := add(q.Variables[name]); err != nil {
			return s, &flaw{path, err}
		}
		if s.size > combinationsMax {
			return s, &flaw{"variables", fmt.Errorf("may have at most %d combinations; narrow a range or widen its step", combinationsMax)}
		}
	}
	for i, text := range q.Where {
		condition, err := formula.Parse(text, s.names)
		if err != nil {
			return s, &flaw{document.Index("where", i), err}
		}
		s.conditions = append(s.conditions, condition)
	}
	return s, nil
}

func (s *space) addVariable(v course.Variable) error {
	choices, err := choicesOf(v)
	if err != nil {
		return err
	}
	s.choices = append(s.choices, choices)
	s.size *= choices.Len()
	return nil
}

// addColumn adds a variable whose values go together with the others'. It may repeat a value.
func (s *space) addColumn(v course.Variable) error {
	switch {
	case len(v.Values) == 0 || v.From != "" || v.To != "" || v.Step != "":
		return errors.New("needs values and nothing else, since the variables go together")
	case len(s.choices) > 0 && len(v.Values) != s.size:
		return fmt.Errorf("has %d values, and must have %d like %s, since the variables go together", len(v.Values), s.size, s.names[0])
	}
	choices, err := parseNumbers(v.Values...)
	s.choices = append(s.choices, choices)
	s.size = len(choices)
	return err
}

func choicesOf(v course.Variable) (choices, error) {
	switch {
	case len(v.Values) > 0 && v.From == "" && v.To == "" && v.Step == "":
		return choicesInList(v.Values)
	case len(v.Values) == 0 && v.From != "" && v.To != "":
		return choicesInRange(v.From, v.To, cmp.Or(v.Step, "1"))
	default:
		return nil, errors.New("needs either from and to, or values")
	}
}

func choicesInList(values []course.Decimal) (choices, error) {
	numbers, err := parseNumbers(values...)
	if err != nil {
		return nil, err
	}
	seen := map[formula.Number]bool{}
	for _, n := range numbers {
		if seen[n] {
			return nil, fmt.Errorf("lists %s twice", n)
		}
		seen[n] = true
	}
	return numbers, nil
}

func choicesInRange(from, to, step course.Decimal) (choices, error) {
	numbers, err := parseNumbers(from, to, step)
	if err != nil {
		return nil, err
	}
	if from.Rat().Cmp(to.Rat()) > 0 || step.Rat().Sign() <= 0 {
		return nil, errors.New("must run upward: from no more than to, and a step above 0")
	}
	// One number past the limit is enough to have the template refused.
	return formula.NewRange(numbers[0], numbers[1], numbers[2], combinationsMax+1), nil
}

func parseNumbers(decimals ...course.Decimal) (list, error) {
	var numbers list
	for _, decimal := range decimals {
		n, err := formula.ParseNumber(string(decimal))
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

// listAll works every value out once, before all the combinations are tried.
func (s *space) listAll() *flaw {
	for i, choices := range s.choices {
		numbers := make(list, choices.Len())
		for j := range numbers {
			var err error
			if numbers[j], err = choices.At(j); err != nil {
				return &flaw{document.Key("variables", s.names[i]), err}
			}
		}
		s.choices[i] = numbers
	}
	return nil
}

// fill overwrites numbers with the combination that has this index.
func (s *space) fill(numbers []formula.Number, index int) {
	for i, choices := range s.choices {
		numbers[i], _ = choices.At(index % choices.Len()) // Loading has worked out every value.
		if !s.together {
			index /= choices.Len()
		}
	}
}

// allows reports whether a combination meets the conditions. They are tried in order, so that one can guard the next.
func (s *space) allows(numbers []formula.Number) (bool, *flaw) {
	for i, condition := range s.conditions {
		truth, err := condition.Value(numbers)
		if err != nil {
			return false, &flaw{document.Index("where", i), err}
		}
		if truth.IsZero() {
			return false, nil
		}
	}
	return true, nil
}

// values returns a combination in the form in which an attempt stores it.
func (s *space) values(numbers []formula.Number) course.Values {
	values := course.Values{}
	for i, name := range s.names {
		values[name] = numbers[i].String()
	}
	return values
}

// describe writes a combination for an author, as in "a = 2, b = 1".
func (s *space) describe(numbers []formula.Number) string {
	var parts []string
	for i, name := range s.names {
		parts = append(parts, fmt.Sprintf("%s = %s", name, numbers[i]))
	}
	return strings.Join(parts, ", ")
}
