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
	"stepwell/domain/fault"
)

// refersToOrder matches options such as "all of the above" and "A and B", which make no sense once they are shuffled.
var refersToOrder = regexp.MustCompile(
	`(?i:\b(the above|anteriores|ci-dessus)\b|вышепере|ý trên|án trên)|\b[A-E] (and|or|&|y|et|và) [A-E]\b`,
)

// setOptions fills in a choice or a multi question. The key of a choice is its first option with full marks.
func (w *writer) setOptions(c *course.Content, t *task) {
	isMulti := t.kind == course.Multi
	ids := t.optionIDs()
	var weights []float64
	for i, r := range t.responses {
		option := course.Option{ID: ids[i], Text: w.phrase(r.text), Feedback: w.remarks(r.feedback)}
		if option.Text == nil && r.weight <= 0 && !w.isRefused() {
			// Moodle's form leaves spare boxes, and its editor a line break in each.
			w.note("an empty option is dropped")
			w.numberedLast = true
			continue
		}
		isKey := r.weight == 1 && c.Key.Options == nil
		if isMulti {
			isKey = r.weight > 0
		}
		if isKey {
			c.Key.Options = append(c.Key.Options, option.ID)
		}
		if isMulti || (!isKey && r.weight != 0) {
			option.Weight = new(r.weight)
		}
		if t.keepOrder || refersToOrder.MatchString(r.text.Text) {
			c.KeepOrder = true
		}
		c.Options = append(c.Options, option)
		weights = append(weights, r.weight)
	}
	if c.Key.Options == nil {
		w.refuse("no option is right")
	}
	w.checkTwins(c.Options, weights)
}

// checkTwins refuses two options that read the same and earn different marks, as those do that differed only in colour.
func (w *writer) checkTwins(options []course.Option, weights []float64) {
	isRight := map[string]bool{}
	for i, option := range options {
		text := option.Text.In()
		if earlier, repeated := isRight[text]; repeated && text != "" && earlier != (weights[i] > 0) {
			w.refuseAsDamaged("a right option and a wrong one both read %s", fault.Quote(text))
		}
		isRight[text] = weights[i] > 0
	}
}

// optionIDs keeps a file's letters, and otherwise assigns letters in the order of a hash.
// Learners see the ids, and authors tend to list the key first.
func (t *task) optionIDs() []string {
	hashes := make([]string, len(t.responses))
	for i, r := range t.responses {
		hashes[i] = fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, t.idSeed(), i, r.text.Text)))
	}
	sorted := slices.Sorted(slices.Values(hashes))
	ids := make([]string, len(hashes))
	for i, r := range t.responses {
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
