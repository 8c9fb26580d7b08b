package algebra

import (
	"slices"
	"strings"

	"stepwell/domain/latex"
	"stepwell/domain/pattern"
)

const (
	// formulasMax is how many of a text's formulas are read.
	formulasMax = 200
	// punctuation ends a formula that stands in a sentence.
	punctuation = ".,:;?"
)

// markdownMarks matches the marks of code or emphasis around a word, but not the ** of x**2.
var markdownMarks = pattern.Lazy("`+|^[*_]{2,}|[*_]{2,}[.,:;?!]?$")

// finder collects the formulas of a text: each piece of LaTeX, and each run of such pieces and of
// words that look like mathematics.
type finder struct {
	formulas []*node
	run      []string
}

func formulasIn(markdown string) []*node {
	var f finder
	for span := range latex.Split(markdown) {
		if span.Kind == latex.Formula {
			f.add(span.Inside())
			f.run = append(f.run, span.Inside())
			continue
		}
		for line := range strings.Lines(span.Text) {
			for word := range strings.FieldsSeq(line) {
				f.addWord(word)
			}
			if strings.HasSuffix(line, "\n") {
				f.endRun()
			}
		}
	}
	f.endRun()
	return f.formulas
}

func (f *finder) addWord(word string) {
	if strings.ContainsAny(word, "`*_") {
		word = markdownMarks().ReplaceAllString(word, "")
	}
	if !looksMathematical(word) {
		f.endRun()
		return
	}
	f.run = append(f.run, word)
	if strings.TrimRight(word, punctuation) != word {
		f.endRun()
	}
}

func (f *finder) endRun() {
	whole := strings.Join(f.run, " ")
	f.add(whole)
	// The first letter may be an English word, and the last sign an exclamation mark.
	if len(f.run) > 1 && isOneOf(f.run[0], "a", "A", "I") {
		f.add(strings.Join(f.run[1:], " "))
	}
	if unexclaimed, found := strings.CutSuffix(whole, "!"); found {
		f.add(unexclaimed)
	}
	f.run = nil
}

func (f *finder) add(written string) {
	if written == "" || len(f.formulas) == formulasMax {
		return
	}
	// This also drops the end of "2+2 = ?".
	e, err := ReadKey(strings.TrimRight(written, punctuation+"=_ \n"))
	if err != nil {
		return
	}
	// A run that is one piece of LaTeX has just been added as that piece.
	if last := len(f.formulas) - 1; last < 0 || f.formulas[last].spelling() != e.tree.spelling() {
		f.formulas = append(f.formulas, e.tree)
	}
}

// looksMathematical reports whether a word of a sentence could be part of a formula.
func looksMathematical(word string) bool {
	word = strings.TrimRight(word, punctuation)
	if word != "" && prefixOf(word, isLatin) == word {
		return len(word) == 1 || names()[word].kind != endToken
	}
	_, err := scan(word, style{})
	return err == nil
}

// IsStatedIn reports whether a text holds a right answer to the question, or one of the values in its key.
func (q Question) IsStatedIn(markdown string) bool {
	var parts []*node
	for _, formula := range formulasIn(markdown) {
		for _, statement := range statementsOf(formula) {
			parts = append(parts, statement)
			parts = append(parts, statement.sides()...)
		}
	}
	var s sampler
	for _, key := range statementsOf(q.Key.tree) {
		if _, value := key.assignment(); value != nil {
			key = value
		}
		q.Key = Expression{key}
		isRight := func(part *node) bool { return s.means(key, part) && q.Mark(Expression{part}) == Right }
		if slices.ContainsFunc(parts, isRight) {
			return true
		}
	}
	// What could not be checked is taken to give the key away.
	return s.isSpent()
}
