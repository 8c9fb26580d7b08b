package answer

import (
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

// booleanKind is a statement that is true or false.
type booleanKind struct{}

func (booleanKind) traits() Traits {
	return Traits{Ticked: true, Luck: 2, Approach: wording.ApproachStatement}
}

func (booleanKind) readKey(d *document.Decoder, path string, item course.Item, written gjson.Result) {
	d.Decode(path+".answer", written, &item.Key.Truth)
}

func (booleanKind) writeKey(item course.Item) any { return item.Key.Truth }

// check has nothing to add, since a key that was read is either true or false.
func (booleanKind) check(*validate.Report, string, course.Item) {}

func (booleanKind) show(course.Item, string) Shown { return Shown{} }

func (booleanKind) mark(item course.Item, given gjson.Result, _ []course.Locale) (Result, error) {
	word, found := findName([]string{"true", "false"}, document.Scalar(given))
	if !found {
		return Result{}, wrongType("true or false", given)
	}
	if word == strconv.FormatBool(item.Key.Truth) {
		return Result{Score: 1}, nil
	}
	return Result{}, nil
}

func (booleanKind) diagnose(wrongAnswer) saying { return saying{} }

func (booleanKind) suggest(wrongAnswer) saying { return saying{} }

func (booleanKind) guessChance(course.Item) float64 { return 0.5 }

// leaks counts the statement itself, since to repeat it is to affirm it.
func (booleanKind) leaks(item course.Item, said remark) bool {
	for _, language := range wording.Languages() {
		if slices.ContainsFunc(language.Verdicts, said.holds) {
			return true
		}
	}
	return said.holdsText(item.Prompt)
}
