package richtext

import (
	"regexp"
	"slices"
	"strings"

	"github.com/JohannesKaufmann/dom"
	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/strikethrough"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/table"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"stepwell/cmd/internal/charset"
)

var toMarkdown = converter.NewConverter(converter.WithPlugins(
	base.NewBasePlugin(),
	commonmark.NewCommonmarkPlugin(commonmark.WithListEndComment(false)),
	strikethrough.NewStrikethroughPlugin(),
	table.NewTablePlugin(table.WithHeaderPromotion(true), table.WithPresentationTables(true)),
))

// blockSign matches what makes a heading, a quotation or a list's item of a line.
var blockSign = regexp.MustCompile(`^(#+|>|-) `)

// fromHTML converts HTML whose formulas have been replaced by placeholders.
func (v *conversion) fromHTML(source string) string {
	root, err := html.Parse(strings.NewReader(escapeStraySigns(source)))
	if err != nil {
		v.fail("its HTML cannot be read: %v", err)
		return ""
	}
	for _, node := range dom.FindAllNodes(root, isUnseen) {
		dom.RemoveNode(node)
	}
	// Going backwards visits children before their parents, which may be replaced.
	for _, node := range slices.Backward(slices.Collect(root.Descendants())) {
		if node.Type == html.ElementNode && node.Parent != nil {
			applyStyle(node)
			v.simplify(node)
		}
	}
	fitEmphasis(root)
	v.protectText(root)
	converted, err := toMarkdown.ConvertNode(root)
	if err != nil {
		v.fail("its HTML cannot be converted: %v", err)
	}
	text := string(converted)
	if v.isPhrase && !strings.Contains(text, "\n") {
		return blockSign.ReplaceAllString(text, "")
	}
	return text
}

var (
	hiddenStyle = regexp.MustCompile(`(?i)display\s*:\s*none|visibility\s*:\s*hidden`)
	// typesetCopy matches the class of a formula's picture that was pasted from a page, along with its source.
	typesetCopy = regexp.MustCompile(`^(MathJax(_Preview|_Display|_SVG|_CHTML)?|katex-html)$`)
)

// isUnseen reports whether a node is no part of what a learner reads. A hidden one may well hold the key.
func isUnseen(node *html.Node) bool {
	_, isHidden := dom.GetAttribute(node, "hidden")
	isStyle := node.Type == html.ElementNode && node.Data == "style" && node.Namespace == ""
	return node.Type == html.CommentNode || isStyle || isHidden ||
		hiddenStyle.MatchString(dom.GetAttributeOr(node, "style", "")) || slices.ContainsFunc(dom.GetClasses(node), typesetCopy.MatchString)
}

// styleMeanings gives the element that says what a style does. Word processors write spans for all of these.
var styleMeanings = []struct {
	style   *regexp.Regexp
	element string
}{
	{regexp.MustCompile(`(?i)vertical-align\s*:\s*super`), "sup"},
	{regexp.MustCompile(`(?i)vertical-align\s*:\s*sub`), "sub"},
	{regexp.MustCompile(`(?i)text-decoration[\w-]*\s*:\s*line-through`), "del"},
	{regexp.MustCompile(`(?i)text-decoration[\w-]*\s*:\s*underline`), "u"},
	{regexp.MustCompile(`(?i)(^|[\s;])font-weight\s*:\s*(bold|[6-9]00)`), "strong"},
	{regexp.MustCompile(`(?i)(^|[\s;])font-style\s*:\s*italic`), "em"},
	{regexp.MustCompile(`(?i)(^|[\s;])font-weight\s*:\s*normal`), "span"},
}

func applyStyle(node *html.Node) {
	style := dom.GetAttributeOr(node, "style", "")
	if style == "" || (node.Data != "span" && node.Data != "b") {
		return
	}
	for _, meaning := range styleMeanings {
		if meaning.style.MatchString(style) {
			rename(node, meaning.element)
			return
		}
	}
}

// simplify replaces or drops an element that a course cannot show as it is.
func (v *conversion) simplify(node *html.Node) {
	if node.Namespace != "" && node.Data != node.Namespace {
		// It is a part of a drawing or a formula, which is converted whole.
		return
	}
	switch node.Data {
	case "svg":
		v.keepDrawing(node)
	case "math":
		v.keepMathML(node)
	case "sup":
		replaceWithText(node, charset.Raised(dom.CollectText(node)))
	case "sub":
		replaceWithText(node, charset.Lowered(dom.CollectText(node)))
	case "u", "mark":
		rename(node, "em")
		v.note("underlined or highlighted text is now in italics")
	case "q":
		replaceWithText(node, "“"+dom.CollectText(node)+"”")
	case "dt", "dd", "center", "figcaption", "summary":
		rename(node, "p")
	case "code", "tt", "pre":
		fitCode(node)
	case "ol":
		keepLabels(node)
	case "table":
		v.fitTable(node)
	case "a":
		v.keepLink(node)
	case "img":
		v.keepPicture(node)
	case "audio", "video", "iframe", "object", "embed":
		v.keepPlayer(node)
	case "script":
		v.dropScript(node)
	case "canvas", "applet", "jsxgraph":
		v.fail("its <%s> is drawn by a program, which a course does not run", node.Data)
	case "input", "textarea", "select":
		v.note("its <%s> is dropped", node.Data)
		dom.RemoveNode(node)
	}
}

// drawingScript matches a script that adds to what the learner sees.
var drawingScript = regexp.MustCompile(`document\.write|\.innerHTML\s*\+?=|JXG\.|GGBApplet|Plotly\.|Desmos\.`)

func (v *conversion) dropScript(node *html.Node) {
	program := dom.CollectText(node)
	switch {
	case strings.HasPrefix(dom.GetAttributeOr(node, "type", ""), "math/tex"):
		replaceWithText(node, v.placeholders.putFormula(inlineFormula(program)))
	case drawingScript.MatchString(program):
		v.fail("a part of it is drawn by a script, which a course does not run")
	default:
		v.note("its <script> is dropped")
		dom.RemoveNode(node)
	}
}

// literalSign matches what the converter would escape as \[, which opens a formula, or would not escape at all.
var literalSign = regexp.MustCompile(`\[|\][(:]|&#?\w+;`)

// protectText puts placeholders for the signs and the indents that the converter would not keep.
func (v *conversion) protectText(root *html.Node) {
	startsLine := true
	for node := range root.Descendants() {
		if node.Type != html.TextNode {
			startsLine = node.Data != "img" && (startsLine || node.Data == "br" || dom.NameIsBlockNode(node.Data))
			continue
		}
		words := strings.TrimSpace(node.Data)
		if !isWithin(node, "pre", "code", "tt", "kbd", "samp", "var") {
			node.Data = v.protectWords(node.Data, startsLine && words != "" && !isWithin(node, "td", "th", "li", "b", "strong", "i", "em"))
		}
		startsLine = startsLine && words == ""
	}
}

func (v *conversion) protectWords(text string, mayBeIndented bool) string {
	text = literalSign.ReplaceAllStringFunc(text, func(sign string) string {
		return v.placeholders.put(linkBreaker.Replace(strings.Replace(sign, "&", "&amp;", 1)))
	})
	text = strings.ReplaceAll(text, "$", dollarMark)
	if mayBeIndented {
		// Only a space that does not break is seen at the start of a line.
		text = strings.TrimLeft(text, " \t\n")
		if indent := indentOf(text); indent != "" {
			return v.placeholders.put(indent) + strings.TrimLeft(text, " \t"+noBreakSpace)
		}
		text = strings.TrimLeft(text, " "+noBreakSpace)
	}
	return text
}

func isWithin(node *html.Node, names ...string) bool {
	for ancestor := range node.Ancestors() {
		if slices.Contains(names, ancestor.Data) {
			return true
		}
	}
	return false
}

// elementsIn lists the elements below a node that have one of some names.
func elementsIn(node *html.Node, names ...string) []*html.Node {
	return dom.FindAllNodes(node, func(n *html.Node) bool {
		return n != node && n.Type == html.ElementNode && slices.Contains(names, n.Data)
	})
}

func rename(node *html.Node, name string) {
	node.Data = name
	node.DataAtom = atom.Lookup([]byte(name))
}

func textNode(text string) *html.Node { return &html.Node{Type: html.TextNode, Data: text} }

func replaceWithText(node *html.Node, text string) { dom.ReplaceNode(node, textNode(text)) }
