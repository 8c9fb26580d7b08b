package algebra

import "slices"

// means reports whether two statements mean the same, in whatever form they are.
func (s *sampler) means(key, answer *node) bool {
	switch {
	case s.isSpent():
		return false
	case key.isValue():
		return answer.isValue() && s.equal(key, answer)
	case key.op != answer.op:
		return false
	case key.op == relation:
		return key.text == answer.text && s.sameRelation(key, answer)
	case key.op == tuple:
		return sameBrackets(key, answer) && slices.EqualFunc(key.args, answer.args, s.means)
	default:
		return pairOff(key.args, answer.args, s.means)
	}
}

// sameBrackets lets round brackets stand for a vector's, which few keyboards have.
func sameBrackets(key, answer *node) bool {
	return key.text == answer.text || key.text == "⟨⟩" && answer.text == "()"
}

// sameRelation compares two relations with the same sign. One may be a multiple of the other,
// and an equation may have had its denominators cleared.
func (s *sampler) sameRelation(key, answer *node) bool {
	isSymmetric := key.text == "=" || key.text == "≠"
	if s.sameSides(key, answer.args[0], answer.args[1]) || isSymmetric && s.sameSides(key, answer.args[1], answer.args[0]) {
		return true
	}
	if key.isConstant() || answer.isConstant() {
		// Any two true sums would be multiples of each other.
		return false
	}
	if ratio := s.ratio(key.gap(), answer.gap()); ratio != nil || !isSymmetric {
		return isSymmetric || ratio.isPositive()
	}
	clearedKey, clearedAnswer := key.clearedGap(), answer.clearedGap()
	hasDenominators := clearedKey.op == product || clearedAnswer.op == product
	return hasDenominators && s.ratio(clearedKey, clearedAnswer) != nil
}

func (s *sampler) sameSides(key, left, right *node) bool {
	return s.means(key.args[0], left) && s.means(key.args[1], right)
}

// pairOff reports whether every key has an answer of its own, and every answer a key. So an answer
// may name a double root twice, but must repeat whatever the key repeats.
func pairOff(keys, answers []*node, match func(key, answer *node) bool) bool {
	missing, extra := unpaired(keys, answers, match)
	return len(missing) == 0 && len(extra) == 0
}

func unpaired(keys, answers []*node, match func(key, answer *node) bool) (missing, extra []*node) {
	missing = slices.Clone(keys)
	var found []*node
	for _, answer := range answers {
		matches := func(key *node) bool { return match(key, answer) }
		if i := slices.IndexFunc(missing, matches); i >= 0 {
			found = append(found, missing[i])
			missing = slices.Delete(missing, i, i+1)
		} else if !slices.ContainsFunc(found, matches) {
			extra = append(extra, answer)
		}
	}
	return missing, extra
}
