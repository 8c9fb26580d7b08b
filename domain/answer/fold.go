package answer

import (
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
	return strings.Join(strings.Fields(foldLetters(text, f)), " ")
}

// foldLetters is Fold with the spaces left as they are.
func foldLetters(text string, f Folding) string {
	if isASCII(text) && !f.Turkic {
		// Most text is ASCII, in which only the case can differ.
		if f.KeepCase {
			return text
		}
		return strings.ToLower(text)
	}
	text = norm.NFC.String(plainShapes(text))
	text = keyboardVariants.Replace(text)
	if !f.KeepCase {
		text = foldCase(text, f.Turkic)
	}
	letters := []rune(norm.NFD.String(text))
	settleTones(letters)
	text = string(dropMarks(letters, f.DropAccents))
	if f.DropAccents {
		text = strokedLetters.Replace(text)
	}
	return text
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

// Plain returns text for searching: in lower case, with no accents and single spaces.
func Plain(text string) string { return norm.NFC.String(Fold(text, Folding{DropAccents: true})) }

func foldCase(text string, turkic bool) string {
	if turkic {
		text = strings.ToLowerSpecial(unicode.TurkishCase, text)
	}
	// Unicode folds İ into an i with a second dot, which nobody types.
	text = strings.ReplaceAll(text, "İ", "i")
	return cases.Fold().String(text)
}

// plainShapes undoes full-width letters and ligatures, as NFKC does, and drops what cannot be seen.
func plainShapes(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r < utf8.RuneSelf, hasMeaningfulShape(r):
			out.WriteRune(r)
		case r == '´':
			// Some keyboards have this accent where people look for the apostrophe.
			out.WriteByte('\'')
		case !isInvisible(r):
			out.WriteString(norm.NFKC.String(string(r)))
		}
	}
	return out.String()
}

// hasMeaningfulShape reports whether NFKC would change what a character means: x² is not x2, nor is 1½ 11⁄2.
func hasMeaningfulShape(r rune) bool {
	const widthFormsStart = 0xFF00
	return unicode.In(r, unicode.No, unicode.Lm) && r < widthFormsStart
}

func isInvisible(r rune) bool { return unicode.In(r, unicode.Cf, unicode.Variation_Selector) }

func isSpaceOrInvisible(r rune) bool { return unicode.IsSpace(r) || isInvisible(r) }

// keyboardVariants makes one of characters that differ only by the keyboard or autocorrect that made them.
var keyboardVariants = strings.NewReplacer(
	"‘", "'", "’", "'", "ʼ", "'", "ʻ", "'", "‚", "'",
	"“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`,
	"‐", "-", "‒", "-", "–", "-", "—", "-", "−", "-", "。", ".",
	"ё", "е", "Ё", "Е", // Russian is mostly written without the dots.
	"ş", "ș", "Ş", "Ș", "ţ", "ț", "Ţ", "Ț", // Older Romanian keyboards have a cedilla for the comma.
	"ي", "ی", "ك", "ک", "ـ", "", // Persian is often typed on an Arabic keyboard, and the stroke only stretches a word.
	"Ð", "Đ", "ð", "đ", // Their capitals look the same.
)
