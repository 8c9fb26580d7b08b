package bank

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stepwell/cmd/internal/calculator"
	"stepwell/cmd/internal/richtext"
	"stepwell/domain/course"
	"stepwell/domain/formula"
)

// digitsKept is how many significant digits of a result are written. The rest is the noise of binary arithmetic.
const digitsKept = 12

// calculatedQuestion makes a template whose variants are the author's sets of values. Where no template
// can hold those, it makes an ordinary question of one set.
func (w *writer) calculatedQuestion() course.Question {
	w.noteUnlikeTolerances()
	rows := w.calculation.rows
	if len(rows) == 1 {
		return w.fixedQuestion(rows[0])
	}
	q := w.template(rows)
	problem := firstProblem(q)
	if problem == "" || w.isRefused() {
		return q
	}
	// A set may make two options the same, or a wrong answer right.
	sound := slices.DeleteFunc(slices.Clone(rows), func(row map[string]float64) bool { return !holdsFor(q, w.calculation, row) })
	if len(sound) > 1 {
		w.note("%d of its %d sets of values are dropped; in one of them, %s", len(rows)-len(sound), len(rows), withoutAdvice(problem))
		return w.template(sound)
	}
	w.note("its numbers no longer vary, since a template cannot hold them: %s", withoutAdvice(problem))
	return w.fixedQuestion(append(sound, rows...)[0])
}

func withoutAdvice(problem string) string {
	cause, _, _ := strings.Cut(problem, ";")
	return cause
}

// holdsFor reports whether a template would be sound with only one of its rows.
func holdsFor(q course.Question, c *calculation, row map[string]float64) bool {
	place := slices.IndexFunc(c.rows, func(other map[string]float64) bool { return maps.Equal(other, row) })
	q.Variables = maps.Clone(q.Variables)
	for name, variable := range q.Variables {
		q.Variables[name] = course.Variable{Values: variable.Values[place : place+1]}
	}
	return firstProblem(q) == ""
}

// noteUnlikeTolerances tells of each answer whose relative tolerance is not the key's, since a question has only one.
func (w *writer) noteUnlikeTolerances() {
	key := slices.IndexFunc(w.responses, func(r response) bool { return r.weight == 1 })
	for i, r := range w.responses {
		if _, isFormula := w.calculation.answers[i]; isFormula && key >= 0 && r.relativeTolerance != w.responses[key].relativeTolerance {
			w.note("its answer %q now has the relative tolerance of the key", w.calculation.answers[i].source)
		}
	}
}

func (w *writer) fixedQuestion(row map[string]float64) course.Question {
	for place, answer := range w.calculation.answers {
		w.responses[place].text.Text = string(decimalOf(answer.value(row)))
		w.responses[place].formula = ""
	}
	fillings := make([]string, len(w.calculation.shown))
	for i, shown := range w.calculation.shown {
		fillings[i] = strconv.FormatFloat(shown.value(row)+0, 'G', digitsKept, 64)
	}
	q := w.question()
	rewriteTexts(&q, func(words string) string { return richtext.Fill(words, fillings) })
	return q
}

func (w *writer) template(rows []map[string]float64) course.Question {
	t := newTable(rows)
	for _, place := range slices.Sorted(maps.Keys(w.calculation.answers)) {
		// The formula stands in for the text, which only has to be some number.
		w.responses[place].text.Text = "0"
		w.responses[place].formula = t.formulaFor(w.calculation.answers[place], "answer", isClose)
	}
	fillings := make([]string, len(w.calculation.shown))
	for i, shown := range w.calculation.shown {
		fillings[i] = "{{" + t.formulaFor(shown, "value", readsTheSame) + "}}"
	}
	q := w.question()
	rewriteTexts(&q, func(words string) string { return richtext.Fill(partBraces(words), fillings) })
	q.Variables = t.columns
	q.Together = true
	return q
}

func rewriteTexts(q *course.Question, rewrite func(words string) string) {
	for _, text := range q.Texts {
		for i, translation := range *text {
			(*text)[i].Words = rewrite(translation.Words)
		}
	}
}

var braceRun = regexp.MustCompile(`\{{2,}`)

// partBraces keeps LaTeX's own {{ from opening one of a template's formulas.
func partBraces(words string) string {
	return braceRun.ReplaceAllStringFunc(words, func(run string) string { return strings.Join(strings.Split(run, ""), " ") })
}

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
