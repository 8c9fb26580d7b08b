package answer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// unspacedScripts are written with no spaces between words.
var unspacedScripts = []*unicode.RangeTable{
	unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Bopomofo, unicode.Yi,
	unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar, unicode.Tibetan,
	unicode.Tai_Le, unicode.New_Tai_Lue, unicode.Tai_Tham, unicode.Tai_Viet,
	unicode.Javanese, unicode.Balinese, unicode.Buginese,
}

// isUnspaced reports whether r is a letter of a script that has no spaces between words.
func isUnspaced(r rune) bool {
	// Unicode gives the kana's voicing marks and long vowel to no one script.
	const voiced, halfVoiced, longVowel = '\u3099', '\u309a', 'ー'
	if r == voiced || r == halfVoiced || r == longVowel {
		return true
	}
	return r > unicode.MaxLatin1 && unicode.In(r, unicode.L, unicode.M) && unicode.In(r, unspacedScripts...)
}

func isLetterOrNumber(r rune) bool { return unicode.In(r, unicode.L, unicode.M, unicode.N) }

func isWordPart(r rune) bool { return r == '_' || r == wildcard || isLetterOrNumber(r) }

// phrase is a folded text that an author wrote. Its spacing says where a learner's spaces matter.
type phrase []rune

// at returns a space for a place beyond either end.
func (p phrase) at(i int) rune {
	if i < 0 || i >= len(p) {
		return ' '
	}
	return p[i]
}

// pattern returns a regular expression for the phrase with any spacing that keeps its meaning.
// It lets a space be added only between the characters at first and at last.
func (p phrase) pattern(first, last int) string {
	const space = `[\s\pZ]`
	var pattern strings.Builder
	for i, r := range p {
		if r == ' ' {
			continue
		}
		spaced := i > 0 && p[i-1] == ' '
		switch {
		case spaced && p.spaceCounts(i-2, i):
			pattern.WriteString(space + "+")
		case spaced, first < i && i <= last && !p.spaceCounts(i-1, i):
			pattern.WriteString(space + "*")
		}
		if r == wildcard {
			pattern.WriteString(".*")
		} else {
			pattern.WriteString(regexp.QuoteMeta(string(r)))
		}
	}
	return pattern.String()
}

// spaceCounts reports whether a space between two neighbouring characters makes a difference.
func (p phrase) spaceCounts(left, right int) bool {
	before, after := p.at(left), p.at(right)
	switch {
	case isUnspaced(before) || isUnspaced(after):
		return false
	case isWordPart(before) && isWordPart(after):
		// It parts two words or two numbers, unless the word is a number's unit, as in 5 kg.
		return !unicode.IsLetter(after) || !p.endsNumber(left)
	case before == after && (before == '+' || before == '-'):
		// In code a--b is not a - -b, but 5--3 can only be a subtraction.
		return !unicode.IsDigit(p.at(right + 1))
	default:
		return p.isPrefix(left) || p.isPrefix(right) || p.isDecimalMark(left) || p.isDecimalMark(right)
	}
}

// endsNumber reports whether the character at i is the last digit of a number that is no part of a name such as H2O.
func (p phrase) endsNumber(i int) bool {
	start := i
	for unicode.IsDigit(p.at(start)) {
		start--
	}
	return start < i && !isWordPart(p.at(start))
}

// isPrefix reports whether the sign at i begins a word of its own, as in "ls -l", "cd .." and "ul .item".
func (p phrase) isPrefix(i int) bool {
	followsWord := p.at(i-1) == ' ' && isWordPart(p.at(i-2))
	standsAlone := i+1 < len(p) && p[i+1] == ' '
	return strings.ContainsRune("-./#", p.at(i)) && followsWord && !standsAlone
}

// isDecimalMark reports whether the sign at i is inside a number. A comma may as well part a list, as in
// f(1,2), so it is taken for a decimal mark only if the number is the whole phrase.
func (p phrase) isDecimalMark(i int) bool {
	if !unicode.IsDigit(p.at(i-1)) || !unicode.IsDigit(p.at(i+1)) {
		return false
	}
	isOther := func(r rune) bool { return !unicode.IsDigit(r) && r != '-' }
	return p[i] == '.' || p[i] == ',' && !slices.ContainsFunc(p[i+1:], isOther) && !slices.ContainsFunc(p[:i], isOther)
}

// fits reports whether a folded text is a folded key, but for wildcards and for spaces that make no difference.
func fits(key, text string) bool {
	// Most wrong answers lack some piece of the key, which is far cheaper to see than a pattern is to compile.
	squeezed := strings.ReplaceAll(text, " ", "")
	for piece := range strings.SplitSeq(strings.ReplaceAll(key, " ", ""), string(wildcard)) {
		if !strings.Contains(squeezed, piece) {
			return false
		}
	}
	p := phrase(key)
	matched, err := regexp.MatchString("^"+p.pattern(0, len(p))+"$", text)
	return err == nil && matched
}
