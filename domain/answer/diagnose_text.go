package answer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"stepwell/domain/course"
	"stepwell/domain/wording"
)

// diagnoseSpelling compares a wrong text with one accepted text, and finds the ways of writing
// that very text amiss.
func diagnoseSpelling(typed, key string) saying {
	plainTyped, plainKey := bare(typed), bare(key)
	typedWords, keyWords := wordsAlone(plainTyped), wordsAlone(plainKey)
	hasWords := len(keyWords) > 0
	return firstShown(
		symptom{withoutFullStop(Fold(typed, Folding{})) == withoutFullStop(Fold(key, Folding{})), wording.WrongCase},
		symptom{plainTyped == plainKey, wording.WrongAccent},
		symptom{hasWords && strings.Join(typedWords, "") == strings.Join(keyWords, ""), wording.WrongMarks},
		symptom{hasWords && slices.Equal(sorted(typedWords), sorted(keyWords)), wording.WrongWordOrder},
		symptom{isLongEnoughFor(1, plainKey) && neighboursSwapped(plainTyped, plainKey), wording.LettersSwapped},
		symptom{isLongEnoughFor(1, plainKey) && editsBetween(plainTyped, plainKey) == 1, wording.OneLetterOff},
	)
}

// diagnoseWords finds the ways in which a text can be partly the accepted one.
func diagnoseWords(typed, key string) saying {
	plainTyped, plainKey := bare(typed), bare(key)
	typedWords, keyWords := words(wordsAlone(plainTyped)), words(wordsAlone(plainKey))
	shared := len(slices.DeleteFunc(slices.Clone(keyWords), func(word string) bool { return !slices.Contains(typedWords, word) }))
	return firstShown(
		symptom{typedWords.include(keyWords), wording.TooMuchWritten},
		symptom{shared == len(typedWords) && 2*len(plainTyped) >= len(plainKey) && shared < len(keyWords), wording.SomethingLeftOut},
		symptom{differsInEnding(plainTyped, plainKey), wording.WrongEnding},
		symptom{isLongEnoughFor(2, plainKey) && editsBetween(plainTyped, plainKey) == 2, wording.SpellingOff},
		symptom{len(keyWords) >= 3 && len(typedWords) == len(keyWords) && shared == len(keyWords)-1, wording.OneWordOff},
	)
}

// respells reports whether a text is another in a spelling that is not accepted for it.
func respells(typed, written string) bool { return diagnoseSpelling(typed, written).phrase != "" }

// diagnoseText goes by the accepted text that the answer is closest to.
func diagnoseText(item course.Item, typed string) saying {
	keys := slices.DeleteFunc(slices.Clone(item.Key.Texts), func(key string) bool {
		return item.Wildcards && strings.Contains(key, "*")
	})
	for _, rule := range []func(typed, key string) saying{diagnoseNumeral, diagnoseSpelling, diagnoseWords} {
		for _, key := range keys {
			if said := rule(typed, key); said.phrase != "" {
				return said
			}
		}
	}
	sharesScript := func(key string) bool { return isLatin(key) == isLatin(typed) || !hasWord(key) }
	return firstShown(symptom{len(keys) > 0 && hasWord(typed) && !slices.ContainsFunc(keys, sharesScript), wording.WrongAlphabet})
}

// diagnoseNumeral serves the banks that ask for a number as a text.
func diagnoseNumeral(typed, key string) saying {
	m, areNumbers := missBetween(typed, key)
	switch {
	case !areNumbers:
		return saying{}
	case m.typed == m.key:
		return say(wording.WrongForm)
	default:
		return m.diagnose()
	}
}

// missBetween reads two texts as numbers, if both are.
func missBetween(typed, key string) (miss, bool) {
	// Most texts have no numeral, which is far cheaper to see than that they cannot be read as numbers.
	if !strings.ContainsFunc(typed, unicode.IsNumber) || !strings.ContainsFunc(key, unicode.IsNumber) {
		return miss{}, false
	}
	n, err := readTypedNumber(typed, "")
	right, keyErr := readTypedNumber(key, "")
	if err != nil || keyErr != nil {
		return miss{}, false
	}
	value, _ := right.value.Float64()
	return missOf(n, value, 0, ""), true
}

// bare returns a text with no case, accents or closing full stop.
func bare(text string) string { return withoutFullStop(Plain(text)) }

func wordsAlone(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !isLetterOrNumber(r) })
}

func sorted(texts []string) []string { return slices.Sorted(slices.Values(texts)) }

func isLatin(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Latin, r) })
}

// isLongEnoughFor reports whether so many wrong letters in a word are a slip, and not another word.
func isLongEnoughFor(edits int, word string) bool {
	const runesPerEdit = 4
	return utf8.RuneCountInString(word) >= edits*runesPerEdit
}

// editsBetween counts the letters to add, drop or change. It gives up on texts whose lengths are
// far apart, for which it returns the difference.
func editsBetween(a, b string) int {
	const editsMax = 2
	gap := utf8.RuneCountInString(a) - utf8.RuneCountInString(b)
	if gap = max(gap, -gap); gap > editsMax {
		return gap
	}
	return levenshtein.ComputeDistance(a, b)
}

func neighboursSwapped(a, b string) bool {
	restOfA, restOfB := differingParts([]rune(a), []rune(b))
	return len(restOfA) == 2 && len(restOfB) == 2 && restOfA[0] == restOfB[1] && restOfA[1] == restOfB[0]
}

// differsInEnding reports whether two texts look like two forms of one word.
func differsInEnding(a, b string) bool {
	const stemRunesMin, endingRunesMax = 4, 4
	first, second := []rune(a), []rune(b)
	stem := sharedStart(first, second)
	return stem >= stemRunesMin && max(len(first), len(second))-stem <= min(stem, endingRunesMax) && hasWord(a)
}

// differingParts returns two sequences without the start and the end that they share.
func differingParts[T comparable](a, b []T) (restOfA, restOfB []T) {
	start := sharedStart(a, b)
	a, b = a[start:], b[start:]
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return a, b
}

func sharedStart[T comparable](a, b []T) int {
	length := 0
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}
