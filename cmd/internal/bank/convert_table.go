package bank

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"stepwell/cmd/internal/calculator"
	"stepwell/domain/course"
	"stepwell/domain/formula"
)

// table is the variables of a template, each with a value for every row.
type table struct {
	rows    []map[string]float64
	columns map[string]course.Variable
	// names gives a variable's name in the template by its name in Moodle, which may have spaces.
	names map[string]string
}

func newTable(rows []map[string]float64) *table {
	t := &table{rows: rows, columns: map[string]course.Variable{}, names: map[string]string{}}
	for _, name := range slices.Sorted(maps.Keys(rows[0])) {
		stem := "variable"
		if formula.IsName(name) {
			stem = name
		}
		t.names[name] = t.addColumn(stem, t.valuesOf(func(row map[string]float64) float64 { return row[name] }))
	}
	return t
}

func (t *table) valuesOf(value calculator.Formula) []course.Decimal {
	values := make([]course.Decimal, len(t.rows))
	for i, row := range t.rows {
		values[i] = decimalOf(value(row))
	}
	return values
}

func (t *table) addColumn(stem string, values []course.Decimal) (name string) {
	name = stem
	for n := 2; t.columns[name].Values != nil; n++ {
		name = fmt.Sprint(stem, n)
	}
	t.columns[name] = course.Variable{Values: values}
	return name
}

// formulaFor keeps the author's formula if a template gets the same results from it. Otherwise it adds those as a column.
func (t *table) formulaFor(q quantity, stem string, agree func(formula.Number, course.Decimal) bool) string {
	values := t.valuesOf(q.value)
	translated := variableName.ReplaceAllStringFunc(q.source, func(braced string) string { return t.names[braced[1:len(braced)-1]] })
	translated = strings.ReplaceAll(translated, "**", "^")
	if t.gives(translated, values, agree) {
		return translated
	}
	for _, name := range slices.Sorted(maps.Keys(t.columns)) {
		if slices.Equal(t.columns[name].Values, values) {
			return name
		}
	}
	return t.addColumn(stem, values)
}

func (t *table) gives(text string, values []course.Decimal, agree func(formula.Number, course.Decimal) bool) bool {
	names := slices.Collect(maps.Values(t.names))
	f, err := formula.Parse(text, names)
	if err != nil {
		return false
	}
	numbers := make([]formula.Number, len(names))
	for row, want := range values {
		for i, name := range names {
			if numbers[i], err = formula.ParseNumber(string(t.columns[name].Values[row])); err != nil {
				return false
			}
		}
		if got, err := f.Value(numbers); err != nil || !agree(got, want) {
			return false
		}
	}
	return true
}

func readsTheSame(got formula.Number, want course.Decimal) bool { return got.String() == string(want) }

func isClose(got formula.Number, want course.Decimal) bool {
	a, _ := course.Decimal(got.String()).Rat().Float64()
	b, _ := want.Rat().Float64()
	return math.Abs(a-b) <= math.Abs(b)*math.Pow10(2-digitsKept)
}

func decimalOf(n float64) course.Decimal {
	// Adding 0 makes 0 of -0.
	return course.Decimal(strconv.FormatFloat(calculator.Significant(n, digitsKept)+0, 'f', -1, 64))
}
