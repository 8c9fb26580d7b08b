package feedback

import (
	"slices"

	"stepwell/domain/chance"
)

// toldMax is more than an author usually has to say about one question.
const toldMax = 12

// Told remembers the advice that a learner has had on each question or criterion since they last got
// it right. It holds a fingerprint of each text, which is enough to know it again.
type Told map[string][]uint32

// note remembers a text, and reports whether it is news.
func (t Told) note(about, text string) bool {
	fingerprint := uint32(chance.Draw(text))
	told := t[about]
	if slices.Contains(told, fingerprint) {
		return false
	}
	latest := told[max(0, len(told)+1-toldMax):]
	t[about] = append(slices.Clone(latest), fingerprint)
	return true
}
