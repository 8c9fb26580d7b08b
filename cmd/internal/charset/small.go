package charset

import (
	"slices"
	"strings"
)

// Raised writes a superscript as plain text, so that x² does not become x2.
func Raised(text string) string { return smallDigits(text, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "^") }

// Lowered writes a subscript as plain text.
func Lowered(text string) string {
	return smallDigits(text, "₀₁₂₃₄₅₆₇₈₉₊₋", "_")
}

var ordinalEndings = []string{"st", "nd", "rd", "th", "er", "ème"}

// smallDigits puts what has no small form in brackets after the sign, as in x^(n).
func smallDigits(text, smallForms, sign string) string {
	trimmed := strings.TrimSpace(text)
	if slices.Contains(ordinalEndings, trimmed) {
		return text
	}
	small := []rune(smallForms)
	var out strings.Builder
	for _, r := range trimmed {
		place := strings.IndexRune("0123456789+-", r)
		if place < 0 {
			return sign + "(" + trimmed + ")"
		}
		out.WriteRune(small[place])
	}
	return out.String()
}
