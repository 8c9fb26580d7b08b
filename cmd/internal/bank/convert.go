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

// entriesMax is where readers stop, well past what a course takes.
const entriesMax = 2 * course.OptionsMax

const noReference = "The author gave no reference answer. Judge whether the answer is right and complete."

// question converts an item, or refuses it. It sets neither the id nor the indicator.
func (it *item) question() course.Question {
	q := course.Question{Metadata: course.Metadata{Type: it.kind, Difficulty: it.difficulty}}
	if len(it.responses)+len(it.pairs)+len(it.hints) >= entriesMax {
		it.refuse("may have at most %d answers", course.OptionsMax)
	}
	if it.fault != "" {
		return q
	}
	q.Prompt = it.paragraphs(it.prompt)
	for _, hint := range it.hints {
		if text := it.paragraphs(hint); text != nil {
			q.Hints = append(q.Hints, text)
		}
	}
	// General feedback usually states the key, so it may follow only a right answer.
	right, wrong := []passage{it.whenRight}, []passage{it.whenWrong}
	switch it.kind {
	case course.Choice, course.Multi:
		it.options(&q)
	case course.Boolean:
		q.Key.Truth = it.truth
	case course.Number, course.ShortText:
		onKey, onOthers := it.typedAnswers(&q)
		right, wrong = append(right, onKey...), append(wrong, onOthers...)
	case course.Match:
		it.matches(&q)
	case course.Open:
		if q.Key.Reference = it.paragraphs(it.reference, it.general); q.Key.Reference == nil {
			q.Key.Reference = course.Plain(noReference)
			it.note("has no reference answer; write one, so that it can be marked well")
		}
		return q
	}
	q.Explanation, q.Feedback = it.paragraphs(append(right, it.general)...), it.paragraphs(wrong...)
	return q
}

var refersToOrder = regexp.MustCompile(
	`(?i:\b(the above|anteriores|ci-dessus)\b|вышепере|ý trên|án trên)|\b[A-E] (and|or|&|y|et|và) [A-E]\b`,
)

func (it *item) options(q *course.Question) {
	ids := it.optionIDs()
	for i, r := range it.responses {
		q.Options = append(q.Options, course.Option{ID: ids[i], Text: it.phrase(r.text), Feedback: it.paragraphs(r.feedback)})
		isKey := it.kind == course.Multi && r.weight > 0 || r.weight == 1 && q.Key.Options == nil
		if isKey {
			q.Key.Options = append(q.Key.Options, ids[i])
		}
		if it.kind == course.Multi || !isKey && r.weight != 0 {
			q.Options[i].Weight = new(r.weight)
		}
		q.KeepOrder = q.KeepOrder || it.keepOrder || refersToOrder.MatchString(r.text.text)
	}
	if q.Key.Options == nil {
		it.refuse("no option is right")
	}
}

// optionIDs keeps a file's letters, and otherwise deals them out by hash: learners see the ids, and authors list the key first.
func (it *item) optionIDs() []string {
	hashes := make([]string, len(it.responses))
	for i, r := range it.responses {
		hashes[i] = fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, it.prompt.text, i, r.text.text)))
	}
	sorted, ids := slices.Sorted(slices.Values(hashes)), make([]string, len(hashes))
	for i, r := range it.responses {
		ids[i] = cmp.Or(r.label, letter(slices.Index(sorted, hashes[i])))
	}
	return ids
}

func letter(n int) string { return strings.Repeat(string(rune('a'+n%26)), 1+n/26) }

// shareMarks spreads full marks over the right options, and their loss over the wrong ones, for formats that have no weights.
func (it *item) shareMarks(right map[int]bool) {
	it.kind = course.Choice
	gain, loss := 1.0, 0.0
	if len(right) > 1 {
		it.kind, gain, loss = course.Multi, 1/float64(len(right)), -1/float64(max(1, len(it.responses)-len(right)))
	}
	for i := range it.responses {
		if it.responses[i].weight = rounded(loss); right[i] {
			it.responses[i].weight = rounded(gain)
		}
	}
}

func rounded(weight float64) float64 { return math.Round(weight*1e7) / 1e7 }

// typedAnswers sets the key and the alternatives, and returns the feedback on the key and on any other answer.
func (it *item) typedAnswers(q *course.Question) (onKey, onOthers []passage) {
	q.CaseSensitive = it.caseSensitive
	for _, r := range it.responses {
		typed := strings.TrimSpace(r.text.text)
		if typed == "*" && it.wildcards && r.weight <= 0 {
			onOthers = append(onOthers, r.feedback)
			continue
		}
		if r.weight < 0 {
			it.note("%s earns 0, since a mark cannot be negative", fault.Quote(typed))
		}
		other := course.Alternative{Answer: course.Scalar(typed), Score: max(0, r.weight)}
		if it.kind == course.Number {
			value, tolerance := it.interval(typed, r.tolerance)
			if other.Answer, other.Tolerance = course.Scalar(value), tolerance; r.weight == 1 && q.Key.Number == "" {
				q.Key.Number, q.Tolerance, onKey = value, tolerance, append(onKey, r.feedback)
				continue
			}
		} else if q.Wildcards = q.Wildcards || it.wildcards && strings.Contains(typed, "*"); r.weight == 1 {
			if strings.Contains(typed, "*") && q.Wildcards && len(q.Alternatives) > 0 {
				it.note("%s is now tried before the answers above it that earn less", fault.Quote(typed))
			}
			q.Key.Texts, onKey = append(q.Key.Texts, typed), append(onKey, r.feedback)
			continue
		}
		other.Feedback = it.paragraphs(r.feedback)
		q.Alternatives = append(q.Alternatives, other)
	}
	if q.Key.Number == "" && q.Key.Texts == nil {
		it.refuse("no answer earns full marks")
	}
	return onKey, onOthers
}

func (it *item) matches(q *course.Question) {
	q.Key.Pairs = map[string]string{}
	for _, p := range it.pairs {
		left, right := it.bare(p.left), it.bare(p.right)
		switch earlier, taken := q.Key.Pairs[left]; {
		case left == "" && right == "":
		case left == "":
			q.Distractors = append(q.Distractors, right)
		case !taken:
			q.Key.Pairs[left] = right
		case earlier == right:
			it.note("the pair of %s is given twice, and kept once", fault.Quote(left))
		default:
			it.refuse("%s is on the left twice, with different matches", fault.Quote(left))
		}
	}
}
