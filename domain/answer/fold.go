package answer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Folding says which differences between two texts do not count.
type Folding struct {
	KeepCase    bool
	DropAccents bool
	Turkic      bool // I is the capital of ı, and İ of i
}

// Fold returns a form that two spellings of one answer share. It is for comparing, not for showing.
func Fold(text string, f Folding) string {
	text = keyboardVariants.Replace(norm.NFC.String(compatible(text)))
	if !f.KeepCase {
		if f.Turkic {
			text = strings.ToLowerSpecial(unicode.TurkishCase, text)
		}
		text = cases.Fold().String(strings.ReplaceAll(text, "İ", "i"))
	}
	letters := []rune(norm.NFD.String(text))
	settleTones(letters)
	letters = dropMarks(letters, f.DropAccents)
	text = string(letters)
	if f.DropAccents {
		text = strokedLetters.Replace(text)
	}
	return strings.Join(strings.Fields(text), " ")
}

// Plain returns text for searching: in lower case, with no accents and single spaces.
func Plain(text string) string { return norm.NFC.String(Fold(text, Folding{DropAccents: true})) }

// compatible is NFKC, which undoes full-width letters and ligatures, except that it leaves x² and ½
// alone: x2 and 1⁄2 after a digit mean something else. It drops what cannot be seen.
func compatible(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r < utf8.RuneSelf, unicode.In(r, unicode.No, unicode.Lm) && r < 0xFF00:
			out.WriteRune(r)
		case r == '´': // a dead key, typed for an apostrophe
			out.WriteByte('\'')
		case !isInvisible(r):
			out.WriteString(norm.NFKC.String(string(r)))
		}
	}
	return out.String()
}

func isInvisible(r rune) bool { return unicode.In(r, unicode.Cf, unicode.Variation_Selector) }

func isSpaceOrInvisible(r rune) bool { return unicode.IsSpace(r) || isInvisible(r) }

// keyboardVariants joins characters that differ only by the keyboard or autocorrect that made them.
var keyboardVariants = strings.NewReplacer(
	"‘", "'", "’", "'", "ʼ", "'", "ʻ", "'", "‚", "'",
	"“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`,
	"‐", "-", "‒", "-", "–", "-", "—", "-", "−", "-", "。", ".",
	"ё", "е", "Ё", "Е", // Russian is mostly written without the dots
	"ş", "ș", "Ş", "Ș", "ţ", "ț", "Ţ", "Ț", // Romanian, on older keyboards
	"ي", "ی", "ك", "ک", "ـ", "", // Persian on an Arabic keyboard, and the stretching stroke
	"Ð", "Đ", "ð", "đ", // the capitals look the same
)

// strokedLetters have an accent that Unicode does not split off.
var strokedLetters = strings.NewReplacer(
	"đ", "d", "Đ", "D", "ø", "o", "Ø", "O", "ł", "l", "Ł", "L", "ħ", "h", "Ħ", "H", "ı", "i",
)

const (
	grave, acute, tilde, breve, hook, dotBelow = '\u0300', '\u0301', '\u0303', '\u0306', '\u0309', '\u0323'
)

// settleTones moves a Vietnamese tone mark to the second vowel of oa, oe and uy, where the old and
// the new spelling differ (khóa, khoá). The letters are decomposed.
func settleTones(letters []rune) {
	for i := 0; i+2 < len(letters); i++ {
		if !slices.Contains([]rune{grave, acute, tilde, hook, dotBelow}, letters[i+1]) {
			continue
		}
		if i+3 < len(letters) && unicode.In(letters[i+3], unicode.L, unicode.Mn) {
			continue // the spellings differ only at the end of a syllable
		}
		switch strings.ToLower(string([]rune{letters[i], letters[i+2]})) {
		case "oa", "oe", "uy":
			letters[i+1], letters[i+2] = letters[i+2], letters[i+1]
		}
	}
}

// dropMarks removes Cyrillic stress marks, and all accents if asked. Marks that make another letter
// (й, が) or a vowel (कि) are no accents.
func dropMarks(letters []rune, accents bool) []rune {
	kept := letters[:0]
	var base rune
	for _, r := range letters {
		switch {
		case !unicode.Is(unicode.Mn, r):
			base = r
		case r == acute && strings.ContainsRune("аеиоуыэюяіє", unicode.ToLower(base)):
			continue
		case accents && unicode.In(base, unicode.Latin, unicode.Greek, unicode.Arabic, unicode.Hebrew):
			continue
		case accents && unicode.Is(unicode.Cyrillic, base) && r != breve:
			continue
		}
		kept = append(kept, r)
	}
	return kept
}

// withoutFullStop drops the full stop that a phone puts after a word.
func withoutFullStop(text string) string {
	rest, cut := strings.CutSuffix(text, ".")
	if last, _ := utf8.DecodeLastRuneInString(rest); cut && unicode.In(last, unicode.L, unicode.M) {
		return rest
	}
	return text
}
