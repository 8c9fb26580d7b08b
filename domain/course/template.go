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

// EachText visits every text of a question that may hold formulas.
func (c *Content) EachText(visit func(path string, text *Text)) {
	visit("prompt", &c.Prompt)
	visit("feedback", &c.Feedback)
	visit("explanation", &c.Explanation)
	for i := range c.Hints {
		visit(document.Index("hints", i), &c.Hints[i])
	}
	for i := range c.Options {
		visit(document.Index("options", i)+".text", &c.Options[i].Text)
		visit(document.Index("options", i)+".feedback", &c.Options[i].Feedback)
	}
	for i := range c.Alternatives {
		visit(document.Index("alternatives", i)+".feedback", &c.Alternatives[i].Feedback)
	}
}
