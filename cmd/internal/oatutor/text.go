package oatutor

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stepwell/domain/course"
)

var (
	saysHowToType = regexp.MustCompile(`(?i)\b(enter|input|type|format\w*|e\.?g|separat\w+|comm?as?` +
		`|such as|in the form|for example)\b`)
	// signedNumber matches a number with its minus sign, unless that subtracts it.
	signedNumber = regexp.MustCompile(`(^|[^\pL\pN)\]])-(\d+(?:\.\d+)?)|()\d+(?:\.\d+)?`)
)

// textItem asks for a key that no other kind can mark, and says how to type it if the book does not.
func textItem(key typedKey, how asking, w wording, prompt string) course.Item {
	entries := strings.Split(key.plain, ",")
	for i := range entries {
		entries[i] = strings.TrimSpace(entries[i])
	}
	if !w.says(saysHowToType) {
		prompt = paragraphs(prompt, howToType(key.plain, entries))
	}
	item := newItem(course.ShortText, prompt)
	item.Key.Texts = []string{key.plain}
	item.CaseSensitive = how.AnswerType == "unit"
	// The book's own spelling is right too, as are the keyboard's for its signs, and a list with or without spaces.
	asWritten := strings.ReplaceAll(key.written, formulaMark, "")
	spellings := []string{asWritten, keyboard.Replace(key.plain), strings.Join(entries, ", "), strings.Join(entries, ",")}
	for _, spelling := range spellings {
		if !isRight(item, spelling) && strings.TrimSpace(spelling) != "" {
			item.Key.Texts = append(item.Key.Texts, spelling)
		}
	}
	return item
}

var keyboard = strings.NewReplacer(
	"**", "^", "±", "+-", "∞", "inf", "≤", "<=", "≥", ">=", "≠", "!=", "π", "pi", "√", "sqrt", "∪", "U",
)

// howToType returns a sentence that gives a key's shape and none of its numbers. A plain word needs none.
func howToType(key string, entries []string) string {
	switch {
	case len(entries) > 1 && all(entries, isDecimal):
		return "Type the numbers with commas between them" + orderOf(entries) + "."
	case !digits.MatchString(key) || strings.Contains(key, "`"):
		return ""
	}
	pattern := signedNumber.ReplaceAllString(keyboard.Replace(key), "$1#")
	return "Type your answer in this pattern, with a number for each #: `" + strings.Join(strings.Fields(pattern), " ") + "`"
}

// orderOf says in which order a list of numbers is wanted.
func orderOf(entries []string) string {
	rising := func(a, b string) int { return cmp.Compare(valueOf(a), valueOf(b)) }
	falling := func(a, b string) int { return rising(b, a) }
	switch {
	case slices.IsSortedFunc(entries, rising):
		return ", the smallest first"
	case slices.IsSortedFunc(entries, falling):
		return ", the largest first"
	}
	return ""
}

var decimal = regexp.MustCompile(`^-?\d+(\.\d+)?$`)

func isDecimal(text string) bool { return decimal.MatchString(text) }

func valueOf(decimal string) float64 {
	value, _ := strconv.ParseFloat(decimal, 64) // One that is too large is infinite, which still sorts.
	return value
}

func all(texts []string, holds func(string) bool) bool {
	return !slices.ContainsFunc(texts, func(text string) bool { return !holds(text) })
}
