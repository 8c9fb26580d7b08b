package answer

import (
	"cmp"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

// multiKind is a question that is answered by ticking any number of options.
type multiKind struct{ withOptions }

func (multiKind) traits() Traits {
	return Traits{Keys: optionKeys, Ticked: true, Approach: wording.ApproachTicks}
}

func (multiKind) readKey(d *document.Decoder, path string, item course.Item, written gjson.Result) {
	d.Decode(path+".answer", written, &item.Key.Options)
}

func (multiKind) writeKey(item course.Item) any { return item.Key.Options }

func (multiKind) check(r *validate.Report, path string, item course.Item) {
	options := checkOptions(r, path, item)
	r.ReferAll(options, path+".answer", item.Key.Options)
}

func (multiKind) mark(item course.Item, given gjson.Result, locales []course.Locale) (Result, error) {
	ticked, err := readTicks(item, given)
	if err != nil {
		return Result{}, err
	}
	item, ticked = mergeTwins(item, ticked, locales)
	var result Result
	var right, wrong []course.Option
	for _, option := range item.Options {
		if !ticked[option.ID] {
			continue
		}
		if slices.Contains(item.Key.Options, option.ID) {
			right = append(right, option)
			result.Praise = append(result.Praise, option.Feedback)
		} else {
			wrong = append(wrong, option)
			result.Foreseen = append(result.Foreseen, mistakeOf(&option))
		}
	}
	result.Score = scoreTicks(item, right, wrong)
	return result, nil
}

func (multiKind) diagnose(wrong wrongAnswer) saying {
	ticked, _ := readTicks(wrong.item, wrong.given)
	item, ticked := mergeTwins(wrong.item, ticked, wrong.locales)
	if len(item.Options) <= 2 {
		return saying{}
	}
	var hits, extra int
	for _, option := range item.Options {
		switch {
		case ticked[option.ID] && slices.Contains(item.Key.Options, option.ID):
			hits++
		case ticked[option.ID]:
			extra++
		}
	}
	return firstShown(
		symptom{hits+extra == len(item.Options), wording.EveryBoxTicked},
		symptom{extra == 0, wording.TooFewTicked},
		symptom{hits == len(item.Key.Options), wording.TooManyTicked},
		symptom{hits == 0, wording.NoTickRight},
		symptom{true, wording.SomeTicksRight},
	)
}

func (multiKind) suggest(wrongAnswer) saying { return saying{} }

// guessChance counts every set of options but the empty one.
func (multiKind) guessChance(item course.Item) float64 {
	return 1 / float64(int64(1)<<len(item.Options)-1)
}

// readTicks returns the ids of the options that the learner ticked.
func readTicks(item course.Item, given gjson.Result) (map[string]bool, error) {
	if given.IsObject() {
		return nil, wrongType("a list of option ids", given)
	}
	listed := given.Array()
	if len(listed) > course.OptionsMax {
		return nil, fault.Value(fault.TooMany, "may list at most %d options", course.OptionsMax)
	}
	ticked := map[string]bool{}
	for _, name := range listed {
		option, err := findOption(item, name)
		if err != nil {
			return nil, err
		}
		ticked[option.ID] = true
	}
	return ticked, nil
}

// scoreTicks is the share of right options ticked less the share of wrong ones, or the sum of the
// author's own weights. Whatever they are, the key earns everything and ticking every box nothing.
func scoreTicks(item course.Item, right, wrong []course.Option) float64 {
	allRight := len(item.Key.Options)
	allWrong := max(1, len(item.Options)-allRight)
	hasWeight := func(option course.Option) bool { return option.Weight != nil }
	switch {
	case len(right) == allRight && len(wrong) == 0:
		return 1
	case len(right)+len(wrong) == len(item.Options):
		return 0
	case slices.ContainsFunc(item.Options, hasWeight):
		earned := sumWeights(right, 1/float64(allRight))
		lost := sumWeights(wrong, -1/float64(allWrong))
		return min(1, max(0, earned+lost))
	default:
		return max(0, float64(len(right)*allWrong-len(wrong)*allRight)/float64(allRight*allWrong))
	}
}

// sumWeights counts an option that has no weight of its own as usual.
func sumWeights(options []course.Option, usual float64) float64 {
	sum := 0.0
	for _, option := range options {
		sum += *cmp.Or(option.Weight, &usual)
	}
	return sum
}
