package formula

import (
	"strings"
	"unicode/utf8"

	"stepwell/domain/pattern"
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
	powerFollows = pattern.Lazy(`^(?:` + starsPower + `|` + closers + `(?:` + raised + `|` + powerWords + `))`)
	// degreesFollow matches LaTeX's sign for degrees, which is only written like an exponent.
	degreesFollow = pattern.Lazy(`^[}$]* *\^\{? *\\circ`)
	// takesNumerator matches a sign that would apply to only the first part of a fraction after it.
	takesNumerator = pattern.Lazy(`(?:[/÷^√∛] *|\d\*\*)$`)
)

// brackets says which values would be misread at one place in a text, as -3 is before ², and 1/3 after ÷.
type brackets struct{ ifNegative, ifFraction bool }

// bracketsBetween reads the words on each side of a value. isLast says that no other value follows.
func bracketsBetween(before, after string, isLast bool) brackets {
	// Two stars end bold text if nothing comes after them, and are a power if a value does.
	endsBold := after == "**" && (isLast || strings.HasSuffix(before, "**"))
	isBase := powerFollows().MatchString(after) && !degreesFollow().MatchString(after) && !endsBold
	// A minus sign would run into another, or make a product such as (x+1)(-3) into a difference.
	last, _ := utf8.DecodeLastRuneInString(before)
	return brackets{
		ifNegative: isBase || strings.ContainsRune("-−)", last),
		ifFraction: isBase || takesNumerator().MatchString(before),
	}
}

// around returns a value as it was written, in brackets if it needs them.
func (b brackets) around(value string) string {
	if b.ifNegative && strings.HasPrefix(value, "-") || b.ifFraction && strings.Contains(value, "/") {
		return "(" + value + ")"
	}
	return value
}
