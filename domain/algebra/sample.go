package algebra

import (
	"hash/fnv"
	"iter"
	"math/big"
	"slices"
)

// scales are the sizes, in hundredths, of the values that variables take. They reach from small to huge,
// so that sqrt(x-50) has a value somewhere and |x-50| is told from 50-x.
var scales = []int64{60, 230, 700, 25, 120, 1500, 370, 1, 6000, 40, 50_000, 3_000_000, 100_000_000}

// wholeValues are for n! and (-1)^n, which have no value between them.
var wholeValues = []int64{4, 7, 2, 9, 5, 12, 3}

const (
	// agreementsMin is at how many points two expressions must both have a value, and agree.
	agreementsMin = 2
	// agreementsEnough settles it for quotients of polynomials, which cannot agree on only a stretch.
	agreementsEnough = 3
	// sharpness is how many bits must be above the noise for an agreement to count.
	sharpness = 64
)

// The sample points come in stages. Each but the last has a round for every scale.
const (
	allPositive = iota
	allNegative
	// mixedSigns gives each variable a sign and a scale of its own.
	mixedSigns
	// allWhole has a round for each of the wholeValues.
	allWhole
)

// sampler compares expressions by their values.
type sampler struct {
	calculator
	// positiveOnly keeps every variable above zero.
	positiveOnly bool
}

// points yields an evaluation for each sample point of some expressions.
func (s *sampler) points(nodes ...*node) iter.Seq[evaluation] {
	all := newNode(list, nodes...)
	var names []string
	all.walk(func(n *node) {
		// Symbols such as ∞ take values too, which makes each equal only to itself.
		if n.op == symbol && !isOneOf(n.text, pi, euler, imaginary) && !slices.Contains(names, n.text) {
			names = append(names, n.text)
		}
	})
	slices.Sort(names)
	isComplex := len(names) == 0 || all.mentions(imaginary)
	return func(yield func(evaluation) bool) {
		for round := range allWhole*len(scales) + len(wholeValues) {
			stage := round / len(scales)
			if stage == mixedSigns && len(names) == 1 || stage == allNegative && s.positiveOnly {
				continue
			}
			point := make(map[string]*ball, len(names))
			for i, name := range names {
				point[name] = s.valueOf(name, i, round)
			}
			if !yield(evaluation{calculator: &s.calculator, point: point, isComplex: isComplex}) || len(names) == 0 || s.isSpent() {
				return
			}
		}
	}
}

// valueOf gives a variable its value in a round. Its place is among the variables, sorted by name.
func (s *sampler) valueOf(name string, place, round int) *ball {
	stage, turn := round/len(scales), round%len(scales)
	if stage == allWhole {
		return ballOfInt(wholeValues[(turn+place*(1+turn%2))%len(wholeValues)])
	}
	hash := fnv.New64a()
	_, _ = hash.Write(append([]byte{byte(round)}, name+" is a variable"...))
	random := hash.Sum64() >> 24
	isNegative := stage == allNegative
	if stage == mixedSigns {
		isNegative = (turn+1)>>(place%4)&1 == 1
		turn = (turn + place*(1+turn%3)) % len(scales)
	}
	// The value is from one to one and a half times its scale.
	value := newFloat().SetUint64(1<<41 + random)
	value.Mul(value, big.NewFloat(float64(scales[turn])))
	value.Quo(value, big.NewFloat(100<<41))
	if isNegative && !s.positiveOnly {
		value.Neg(value)
	}
	return rounded(value, zeroFloat, nothing)
}

// isRationalFunction reports whether a node takes no more than the four operations and whole powers.
func (n *node) isRationalFunction() bool {
	return !n.has(func(part *node) bool {
		isOther := part.op == root || part.op == call || part.op == power && !part.args[1].unsigned().isInteger()
		return isOther && !part.isConstant()
	})
}

// tally counts the points at which two values agree.
type tally struct {
	agreements int
	// enough is how many agreements settle the matter, or zero if every point must be tried.
	enough  int
	differs bool
}

func tallyFor(nodes ...*node) tally {
	if newNode(list, nodes...).isRationalFunction() {
		return tally{enough: agreementsEnough}
	}
	return tally{}
}

// note compares two values, and reports whether more points are needed. A point tells nothing if either
// has no value there, or if rounding has drowned them.
func (t *tally) note(c *calculator, a, b *ball) bool {
	gap := c.sub(a, b)
	switch {
	case gap == nil:
	case !gap.isZero():
		t.differs = true
	case a.isZero() && b.isZero() && gap.noise < -sharpness, gap.noise < min(a.size(), b.size())-sharpness:
		t.agreements++
	}
	return !t.differs && (t.enough == 0 || t.agreements < t.enough)
}

// equal reports whether two values are the same wherever both exist, so 2 ln x is ln x².
// Bars in the key are there to widen its domain, and then the answer must exist wherever the key does.
func (s *sampler) equal(key, answer *node) bool {
	if key.spelling() == answer.spelling() {
		return true
	}
	hasBars := key.has(func(n *node) bool { return n.isCall("abs") })
	t := tallyFor(key, answer)
	for e := range s.points(key, answer) {
		expected := e.of(key)
		if expected == nil {
			continue
		}
		given := e.of(answer)
		if given == nil && hasBars && expected.size() < sharpness {
			return false
		}
		if !t.note(e.calculator, expected, given) {
			break
		}
		if len(e.point) == 0 {
			return t.agreements == 1
		}
	}
	return s.isAgreed(t)
}

func (s *sampler) isAgreed(t tally) bool {
	return !t.differs && t.agreements >= agreementsMin && !s.isSpent()
}

// constantOf returns the value of a node if it is the same at every point, or else nil.
func (s *sampler) constantOf(n *node) *ball {
	var first *ball
	t := tallyFor(n)
	for e := range s.points(n) {
		value := e.of(n)
		if len(e.point) == 0 {
			return value
		}
		if first == nil {
			first = value
		} else if !t.note(e.calculator, first, value) {
			break
		}
	}
	if !s.isAgreed(t) {
		return nil
	}
	return first
}

// ratio returns the constant by which b must be multiplied to give a, or nil if there is none but zero.
func (s *sampler) ratio(a, b *node) *ball {
	if ratio := s.constantOf(newNode(quotient, a, b)); !ratio.isZero() {
		return ratio
	}
	return nil
}
