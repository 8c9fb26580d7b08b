package answer

import "unicode"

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

func isWordPart(r rune) bool { return r == '_' || unicode.In(r, unicode.L, unicode.M, unicode.N) }

// spaceParts reports whether a space between two characters parts two words or two numbers.
func spaceParts(before, after rune) bool {
	return isWordPart(before) && isWordPart(after) && !isUnspaced(before) && !isUnspaced(after)
}
