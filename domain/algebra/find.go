package algebra

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// formulasMax is how many of a text's formulas are read.
const formulasMax = 200

// piece matches LaTeX between its delimiters, or else a word.
var piece = regexp.MustCompile(`(?s)\$\$.+?\$\$|\\\(.+?\\\)|\\\[.+?\\\]|\$[^\s$](?:[^$]*[^\s$])?\$|[^\s$` + "`" + `]+`)

// formulasIn finds the formulas in a text: each piece of LaTeX, and each run of such pieces and of
// words that look like mathematics.
func formulasIn(text string) []*node {
	var formulas []*node
	add := func(pieces ...string) {
		written := strings.Trim(strings.Join(pieces, " "), " .,:;?=_*")
		if written == "" || len(formulas) == formulasMax {
			return
		}
		if e, err := ReadKey(danglingEquals.ReplaceAllString(written, "")); err == nil {
			formulas = append(formulas, e.tree)
		}
	}
	var run []string
	endRun := func() {
		if len(run) > 1 || len(run) == 1 && !isLaTeX(run[0]) {
			add(run...)
		}
		if len(run) > 1 && isOneOf(run[0], "a", "A", "I") {
			// This letter may be an English word.
			add(run[1:]...)
		}
		run = nil
	}
	for line := range strings.Lines(joinFormulaLines(text)) {
		for _, word := range piece.FindAllString(line, -1) {
			if isLaTeX(word) {
				add(word)
			} else if !looksMathematical(word) {
				endRun()
				continue
			}
			run = append(run, word)
			if strings.ContainsAny(word[len(word)-1:], ".,:;?") {
				endRun()
			}
		}
		endRun()
	}
	return formulas
}

// danglingEquals matches the end of "2+2 = ?", and any punctuation before a closing delimiter.
var danglingEquals = regexp.MustCompile(`[\s=?.,;]+(?:\$+|\\[)\]])?$`)

// joinFormulaLines puts each piece of LaTeX on one line.
func joinFormulaLines(text string) string {
	return piece.ReplaceAllStringFunc(text, func(word string) string { return strings.ReplaceAll(word, "\n", " ") })
}

func isLaTeX(word string) bool {
	return word[0] == '$' || strings.HasPrefix(word, `\(`) || strings.HasPrefix(word, `\[`)
}

// looksMathematical reports whether a word of a sentence could be part of a formula.
func looksMathematical(word string) bool {
	word = strings.TrimRight(word, ".,:;?")
	if word == "" {
		return true
	}
	tokens, err := scan(word, style{})
	if err != nil {
		return false
	}
	isWord := !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) })
	return !isWord || len(tokens) == 1 && tokens[0].kind != signToken
}

// IsStatedIn reports whether a text holds a right answer to the question, or a value of its key.
func (q Question) IsStatedIn(text string) bool {
	var values []*node
	for _, key := range statementsOf(q.Key.tree) {
		parts := withValue(key)
		values = append(values, parts[len(parts)-1])
	}
	var s sampler
	for _, formula := range formulasIn(text) {
		for _, statement := range statementsOf(formula) {
			for _, part := range slices.Concat([]*node{statement}, statement.sides()) {
				for _, value := range values {
					if s.means(value, part) && q.isAnswered(value, part) {
						return true
					}
				}
			}
		}
	}
	// What could not be checked is taken to give the key away.
	return s.isSpent()
}

// isAnswered reports whether something of the same meaning as a part of the key would do for it.
func (q Question) isAnswered(value, part *node) bool {
	q.Key = Expression{value}
	return q.Mark(Expression{part}) == Right
}

// sides returns the sides of a relation or a chain.
func (n *node) sides() []*node {
	if n.op != relation && n.op != chain {
		return nil
	}
	return sidesOf(n)
}
