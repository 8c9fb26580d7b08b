package algebra

import (
	"slices"
	"strings"
	"unicode"
)

// Read reads an answer to the question. Where a text can be read in two ways, as 2,5 can, it takes
// the one that has the shape of the key. Its error is an *UnreadableError.
func (q Question) Read(text string, notation Notation) (Expression, error) {
	style := style{Notation: notation, eulerFirst: q.Key.tree.mentions(euler), addsNegatives: q.isOneFormula()}
	answer, err := read(text, style)
	if strings.Contains(text, ",") && (err != nil || !q.hasShapeOfKey(answer)) {
		for _, commas := range []commaUse{commasSeparate, commasJoin} {
			style.commas = commas
			if other, otherErr := read(text, style); otherErr == nil && q.hasShapeOfKey(other) {
				return other, nil
			}
		}
	}
	if err != nil {
		return Expression{}, err
	}
	if q.isProse(text, answer) {
		return Expression{}, &UnreadableError{Unknown, strings.TrimSpace(text)}
	}
	return answer, nil
}

// isOneFormula reports whether the key is a single thing with variables in it, which ± could not answer.
func (q Question) isOneFormula() bool {
	keys := statementsOf(q.Key.tree)
	return len(keys) == 1 && !slices.ContainsFunc(withValues(keys...), (*node).isConstant)
}

func (q Question) hasShapeOfKey(answer Expression) bool {
	count := func(e Expression) int {
		values := 0
		for _, statement := range statementsOf(e.tree) {
			if _, value := statement.assignment(); value != nil {
				statement = value
			}
			values += len(valuesOf(statement))
		}
		return values
	}
	return count(answer) == count(q.Key)
}

// isProse reports whether an answer is short words, such as "no idea", and not a product of letters.
func (q Question) isProse(text string, answer Expression) bool {
	const strangersMin = 3
	if strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && r != ' ' && r != '\'' }) {
		return false
	}
	strangers := slices.DeleteFunc(answer.Variables(), func(name string) bool {
		return q.Key.tree.mentions(name) || q.Key.tree.mentions(otherCase(name))
	})
	return len(strangers) >= strangersMin || len(strangers) > 1 && answer.tree.mentions(imaginary)
}
