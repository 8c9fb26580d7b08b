package draft

import (
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/answer"
	"stepwell/domain/course"
)

// Difference is an item that publishing would change.
type Difference struct {
	Summary
	// Fields holds the keys of a changed item that differ.
	Fields []string `json:"fields,omitempty"`
}

// Differences returns what publishing would change.
func (d *Draft) Differences() []Difference {
	differences := []Difference{}
	for _, key := range d.keys {
		content := d.changes[key].Content
		if content == "" {
			continue
		}
		difference := Difference{Summary: d.summary(key, accepted)}
		if difference.State == Changed {
			difference.Fields = differingKeys(gjson.Parse(string(d.published.content(key))), gjson.Parse(string(content)))
		}
		differences = append(differences, difference)
	}
	return differences
}

// differingKeys returns nothing for values that are not objects.
func differingKeys(a, b gjson.Result) []string {
	before, after := a.Map(), b.Map()
	either := maps.Clone(before)
	maps.Copy(either, after)
	isSame := func(key string) bool {
		return Content(before[key].Raw).Revision() == Content(after[key].Raw).Revision()
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(either)), isSame)
}

// Regrade is a question whose earlier answers would be marked otherwise once the draft is published.
type Regrade struct {
	QuestionID string `json:"questionId"`
	// Credit is set for a question that is withdrawn, and so has no key to mark by.
	Credit bool `json:"credit,omitempty"`
}

// Regrades returns the regrades that would follow from publishing.
func (d *Draft) Regrades() []Regrade {
	regrades := []Regrade{}
	for _, key := range d.keys {
		after := d.changes[key].Content
		if key.Kind != Questions || after == "" {
			continue
		}
		before := d.published.content(key)
		switch {
		case before == "":
		case after == removal:
			regrades = append(regrades, Regrade{QuestionID: key.ID, Credit: true})
		case hasKey(after) && marksDiffer(gjson.Parse(string(before)), gjson.Parse(string(after))):
			regrades = append(regrades, Regrade{QuestionID: key.ID})
		}
	}
	return regrades
}

func hasKey(question Content) bool {
	questionType := course.QuestionType(question.get("type").Str)
	return !slices.Contains(course.QuestionTypes, questionType) || !answer.TraitsOf(questionType).NeedsGrader
}

var (
	// markless holds the keys that have no bearing on a mark. Any other is taken to have one, since a needless regrade changes nothing.
	markless = []string{
		"prompt", "text", "hints", "feedback", "explanation", "solution", "steps", "translations", "starter",
		"indicators", "family", "difficulty", "uncounted", "keepOrder", "misconception",
	}
	// nested holds the lists whose items have such keys too.
	nested = []string{"options", "alternatives", "parts", "tests"}
)

// marksDiffer compares two forms of a question, or of an option or a part of one.
func marksDiffer(before, after gjson.Result) bool {
	return slices.ContainsFunc(differingKeys(before, after), func(key string) bool {
		if !slices.Contains(nested, key) {
			return !slices.Contains(markless, key)
		}
		return !slices.EqualFunc(
			before.Get(key).Array(),
			after.Get(key).Array(),
			func(a, b gjson.Result) bool { return !marksDiffer(a, b) },
		)
	})
}
