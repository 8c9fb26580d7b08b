package bank

import (
	"regexp"
	"strings"

	"stepwell/cmd/internal/richtext"
	"stepwell/domain/course"
)

// This file reads the items of GIFT that have no answer block, or several.

// sentenceEnds matches the end of a statement, or of HTML.
var sentenceEnds = regexp.MustCompile(`[.!:。][\pP\s]*$|>$`)

// readDescription tells a text that is meant for learners from a heading, and from a question that has lost its answers.
func (it *giftItem) readDescription() {
	text := it.prompt.Text
	isMeant := it.name != "" || it.prompt.Markup != richtext.Auto || sentenceEnds.MatchString(text)
	if !isMeant || looksLikeAiken(text) || (it.name == "" && strings.HasSuffix(text, "?")) {
		it.refuse("has no answers in { }, and reads like a heading or a question rather than a description")
	}
	it.isDescription = true
}

// readGIFTCloze reads a question that has Moodle's embedded answers in place of GIFT's own.
func (it *giftItem) readGIFTCloze(text string) {
	// The gaps escape these signs as GIFT does, and must still be able to tell them from their own.
	keepEscapes := strings.NewReplacer(`\\`, `\\`, `\}`, `\\}`, `\#`, `\\#`, `\~`, `\\~`)
	it.setPrompt(keepEscapes.Replace(text))
	it.readCloze()
	it.prompt.Text = strings.NewReplacer(`\}`, "}", `\#`, "#", `\~`, "~").Replace(it.prompt.Text)
}

// parseGaps reads a sentence with several missing words. It reports false if some of the braces hold no answers.
func (it *giftItem) parseGaps(text string) bool {
	if strings.ReplaceAll(bracesOf(text), "{}", "") != "" {
		return false
	}
	var prompt strings.Builder
	var blocks []string
	for {
		before, rest, found := cutUnescaped(text, "{")
		prompt.WriteString(before)
		if !found {
			break
		}
		block, after, _ := cutUnescaped(rest, "}")
		block = strings.TrimSpace(block)
		if block == "" || !strings.ContainsAny(block[:1], "=~#") {
			return false
		}
		prompt.WriteString(richtext.Gap(len(blocks)))
		blocks = append(blocks, block)
		text = after
	}
	it.kind = course.Parts
	it.setPrompt(prompt.String())
	for _, block := range blocks[:min(len(blocks), entriesMax+1)] {
		it.parseGap(block)
	}
	return true
}

// parseGap reads a block as if it were a question's only one, and makes a part of the result.
func (it *giftItem) parseGap(block string) {
	whole := it.task
	it.task = task{prompt: whole.prompt.With(""), seed: block}
	it.parseBlock(block)
	part := it.task
	it.task = whole
	it.parts = append(it.parts, &part)
}
