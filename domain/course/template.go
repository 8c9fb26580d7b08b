package course

import "stepwell/domain/document"

// Variable is what one number of a template may be: any of a range, or any of a list.
type Variable struct {
	From   Decimal   `json:"from,omitempty"`
	To     Decimal   `json:"to,omitempty"`
	Step   Decimal   `json:"step,omitempty"`
	Values []Decimal `json:"values,omitempty"`
}

// Values is one choice of a template's variables, by name.
type Values = map[string]string

// IsTemplate reports whether the question's numbers differ by learner and attempt.
func (c *Content) IsTemplate() bool { return len(c.Variables) > 0 }

// Texts yields every text of a question that may hold formulas, with its path. Use it with range.
func (c *Content) Texts(yield func(path string, text *Text) bool) {
	type textAt struct {
		path string
		text *Text
	}
	texts := []textAt{{"prompt", &c.Prompt}, {"feedback", &c.Feedback}, {"explanation", &c.Explanation}}
	for i := range c.Hints {
		texts = append(texts, textAt{document.Index("hints", i), &c.Hints[i]})
	}
	for i := range c.Options {
		path := document.Index("options", i)
		texts = append(texts, textAt{path + ".text", &c.Options[i].Text})
		texts = append(texts, textAt{path + ".feedback", &c.Options[i].Feedback})
	}
	for i := range c.Alternatives {
		texts = append(texts, textAt{document.Index("alternatives", i) + ".feedback", &c.Alternatives[i].Feedback})
	}
	for _, t := range texts {
		if !yield(t.path, t.text) {
			return
		}
	}
}
