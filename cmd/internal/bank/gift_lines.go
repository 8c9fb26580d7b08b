package bank

import (
	"regexp"
	"slices"
	"strings"
)

// This file finds where each question of a GIFT file starts and ends. Moodle cuts at every blank line and nowhere else,
// so it loses questions that are typed without a gap between them, or with one inside.

// giftLine is a trimmed line of GIFT.
type giftLine struct {
	text   string
	braces string // Its braces that are not escaped, in order.
	ahead  giftLookahead
}

// giftLookahead describes the text from one line on, up to the next title or category.
type giftLookahead struct {
	opensBeforeBlank bool // An answer block opens before the next blank line.
	closesNext       bool // The next brace is a closing one.
	opensAtOnce      bool // The next text starts with an answer block.
}

var (
	giftCategory        = regexp.MustCompile(`(?i)^\$CATEGORY\s*:(.*)`)
	giftID              = regexp.MustCompile(`\[id:((?:\\\]|[^\]])+)\]`)
	giftTrailingComment = regexp.MustCompile(`\}\s+//[^{}]*$`)
)

func (l giftLine) isBlank() bool { return l.text == "" }

func (l giftLine) isComment() bool { return strings.HasPrefix(l.text, "//") }

// isHeading reports whether the line is a category or starts with a title. Either one ends the question above it.
func (l giftLine) isHeading() bool {
	return strings.HasPrefix(l.text, "::") || giftCategory.MatchString(l.text)
}

func newGIFTLine(text string) giftLine {
	line := giftLine{text: strings.TrimSpace(text)}
	if line.isComment() {
		return line
	}
	if strings.Contains(line.text, "//") {
		line.text = giftTrailingComment.ReplaceAllString(line.text, "}")
	}
	line.braces = bracesOf(line.text)
	return line
}

// splitGIFT works from the last line to the first, so that each line knows what follows it.
func splitGIFT(text string) []giftLine {
	texts := strings.Split(text, "\n")
	lines := make([]giftLine, len(texts))
	var ahead giftLookahead
	for i := range slices.Backward(texts) {
		line := newGIFTLine(texts[i])
		ahead = ahead.including(line)
		line.ahead = ahead
		lines[i] = line
		if line.isHeading() {
			ahead = giftLookahead{}
		}
	}
	return lines
}

// including returns the lookahead from one line further up.
func (a giftLookahead) including(line giftLine) giftLookahead {
	if line.isComment() {
		return a
	}
	if line.isBlank() {
		a.opensBeforeBlank = false
		return a
	}
	a.opensAtOnce = strings.HasPrefix(line.text, "{")
	if strings.Contains(line.braces, "{") {
		a.opensBeforeBlank = true
	}
	if line.braces != "" {
		a.closesNext = strings.HasPrefix(line.braces, "}")
	}
	return a
}

func bracesOf(text string) string {
	var braces []byte
	for {
		i := indexUnescaped(text, "{}")
		if i < 0 {
			return string(braces)
		}
		braces = append(braces, text[i])
		text = text[i+1:]
	}
}

// giftDraft gathers the lines of one question.
type giftDraft struct {
	giftItem
	lines       []string
	blockOpen   bool
	blockClosed bool
	isCloze     bool
}

// endsBefore reports whether the question is over when this line comes.
func (d *giftDraft) endsBefore(line giftLine) bool {
	switch {
	case len(d.lines) == 0 || line.isComment():
		return false
	case line.isHeading():
		return true
	case !line.isBlank():
		// A second answer block belongs to a second question.
		return d.blockClosed && line.ahead.opensBeforeBlank && !d.isCloze
	case d.blockOpen:
		// A blank line may stand inside a block that is going to be closed.
		return !line.ahead.closesNext
	case d.blockClosed:
		return true
	default:
		// A blank line may also follow a title, or stand between the text and its block.
		return !d.hasOnlyTitle() && !line.ahead.opensAtOnce
	}
}

func (d *giftDraft) hasOnlyTitle() bool {
	return len(d.lines) == 1 && strings.HasPrefix(d.lines[0], "::") && strings.HasSuffix(d.lines[0], "::")
}

func (d *giftDraft) take(line giftLine) {
	if !line.isBlank() || d.blockOpen {
		d.lines = append(d.lines, line.text)
	}
	if line.braces != "" {
		d.isCloze = d.isCloze || clozeStart.MatchString(line.text)
		d.blockOpen = strings.HasSuffix(line.braces, "{")
		d.blockClosed = !d.blockOpen
	}
}

func (d *giftDraft) parse() *item {
	d.parseGIFT(strings.Join(d.lines, "\n"))
	return &d.item
}

func readGIFT(text string, add func(*item) error) error {
	var category string
	var metadata string // The comment that gives the next question's id and tags.
	draft := new(giftDraft)
	for i, line := range splitGIFT(escapeFormulas(text)) {
		if draft.endsBefore(line) {
			if err := add(draft.parse()); err != nil {
				return err
			}
			draft = new(giftDraft)
			if !line.isBlank() && !line.isHeading() {
				draft.note("is read as a question of its own, though no blank line comes before it")
			}
		}
		if path := giftCategory.FindStringSubmatch(line.text); path != nil {
			category = path[1]
			continue
		}
		if line.isComment() {
			if strings.Contains(line.text, "[id:") || strings.Contains(line.text, "[tag:") {
				metadata = line.text
			}
			continue
		}
		if len(draft.lines) == 0 && !line.isBlank() {
			draft.line = i + 1
			draft.category = category
			draft.readGIFTMetadata(metadata)
			metadata = ""
		}
		draft.take(line)
	}
	if len(draft.lines) == 0 {
		return nil
	}
	return add(draft.parse())
}

func (it *giftItem) readGIFTMetadata(comment string) {
	if id := giftID.FindStringSubmatch(comment); id != nil {
		it.id = strings.TrimSpace(strings.ReplaceAll(id[1], `\]`, "]"))
	}
	if strings.Contains(comment, "[tag:") {
		it.note(tagsDropped)
	}
}
