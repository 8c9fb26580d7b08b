// Package wording holds all that the agent says by itself, in English, Vietnamese and Russian.
// The Vietnamese and the Russian are machine-made.
package wording

import (
	"fmt"
	"strings"

	"stepwell/domain/course"
)

// Phrase is one sentence in each language, with the same fmt verbs in all.
type Phrase struct{ en, vi, ru string }

// Voice speaks to one learner, and falls back on the course's language.
type Voice struct {
	Locale   course.Locale
	Fallback course.Locale
}

// Say fills in a phrase.
func (v Voice) Say(p Phrase, args ...any) string {
	for _, locale := range []course.Locale{v.Locale, v.Fallback} {
		switch locale.Language() {
		case "vi":
			return fmt.Sprintf(p.vi, args...)
		case "ru":
			return fmt.Sprintf(p.ru, args...)
		case "en":
			return fmt.Sprintf(p.en, args...)
		}
	}
	return fmt.Sprintf(p.en, args...)
}

// Read returns an author's text.
func (v Voice) Read(text course.Text) string { return text.In(v.Locale, v.Fallback) }

// ReadAll returns several of an author's texts.
func (v Voice) ReadAll(texts []course.Text) []string {
	var words []string
	for _, text := range texts {
		words = append(words, v.Read(text))
	}
	return words
}

// Name returns a title or a criterion, short enough to stand inside a sentence.
func (v Voice) Name(text course.Text) string {
	const runesMax = 200
	return Shorten(v.Read(text), runesMax)
}

// Shorten cuts text to a number of characters, and shows that it did.
func Shorten(text string, runesMax int) string {
	if len(text) <= runesMax {
		return text
	}
	if short := fmt.Sprintf("%.*s", runesMax, text); len(short) < len(text) {
		return strings.TrimSpace(fmt.Sprintf("%.*s", runesMax-1, text)) + "…"
	}
	return text
}

// Literal makes a learner's text a Markdown code span, so that it is shown as it was typed.
func Literal(text string) string {
	return "`" + strings.Join(strings.Fields(strings.ReplaceAll(text, "`", "'")), " ") + "`"
}
