package answer

import (
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/chance"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/spelling"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

// matchKind is a question that is answered by pairing each text on the left with one on the right.
type matchKind struct{}

func (matchKind) traits() Traits {
	return Traits{Keys: []string{"distractors", "translations"}, Approach: wording.ApproachPairs}
}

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
	checkTranslations(r, path+".translations", item)
}

// checkTranslations refuses one that belongs to no side, and two that a learner could not tell apart.
func checkTranslations(r *validate.Report, path string, item course.Item) {
	left, right := sides(item)
	all := slices.Concat(left, right)
	var texts []course.Text
	for _, side := range slices.Sorted(maps.Keys(item.Translations)) {
		if !slices.Contains(all, side) {
			r.Add(document.Key(path, side), fault.UnknownID, "is on neither side of this question%s", spelling.Suggest(side, all))
			return
		}
		r.Text(document.Key(path, side), item.Translations[side])
		if slices.ContainsFunc(item.Translations[side], func(t course.Translation) bool { return t.Locale == "" }) {
			r.Add(document.Key(path, side), fault.WrongType, "must name its languages, as in {vi: …, ru: …}")
		}
		texts = append(texts, item.Translations[side])
	}
	for _, language := range languagesOf(texts) {
		for _, column := range [][]string{left, right} {
			if label, found := repeatedLabel(item, column, language); found {
				r.Add(path, fault.Duplicate, "two texts on one side would both read %s", fault.Quote(label))
			}
		}
	}
}

func repeatedLabel(item course.Item, column []string, language course.Locale) (string, bool) {
	seen := map[string]bool{}
	for _, side := range column {
		label := translated(item, side).In(language)
		if seen[label] {
			return label, true
		}
		seen[label] = true
	}
	return "", false
}

// translated returns a side in all its languages. As it is written it comes first, so it serves for any language that it lacks.
func translated(item course.Item, side string) course.Text {
	return append(course.Plain(side), item.Translations[side]...)
}

// show shuffles again if reading straight across would give the key. With two pairs it does not,
// since "never straight across" would then be the key.
func (matchKind) show(item course.Item, seed string) Shown {
	left, right := sides(item)
	isPair := func(left, right string) bool { return item.Key.Pairs[left] == right }
	for {
		chance.Shuffle(right, seed, func(text string) string { return text })
		if len(left) <= 2 || !slices.EqualFunc(left, right, isPair) {
			return Shown{Left: left, Right: right, Labels: labelsOf(item)}
		}
		seed += "+"
	}
}

func labelsOf(item course.Item) map[string]course.Text {
	labels := map[string]course.Text{}
	for side := range item.Translations {
		labels[side] = translated(item, side)
	}
	return labels
}

// sides returns the texts on the left and on the right, each sorted and without repeats.
func sides(item course.Item) (left, right []string) {
	left = slices.Sorted(maps.Keys(item.Key.Pairs))
	right = slices.AppendSeq(slices.Clone(item.Distractors), maps.Values(item.Key.Pairs))
	slices.Sort(right)
	return left, slices.Compact(right)
}

func (matchKind) mark(item course.Item, given gjson.Result, _ []course.Locale) (Result, error) {
	pairs, err := readPairs(item, given)
	if err != nil {
		return Result{}, err
	}
	all := len(item.Key.Pairs)
	return Result{Score: float64(all-len(mismatched(item, pairs))) / float64(all)}, nil
}

// readPairs returns what the learner matched each text on the left with. One that they left alone has "".
func readPairs(item course.Item, given gjson.Result) (map[string]string, error) {
	if !given.IsObject() {
		return nil, wrongType("an object of left: right pairs", given)
	}
	lefts, rights := sides(item)
	pairs := map[string]string{}
	for key, value := range given.ForEach {
		left, knownLeft := findName(lefts, key.Str)
		right, knownRight := findName(rights, document.Scalar(value))
		_, matched := pairs[left]
		switch {
		case !knownLeft:
			return nil, fault.Value(fault.UnknownID, "%s is not on the left of question %q", fault.Quote(key.Str), item.ID)
		case matched:
			return nil, fault.Value(fault.Duplicate, "%s is matched twice", fault.Quote(left))
		case !knownRight && !isBlank(value):
			typed := fault.Quote(document.Scalar(value))
			return nil, fault.Value(fault.UnknownID, "%s is not on the right of question %q", typed, item.ID)
		}
		pairs[left] = right
	}
	return pairs, nil
}

// mismatched returns the texts on the left that lack their partner, sorted.
func mismatched(item course.Item, pairs map[string]string) []string {
	lefts, _ := sides(item)
	return slices.DeleteFunc(lefts, func(left string) bool { return pairs[left] == item.Key.Pairs[left] })
}

func (matchKind) diagnose(wrong wrongAnswer) saying {
	key := wrong.item.Key.Pairs
	pairs, _ := readPairs(wrong.item, wrong.given)
	missed := mismatched(wrong.item, pairs)
	_, rights := sides(wrong.item)
	switch {
	case len(rights) <= 2:
		return saying{}
	case !slices.ContainsFunc(missed, func(left string) bool { return pairs[left] != "" }):
		return say(wording.PairsLeftOut)
	case len(missed) == len(key):
		return say(wording.NoPairRight)
	case len(missed) == 2 && pairs[missed[0]] == key[missed[1]] && pairs[missed[1]] == key[missed[0]]:
		return say(wording.PairsSwapped)
	default:
		return say(wording.SomePairsWrong, len(missed), len(key))
	}
}

func (matchKind) suggest(wrongAnswer) saying { return saying{} }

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
		if said.holdsText(translated(item, left)) && said.holdsText(translated(item, right)) {
			return true
		}
	}
	return false
}
