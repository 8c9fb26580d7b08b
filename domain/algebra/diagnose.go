package algebra

import "slices"

// Slip is a sort of mistake that a wrong answer shows. The zero value is for one that no rule can tell.
type Slip int

// The slips. None of them says what the key is.
const (
	// OtherVariable is for a letter that the question does not have.
	OtherVariable Slip = iota + 1
	// NeedsValue, NeedsEquation, NeedsInequality and NeedsTuple are for an answer of another sort than the key.
	NeedsValue
	NeedsEquation
	NeedsInequality
	NeedsTuple
	// TooFew and TooMany are for a list that is right as far as it goes, and one that goes further.
	TooFew
	TooMany
	// Swapped is for the right coordinates in the wrong order.
	Swapped
	// Reversed is for an inequality that points the wrong way.
	Reversed
	// Strictness is for a boundary that is included and should not be, or the reverse.
	Strictness
	Sign
	UpsideDown
	// Rounded is for a decimal that is near a key that it cannot equal.
	Rounded
	// PositiveOnly is for an answer that is right only while its variables are positive.
	PositiveOnly
	// TermSign is for one term with the wrong sign.
	TermSign
	// FactorOff is for an answer that is a multiple of the key.
	FactorOff
	// ExponentOff is for an answer that is the key times a power of a variable.
	ExponentOff
	// TermOff is for one term that is missing, left over or wrong.
	TermOff
	// Brackets is for an answer such as 1/2x, which would be right with its denominator in brackets.
	Brackets
)

// Diagnose says what sort of mistake is shown by an answer that was marked Wrong.
func (q Question) Diagnose(text string, notation Notation) Slip {
	answer, err := q.Read(text, notation)
	if err != nil {
		return 0
	}
	if wide, err := read(text, style{Notation: notation, wideDivisors: true}); err == nil && q.Mark(wide) == Right {
		return Brackets
	}
	m := newMarking(q, answer)
	known := newNode(list, slices.Concat(m.keys, m.posed)...)
	if slices.ContainsFunc(newNode(list, m.answers...).variables(), func(name string) bool { return !known.mentions(name) }) {
		return OtherVariable
	}
	missing, extra := unpaired(m.keys, m.answers, m.means)
	switch {
	case m.isSpent() || len(missing)+len(extra) == 0:
		return 0
	case len(extra) == 0:
		return TooFew
	case len(missing) == 0:
		return TooMany
	default:
		return m.slipBetween(missing[0], extra[0])
	}
}

func (m *marking) slipBetween(key, answer *node) Slip {
	sortOf := func(n *node) Slip {
		switch {
		case n.isValue():
			return NeedsValue
		case n.isEquation():
			return NeedsEquation
		case n.op == tuple:
			return NeedsTuple
		default:
			return NeedsInequality
		}
	}
	switch {
	case sortOf(key) != sortOf(answer):
		return sortOf(key)
	case key.isValue():
		return m.slipInValue(key, answer)
	case key.op != answer.op || len(key.args) != len(answer.args):
		return 0
	case key.op == tuple:
		return m.slipInTuple(key, answer)
	case key.op == relation:
		return m.slipInRelation(key, answer)
	}
	if missing, extra := unpaired(key.args, answer.args, m.means); len(missing) > 0 && len(extra) > 0 {
		return m.slipBetween(missing[0], extra[0])
	}
	return 0
}

func (m *marking) slipInTuple(key, answer *node) Slip {
	missing, extra := unpaired(key.args, answer.args, m.means)
	switch {
	case slices.EqualFunc(key.args, answer.args, m.means):
		return Strictness
	case len(missing) == 0:
		return Swapped
	case len(missing) == 1 && len(extra) == 1:
		return m.slipBetween(missing[0], extra[0])
	default:
		return 0
	}
}

func (m *marking) slipInRelation(key, answer *node) Slip {
	if key.isInequality() {
		switch ratio := m.ratio(key.gap(), answer.gap()); {
		case ratio.isNegative():
			return Reversed
		case ratio.isPositive():
			return Strictness
		}
	}
	for i, side := range key.args {
		for j, given := range answer.args {
			if m.means(side, given) {
				return m.slipBetween(key.args[1-i], answer.args[1-j])
			}
		}
	}
	return 0
}

func (m *marking) slipInValue(key, answer *node) Slip {
	positive := sampler{positiveOnly: true}
	switch {
	case m.equal(newNode(negation, key), answer):
		return Sign
	case m.equal(newNode(quotient, integer(1), key), answer):
		return UpsideDown
	case key.isConstant() && m.isRounding(key, answer):
		return Rounded
	case !key.isConstant() && positive.equal(key, answer):
		return PositiveOnly
	case m.hasTermOfWrongSign(key, answer):
		return TermSign
	case key.isConstant():
		// Any number is some multiple of any other.
		return 0
	case m.ratio(key, answer) != nil:
		return FactorOff
	case m.isOffByPower(key, answer):
		return ExponentOff
	case m.isOffByTerm(key, answer):
		return TermOff
	default:
		return 0
	}
}

// isRounding reports whether an answer has decimals, and is within about a hundredth of a key that has none.
func (m *marking) isRounding(key, answer *node) bool {
	const closeness = -6
	isDecimal := func(n *node) bool { return n.op == number && len(n.args) == 0 && !n.isInteger() }
	if !answer.has(isDecimal) || key.has(isDecimal) || key.unsigned().isInteger() {
		return false
	}
	miss := m.constantOf(newNode(quotient, difference(key, answer), key))
	return miss != nil && miss.size() <= closeness
}

// hasTermOfWrongSign tries the other sign on each term of each sum in the answer.
func (m *marking) hasTermOfWrongSign(key, answer *node) bool {
	const triesMax = 12
	for try := range triesMax {
		seen := 0
		changed := answer.rewritten(func(n *node) *node {
			if n.op == sum {
				if i := try - seen; 0 <= i && i < len(n.args) {
					n.args[i] = newNode(negation, n.args[i])
				}
				seen += len(n.args)
			}
			return n
		})
		if try >= seen {
			return false
		}
		if m.equal(key, changed) {
			return true
		}
	}
	return false
}

func (m *marking) isOffByPower(key, answer *node) bool {
	const offMax = 12
	for _, name := range key.variables() {
		for exponent := range int64(offMax) {
			factor := newNode(power, &node{op: symbol, text: name}, integer(exponent+1))
			if m.equal(key, newNode(product, answer, factor)) || m.equal(key, newNode(quotient, answer, factor)) {
				return true
			}
		}
	}
	return false
}

// isOffByTerm reports whether the two differ by a constant, or by a multiple of one term of either.
func (m *marking) isOffByTerm(key, answer *node) bool {
	if key.op != sum && answer.op != sum {
		return false
	}
	gap := difference(key, answer)
	return slices.ContainsFunc(slices.Concat([]*node{integer(1)}, termsOf(key), termsOf(answer)), func(term *node) bool {
		return m.ratio(gap, term) != nil
	})
}
