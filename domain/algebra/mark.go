package algebra

import "slices"

// Question is what an answer is marked against.
type Question struct {
	Key  Expression
	Form Form
	// Prompt is the text that the learner read. Its formulas earn nothing when they are handed back,
	// and show whether there is an equation to solve and whether the key takes variables as positive.
	Prompt string
}

// Verdict is what an answer comes to. Only Right earns anything.
type Verdict int

// The verdicts. Those after Wrong are for an answer with the right meaning.
const (
	Right Verdict = iota + 1
	Wrong
	// HandedBack is for the question's own expression.
	HandedBack
	// Unsolved is for an equation or inequality whose variable does not yet stand alone.
	Unsolved
	// OutOfForm is for an answer that lacks the form that was asked for.
	OutOfForm
)

// Mark judges an answer.
func (q Question) Mark(answer Expression) Verdict {
	m := newMarking(q, answer)
	switch {
	case m.isKeyAsWritten():
		return Right
	case !m.allMatch(m.means):
		return Wrong
	case m.isHandedBack():
		return HandedBack
	case !m.allMatch(m.isSolved):
		return Unsolved
	case !m.allMatch(m.isInForm):
		return OutOfForm
	default:
		return Right
	}
}

// marking is the work on one answer.
type marking struct {
	sampler
	form          Form
	keys, answers []*node
	// posed holds the statements in the prompt.
	posed []*node
	// isToSolve is set if the prompt has the key's own equation or inequality in another form.
	isToSolve bool
	// isToExpand is set if the prompt has the key's value with brackets that the key has multiplied out.
	isToExpand bool
	// meanings remembers which statements have been compared.
	meanings map[[2]*node]bool
}

func newMarking(q Question, answer Expression) *marking {
	m := &marking{form: q.Form, keys: statementsOf(q.Key.tree), meanings: map[[2]*node]bool{}}
	m.answers = statementsOf(answer.tree)
	if m.isKeyAsWritten() {
		return m
	}
	for _, formula := range formulasIn(q.Prompt) {
		m.posed = append(m.posed, statementsOf(formula)...)
	}
	m.keys = m.withoutWorking(m.keys)
	m.learnFromPrompt()
	m.answers = m.withoutWorking(statementsOf(m.inCaseOfKey(answer.tree)))
	m.alignNames()
	return m
}

func (m *marking) isKeyAsWritten() bool {
	plain := func(n *node) string { return Expression{n}.Plain() }
	return slices.EqualFunc(m.keys, m.answers, func(key, answer *node) bool { return plain(key) == plain(answer) })
}

func (m *marking) allMatch(match func(key, answer *node) bool) bool {
	return pairOff(m.keys, m.answers, match)
}

// means compares two statements only once, since each stage of the marking asks again.
func (m *marking) means(key, answer *node) bool {
	pair := [2]*node{key, answer}
	same, isKnown := m.meanings[pair]
	if !isKnown {
		same = m.sampler.means(key, answer)
		m.meanings[pair] = same
	}
	return same
}

// isSolved reports whether an answer means what the key does, and is solved if it needs to be.
// A key such as y = 2x+1 may be only one way to write a line, but x = 3 is always a solution.
func (m *marking) isSolved(key, answer *node) bool {
	if !m.means(key, answer) {
		return false
	}
	if key.op == chain {
		return pairOff(key.args, answer.args, m.isSolved)
	}
	name, value := key.solution()
	if name == nil || !value.isConstant() && !m.isToSolve && choresOfForm[m.form] == nil {
		return true
	}
	return answer.isSolvedFor(name.text)
}

func (m *marking) isInForm(key, answer *node) bool {
	return m.isSolved(key, answer) && isAsFinished(answer, key, m.form) && (!m.isToExpand || isAsFinished(answer, key, Expanded))
}

// IsForeseen reports whether an answer is one that the author foresaw. Where that has the value of
// the key, as a half-factored answer has, only the same way of writing it counts.
func (q Question) IsForeseen(answer, foreseen Expression) bool {
	if q.Mark(foreseen) != Wrong {
		return sortedSpellings(statementsOf(foreseen.tree)) == sortedSpellings(statementsOf(answer.tree))
	}
	return Question{Key: foreseen}.Mark(answer) == Right
}
