package algebra

import (
	"slices"
	"strings"
	"unicode"
)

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

// Read reads an answer to the question. Where a text can be read in two ways, as 2,5 can, it takes
// the one that has the shape of the key. Its error is an *Unreadable.
func (q Question) Read(text string, notation Notation) (Expression, error) {
	style := style{Notation: notation, eulerFirst: q.Key.tree.mentions(euler)}
	answer, err := read(text, style)
	if strings.Contains(text, ",") && (err != nil || !q.hasShapeOfKey(answer)) {
		for _, style.commas = range []commaUse{commasSeparate, commasJoin} {
			if other, otherErr := read(text, style); otherErr == nil && q.hasShapeOfKey(other) {
				return other, nil
			}
		}
	}
	if err != nil {
		return Expression{}, err
	}
	if q.isProse(text, answer) {
		return Expression{}, &Unreadable{Unknown, strings.TrimSpace(text)}
	}
	return answer, nil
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
	m.learnFromPrompt()
	m.answers = statementsOf(m.inCaseOfKey(answer.tree))
	m.alignNames()
	return m
}

// learnFromPrompt finds out what the key takes for granted. If the key of √(x²) is x, then x is positive.
func (m *marking) learnFromPrompt() {
	// The prompt has steps of its own, so that a long one cannot use up the answer's.
	var everywhere sampler
	positive := sampler{positiveOnly: true}
	key := m.keys[0]
	for _, posed := range m.posed {
		switch {
		case !slices.Equal(posed.variables(), key.variables()) && key.op == relation:
		case key.op == relation:
			m.isToSolve = m.isToSolve || everywhere.means(key, posed)
		case key.isValue() && posed.isValue() && !posed.isRationalFunction():
			m.positiveOnly = m.positiveOnly || positive.equal(posed, key) && !everywhere.equal(posed, key)
		}
	}
}

// inCaseOfKey takes X for x, as a phone's keyboard makes it, unless the question has a use for both.
func (m *marking) inCaseOfKey(answer *node) *node {
	key, posed := newNode(list, m.keys...), newNode(list, m.posed...)
	renamed := map[string]string{}
	for _, name := range answer.variables() {
		if other := otherCase(name); key.mentions(other) && !key.mentions(name) && !posed.mentions(name) {
			renamed[name] = other
		}
	}
	return answer.rewritten(func(n *node) *node {
		if other := renamed[n.text]; n.op == symbol && other != "" {
			return &node{op: symbol, text: other}
		}
		return n
	})
}

// otherCase changes the case of a name that starts with a Latin letter.
func otherCase(name string) string {
	if !isLatin(rune(name[0])) {
		return name
	}
	return string(name[0]^('a'-'A')) + name[1:]
}

// alignNames lets 3 answer for x = 3 and the reverse, and y = 2x for f(x) = 2x.
func (m *marking) alignNames() {
	name, isNameOptional := m.nameInKey()
	keyHasNoRelation := !slices.ContainsFunc(m.keys, func(key *node) bool { return key.op == relation || key.op == chain })
	for i, answer := range m.answers {
		given, value := answer.assignment()
		switch {
		case keyHasNoRelation && answer.isEquation():
			m.answers[i] = m.resultOf(answer)
		case name == nil:
		case isNameOptional && (answer.isValue() || answer.op == tuple):
			m.answers[i] = newRelation(name, "=", answer)
		case given != nil && (name.isFunctionName() && given.isSymbol("y") || name.isSymbol("y") && given.isFunctionName()):
			m.answers[i] = newRelation(name, "=", value)
		}
	}
}

// nameInKey returns the one variable that the key gives values of, or nil, and whether those values answer the question by themselves.
func (m *marking) nameInKey() (name *node, isOptional bool) {
	isOptional = true
	for _, key := range m.keys {
		next, value := key.assignment()
		if next == nil || name != nil && next.text != name.text {
			return nil, false
		}
		name = next
		isOptional = isOptional && (value.isConstant() || m.isToSolve || name.text != "y")
	}
	return name, isOptional
}

// resultOf returns the value that an equation gives, as y = 2x does, or as (x+1)² = x²+2x+1 does after
// restating the question. It returns the equation if it gives none.
func (m *marking) resultOf(equation *node) *node {
	left, right := equation.args[0], equation.args[1]
	name, value := equation.assignment()
	switch {
	case name != nil && !newNode(list, m.keys...).mentions(name.text):
		return value
	case isDerivative(left), m.means(left, right):
		return right
	default:
		return equation
	}
}

// isDerivative reports whether a node is one such as dy/dx.
func isDerivative(n *node) bool {
	t := termOf(n)
	return len(t.factors()) == len("dydx") && len(t.below) > 0 && t.above[0].isSymbol("d") && t.below[0].isSymbol("d")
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

// isHandedBack reports whether the answer is something that the prompt holds and the key does not.
func (m *marking) isHandedBack() bool {
	posed := map[string]bool{}
	for _, statement := range m.posed {
		for _, part := range append(statement.sides(), statement) {
			// Among other formulas, a lone number is more likely a given than the thing to rewrite.
			if part.unsigned().op != number && part.op != symbol || m.isOnlyThingPosed(part) {
				posed[part.spelling()] = true
			}
		}
	}
	for _, key := range m.keys {
		for _, part := range withValue(key) {
			delete(posed, part.spelling())
		}
	}
	return slices.ContainsFunc(m.answers, func(answer *node) bool {
		return slices.ContainsFunc(withValue(answer), func(part *node) bool { return posed[part.spelling()] })
	})
}

// isOnlyThingPosed reports whether the prompt has no other formula, apart from single letters.
func (m *marking) isOnlyThingPosed(n *node) bool {
	spelling := n.spelling()
	isOther := func(posed *node) bool { return posed.op != symbol && posed.spelling() != spelling }
	return n.op != symbol && !slices.ContainsFunc(m.posed, isOther)
}

// withValue returns a statement, and the value that it gives to a name if it gives one.
func withValue(statement *node) []*node {
	if _, value := statement.assignment(); value != nil {
		return []*node{statement, value}
	}
	return []*node{statement}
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
	return m.isSolved(key, answer) && isAsFinished(answer, key, m.form)
}

// IsForeseen reports whether an answer is one that the author foresaw. Where that has the value of
// the key, as a half-factored answer has, only the same way of writing it counts.
func (q Question) IsForeseen(answer, foreseen Expression) bool {
	if q.Mark(foreseen) != Wrong {
		return sortedSpellings(statementsOf(foreseen.tree)) == sortedSpellings(statementsOf(answer.tree))
	}
	return Question{Key: foreseen}.Mark(answer) == Right
}
