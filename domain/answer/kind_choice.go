package answer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/latex"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

// choiceKind is a question that is answered by picking one option.
type choiceKind struct{ withOptions }

func (choiceKind) traits() Traits {
	return Traits{Keys: optionKeys, Ticked: true, Luck: 1, Approach: wording.ApproachOptions}
}

func (choiceKind) readKey(d *document.Decoder, path string, item course.Item, written gjson.Result) {
	var id string
	d.Decode(path+".answer", written, &id)
	item.Key.Options = []string{id}
}

func (choiceKind) writeKey(item course.Item) any { return item.Key.Options[0] }

func (choiceKind) check(r *validate.Report, path string, item course.Item) {
	options := checkOptions(r, path, item)
	for _, id := range item.Key.Options {
		r.Refer(options, path+".answer", id)
	}
}

func (choiceKind) mark(item course.Item, given gjson.Result, locales []course.Locale) (Result, error) {
	option, err := findOption(item, given)
	if err != nil {
		return Result{}, err
	}
	item, picked := mergeTwins(item, map[string]bool{option.ID: true}, locales)
	option = &item.Options[slices.IndexFunc(item.Options, func(o course.Option) bool { return picked[o.ID] })]
	score := 0.0
	if option.Weight != nil {
		score = max(0, *option.Weight)
	}
	if option.ID == item.Key.Options[0] || score == 1 {
		return Result{Score: 1, Praise: []course.Text{option.Feedback}}, nil
	}
	return Result{Score: score, Foreseen: []Mistake{mistakeOf(option)}}, nil
}

// diagnose compares the option that was picked with the right one, as it would two typed answers.
func (choiceKind) diagnose(wrong wrongAnswer) saying {
	item, _ := mergeTwins(wrong.item, nil, wrong.locales)
	if len(item.Options) <= 2 || hasPicture(pickedText(wrong)) {
		return saying{}
	}
	picked := latex.Plain(pickedText(wrong))
	key := latex.Plain(item.Option(item.Key.Options[0]).Text.In(wrong.locales...))
	pickedPart, keyPart := differingParts(wordsOf(picked), wordsOf(key))
	if m, areNumbers := missBetween(strings.Join(pickedPart, "|"), strings.Join(keyPart, "|")); areNumbers {
		m.hasUnit = hasWord(picked)
		return m.diagnoseMethod()
	}
	// A likeness that all the options share says nothing about this one.
	const likenessMin, leadMin = 0.7, 0.2
	isFarther := func(o course.Option) bool {
		return likeness(latex.Plain(o.Text.In(wrong.locales...)), key) <= likeness(picked, key)-leadMin
	}
	differsInSigns := picked != key && withoutSigns(picked) == withoutSigns(key)
	return firstShown(
		symptom{differsInSigns && strings.ContainsFunc(key, unicode.IsDigit), wording.WrongSign},
		symptom{likeness(picked, key) >= likenessMin && slices.ContainsFunc(item.Options, isFarther), wording.DetailOff},
	)
}

var (
	withoutSigns = strings.NewReplacer("+", "", "-", "", "−", "", " ", "").Replace
	// withoutMarkup drops what Markdown puts around code and stressed words, which makes no two options alike.
	withoutMarkup = strings.NewReplacer("`", "", "**", "").Replace
)

// likeness is the share of the longer text that is a start or an end of both.
func likeness(a, b string) float64 {
	first, second := atomsOf(withoutMarkup(a)), atomsOf(withoutMarkup(b))
	restOfFirst, restOfSecond := differingParts(first, second)
	return 1 - float64(max(len(restOfFirst), len(restOfSecond)))/float64(max(1, len(first), len(second)))
}

// suggest quotes the option only whole, since cutting it might break its Markdown or its formulas.
func (choiceKind) suggest(wrong wrongAnswer) saying {
	picked := pickedText(wrong)
	if !isQuotable(picked) {
		return saying{}
	}
	return say(wording.TestYourOption, withoutFullStop(picked))
}

func pickedText(wrong wrongAnswer) string {
	option, _ := findOption(wrong.item, wrong.given)
	return option.Text.In(wrong.locales...)
}

func (choiceKind) guessChance(item course.Item) float64 { return 1 / float64(len(item.Options)) }
