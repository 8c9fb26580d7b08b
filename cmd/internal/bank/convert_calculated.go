package bank

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stepwell/cmd/internal/richtext"
	"stepwell/domain/course"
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
