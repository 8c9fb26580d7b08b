package answer

import (
	"math"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/chance"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/validate"
)

// orderKind is a question that is answered by putting items in order.
type orderKind struct{}

func (orderKind) traits() Traits { return Traits{} }

func (orderKind) readKey(d *document.Decoder, path string, item course.Item, written gjson.Result) {
	d.Decode(path+".answer", written, &item.Key.Texts)
}

func (orderKind) writeKey(item course.Item) any { return item.Key.Texts }

func (orderKind) check(r *validate.Report, path string, item course.Item) {
	r.Count(path+".answer", "items", len(item.Key.Texts), 2, course.OptionsMax)
}

func (orderKind) show(item course.Item, seed string) Shown {
	items := slices.Clone(item.Key.Texts)
	chance.Shuffle(items, seed, func(text string) string { return text })
	return Shown{Items: items}
}

func (orderKind) mark(item course.Item, given gjson.Result, _ course.Locale) (Result, error) {
	if !given.IsArray() {
		return Result{}, wrongType("a list of the items", given)
	}
	if slices.EqualFunc(given.Array(), item.Key.Texts, func(typed gjson.Result, want string) bool { return typed.Str == want }) {
		return Result{Score: 1}, nil
	}
	return Result{}, nil
}

func (orderKind) guessChance(item course.Item) float64 {
	return 1 / math.Gamma(float64(len(item.Key.Texts)+1))
}

func (orderKind) leaks(item course.Item, said words) bool {
	return said.hold(strings.Join(item.Key.Texts, " "))
}
