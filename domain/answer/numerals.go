package answer

import (
	"math/big"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"
	"golang.org/x/text/unicode/norm"

	"stepwell/domain/course"
	"stepwell/domain/fault"
)

const numberBytesMax = 200

var (
	mixedFraction = regexp.MustCompile(`^(\d+) (\d+) ?/ ?(\d+)$`)
	scientific    = regexp.MustCompile(`^(.+?) ?(?:[eE]|[x×*·] ?10 ?\^ ?)([-+]?\d{1,3})$`)
	// groupedDigits has a grouping mark, written _, after thousands or as in India.
	groupedDigits = regexp.MustCompile(`^[1-9](\d{0,2}(_\d{3})+|\d?(_\d\d)+_\d{3})$`)
)

// ParseNumber reads a number as people type it: with either decimal mark, with grouping, as a
// fraction, with an exponent, in any script's digits. Where it reads two ways, as 7,000 does, the
// locale decides.
func ParseNumber(typed string, locale course.Locale) (*big.Rat, error) {
	if len(typed) <= numberBytesMax {
		text, negative := strings.CutPrefix(plainNumerals(typed), "-")
		if !negative {
			text = strings.TrimPrefix(text, "+")
		}
		if value := parseMagnitude(strings.TrimSpace(text), locale); value != nil {
			if negative {
				value.Neg(value)
			}
			return value, nil
		}
	}
	return nil, fault.Value(fault.NotANumber, "%s cannot be read as a number; write it like 12, -0.5 or 3/4, with no unit", fault.Quote(typed))
}

// plainNumerals rewrites digits, signs and marks in ASCII.
func plainNumerals(typed string) string {
	var out strings.Builder
	raised := false
	for _, r := range typed {
		wasRaised := raised
		raised = strings.ContainsRune("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", r)
		switch plain := norm.NFKC.String(string(r)); {
		case isInvisible(r):
		case unicode.IsDigit(r):
			out.WriteRune('0' + digitValue(r))
		case raised && !wasRaised:
			out.WriteString("^" + plain)
		case r != '⁄' && strings.Contains(plain, "⁄"): // 1½ is not 11/2
			out.WriteString(" " + plain)
		case unicode.Is(unicode.No, r) && !raised:
			out.WriteRune(r)
		default:
			out.WriteString(plain)
		}
	}
	return strings.Join(strings.Fields(numberMarks.Replace(keyboardVariants.Replace(out.String()))), " ")
}

var numberMarks = strings.NewReplacer("⁄", "/", "∕", "/", "٬", "'", "،", ",", "、", ",", "ー", "-")

// digitValue relies on Unicode keeping each script's digits in a run of ten from zero.
func digitValue(digit rune) rune {
	first := digit
	for unicode.IsDigit(first - 1) {
		first--
	}
	return (digit - first) % 10
}

// parseMagnitude returns nil if text is not a number without a sign.
func parseMagnitude(text string, locale course.Locale) *big.Rat {
	if parts := mixedFraction.FindStringSubmatch(text); parts != nil {
		part := divide(parseDecimal(parts[2], locale), parseDecimal(parts[3], locale))
		if part == nil || part.Cmp(big.NewRat(1, 1)) >= 0 || parts[2][0] == '0' {
			return parseFraction(text, locale) // 1 000/8
		}
		return part.Add(part, parseDecimal(parts[1], locale))
	}
	if strings.Contains(text, "/") {
		return parseFraction(text, locale)
	}
	if parts := scientific.FindStringSubmatch(text); parts != nil {
		mantissa := parseDecimal(parts[1], "") // nobody groups a mantissa
		if mantissa == nil {
			return nil
		}
		return mantissa.Mul(mantissa, course.Decimal("1e"+parts[2]).Rat())
	}
	return parseDecimal(text, locale)
}

func parseFraction(text string, locale course.Locale) *big.Rat {
	top, bottom, _ := strings.Cut(text, "/")
	return divide(parseDecimal(strings.TrimSpace(top), locale), parseDecimal(strings.TrimSpace(bottom), locale))
}

func divide(top, bottom *big.Rat) *big.Rat {
	if top == nil || bottom == nil || bottom.Sign() == 0 {
		return nil
	}
	return top.Quo(top, bottom)
}

func parseDecimal(text string, locale course.Locale) *big.Rat {
	for _, mark := range []string{"٫", ".", ","} {
		whole, fraction, found := strings.Cut(text, mark)
		if !found || !isDigits(fraction) {
			continue
		}
		if _, grouped := ungroup(text); grouped && groupsWith(locale, mark) {
			break
		}
		if digits, ok := ungroup(whole); ok && digits+fraction != "" {
			return course.Decimal("0" + digits + "." + fraction + "0").Rat()
		}
	}
	if digits, ok := ungroup(text); ok && digits != "" {
		return course.Decimal(digits + ".0").Rat()
	}
	return nil
}

// ungroup returns the digits of a whole number that is plain or well grouped with one mark.
func ungroup(text string) (string, bool) {
	if isDigits(text) {
		return text, true
	}
	if strings.Contains(text, "_") {
		return "", false
	}
	for _, mark := range []string{",", ".", " ", "'"} {
		if groupedDigits.MatchString(strings.ReplaceAll(text, mark, "_")) {
			return strings.ReplaceAll(text, mark, ""), true
		}
	}
	return "", false
}

func isDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }

// groupsWith reports whether people in a locale put mark between thousands.
func groupsWith(locale course.Locale, mark string) bool {
	if locale == "" {
		return false
	}
	million := message.NewPrinter(language.Make(string(locale))).Sprint(number.Decimal(1_000_000))
	return strings.Contains(million, mark)
}
