package answer

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
)

// textKind is a question that is answered with a word or a few, which must match an accepted text.
type textKind struct{}

func (textKind) traits() Traits {
	return Traits{Keys: []string{"caseSensitive", "ignoreAccents", "wildcards", "alternatives"}}
}

func (textKind) readKey(d *document.Decoder, path string, item course.Item, written gjson.Result) {
	item.Key.Texts = readAccepted(d, path+".answer", written)
}

// readAccepted reads one text, a list of them, or either by language. All are accepted from any learner.
func readAccepted(d *document.Decoder, path string, written gjson.Result) []string {
	var texts []string
	switch {
	case document.IsScalar(written):
		texts = []string{document.Scalar(written)}
	case written.IsArray():
		for i, text := range written.Array() {
			if !document.IsScalar(text) {
				d.AddError(document.Index(path, i), wrongType("text", text))
			}
			texts = append(texts, document.Scalar(text))
		}
	default:
		for tag, inLanguage := range written.ForEach {
			if _, err := course.ParseLocale(tag.Str); err != nil {
				d.Add(path, fault.WrongType, "must be text, a list of texts, or these by language: %v", err)
				break
			}
			texts = append(texts, readAccepted(d, document.Key(path, tag.Str), inLanguage)...)
		}
		slices.Sort(texts)
	}
	return texts
}

func (textKind) writeKey(item course.Item) any { return item.Key.Texts }

func (textKind) check(r *validate.Report, path string, item course.Item) {
	r.Count(path+".answer", "accepted texts", len(item.Key.Texts), 1, course.OptionsMax)
	if slices.ContainsFunc(item.Key.Texts, validate.Blank) {
		r.Add(path+".answer", fault.Required, "an accepted text must not be empty")
	}
	checkAlternatives(r, path, item)
}

func (textKind) show(course.Item, string) Shown { return Shown{} }

func (textKind) mark(item course.Item, given gjson.Result, locale course.Locale) (Result, error) {
	typed, err := typedText(given, shortRunesMax)
	if err != nil {
		return Result{}, err
	}
	matches := matcherFor(item, typed, locale)
	if slices.ContainsFunc(item.Key.Texts, matches) {
		return Result{Score: 1}, nil
	}
	return markByAlternatives(item, func(alternative course.Alternative) bool {
		return matches(string(alternative.Answer))
	}), nil
}

// matcherFor returns a test of whether what the learner typed is a spelling of an accepted text.
func matcherFor(item course.Item, typed string, locale course.Locale) func(accepted string) bool {
	folding := Folding{KeepCase: item.CaseSensitive, DropAccents: item.IgnoreAccents}
	readings := map[Folding]string{folding: Fold(typed, folding)}
	if language := locale.Language(); language == "tr" || language == "az" {
		// The learner's I may be their own language's or a foreign word's, so both are tried.
		folding.Turkic = true
		readings[folding] = Fold(typed, folding)
	}
	same := func(key, text string) bool { return key == text }
	if item.Wildcards {
		same = fits
	}
	return func(accepted string) bool {
		for folding, reading := range readings {
			key := Fold(accepted, folding)
			if same(key, reading) || same(key, withoutFullStop(reading)) {
				return true
			}
		}
		return false
	}
}

func (textKind) guessChance(course.Item) float64 { return 0 }

func (textKind) leaks(item course.Item, said words) bool {
	for _, text := range item.Key.Texts {
		if said.hold(text) || item.Wildcards && said.hold(strings.ReplaceAll(text, "*", " ")) {
			return true
		}
	}
	return slices.ContainsFunc(item.Alternatives, func(alternative course.Alternative) bool {
		return alternative.Score > 0 && said.hold(string(alternative.Answer))
	})
}
