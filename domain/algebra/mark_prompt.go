package algebra

import "slices"

// learnFromPrompt finds out what the key takes for granted. If the key of √(x²) is x, then x is positive.
func (m *marking) learnFromPrompt() {
	// The prompt has steps of its own, so that a long one cannot use up the answer's.
	var everywhere sampler
	positive := sampler{positiveOnly: true}
	key := m.keys[0]
	for _, posed := range m.posed {
		switch {
		case key.op == relation:
			m.isToSolve = m.isToSolve || everywhere.means(key, posed)
		case !key.isValue() || !posed.isValue():
		case !posed.isRationalFunction():
			m.positiveOnly = m.positiveOnly || positive.equal(posed, key) && !everywhere.equal(posed, key)
		case m.form == Simplified && choresOf(posed)[bracket] > 0 && choresOf(key)[bracket] == 0:
			m.isToExpand = m.isToExpand || everywhere.equal(key, posed)
		}
	}
}

// isHandedBack reports whether the answer is something that the prompt holds and the key does not.
func (m *marking) isHandedBack() bool {
	posed := map[string]bool{}
	for _, statement := range m.posed {
		for _, part := range append(statement.sides(), statement) {
			// Among other formulas, a lone number is more likely a given than the thing to rewrite.
			if !part.isSignedNumber() && part.op != symbol || m.isOnlyThingPosed(part) {
				posed[part.spelling()] = true
			}
		}
	}
	keys := withValues(m.keys...)
	return slices.ContainsFunc(withValues(m.answers...), func(given *node) bool {
		spelling := given.spelling()
		// The arithmetic tells -(-5) and 5/1 from 5, which are spelt alike.
		isKey := func(key *node) bool {
			return key.spelling() == spelling && choresOf(given)[arithmetic] == choresOf(key)[arithmetic]
		}
		return posed[spelling] && !slices.ContainsFunc(keys, isKey)
	})
}

// isOnlyThingPosed reports whether the prompt has no other formula, apart from single letters.
func (m *marking) isOnlyThingPosed(n *node) bool {
	spelling := n.spelling()
	isOther := func(posed *node) bool { return posed.op != symbol && posed.spelling() != spelling }
	return n.op != symbol && !slices.ContainsFunc(m.posed, isOther)
}

// withValues returns some statements, and the values that they give to names.
func withValues(statements ...*node) []*node {
	parts := slices.Clone(statements)
	for _, statement := range statements {
		if _, value := statement.assignment(); value != nil {
			parts = append(parts, value)
		}
	}
	return parts
}
