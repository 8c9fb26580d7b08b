package mail

import (
	"html"
	"strings"
	"unicode"

	"stepwell/domain/latex"
	"stepwell/domain/pattern"
)

// This file makes a message's Markdown readable in a mail. It keeps code and bold type, and types
// formulas plainly. The page shows the rest, so no parser of Markdown has to weigh on the Wasm.

// piece is a run of plain text, and the HTML element that it stands in, if any.
type piece struct{ tag, text string }

type pieces []piece

func piecesOf(markdown string) pieces {
	var all pieces
	for span := range latex.Split(markdown) {
		switch span.Kind {
		case latex.Code:
			all = append(all, piece{"code", withoutFence(span.Text)})
		case latex.Formula:
			all = append(all, piece{"", latex.Typed(span.Inside())})
		case latex.Prose, latex.Unclosed:
			all = append(all, proseOf(span.Text)...)
		}
	}
	return all.withBoldType()
}

func withoutFence(code string) string {
	fence := code[:1]
	if isBlock := strings.HasPrefix(code, strings.Repeat(fence, 3)) && strings.Contains(code, "\n"); isBlock {
		// The first line names the language.
		_, code, _ = strings.Cut(code, "\n")
		return strings.TrimSuffix(strings.TrimRight(code, fence), "\n")
	}
	return strings.Trim(code, fence)
}

// boldMark is the tag of a "**" that has yet to be paired.
const boldMark = "**"

var (
	picture = pattern.Lazy(`!\[([^\]]*)\]\([^)]*\)`)
	webLink = pattern.Lazy(`\[([^\]]+)\]\((https?://[^)\s]+)\)`)
	escaped = pattern.Lazy(`\\([[:punct:]])`)
)

func proseOf(text string) pieces {
	text = picture().ReplaceAllString(text, "[$1]")
	text = webLink().ReplaceAllString(text, "$1 ($2)")
	var prose pieces
	for i, part := range strings.Split(text, boldMark) {
		if i > 0 {
			prose = append(prose, piece{boldMark, boldMark})
		}
		prose = append(prose, piece{"", escaped().ReplaceAllString(part, "$1")})
	}
	return prose
}

// withBoldType pairs the marks that stand close around some words. Any other stays as it was typed, as in 2 ** 3.
func (ps pieces) withBoldType() pieces {
	opener := -1
	for i, p := range ps {
		if p.tag != boldMark {
			continue
		}
		ps[i].tag = ""
		if opener < 0 || !isTight(ps[opener+1:i].asText()) {
			opener = i
			continue
		}
		for j := opener + 1; j < i; j++ {
			if ps[j].tag == "" {
				ps[j].tag = "strong"
			}
		}
		ps[opener].text = ""
		ps[i].text = ""
		opener = -1
	}
	return ps
}

func isTight(text string) bool {
	return text != "" && text == strings.TrimSpace(text) && !strings.Contains(text, "\n")
}

func (ps pieces) asText() string {
	var text strings.Builder
	for _, p := range ps {
		text.WriteString(p.text)
	}
	return text.String()
}

// keepLayout keeps the lines, and the indentation of code and of lists.
var keepLayout = strings.NewReplacer("\n", "<br>\n", "  ", "&nbsp; ")

func (ps pieces) asHTML() string {
	var page strings.Builder
	for _, p := range ps {
		text := keepLayout.Replace(html.EscapeString(p.text))
		if p.tag != "" && text != "" {
			text = "<" + p.tag + ">" + text + "</" + p.tag + ">"
		}
		page.WriteString(text)
	}
	return page.String()
}

// oneLine returns Markdown as text that can stand in a header.
func oneLine(markdown string) string {
	isBreak := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(piecesOf(markdown).asText(), isBreak), " ")
}
