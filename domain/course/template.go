package course

import (
	"slices"
	"strings"

	"stepwell/domain/document"
)

// Variable is what one number of a template may be: any of a range, or any of a list.
type Variable struct {
	From   Decimal   `json:"from,omitempty"`
	To     Decimal   `json:"to,omitempty"`
	Step   Decimal   `json:"step,omitempty"`
	Values []Decimal `json:"values,omitempty"`
}

// Values is one choice of a template's variables, by name.
type Values = map[string]string

// VariantName returns a text that tells one variant of a template from the others in any version
// of the course, such as "a=2 b=1". It is empty for a question that is no template.
func VariantName(values Values) string {
	var parts []string
	for name, value := range values {
		parts = append(parts, name+"="+value)
	}
	slices.Sort(parts)
	return strings.Join(parts, " ")
}

// IsTemplate reports whether the question's numbers differ by learner and attempt.
func (c *Content) IsTemplate() bool { return len(c.Variables) > 0 }

// Texts yields every text of a question that may hold formulas, with its path. Use it with range.
func (q *Question) Texts(yield func(path string, text *Text) bool) {
	texts := append(q.texts(""), textAt{"solution", &q.Solution})
	for i := range q.Steps {
		texts = append(texts, q.Steps[i].texts(document.Index("steps", i)+".")...)
	}
	for _, t := range texts {
		if !yield(t.path, t.text) {
			return
		}
	}
}

// Items yields the question and each of its steps that asks, with what the paths of their keys start with.
func (q *Question) Items(yield func(prefix string, item Item) bool) {
	if !yield("", q.Item()) {
		return
	}
	for i := range q.Steps {
		if step := &q.Steps[i]; step.Asks() && !yield(document.Index("steps", i)+".", step.Item()) {
			return
		}
	}
}

type textAt struct {
	path string
	text *Text
}

func (c *Content) texts(prefix string) []textAt {
	texts := []textAt{{prefix + "prompt", &c.Prompt}, {prefix + "feedback", &c.Feedback}, {prefix + "explanation", &c.Explanation}}
	for i := range c.Hints {
		texts = append(texts, textAt{document.Index(prefix+"hints", i), &c.Hints[i]})
	}
	for i := range c.Options {
		path := document.Index(prefix+"options", i)
		texts = append(texts, textAt{path + ".text", &c.Options[i].Text})
		texts = append(texts, textAt{path + ".feedback", &c.Options[i].Feedback})
	}
	for i := range c.Alternatives {
		texts = append(texts, textAt{document.Index(prefix+"alternatives", i) + ".feedback", &c.Alternatives[i].Feedback})
	}
	return texts
}
