package bank

import (
	"regexp"
	"strings"
)

// giftLine is a trimmed line of GIFT.
type giftLine struct {
	text   string
	braces string // those that are not escaped
	// What lies ahead, from this line on and up to the next title or category.
	opensBeforeBlank, closesNext, opensAtOnce bool
}

var (
	giftCategory = regexp.MustCompile(`(?i)^\$CATEGORY\s*:(.*)`)
	giftID       = regexp.MustCompile(`\[id:((?:\\\]|[^\]])+)\]`)
	giftRemark   = regexp.MustCompile(`\}\s+//[^{}]*$`)
)

func (l giftLine) isComment() bool { return strings.HasPrefix(l.text, "//") }

func (l giftLine) hasTitle() bool { return strings.HasPrefix(l.text, "::") }

func giftLines(text string) []giftLine {
	texts := strings.Split(text, "\n")
	lines := make([]giftLine, len(texts))
	var ahead giftLine
	for i := len(lines) - 1; i >= 0; i-- {
		line := ahead
		line.text, line.braces = strings.TrimSpace(texts[i]), ""
		switch {
		case line.text == "":
			line.opensBeforeBlank = false
		case !line.isComment():
			if strings.Contains(line.text, "//") {
				line.text = giftRemark.ReplaceAllString(line.text, "}")
			}
			line.braces, line.opensAtOnce = bracesOf(line.text), line.text[0] == '{'
			if line.braces != "" {
				line.opensBeforeBlank, line.closesNext = line.opensBeforeBlank || strings.Contains(line.braces, "{"), line.braces[0] == '}'
			}
		}
		if lines[i], ahead = line, line; line.hasTitle() || giftCategory.MatchString(line.text) {
			ahead = giftLine{}
		}
	}
	return lines
}

func bracesOf(text string) string {
	var braces []byte
	for i := indexAny(text, "{}"); i >= 0; i = indexAny(text, "{}") {
		braces, text = append(braces, text[i]), text[i+1:]
	}
	return string(braces)
}

// giftDraft gathers the lines of one question.
type giftDraft struct {
	item
	lines        []string
	open, closed bool // its answer block
}

// endsAt says whether a line is no longer part of the question. For Moodle only a blank one is, and always; so it loses questions
// that are typed without a gap, or with one inside.
func (d *giftDraft) endsAt(line giftLine) bool {
	switch {
	case len(d.lines) == 0 || line.isComment():
		return false
	case line.hasTitle() || giftCategory.MatchString(line.text):
		return true
	case line.text != "":
		return d.closed && line.opensBeforeBlank
	case d.open:
		return !line.closesNext
	default:
		onlyTitle := len(d.lines) == 1 && strings.HasPrefix(d.lines[0], "::") && strings.HasSuffix(d.lines[0], "::")
		return d.closed || !onlyTitle && !line.opensAtOnce
	}
}

func (d *giftDraft) take(line giftLine) {
	if line.text != "" || d.open {
		d.lines = append(d.lines, line.text)
	}
	if line.braces != "" {
		d.open = strings.HasSuffix(line.braces, "{")
		d.closed = !d.open
	}
}

func readGIFT(text string, add func(*item) error) error {
	var category, comments string
	draft := new(giftDraft)
	for i, line := range append(giftLines(text), giftLine{text: "::"}) { // the last one ends what is left
		if draft.endsAt(line) {
			draft.parseGIFT(strings.Join(draft.lines, "\n"))
			if err := add(&draft.item); err != nil {
				return err
			}
			if draft = new(giftDraft); line.text != "" && line.text[0] != ':' && line.text[0] != '$' {
				draft.note("is read as a question of its own, though no blank line comes before it")
			}
		}
		if path := giftCategory.FindStringSubmatch(line.text); path != nil {
			category = path[1]
			continue
		}
		switch {
		case line.isComment():
			if strings.Contains(line.text, "[id:") || strings.Contains(line.text, "[tag:") {
				comments = line.text
			}
			continue
		case len(draft.lines) == 0 && line.text != "":
			draft.line, draft.category = i+1, category
			draft.readComment(comments)
			comments = ""
		}
		draft.take(line)
	}
	return nil
}

func (it *item) readComment(comment string) {
	if id := giftID.FindStringSubmatch(comment); id != nil {
		it.id = strings.TrimSpace(strings.ReplaceAll(id[1], `\]`, "]"))
	}
	if strings.Contains(comment, "[tag:") {
		it.note(tagsDropped)
	}
}
