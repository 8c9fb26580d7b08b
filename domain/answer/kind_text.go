package answer

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

// textKind is a question that is answered with a word or a few, which must match an accepted text.
type textKind struct{}

func (textKind) traits() Traits {
	return Traits{Keys: []string{"caseSensitive", "ignoreAccents", "wildcards", "alternatives"}, Approach: wording.ApproachTerm}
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

func (textKind) mark(item course.Item, given gjson.Result, locales []course.Locale) (Result, error) {
	typed, err := typedText(given, shortRunesMax)
	if err != nil {
		return Result{}, err
	}
	text := readText(item, typed, locales[0])
	if slices.ContainsFunc(item.Key.Texts, text.is) {
		return Result{Score: 1}, nil
	}
	// An author who lists println beside the key println! means the mark to count.
	result, foreseen := markByAlternatives(item, func(a course.Alternative) bool { return text.is(string(a.Answer)) })
	if foreseen {
		return result, nil
	}
	if slices.ContainsFunc(item.Key.Texts, text.matches) {
		return Result{Score: 1}, nil
	}
	result, foreseen = markByAlternatives(item, func(a course.Alternative) bool { return text.matches(string(a.Answer)) })
	if foreseen || slices.ContainsFunc(item.Key.Texts, func(key string) bool { return respells(typed, key) }) {
		return result, nil
	}
	// A trap that is misspelt is still the trap, but a misspelling earns none of an alternative's marks.
	result, _ = markByAlternatives(item, func(a course.Alternative) bool {
		return a.Score == 0 && hasWord(typed) && respells(typed, string(a.Answer))
	})
	return result, nil
}

func (textKind) diagnose(wrong wrongAnswer) saying {
	return diagnoseText(wrong.item, document.Scalar(wrong.given))
}

func (textKind) suggest(wrong wrongAnswer) saying { return say(wording.TestYourTerm, wrong.quoted()) }

// foldedAnswer is what a learner typed, under each folding that their question and language allow.
type foldedAnswer struct {
	readings  map[Folding]string
	wildcards bool
}

func readText(item course.Item, typed string, locale course.Locale) foldedAnswer {
	folding := Folding{KeepCase: item.CaseSensitive, DropAccents: item.IgnoreAccents}
	readings := map[Folding]string{folding: Fold(typed, folding)}
	if language := locale.Language(); language == "tr" || language == "az" {
		// The learner's I may be their own language's or a foreign word's, so both are tried.
		folding.Turkic = true
		readings[folding] = Fold(typed, folding)
	}
	return foldedAnswer{readings: readings, wildcards: item.Wildcards}
}

// is reports whether the answer is an author's text, with the same marks and spaces but for a full stop that a phone adds.
func (a foldedAnswer) is(written string) bool {
	for folding, reading := range a.readings {
		key := Fold(written, folding)
		if key == reading || key == withoutFullStop(reading) && strings.ContainsFunc(key, isLetterOrNumber) {
			return true
		}
	}
	return false
}

// matches reports whether the answer is an author's text but for wildcards, sentence marks and spacing.
func (a foldedAnswer) matches(written string) bool {
	for folding, reading := range a.readings {
		key := Fold(written, folding)
		if a.wildcards {
			key = wildcardStars.Replace(key)
		}
		// The reading is also tried as it stands, since its marks and spaces may be the key's own, as in "git add .".
		texts := append(sentenceForms(withStopClosedUp(reading)), reading)
		for _, form := range sentenceForms(key) {
			if slices.ContainsFunc(texts, func(text string) bool { return fits(form, text) }) {
				return true
			}
		}
	}
	return false
}

func (textKind) guessChance(course.Item) float64 { return 0 }

func (textKind) leaks(item course.Item, said remark) bool {
	for _, text := range item.Key.Texts {
		if said.holds(text) || item.Wildcards && said.holds(strings.ReplaceAll(text, "*", " ")) {
			return true
		}
	}
	return slices.ContainsFunc(item.Alternatives, func(alternative course.Alternative) bool {
		return alternative.Score > 0 && said.holds(string(alternative.Answer))
	})
}
