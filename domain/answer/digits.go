package answer

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	superscripts  = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
	fractionSlash = '⁄'
)

// numberMarks turns the slashes, commas and dashes of other keyboards into those of ASCII.
var numberMarks = strings.NewReplacer("⁄", "/", "∕", "/", "٬", "'", "،", ",", "、", ",", "ー", "-")

// plainNumerals rewrites the digits, signs and marks of a number in ASCII, with single spaces.
func plainNumerals(typed string) string {
	var out strings.Builder
	var previous rune
	for _, r := range typed {
		out.WriteString(plainNumeral(r, previous))
		previous = r
	}
	text := numberMarks.Replace(keyboardVariants.Replace(out.String()))
	return strings.Join(strings.Fields(text), " ")
}

func plainNumeral(r, previous rune) string {
	plain := norm.NFKC.String(string(r))
	switch {
	case isInvisible(r):
		return ""
	case unicode.Is(unicode.Sc, r):
		return anyCurrency
	case unicode.IsDigit(r):
		return string('0' + digitValue(r))
	case isSuperscript(r) && isSuperscript(previous):
		return plain
	case isSuperscript(r):
		return "^" + plain
	case r != fractionSlash && strings.ContainsRune(plain, fractionSlash):
		// The space keeps 1½ from being read as 11/2.
		return " " + plain
	case unicode.Is(unicode.No, r):
		// Signs such as ② and ₂ are not digits of the number. Left as they are, they have it refused.
		return string(r)
	default:
		return plain
	}
}

func isSuperscript(r rune) bool { return strings.ContainsRune(superscripts, r) }

// digitValue relies on Unicode keeping each script's digits in a run of ten that starts at zero.
func digitValue(digit rune) rune {
	first := digit
	for unicode.IsDigit(first - 1) {
		first--
	}
	return (digit - first) % 10
}
