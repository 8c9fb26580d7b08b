// Package wording holds all that the agent knows of human languages: what it says by itself, and
// the words that it listens for.
//
// A language is one file. To add one, copy en.go, give it the new tag and translate it. The tests
// of this package then list whatever it lacks.
package wording

import (
	"cmp"
	"fmt"

	"stepwell/domain/course"
)

// Voice speaks to one learner, and falls back on the course's language.
type Voice struct {
	Locale   course.Locale
	Fallback course.Locale
}

// ForStaff returns the voice for what a mentor reads, which is in the course's language and not the learner's.
func ForStaff(c *course.Course) Voice { return Voice{Locale: c.Language} }

// Say puts a phrase into words, and fills in its arguments.
func (v Voice) Say(phrase Phrase, args ...any) string {
	english := languageOf(defaultTag)
	spoken := cmp.Or(languageOf(v.Locale), languageOf(v.Fallback), english)
	if spoken.phrases[phrase] == "" {
		spoken = english
	}
	return fmt.Sprintf(spoken.format(phrase, args), args...)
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

// WithContact adds to a text how to reach the school, if the course says.
func (v Voice) WithContact(text string, c *course.Course) string {
	if c.Contact == nil {
		return text
	}
	return text + " " + v.Say(Contact, v.Read(c.Contact))
}
