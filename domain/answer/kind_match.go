package answer

import (
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/chance"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
)

// matchKind is a question that is answered by pairing each text on the left with one on the right.
type matchKind struct{}

func (matchKind) traits() Traits { return Traits{Keys: []string{"distractors"}} }

func (matchKind) readKey(d *document.Decoder, path string, item course.Item, written gjson.Result) {
	d.Decode(path+".answer", written, &item.Key.Pairs)
}

func (matchKind) writeKey(item course.Item) any { return item.Key.Pairs }

func (matchKind) check(r *validate.Report, path string, item course.Item) {
	pairs := item.Key.Pairs
	r.Count(path+".answer", "pairs", len(pairs), 2, course.OptionsMax)
	for _, left := range slices.Sorted(maps.Keys(pairs)) {
		if validate.Blank(left) || validate.Blank(pairs[left]) {
			r.Add(document.Key(path+".answer", left), fault.Required, "neither side of a pair may be empty")
		}
	}
	r.Count(path+".distractors", "distractors", len(item.Distractors), 0, course.OptionsMax)
	if slices.ContainsFunc(item.Distractors, validate.Blank) {
		r.Add(path+".distractors", fault.Required, "a distractor must not be empty")
	}
}

// show shuffles again if reading straight across would give the key. With two pairs it does not,
// since "never straight across" would then be the key.
func (matchKind) show(item course.Item, seed string) Shown {
	left, right := sides(item)
	isPair := func(left, right string) bool { return item.Key.Pairs[left] == right }
	for {
		chance.Shuffle(right, seed, func(text string) string { return text })
		if len(left) <= 2 || !slices.EqualFunc(left, right, isPair) {
			return Shown{Left: left, Right: right}
		}
		seed += "+"
	}
}

// sides returns the texts on the left and on the right, each sorted and without repeats.
func sides(item course.Item) (left, right []string) {
	left = slices.Sorted(maps.Keys(item.Key.Pairs))
	right = slices.AppendSeq(slices.Clone(item.Distractors), maps.Values(item.Key.Pairs))
	slices.Sort(right)
	return left, slices.Compact(right)
}

func (matchKind) mark(item course.Item, given gjson.Result, _ []course.Locale) (Result, error) {
	if !given.IsObject() {
		return Result{}, wrongType("an object of left: right pairs", given)
	}
	lefts, rights := sides(item)
	matched := map[string]bool{}
	hits := 0
	for key, value := range given.ForEach {
		left, knownLeft := findName(lefts, key.Str)
		right, knownRight := findName(rights, document.Scalar(value))
		switch {
		case !knownLeft:
			return Result{}, fault.Value(fault.UnknownID, "%s is not on the left of question %q", fault.Quote(key.Str), item.ID)
		case matched[left]:
			return Result{}, fault.Value(fault.Duplicate, "%s is matched twice", fault.Quote(left))
		case !knownRight && !isBlank(value):
			typed := fault.Quote(document.Scalar(value))
			return Result{}, fault.Value(fault.UnknownID, "%s is not on the right of question %q", typed, item.ID)
		case item.Key.Pairs[left] == right:
			hits++
		}
		matched[left] = true
	}
	return Result{Score: float64(hits) / float64(len(lefts))}, nil
}

// guessChance counts the orders that the pairs can be put in.
func (matchKind) guessChance(item course.Item) float64 {
	orders := 1.0
	for n := range len(item.Key.Pairs) {
		orders *= float64(n + 1)
	}
	return 1 / orders
}

func (matchKind) leaks(item course.Item, said remark) bool {
	for left, right := range item.Key.Pairs {
		if said.holds(left) && said.holds(right) {
			return true
		}
	}
	return false
}
