package answer

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Limits on a typed answer.
const (
	shortRunesMax = 1000
	openRunesMax  = 10_000
)

// Result is what the rules make of an answer.
type Result struct {
	Score   float64
	Skipped bool
	// NeedsGrader is set if the answer waits for the LLM or a mentor. Score then means nothing.
	NeedsGrader bool
	// NeedsRun is the same for an answer that waits for the sandbox.
	NeedsRun bool
	// Foreseen holds what the author foresaw of the answer, where it is not the key.
	Foreseen []Mistake
	// Praise is the author's feedback on what is right. It may state the key, so it is only for full marks.
	Praise []course.Text
}

// Mistake is what an author says of a wrong answer that they foresaw. Either field may be empty.
type Mistake struct {
	Feedback      course.Text
	Misconception string
}

// Mark compares the JSON that a learner sent with an item's key.
// An error means that the answer cannot be read, which is not the same as wrong.
// The learner types as their locale does, and reads a text that lacks its language in a fallback.
func Mark(item course.Item, sent []byte, locale course.Locale, fallbacks ...course.Locale) (Result, error) {
	given := gjson.ParseBytes(sent)
	if isBlank(given) {
		return Result{Skipped: true}, nil
	}
	return kinds[item.Type].mark(item, given, append([]course.Locale{locale}, fallbacks...))
}

func isBlank(given gjson.Result) bool {
	if given.Type == gjson.String {
		return strings.TrimFunc(given.Str, isSpaceOrInvisible) == ""
	}
	if given.Type == gjson.JSON {
		bare := strings.Join(strings.Fields(given.Raw), "")
		return bare == "[]" || bare == "{}"
	}
	return given.Type == gjson.Null
}

// typedText reads an answer that the learner typed.
func typedText(given gjson.Result, runesMax int) (string, error) {
	if given.Type != gjson.String && given.Type != gjson.Number {
		return "", wrongType("text", given)
	}
	text := document.Scalar(given)
	if utf8.RuneCountInString(text) > runesMax {
		return "", fault.Longer(runesMax)
	}
	return text, nil
}

func wrongType(want string, given gjson.Result) error {
	return fault.Value(fault.WrongType, "must be %s, not %s", want, document.Describe(given))
}

// findName returns the name that was typed: exactly, or else the only one that reads the same.
func findName(names []string, typed string) (string, bool) {
	if slices.Contains(names, typed) {
		return typed, true
	}
	if len(typed) > utf8.UTFMax*shortRunesMax {
		return "", false
	}
	folded := Fold(typed, Folding{})
	var alike []string
	for _, name := range names {
		if Fold(name, Folding{}) == folded {
			alike = append(alike, name)
		}
	}
	if len(alike) != 1 {
		return "", false
	}
	return alike[0], true
}
