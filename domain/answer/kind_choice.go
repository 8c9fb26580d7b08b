package answer

import (
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/validate"
)

// choiceKind is a question that is answered by picking one option.
type choiceKind struct{ withOptions }

func (choiceKind) traits() Traits { return Traits{Keys: optionKeys, Ticked: true, Luck: 1} }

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
	return Result{Score: score, Diagnoses: []Diagnosis{diagnoseOption(option)}}, nil
}

func (choiceKind) guessChance(item course.Item) float64 { return 1 / float64(len(item.Options)) }
