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

	"stepwell/cmd/internal/charset"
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
	text = pastedFile.ReplaceAllString(text, "pasted picture")
	if len(text) > course.TextBytesMax {
		it.refuse("a text may have at most %d bytes", course.TextBytesMax)
		text = ""
	}
	root, err := html.Parse(strings.NewReader(text))
	if err != nil {
		it.refuse("its HTML cannot be read: %v", err)
		return &html.Node{Type: html.DocumentNode}
	}
	// Going backwards visits children before their parents, which may be replaced.
	for _, node := range slices.Backward(slices.Collect(root.Descendants())) {
		if node.Type == html.ElementNode {
			it.simplify(node)
		}
		if node.Type == html.CommentNode {
			dom.RemoveNode(node)
		}
	}
	return root
}

// simplify replaces or drops an element that a course cannot show.
func (it *item) simplify(node *html.Node) {
	replace := func(text string) { dom.ReplaceNode(node, &html.Node{Type: html.TextNode, Data: text}) }
	switch node.Data {
	case "sup":
		replace(charset.Raised(dom.CollectText(node)))
	case "sub":
		replace(charset.Lowered(dom.CollectText(node)))
	case "u", "mark":
		node.Data = "em"
		it.note("underlined or highlighted text is now in italics")
	case "a":
		it.checkLink(node)
	case "img":
		source := dom.GetAttributeOr(node, "src", "")
		if !webAddress.MatchString(source) {
			it.noteMissingFile(source)
			replace("[" + cmp.Or(dom.GetAttributeOr(node, "alt", ""), "picture") + "]")
		}
	case "script", "iframe", "object", "embed", "audio", "video", "svg", "math", "input", "textarea", "select":
		it.note("its <%s> is dropped", node.Data)
		replace("")
	case "td", "th":
		it.checkSpans(node)
	case "style":
		replace("")
	}
}

// checkLink keeps only the text of a link that does not lead to the web.
func (it *item) checkLink(node *html.Node) {
	target := dom.GetAttributeOr(node, "href", "")
	if webAddress.MatchString(target) {
		return
	}
	dom.UnwrapNode(node)
	if target != "" {
		it.note("the link to %.100q is dropped, since it is no web address", target)
	}
}

// checkSpans bounds a table's cell, since the converter makes a cell for every row and column that it spans.
func (it *item) checkSpans(node *html.Node) {
	const spanMax = 30
	for _, name := range []string{"colspan", "rowspan"} {
		span, _ := strconv.Atoi(dom.GetAttributeOr(node, name, ""))
		if span > spanMax {
			it.refuse("a table's cell may span at most %d rows or columns", spanMax)
			node.Attr = nil
		}
	}
}
