package variant

import (
	"crypto/sha256"
	"math/big"
	"math/bits"

	"stepwell/domain/cache"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/formula"
)

// A round visits every combination once: the one at place p has the index p × stride, modulo their number.
// A prime above combinationsMax shares no factor with that number. Another stride would give learners other variants.
const stride = 1_000_003

// missesMax is how many combinations may be ruled out before it is cheaper to look the allowed ones up.
const missesMax = 16

// rounds holds the allowed places of the templates that were checked or searched lately.
// It has room for all that a course's limit on operations lets through.
var rounds = cache.New[[sha256.Size]byte, places](2 << 20)

// find returns the index of the allowed combination that comes after so many others, in the round from start on.
func (s *space) find(q *course.Question, start, toSkip int) int {
	if len(s.conditions) == 0 {
		return (start + toSkip*stride) % s.size
	}
	numbers := make([]formula.Number, len(s.names))
	found := 0
	for step := 0; step-found < missesMax; step++ {
		index := (start + step*stride) % s.size
		if !s.isAllowed(numbers, index) {
			continue
		}
		if found == toSkip {
			return index
		}
		found++
	}
	allowed := remember(q, s.search)
	rank := allowed.countBefore(start * s.placeOfOne() % s.size)
	return allowed.nth((rank+toSkip)%q.Variants) * stride % s.size
}

// isAllowed is for a template that has been checked. It overwrites numbers.
func (s *space) isAllowed(numbers []formula.Number, index int) bool {
	s.fill(numbers, index)
	allowed, _ := s.allows(numbers)
	return allowed
}

// search tries every combination.
func (s *space) search() places {
	allowed := newPlaces(s.size)
	numbers := make([]formula.Number, len(s.names))
	for place := range s.size {
		if s.isAllowed(numbers, place*stride%s.size) {
			allowed.add(place)
		}
	}
	return allowed
}

// placeOfOne returns the place in a round of the index 1. That of any other index is so many times this.
func (s *space) placeOfOne() int {
	return int(new(big.Int).ModInverse(big.NewInt(stride), big.NewInt(int64(s.size))).Int64())
}

// remember returns a template's allowed places. They depend only on its values and conditions, so versions share them.
func remember(q *course.Question, search func() places) places {
	const entryBytes = 100
	key := sha256.Sum256(encode.JSON([]any{q.Variables, q.Where, q.Together}))
	return rounds.Remember(key, func() (places, int) {
		allowed := search()
		return allowed, entryBytes + 8*len(allowed)
	})
}

// places is a set of places in a round, with a bit for each.
type places []uint64

func newPlaces(size int) places { return make(places, size/64+1) }

func (p places) add(place int) { p[place/64] |= 1 << (place % 64) }

func (p places) countBefore(place int) int {
	count := bits.OnesCount64(p[place/64] & (1<<(place%64) - 1))
	for _, word := range p[:place/64] {
		count += bits.OnesCount64(word)
	}
	return count
}

// nth returns the member that has n others before it.
func (p places) nth(n int) int {
	i := 0
	for ; bits.OnesCount64(p[i]) <= n; i++ {
		n -= bits.OnesCount64(p[i])
	}
	word := p[i]
	for range n {
		word &= word - 1 // This drops the lowest member.
	}
	return 64*i + bits.TrailingZeros64(word)
}
