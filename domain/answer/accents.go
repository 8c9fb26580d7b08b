package answer

import (
	"slices"
	"strings"
	"unicode"
)

// These are combining marks, which follow their letter in decomposed text.
const (
	grave    = '\u0300'
	acute    = '\u0301'
	tilde    = '\u0303'
	breve    = '\u0306'
	hook     = '\u0309'
	dotBelow = '\u0323'
)

var toneMarks = []rune{grave, acute, tilde, hook, dotBelow}

// strokedLetters have an accent that Unicode does not split off.
var strokedLetters = strings.NewReplacer(
	"đ", "d", "Đ", "D", "ø", "o", "Ø", "O", "ł", "l", "Ł", "L", "ħ", "h", "Ħ", "H", "ı", "i",
)

// settleTones moves a Vietnamese tone mark to the second vowel of a syllable that ends in oa, oe or uy,
// where the old and the new spelling differ (khóa, khoá). It changes the decomposed letters in place.
func settleTones(letters []rune) {
	for i := 0; i+2 < len(letters); i++ {
		first, tone, second := letters[i], letters[i+1], letters[i+2]
		if !slices.Contains(toneMarks, tone) {
			continue
		}
		syllableGoesOn := i+3 < len(letters) && unicode.In(letters[i+3], unicode.L, unicode.Mn)
		vowels := strings.ToLower(string([]rune{first, second}))
		if !syllableGoesOn && slices.Contains([]string{"oa", "oe", "uy"}, vowels) {
			letters[i+1] = second
			letters[i+2] = tone
		}
	}
}

// dropMarks removes Cyrillic stress marks from decomposed letters, and all accents if asked. It reuses the slice.
func dropMarks(letters []rune, dropAccents bool) []rune {
	kept := letters[:0]
	var base rune
	for _, r := range letters {
		if !unicode.Is(unicode.Mn, r) {
			base = r
		} else if isStress(r, base) || dropAccents && isAccent(r, base) {
			continue
		}
		kept = append(kept, r)
	}
	return kept
}

func isStress(mark, base rune) bool {
	return mark == acute && strings.ContainsRune("аеиоуыэюяіє", unicode.ToLower(base))
}

// isAccent is false for a mark that makes another letter, as in й and が, or a vowel, as in कु.
func isAccent(mark, base rune) bool {
	if unicode.Is(unicode.Cyrillic, base) {
		return mark != breve
	}
	return unicode.In(base, unicode.Latin, unicode.Greek, unicode.Arabic, unicode.Hebrew)
}
