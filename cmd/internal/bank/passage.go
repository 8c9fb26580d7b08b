package bank

import (
	"regexp"
	"slices"
	"strings"

	"stepwell/domain/course"
)

// markup says how a passage is written.
type markup int

const (
	plain markup = iota
	markdown
	hypertext
	autoFormat // This is Moodle's default, which is plain text in which HTML works.
)

// passage is some text of a question.
type passage struct {
	text   string
	markup markup
}

// usesHTML tells "a <b>bold</b> word" from "what does <b> do?", whose tag must stay to be read.
var usesHTML = regexp.MustCompile(`(?i)[^>]</(a|b|i|u|p|em|strong|span|div|su[bp]|code|pre|tt|li|t[dh]|h\d|font)>|` +
	`[^ ]<br ?/?>|<br ?/?>[^ ?.,]|<img [^>]*src=.*[^>]$|&(nbsp|lt|gt|amp|quot|#\d+);`)

func (p passage) isHTML() bool {
	return p.markup == hypertext || (p.markup == autoFormat && usesHTML.MatchString(p.text))
}

// paragraphs joins passages as Markdown, without repeats. It is nil if they say nothing.
func (it *item) paragraphs(passages ...passage) course.Text {
	var parts []string
	for _, p := range passages {
		text := it.markdown(p, escapeBlocks)
		if text != "" && !slices.Contains(parts, text) {
			parts = append(parts, text)
		}
	}
	return textOrNil(strings.Join(parts, "\n\n"))
}

// phrase returns Markdown for an option, which is shown within a line.
func (it *item) phrase(p passage) course.Text { return textOrNil(it.markdown(p, escapeInline)) }

// plainText is for the sides of a match, which are shown and compared as they are.
func (it *item) plainText(p passage) string {
	text := p.text
	if p.isHTML() {
		text = it.textOfHTML(text)
	}
	return strings.Join(strings.Fields(text), " ")
}

func textOrNil(words string) course.Text {
	if words == "" {
		return nil
	}
	return course.Plain(words)
}

var localPicture = regexp.MustCompile(`!\[[^\]]*\]\(<?([^:)\s]+)[)\s]`)

// markdown converts a passage. The escape is applied if it is plain text.
func (it *item) markdown(p passage, escape func(string) string) string {
	text := strings.TrimSpace(p.text)
	switch {
	case text == "":
		return ""
	case p.isHTML():
		text = it.markdownOfHTML(text)
	case p.markup != markdown:
		return escape(text)
	}
	for _, picture := range localPicture.FindAllStringSubmatch(text, 10) {
		it.noteMissingFile(picture[1])
	}
	return strings.TrimSpace(text)
}

func (it *item) noteMissingFile(file string) {
	it.note("the file %.100q is not carried over; put it on the web, and link to it", strings.TrimPrefix(file, "@@PLUGINFILE@@/"))
}
