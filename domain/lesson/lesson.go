// Package lesson cuts lessons into passages that can be quoted, and finds the one that teaches a point.
package lesson

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"stepwell/domain/course"
	"stepwell/domain/pattern"
	"stepwell/domain/wording"
)

// passageRunesMax is about six lines on a phone. Only code or a single sentence makes a passage longer.
const passageRunesMax = 320

// Passage is a short piece of a lesson that can be read by itself.
type Passage struct {
	TaskID string
	// Section is the heading that the passage stands under, as it is written. It is empty before the first heading.
	Section string
	// Text is Markdown. It never holds only a part of a code block, a formula or a table.
	Text string
}

// Passages cuts a lesson up, in the language that a learner reads it in.
func Passages(task *course.Task, voice wording.Voice) []Passage {
	var passages []Passage
	var section string
	var previous block
	for _, b := range blocksOf(voice.Read(task.Body)) {
		switch {
		case b.kind == heading:
			section = b.text
		case belongsWith(previous, b):
			passages[len(passages)-1].Text += "\n\n" + b.text
		default:
			for _, text := range piecesOf(b) {
				passages = append(passages, Passage{TaskID: task.ID, Section: section, Text: text})
			}
		}
		previous = b
	}
	return passages
}

// belongsWith reports whether a block is the example that the words before it introduce.
func belongsWith(previous, b block) bool {
	isProse := previous.text != "" && (previous.kind == paragraph || previous.kind == listItem)
	return isProse && b.kind == verbatim
}

// piecesOf cuts a long paragraph between its sentences.
func piecesOf(b block) []string {
	if b.kind == verbatim {
		return []string{b.text}
	}
	var pieces []string
	var piece string
	for _, sentence := range sentencesOf(b.text) {
		if piece != "" && utf8.RuneCountInString(piece+sentence) > passageRunesMax {
			pieces = append(pieces, strings.TrimSpace(piece))
			piece = ""
		}
		piece += sentence
	}
	return append(pieces, strings.TrimSpace(piece))
}

// spanOrStop matches a span that must stay whole (code, a formula, a link or bold text), or else
// the end of a sentence, which is its first group.
var spanOrStop = pattern.Lazy("(?s)``.+?``|`[^`]+`" +
	`|\$\$.+?\$\$|\$[^$\s][^$]*\$|\\\(.+?\\\)|\\\[.+?\\\]|\[[^\]]*\]\([^)]*\)|\*\*.+?\*\*` +
	`|([.!?…]["”»)]?\s+|[。！？])`)

// sentencesOf returns a paragraph's sentences, each with the space that follows it.
func sentencesOf(text string) []string {
	var sentences []string
	start := 0
	for _, match := range spanOrStop().FindAllStringSubmatchIndex(text, -1) {
		end := match[3]
		if end >= 0 && end < len(text) && !continuesSentence(text[start:end], text[end:]) {
			sentences = append(sentences, text[start:end])
			start = end
		}
	}
	return append(sentences, text[start:])
}

// continuesSentence reports whether a full stop only ends an abbreviation or the number of a list's item.
func continuesSentence(before, after string) bool {
	next, _ := utf8.DecodeRuneInString(after)
	return unicode.IsLower(next) || !strings.ContainsFunc(before, unicode.IsLetter)
}
