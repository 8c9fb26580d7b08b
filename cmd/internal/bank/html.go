package bank

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/JohannesKaufmann/dom"
	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/strikethrough"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/table"
	"golang.org/x/net/html"

	"stepwell/domain/course"
)

var (
	toMarkdown = converter.NewConverter(converter.WithPlugins(
		base.NewBasePlugin(), commonmark.NewCommonmarkPlugin(), strikethrough.NewStrikethroughPlugin(),
		table.NewTablePlugin(table.WithHeaderPromotion(true), table.WithNewlineBehavior(table.NewlineBehaviorPreserve)),
	))
	pastedFile = regexp.MustCompile(`data:[\w/+.-]+;base64,[\w+/=\s]+`)
	webAddress = regexp.MustCompile(`(?i)^(https?://|mailto:)`)
)

func (it *item) markdownOfHTML(text string) string {
	converted, err := toMarkdown.ConvertNode(it.parseHTML(text))
	if err != nil {
		it.refuse("its HTML cannot be converted: %v", err)
	}
	return string(converted)
}

func (it *item) textOfHTML(text string) string {
	var out strings.Builder
	for node := range it.parseHTML(text).Descendants() {
		switch {
		case node.Type == html.TextNode:
			out.WriteString(node.Data)
		case node.Data == "img":
			it.refuse("a side of a match cannot hold a picture")
		case node.Data == "br" || dom.NameIsBlockNode(node.Data):
			out.WriteByte(' ')
		}
	}
	return out.String()
}

// parseHTML returns a tree with nothing in it that runs, and nothing whose meaning Markdown would lose.
func (it *item) parseHTML(text string) *html.Node {
	if text = pastedFile.ReplaceAllString(text, "pasted picture"); len(text) > course.TextBytesMax {
		it.refuse("a text may have at most %d bytes", course.TextBytesMax)
		text = ""
	}
	root, err := html.Parse(strings.NewReader(text))
	if err != nil {
		it.refuse("its HTML cannot be read: %v", err)
		return &html.Node{Type: html.DocumentNode}
	}
	for _, node := range slices.Backward(slices.Collect(root.Descendants())) { // children first
		switch node.Type {
		case html.ElementNode:
			it.tame(node)
		case html.CommentNode:
			dom.RemoveNode(node)
		}
	}
	return root
}

func (it *item) tame(node *html.Node) {
	replace := func(text string) { dom.ReplaceNode(node, &html.Node{Type: html.TextNode, Data: text}) }
	switch source := dom.GetAttributeOr(node, "src", ""); node.Data {
	case "sup":
		replace(raised(dom.CollectText(node), "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "^"))
	case "sub":
		replace(raised(dom.CollectText(node), "₀₁₂₃₄₅₆₇₈₉₊₋", "_"))
	case "u", "mark":
		node.Data = "em"
		it.note("underlined or highlighted text is now in italics")
	case "a":
		if target := dom.GetAttributeOr(node, "href", ""); !webAddress.MatchString(target) {
			if dom.UnwrapNode(node); target != "" {
				it.note("the link to %.100q is dropped, since it is no web address", target)
			}
		}
	case "img":
		if !webAddress.MatchString(source) {
			it.lacks(source)
			replace("[" + cmp.Or(dom.GetAttributeOr(node, "alt", ""), "picture") + "]")
		}
	case "script", "iframe", "object", "embed", "audio", "video", "svg", "math", "input", "textarea", "select":
		it.note("its <%s> is dropped", node.Data)
		replace("")
	case "td", "th":
		const spanMax = 30 // the converter makes every cell of a span
		for _, name := range []string{"colspan", "rowspan"} {
			if span, _ := strconv.Atoi(dom.GetAttributeOr(node, name, "")); span > spanMax {
				it.refuse("a table's cell may span at most %d rows or columns", spanMax)
				node.Attr = nil
			}
		}
	case "style":
		replace("")
	}
}

// raised writes a superscript or a subscript in text, where x<sup>2</sup> must not become x2.
func raised(text, smallDigits, sign string) string {
	small, out := []rune(smallDigits), []rune(strings.TrimSpace(text))
	if slices.Contains([]string{"st", "nd", "rd", "th", "er", "ème"}, string(out)) {
		return text
	}
	for i, r := range out {
		place := strings.IndexRune("0123456789+-", r)
		if place < 0 {
			return sign + "(" + strings.TrimSpace(text) + ")"
		}
		out[i] = small[place]
	}
	return string(out)
}
