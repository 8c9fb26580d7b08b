package course

import (
	"slices"
	"strings"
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
