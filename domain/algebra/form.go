package algebra

import "slices"

// Form is how an answer must be written, besides having the right value.
type Form string

// The forms that an author can ask for. Any other asks for nothing.
const (
	Simplified Form = "simplified"
	Expanded   Form = "expanded"
	Factored   Form = "factored"
)

// choresOfForm holds the work that each form wants done.
var choresOfForm = map[Form][]chore{
	Simplified: {
		arithmetic, numberPower, likeTerms, likeFactors, cancelling, stackedFraction,
		rootToTake, rootBelow, negativeExponent, bracketInSum, fractionsToAdd, function,
	},
	Expanded: {arithmetic, numberPower, likeTerms, likeFactors, cancelling, rootToTake, bracketInSum, bracket},
	Factored: {likeTerms, cancelling, bracketInSum, fractionInSum, commonNumber},
}

// Is reports whether the expression looks as a form wants. For Factored that is a product with a
// bracket in it, whether or not the bracket could be factored further.
func (e Expression) Is(form Form) bool {
	// There is no telling whether a function could be done without.
	allowed := chores{function: RunesMax}
	for _, statement := range statementsOf(e.tree) {
		if !choresOf(statement).areWithin(allowed, form) {
			return false
		}
	}
	return form != Factored || slices.ContainsFunc(valuesOf(e.tree), func(side *node) bool {
		return side.op != sum && slices.ContainsFunc(termOf(side).factors(), isBracket)
	})
}

// isAsFinished reports whether an answer has a form as fully as a key of the same value has it.
// The key is the measure, so one that stops short lets the learner stop there too.
func isAsFinished(answer, key *node, form Form) bool {
	if choresOfForm[form] == nil {
		return true
	}
	if !choresOf(answer).areWithin(choresOf(key), form) {
		return false
	}
	if form != Factored {
		return true
	}
	// Of two products of one value, the one with fewer factors has a factor that could be split.
	return factorCount(answer) >= factorCount(key) && bareSums(answer) <= bareSums(key)
}

func (c chores) areWithin(allowed chores, form Form) bool {
	return !slices.ContainsFunc(choresOfForm[form], func(sort chore) bool { return c[sort] > allowed[sort] })
}

// valuesOf returns the values that a statement is made of.
func valuesOf(n *node) []*node {
	if n.isValue() {
		return []*node{n}
	}
	var sides []*node
	for _, arg := range n.args {
		sides = append(sides, valuesOf(arg)...)
	}
	return sides
}

// bareSums counts the sides that have had nothing taken out.
func bareSums(n *node) int {
	count := 0
	for _, side := range valuesOf(n) {
		if side.op == sum || side.op != negation && len(termsOf(joined(product, withoutOnes(termOf(side).factors())))) > 1 {
			count++
		}
	}
	return count
}

func withoutOnes(factors []*node) []*node {
	return slices.DeleteFunc(factors, isOne)
}

// factorCount counts factors as often as they occur. Numbers count only where there is nothing else, as in 2³·3.
func factorCount(n *node) int {
	countsNumbers := n.isConstant()
	var count func(*node) int
	count = func(n *node) int {
		const countMax = 1 << 15
		total := 0
		for _, factor := range withoutOnes(termOf(n).factors()) {
			switch {
			case factor.isConstant() && !countsNumbers:
			case factor.op == power && factor.args[1].isInteger() && factor.args[1].value.Num().BitLen() < 15:
				total += count(factor.args[0]) * int(factor.args[1].value.Num().Int64())
			default:
				total++
			}
			total = min(total, countMax)
		}
		return total
	}
	total := 0
	for _, side := range valuesOf(n) {
		total += count(side)
	}
	return total
}
