package bank

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"stepwell/domain/course"
)

// refersToOrder matches options such as "all of the above" and "A and B", which make no sense once they are shuffled.
var refersToOrder = regexp.MustCompile(
	`(?i:\b(the above|anteriores|ci-dessus)\b|вышепере|ý trên|án trên)|\b[A-E] (and|or|&|y|et|và) [A-E]\b`,
)

// setOptions fills in a choice or a multi question. The key of a choice is its first option with full marks.
func (it *item) setOptions(q *course.Question) {
	isMulti := it.kind == course.Multi
	ids := it.optionIDs()
	for i, r := range it.responses {
		option := course.Option{ID: ids[i], Text: it.phrase(r.text), Feedback: it.paragraphs(r.feedback)}
		isKey := r.weight == 1 && q.Key.Options == nil
		if isMulti {
			isKey = r.weight > 0
		}
		if isKey {
			q.Key.Options = append(q.Key.Options, option.ID)
		}
		if isMulti || (!isKey && r.weight != 0) {
			option.Weight = new(r.weight)
		}
		if it.keepOrder || refersToOrder.MatchString(r.text.text) {
			q.KeepOrder = true
		}
		q.Options = append(q.Options, option)
	}
	if q.Key.Options == nil {
		it.refuse("no option is right")
	}
}

// optionIDs keeps a file's letters, and otherwise assigns letters in the order of a hash.
// Learners see the ids, and authors tend to list the key first.
func (it *item) optionIDs() []string {
	hashes := make([]string, len(it.responses))
	for i, r := range it.responses {
		hashes[i] = fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, it.prompt.text, i, r.text.text)))
	}
	sorted := slices.Sorted(slices.Values(hashes))
	ids := make([]string, len(hashes))
	for i, r := range it.responses {
		ids[i] = cmp.Or(r.label, letter(slices.Index(sorted, hashes[i])))
	}
	return ids
}

// letter counts from 0 as a, b, … z, aa, bb and so on.
func letter(n int) string { return strings.Repeat(string(rune('a'+n%26)), 1+n/26) }

// shareMarks sets the weights for a format that has none, given the places of the right options.
// If there are several, they share full marks, and the wrong ones share an equal loss.
func (it *item) shareMarks(right map[int]bool) {
	it.kind = course.Choice
	gain := 1.0
	loss := 0.0
	if len(right) > 1 {
		it.kind = course.Multi
		gain = 1 / float64(len(right))
		loss = -1 / float64(max(1, len(it.responses)-len(right)))
	}
	for i := range it.responses {
		if right[i] {
			it.responses[i].weight = rounded(gain)
		} else {
			it.responses[i].weight = rounded(loss)
		}
	}
}

func rounded(weight float64) float64 { return math.Round(weight*1e7) / 1e7 }
