package coursefile

import (
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/formula"
)

// parts checks each part of a question or a step as a question of its own type.
func (v *validator) parts(path string, whole course.Item, inTemplate bool) {
	if whole.Type != course.Parts {
		return
	}
	for i := range whole.Parts {
		path, part := document.Index(path+".parts", i), whole.Parts[i].Item()
		if part.Type == course.Parts {
			v.Add(path+".type", fault.Inconsistent, "a part cannot have parts of its own")
			continue
		}
		v.subquestion(path, "part", part, inTemplate)
	}
}

// subquestion checks what a part and a step that asks have in common. Noun says which it is.
func (v *validator) subquestion(path, noun string, item course.Item, inTemplate bool) {
	wholeQuestions := "the question, and not to its " + noun + "s"
	v.OnlyFor(path+".hints", len(item.Hints) > 0, false, wholeQuestions)
	v.OnlyFor(path+".variables", len(item.Variables) > 0, false, wholeQuestions)
	v.OnlyFor(path+".where", len(item.Where) > 0, false, wholeQuestions)
	v.OnlyFor(path+".together", item.Together, false, wholeQuestions)
	if known := v.item(path, item, inTemplate); !known {
		return
	}
	if traits := answer.TraitsOf(item.Type); traits.NeedsGrader || traits.NeedsRun {
		v.Add(path+".type", fault.Inconsistent, "a %s is marked at once, so it cannot be %s", noun, item.Type)
	}
	if inTemplate && slices.ContainsFunc(fixedTexts(item.Key), formula.HasPlaceholder) {
		v.Add(path+".answer", fault.Inconsistent, "cannot hold a formula in a %s %s; make it a number or a choice %[2]s", item.Type, noun)
	}
}

// fixedTexts returns the texts of a key that no template fills in.
func fixedTexts(key course.Key) []string {
	texts := append([]string{key.Expression}, key.Texts...)
	for left, right := range key.Pairs {
		texts = append(texts, left, right)
	}
	return texts
}
