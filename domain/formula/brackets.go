package formula

import (
	"regexp"
	"strings"
)

const (
	// starsPower is a power as code writes it. Bold text ends with two stars too, but no number follows them.
	starsPower = `\*\*[\d(-]|\*\*$| \*\* `
	// closers end the group or the emphasis that a base stands in.
	closers = "[}*_$`]* *"
	// raised begins an exponent in Unicode, plain text, LaTeX or HTML.
	raised     = `[⁰¹²³⁴-⁹⁺⁻⁽ⁿⁱˣʸᵃᵇᵏᵐᵗ^]|<sup>|&sup[123];`
	powerWords = `squared\b|cubed\b|(?:raised )?to the (?:\w+ )?power|в квадрате|в кубе|в степени|bình phương|lập phương|mũ `
)

var (
	powerFollows = regexp.MustCompile(`^(?:` + starsPower + `|` + closers + `(?:` + raised + `|` + powerWords + `))`)
	// degreesFollow matches LaTeX's sign for degrees, which is only written like an exponent.
	degreesFollow = regexp.MustCompile(`^[}$]* *\^\{? *\\circ`)
	// takesNumerator matches a sign that would apply to only the first part of a fraction after it.
	takesNumerator = regexp.MustCompile(`(?:[/÷^√∛] *|\d\*\*)$`)
)

// needsBrackets reports whether a value would be misread between two stretches of words, as -3 is before ²,
// and 1/3 after ÷. isLast says that no other value follows the words after it.
func needsBrackets(n Number, before, after string, isLast bool) bool {
	negative := n.numerator < 0
	fraction := !n.isWhole() && strings.Contains(n.String(), "/")
	if !negative && !fraction {
		return false
	}
	// Two stars end bold text if nothing comes after them, and are a power if a value does.
	endsBold := after == "**" && (isLast || strings.HasSuffix(before, "**"))
	if powerFollows.MatchString(after) && !degreesFollow.MatchString(after) && !endsBold {
		return true
	}
	if fraction && takesNumerator.MatchString(lastBytes(before)) {
		return true
	}
	// A minus sign would run into another, or make a product such as (x+1)(-3) into a difference.
	return negative && (strings.HasSuffix(before, "-") || strings.HasSuffix(before, "−") || strings.HasSuffix(before, ")"))
}

// lastBytes keeps the cost of a search at the end of a text from growing with its length.
func lastBytes(text string) string {
	const searched = 16
	return text[max(0, len(text)-searched):]
}
