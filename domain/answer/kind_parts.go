package answer

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

// partsMax leaves room for a cloze of a whole page.
const partsMax = 100

// partsKind is a question that is made of small closed questions, which may stand as gaps in its prompt.
// It has no key of its own, and leaves all that it can to the kinds of its parts.
type partsKind struct{}

func (partsKind) traits() Traits {
	return Traits{Keys: []string{"parts", "variables"}, Approach: wording.ApproachParts}
}

func (partsKind) readKey(d *document.Decoder, path string, item course.Item, written gjson.Result) {
	if written.Exists() {
		d.Add(path+".answer", fault.Misplaced, "belongs to each of the parts, and not to the whole")
	}
	for i := range item.Parts {
		part := &item.Parts[i]
		inherited := Inheriting(part.Item(), item)
		ReadKey(d, document.Index(path+".parts", i), inherited)
		part.Key = inherited.Key
		part.Answer = nil
	}
}

func (partsKind) writeKey(item course.Item) any {
	keys := map[string]any{}
	for i := range item.Parts {
		part := &item.Parts[i]
		keys[part.ID] = WrittenKey(Inheriting(part.Item(), item))
	}
	return keys
}

func (partsKind) check(r *validate.Report, path string, item course.Item) {
	r.Count(path+".parts", "parts", len(item.Parts), 1, partsMax)
	if len(item.Parts) > partsMax {
		return
	}
	ids := validate.NewIDs("part")
	for i := range item.Parts {
		path, part := document.Index(path+".parts", i), &item.Parts[i]
		r.Declare(ids, path, part.ID)
		r.OptionalText(path+".prompt", part.Prompt)
		r.Weight(path+".weight", part.Share())
		checkGap(r, path, part, item.Prompt)
	}
	isNumber := func(part course.Part) bool { return part.Type == course.Number }
	if item.IsTemplate() && !slices.ContainsFunc(item.Parts, isNumber) {
		r.Add(path+".variables", fault.Inconsistent, "need a number part, or every variant would have the same answer")
	}
}

// checkGap makes sure that a learner can tell, in every language, what a part asks.
func checkGap(r *validate.Report, path string, part *course.Part, prompt course.Text) {
	for _, translation := range prompt {
		where := "the question's prompt"
		if len(prompt) > 1 {
			where += " in " + string(translation.Locale)
		}
		switch gaps := strings.Count(translation.Words, part.Gap()); {
		case gaps > 1:
			r.Add(path+".id", fault.Duplicate, "%s stands %d times in %s; a part has one place", part.Gap(), gaps, where)
		case gaps == 0 && part.Prompt == nil:
			r.Add(path+".prompt", fault.Required, "is required, since %s has no %s", where, part.Gap())
		}
	}
}

func (partsKind) show(item course.Item, seed string) Shown {
	var shown Shown
	for i := range item.Parts {
		part := &item.Parts[i]
		// With one seed for all, the key would have the same place in every part that gives it the same id.
		shown.Parts = append(shown.Parts, ShownPart{part.ID, part.Type, part.Prompt, Show(part.Item(), seed+" "+part.ID)})
	}
	return shown
}

// markedPart is a part with what the learner gave for it.
type markedPart struct {
	*course.Part
	Result
	given gjson.Result
	// label is how advice names it. It is empty if there is no other part.
	label string
}

// mark gives the weighted mean of the parts' scores.
func (partsKind) mark(item course.Item, given gjson.Result, locales []course.Locale) (Result, error) {
	parts, err := markParts(item, given, locales)
	if err != nil {
		return Result{}, err
	}
	if !slices.ContainsFunc(parts, func(part markedPart) bool { return !part.Skipped }) {
		return Result{Skipped: true}, nil
	}
	var result Result
	var earned, all float64
	for _, part := range parts {
		earned += part.Share() * part.Score
		all += part.Share()
		result.Foreseen = append(result.Foreseen, part.mistakes()...)
		result.Praise = append(result.Praise, part.praise()...)
	}
	result.Score = earned / all
	return result, nil
}

func markParts(item course.Item, given gjson.Result, locales []course.Locale) ([]markedPart, error) {
	if !given.IsObject() {
		return nil, wrongType("an object with an answer for each part's id", given)
	}
	parts := make([]markedPart, len(item.Parts))
	for i := range parts {
		parts[i] = markedPart{Part: &item.Parts[i], Result: Result{Skipped: true}}
		if len(parts) > 1 {
			parts[i].label = labelOf(i + 1)
		}
	}
	for id, value := range given.ForEach {
		i := slices.IndexFunc(parts, func(part markedPart) bool { return part.ID == id.Str })
		switch {
		case i < 0:
			return nil, fault.Value(fault.UnknownID, "%s is not a part of question %q", fault.Quote(id.Str), item.ID)
		case parts[i].given.Exists():
			return nil, fault.Value(fault.Duplicate, "%s is answered twice", fault.Quote(id.Str))
		}
		result, err := Mark(inContext(parts[i].Part, item), []byte(value.Raw), locales[0], locales[1:]...)
		if err != nil {
			return nil, fault.Member(id.Str, err)
		}
		parts[i].Result = result
		parts[i].given = value
	}
	return parts, nil
}

// inContext returns a part as a thing to be marked. What the question's prompt says holds for it too.
func inContext(part *course.Part, whole course.Item) course.Item {
	inWhole := *part
	inWhole.Prompt = slices.Concat(part.Prompt, whole.Prompt)
	return inWhole.Item()
}

// labelOf circles a part's number, so that no learner takes it for a value. Few fonts have circles past 20.
func labelOf(number int) string {
	const circledMax = 20
	if number <= circledMax {
		return string('①' + rune(number-1))
	}
	return "(" + strconv.Itoa(number) + ")"
}

// mistakes returns what the author foresaw of a wrong answer to the part, or else their feedback on any.
func (p markedPart) mistakes() []Mistake {
	if p.Skipped || p.Score == 1 {
		return nil
	}
	var mistakes []Mistake
	for _, mistake := range p.Foreseen {
		mistakes = append(mistakes, Mistake{Feedback: p.labelled(mistake.Feedback), Misconception: mistake.Misconception})
	}
	if !p.isForeseen() && p.Feedback != nil {
		mistakes = append(mistakes, Mistake{Feedback: p.labelled(p.Feedback)})
	}
	return mistakes
}

func (p markedPart) isForeseen() bool {
	return slices.ContainsFunc(p.Foreseen, func(mistake Mistake) bool { return mistake.Feedback != nil })
}

func (p markedPart) praise() []course.Text {
	var texts []course.Text
	for _, mistake := range p.Foreseen {
		// An alternative may earn full marks, and have something to say all the same.
		texts = append(texts, p.labelled(mistake.Feedback))
	}
	for _, text := range append(p.Praise, p.Explanation) {
		texts = append(texts, p.labelled(text))
	}
	return texts
}

// labelled says which part a text is about.
func (p markedPart) labelled(text course.Text) course.Text {
	text = slices.Clone(text)
	for i := range text {
		text[i].Words = withLabel(p.label, text[i].Words)
	}
	return text
}

func withLabel(label, words string) string {
	if label == "" {
		return words
	}
	return label + " " + words
}

// diagnose names the parts that are empty or wrong, and diagnoses the first few. It does not name a
// wrong part that has only two answers, since that would give the other away.
func (partsKind) diagnose(wrong wrongAnswer) saying {
	const diagnosesMax = 3
	parts, _ := markParts(wrong.item, wrong.given, wrong.locales)
	var empty, missed []string
	var diagnoses []saying
	for _, part := range parts {
		switch {
		case part.Skipped:
			empty = append(empty, part.label)
		case part.Score < 1 && GuessChance(part.Item()) < 0.5:
			missed = append(missed, part.label)
			if said := part.diagnose(wrong); said.phrase != "" && len(diagnoses) < diagnosesMax {
				diagnoses = append(diagnoses, said)
			}
		}
	}
	var said saying
	if len(missed) > 0 && len(parts) > 1 {
		said = say(wording.PartsWrong, strings.Join(missed, ", "))
	}
	if len(empty) > 0 {
		said.more = append(said.more, say(wording.PartsEmpty, strings.Join(empty, ", ")))
	}
	said.more = append(said.more, diagnoses...)
	return said
}

// diagnose says nothing where the author has spoken of this very answer.
func (p markedPart) diagnose(whole wrongAnswer) saying {
	if p.isForeseen() {
		return saying{}
	}
	said := kinds[p.Type].diagnose(wrongAnswer{inContext(p.Part, whole.item), p.given, whole.locales})
	said.label = p.label
	return said
}

func (partsKind) suggest(wrongAnswer) saying { return saying{} }

func (partsKind) guessChance(item course.Item) float64 {
	all := 1.0
	for i := range item.Parts {
		all *= GuessChance(item.Parts[i].Item())
	}
	return all
}

func (partsKind) leaks(item course.Item, said remark) bool {
	return slices.ContainsFunc(item.Parts, func(part course.Part) bool { return kinds[part.Type].leaks(part.Item(), said) })
}
