// Package richtext turns the texts of a question bank into a course's Markdown. A text may be HTML, Markdown or plain,
// and may hold LaTeX, pictures, recordings and several languages.
package richtext

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/latex"
)

// Markup says how a passage is written.
type Markup int

// These are Moodle's four formats.
const (
	Plain Markup = iota
	Markdown
	HTML
	Auto // This is Moodle's default, which is plain text in which HTML works.
)

// sourceBytesMax bounds a passage without its pasted pictures. A word processor's HTML is many times the size of its words.
const sourceBytesMax = 5 * course.TextBytesMax

// Passage is a text as a bank has it.
type Passage struct {
	Text   string
	Markup Markup
	// Embedded holds the files that came with the text, in base 64, by their paths.
	Embedded map[string]string
}

// With returns a passage of other words that is written in the same way and has the same files.
func (p Passage) With(text string) Passage {
	p.Text = text
	return p
}

// Converter converts passages. Its fields may be left empty.
type Converter struct {
	// Language is that of the course.
	Language course.Locale
	// Beside is where to look for a file that is named by a relative path.
	Beside fs.FS
}

// Result is a passage as a course has it.
type Result struct {
	// Text is nil if the passage says nothing.
	Text course.Text
	// Files holds what the text refers to as files/NAME, by NAME.
	Files map[string][]byte
	// Notes tell of changes that leave the meaning whole.
	Notes []string
}

// Paragraphs converts a passage that stands by itself. It fails if the result would lack something that a reader needs.
func (c Converter) Paragraphs(p Passage) (Result, error) { return c.convert(p, false) }

// Phrase is like Paragraphs, for a passage that is shown within a line unless it has several, as an option is.
func (c Converter) Phrase(p Passage) (Result, error) { return c.convert(p, true) }

func (c Converter) convert(p Passage, isPhrase bool) (Result, error) {
	v := &conversion{beside: c.Beside, embedded: p.Embedded, isPhrase: isPhrase}
	source := revealMathML(v.liftPastedFiles(p.Text))
	if len(source) > sourceBytesMax {
		return Result{}, fmt.Errorf("a text may have at most %d bytes", sourceBytesMax)
	}
	for _, translation := range c.Translations(source) {
		translation.Words = v.markdown(strings.TrimSpace(translation.Words), p.Markup)
		if translation.Words != "" {
			v.Text = append(v.Text, translation)
		}
	}
	v.Text = simplest(v.Text)
	return v.Result, v.damage
}

// conversion is the work on one passage.
type conversion struct {
	Result
	beside   fs.FS
	embedded map[string]string
	isPhrase bool

	pasted       []string // The data: addresses that were lifted out of the text.
	placeholders placeholders
	damage       error // The first thing that could not be carried over.
}

func (v *conversion) fail(format string, args ...any) {
	v.damage = cmp.Or(v.damage, fmt.Errorf(format, args...))
}

func (v *conversion) note(format string, args ...any) {
	v.Notes = append(v.Notes, fmt.Sprintf(format, args...))
}

// markdown converts the words of one language. Formulas give way to placeholders first, so that no later step can change them.
func (v *conversion) markdown(text string, markup Markup) string {
	v.placeholders = placeholders{}
	switch {
	case text == "":
		return ""
	case markup == Markdown:
		text = v.fromMarkdown(text)
	case markup == HTML:
		text = v.fromHTML(v.protectHTMLFormulas(text))
	case markup == Auto && usesHTML(text):
		text = v.fromHTML(withLineBreaks(v.protectHTMLFormulas(text)))
	default:
		text = v.fromPlain(text, markup == Plain)
	}
	text = strings.TrimSpace(v.placeholders.restore(text))
	if err := latex.Check(text); err != nil {
		v.fail("%w", err)
	}
	return text
}

// Join puts texts one below another in each of their languages, without repeats. It is nil if they say nothing.
func (c Converter) Join(texts ...course.Text) course.Text {
	var joined course.Text
	for _, locale := range localesOf(slices.Concat(texts...)) {
		var paragraphs []string
		for _, text := range texts {
			words := text.In(locale, c.Language)
			if words != "" && !slices.Contains(paragraphs, words) {
				paragraphs = append(paragraphs, words)
			}
		}
		joined = append(joined, course.Translation{Locale: locale, Words: strings.Join(paragraphs, "\n\n")})
	}
	return joined
}
