// Package validate holds the checks that courses, questions and events have in common.
package validate

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Report collects the problems of one input. Each check notes what it finds and lets the next go on.
type Report struct{ fault.Problems }

// Blank reports whether a text holds nothing but white space.
func Blank(text string) bool { return strings.TrimSpace(text) == "" }

// ID checks that a text can serve as an id.
func (r *Report) ID(path, id string) {
	if err := course.CheckID(id); err != nil {
		r.AddError(path, err)
	}
}

// Words checks a text that a person must type.
func (r *Report) Words(path, text string, runesMax int) {
	switch {
	case Blank(text):
		r.Add(path, fault.Required, "must not be empty")
	case utf8.RuneCountInString(text) > runesMax:
		r.AddError(path, fault.Longer(runesMax))
	}
}

// OptionalWords checks a text that a person may leave out.
func (r *Report) OptionalWords(path, text string, runesMax int) {
	if text != "" {
		r.Words(path, text, runesMax)
	}
}

// Line checks a text that must fit on one line, such as a name.
func (r *Report) Line(path, text string, runesMax int) {
	r.Words(path, text, runesMax)
	if strings.ContainsFunc(text, unicode.IsControl) {
		r.Add(path, fault.Malformed, "must be one line, with no control characters")
	}
}

// Text checks a text that an author must write.
func (r *Report) Text(path string, text course.Text) {
	if len(text) == 0 {
		r.Add(path, fault.Required, "must not be empty")
	}
	r.OptionalText(path, text)
}

// OptionalText checks a text that an author may leave out.
func (r *Report) OptionalText(path string, text course.Text) {
	tooLong := func(t course.Translation) bool { return len(t.Words) > course.TextBytesMax }
	if slices.ContainsFunc(text, tooLong) {
		r.Add(path, fault.TooLong, "may have at most %d bytes", course.TextBytesMax)
	}
}

// Texts checks a list of an author's texts, such as hints.
func (r *Report) Texts(path string, texts []course.Text) {
	const textsMax = 20
	r.Count(path, "texts", len(texts), 0, textsMax)
	for i, text := range texts {
		r.Text(document.Index(path, i), text)
	}
}

// Count checks how many items a list has. Plural is what they are called.
func (r *Report) Count(path, plural string, n, least, most int) {
	const message = "must have from %d to %d %s, not %d"
	switch {
	case n < least:
		r.Add(path, fault.OutOfRange, message, least, most, plural, n)
	case n > most:
		r.Add(path, fault.TooMany, message, least, most, plural, n)
	}
}

// Within checks a whole number.
func (r *Report) Within(path string, n, least, most int) {
	if n < least || n > most {
		r.Add(path, fault.OutOfRange, "must be from %d to %d, not %d", least, most, n)
	}
}

// Share checks a score or a confidence.
func (r *Report) Share(path string, share float64) {
	if share < 0 || share > 1 {
		r.Add(path, fault.OutOfRange, "must be from 0 to 1")
	}
}

// Weight checks how much a part or a criterion counts beside the others.
func (r *Report) Weight(path string, weight float64) {
	// This is far above any weight in use, and keeps their sum finite.
	const weightMax = 1000
	if weight <= 0 || weight > weightMax {
		r.Add(path, fault.OutOfRange, "must be above 0 and at most %d", weightMax)
	}
}

// OnlyFor refuses a key that means nothing where it stands, since the author expected it to do something.
func (r *Report) OnlyFor(path string, given, belongs bool, where string) {
	if given && !belongs {
		r.Add(path, fault.Misplaced, "belongs only to %s", where)
	}
}
