package algebra

import "strings"

// commaUse says what a comma between two digits is taken for.
type commaUse int

const (
	// commasAsUsual goes by the notation. In English 1,000 is a number, but 2,5 and (1,000) are two.
	commasAsUsual commaUse = iota
	commasSeparate
	commasJoin
)

// number reads a number. Its token's text has a decimal point, and no grouping.
func (s *scanner) number() *UnreadableError {
	digits := prefixOf(s.rest, isDigit)
	rest := s.rest[len(digits):]
	if len(digits) <= 3 && digits != "" && digits[0] != '0' && !s.follows("^", "_") {
		digits, rest = s.groupsAfter(digits, rest)
	}
	for _, mark := range s.decimalMarks() {
		after, found := strings.CutPrefix(rest, mark)
		decimals := prefixOf(after, isDigit)
		// In English, 3,0 is two solutions even where one was expected.
		isSecondNumber := mark == "," && !s.DecimalComma && decimals == "0"
		if found && decimals != "" && !isSecondNumber {
			digits, rest = digits+"."+decimals, after[len(decimals):]
			break
		}
	}
	exponent := s.exponentAtStartOf(rest)
	size := len(s.rest) - len(rest) + len(exponent)
	if len(strings.TrimLeft(exponent, "eE+-")) > exponentDigitsMax {
		return &UnreadableError{TooLarge, s.rest[:size]}
	}
	s.emit(token{kind: numberToken, text: digits + strings.ToLower(exponent)}, size)
	return nil
}

func (s *scanner) follows(signs ...string) bool {
	return len(s.tokens) > 0 && s.tokens[len(s.tokens)-1].is(signs...)
}

// groupsAfter adds to the first digits of a number any groups of three that follow them.
func (s *scanner) groupsAfter(digits, rest string) (allDigits, after string) {
	for _, mark := range s.groupingMarks() {
		for {
			next, found := strings.CutPrefix(rest, mark)
			if !found || len(prefixOf(next, isDigit)) != 3 {
				break
			}
			digits, rest = digits+next[:3], next[3:]
		}
	}
	return digits, rest
}

func (s *scanner) groupingMarks() []string {
	marks := []string{" ", `\,`}
	switch {
	case s.PointGroups:
		return append(marks, ".")
	case s.DecimalComma:
		return marks
	case s.commas == commasJoin || s.commas == commasAsUsual && s.brackets == 0:
		return append(marks, "{,}", ",")
	default:
		return append(marks, "{,}")
	}
}

func (s *scanner) decimalMarks() []string {
	if s.commas == commasJoin || s.commas == commasAsUsual && s.DecimalComma {
		return []string{".", "{,}", ","}
	}
	return []string{".", "{,}"}
}

// exponentAtStartOf returns the e23 of 6e23, if that is what the text starts with.
func (s *scanner) exponentAtStartOf(text string) string {
	for _, mark := range []string{"E", "E-", "E+", "e", "e-", "e+"} {
		after, found := strings.CutPrefix(text, mark)
		isEuler := s.eulerFirst && isOneOf(mark, "e-", "e+")
		if found && startsWithDigit(after) && !isEuler {
			return mark + prefixOf(after, isDigit)
		}
	}
	return ""
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func startsWithDigit(text string) bool { return text != "" && isDigit(rune(text[0])) }
