package answer

import (
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"stepwell/domain/chance"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/latex"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

// orderKind is a question that is answered by putting items in order. Items that read the same may change places.
type orderKind struct{}

func (orderKind) traits() Traits { return Traits{Approach: wording.ApproachOrder} }

func (orderKind) readKey(d *document.Decoder, path string, item course.Item, written gjson.Result) {
	if !written.IsArray() {
		d.AddError(path+".answer", wrongType("a list of the items in their right order", written))
		return
	}
	d.Decode(path+".answer", written, &item.Key.Items)
}

func (orderKind) writeKey(item course.Item) any { return item.Key.Items }

func (orderKind) check(r *validate.Report, path string, item course.Item) {
	items := item.Key.Items
	r.Count(path+".answer", "items", len(items), 2, course.OptionsMax)
	for i, text := range items {
		r.Text(document.Index(path+".answer", i), text)
	}
	if len(items) >= 2 && ordersOf(items) == 1 {
		r.Add(path+".answer", fault.Inconsistent, "all the items read the same, so any order would be right")
	}
}

// ordersOf counts the orders of some items that a reader can tell apart.
func ordersOf(items []course.Text) float64 {
	orders := 1.0
	seen := map[string]float64{}
	for i, text := range items {
		look := Appearance(text.In())
		seen[look]++
		orders = orders * float64(i+1) / seen[look]
	}
	return orders
}

// show shuffles again if it comes upon the key. With only two orders it does not, since "never as shown" would then be the key.
func (orderKind) show(item course.Item, seed string) Shown {
	// The names owe nothing to the key. Repeated items get different ones, so that they do not stay side by side.
	type namedText struct {
		name string
		text course.Text
	}
	var items []namedText
	seen := map[string]int{}
	for _, text := range item.Key.Items {
		seen[text.In()]++
		items = append(items, namedText{strconv.Itoa(seen[text.In()]) + " " + text.In(), text})
	}
	readsAs := func(a namedText, b course.Text) bool { return Appearance(a.text.In()) == Appearance(b.In()) }
	for {
		chance.Shuffle(items, seed, func(each namedText) string { return each.name })
		if !slices.EqualFunc(items, item.Key.Items, readsAs) || ordersOf(item.Key.Items) <= 2 {
			break
		}
		seed += "+"
	}
	var shown Shown
	for _, each := range items {
		shown.Items = append(shown.Items, each.text)
	}
	return shown
}

// mark takes every two items, and gives the share of those that are the right way round less the share
// that are not. So one slip in a long list costs little, and a blind order earns little.
func (orderKind) mark(item course.Item, given gjson.Result, locales []course.Locale) (Result, error) {
	a, err := readArrangement(item, given, locales)
	if err != nil {
		return Result{}, err
	}
	var right, wrong float64
	for i, first := range a.places {
		for _, second := range a.places[i+1:] {
			switch {
			case a.looks[first] == a.looks[second]:
			case first < second:
				right++
			default:
				wrong++
			}
		}
	}
	if wrong == 0 {
		return Result{Score: 1}, nil
	}
	return Result{Score: max(0, (right-wrong)/(right+wrong))}, nil
}

// arrangement is the order that a learner gave.
type arrangement struct {
	// looks are the items of the key as the learner reads them.
	looks []string
	// places holds, for each of the learner's items in turn, its place in the key.
	places []int
}

// readArrangement also tries the items' other languages, since the learner may have changed theirs with the question on show.
func readArrangement(item course.Item, given gjson.Result, locales []course.Locale) (arrangement, error) {
	if !given.IsArray() {
		return arrangement{}, wrongType("a list of the items", given)
	}
	listed := given.Array()
	if len(listed) != len(item.Key.Items) {
		return arrangement{}, fault.Value(fault.OutOfRange, "must list all %d items, not %d", len(item.Key.Items), len(listed))
	}
	a, err := arrange(item, listed, locales)
	if err == nil {
		return a, nil
	}
	for _, language := range languagesOf(item.Key.Items) {
		if other, otherErr := arrange(item, listed, append([]course.Locale{language}, locales[1:]...)); otherErr == nil {
			return other, nil
		}
	}
	return a, err
}

func languagesOf(texts []course.Text) []course.Locale {
	var languages []course.Locale
	for _, translation := range slices.Concat(texts...) {
		languages = append(languages, translation.Locale)
	}
	slices.Sort(languages)
	return slices.Compact(languages)
}

func arrange(item course.Item, listed []gjson.Result, locales []course.Locale) (arrangement, error) {
	var a arrangement
	var texts []string
	placesLeft := map[string][]int{}
	for place, text := range item.Key.Items {
		words := text.In(locales...)
		look := Appearance(words)
		texts = append(texts, words)
		a.looks = append(a.looks, look)
		placesLeft[look] = append(placesLeft[look], place)
	}
	names := slices.Compact(sorted(texts))
	for _, value := range listed {
		typed := document.Scalar(value)
		name, known := findName(names, typed)
		look := Appearance(name)
		switch {
		case !known:
			return a, fault.Value(fault.UnknownID, "%s is not an item of question %q", fault.Quote(typed), item.ID)
		case len(placesLeft[look]) == 0:
			return a, fault.Value(fault.Duplicate, "%s is listed too often", fault.Quote(typed))
		}
		a.places = append(a.places, placesLeft[look][0])
		placesLeft[look] = placesLeft[look][1:]
	}
	return a, nil
}

// diagnose names no item. It does not say that the order is backwards, which would be the key in other words.
func (orderKind) diagnose(wrong wrongAnswer) saying {
	if ordersOf(wrong.item.Key.Items) <= 2 {
		return saying{}
	}
	a, _ := readArrangement(wrong.item, wrong.given, wrong.locales)
	var given []string
	for _, place := range a.places {
		given = append(given, a.looks[place])
	}
	// These are the stretches from the first item that is out of place to the last.
	got, want := differingParts(given, a.looks)
	last := len(got) - 1
	return firstShown(
		symptom{len(got) == 2, wording.NeighboursSwapped},
		symptom{slices.Equal(got[1:], want[:last]) || slices.Equal(got[:last], want[1:]), wording.OneItemMisplaced},
		symptom{len(given) > 3 && slices.Equal(got[1:last], want[1:last]), wording.ItemsSwapped},
		symptom{given[0] != a.looks[0], wording.StartsAmiss},
		symptom{true, wording.StartsWell},
	)
}

func (orderKind) suggest(wrongAnswer) saying { return saying{} }

func (orderKind) guessChance(item course.Item) float64 { return 1 / ordersOf(item.Key.Items) }

// leaks looks for three neighbours of the key that are named in their order, or for both items if there are only two.
func (orderKind) leaks(item course.Item, said remark) bool {
	items := item.Key.Items
	size := min(3, len(items))
	for _, language := range languagesOf(items) {
		for start := range len(items) - size + 1 {
			if said.namesInOrder(items[start:start+size], language) {
				return true
			}
		}
	}
	return false
}

func (said remark) namesInOrder(items []course.Text, language course.Locale) bool {
	rest := said.words
	for _, text := range items {
		var found bool
		if rest, found = rest.after(wordsOf(latex.Plain(text.In(language)))); !found {
			return false
		}
	}
	return true
}
