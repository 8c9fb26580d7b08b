package richtext

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/JohannesKaufmann/dom"
	"golang.org/x/net/html"
)

// This file reshapes the layouts that Markdown has no way to write.

// fitCode makes a block of code that has several lines, and gives it plain spaces and line ends.
func fitCode(node *html.Node) {
	if len(elementsIn(node, "img", "table")) > 0 {
		rename(node, "div")
		return
	}
	breaks := elementsIn(node, "br", "p", "div")
	if len(breaks) > 0 && !isWithin(node, "pre") {
		rename(node, "pre")
	}
	for _, line := range breaks {
		if line.Data != "br" {
			line.AppendChild(textNode("\n"))
			rename(line, "span")
		}
	}
	for part := range node.Descendants() {
		if part.Type == html.TextNode {
			part.Data = strings.ReplaceAll(part.Data, noBreakSpace, " ")
		}
	}
}

var (
	listStyle = regexp.MustCompile(`(lower|upper)-(alpha|latin|roman)`)
	listTypes = map[string]string{
		"lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A", "lower-roman": "i", "upper-roman": "I",
	}
	listLabels = map[string][]string{
		"a": strings.Split("abcdefghijklmnopqrstuvwxyz", ""),
		"i": strings.Fields("i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"),
	}
)

// keepLabels writes out the labels of a list that is not numbered from 1, 2 and 3, since options may say "I and III".
func keepLabels(list *html.Node) {
	kind := dom.GetAttributeOr(list, "type", listTypes[listStyle.FindString(dom.GetAttributeOr(list, "style", ""))])
	start, _ := strconv.Atoi(dom.GetAttributeOr(list, "start", "1"))
	labels := listLabels[strings.ToLower(kind)]
	labels = labels[min(max(1, start)-1, len(labels)):]
	items := dom.AllChildElements(list)
	if len(items) > len(labels) {
		return
	}
	rename(list, "div")
	for i, item := range items {
		label := labels[i] + ". "
		if kind != strings.ToLower(kind) {
			label = strings.ToUpper(label)
		}
		rename(item, "p")
		if first := dom.FirstChildElement(item); first != nil && first.Data == "p" {
			item = first
		}
		item.InsertBefore(textNode(label), item.FirstChild)
	}
}

// fitTable puts each cell on one line. A table that only lays out blocks gives way to them.
func (v *conversion) fitTable(table *html.Node) {
	cells := elementsIn(table, "td", "th")
	if len(cells) < 2 || len(elementsIn(table, "table", "pre")) > 0 {
		for _, part := range append(ownParts(table), table) {
			rename(part, "div")
		}
		return
	}
	for _, cell := range cells {
		v.checkSpans(cell)
		joinLines(cell)
	}
	for ancestor := range table.Ancestors() {
		if isEmphasis(ancestor) || ancestor.Data == "a" {
			rename(ancestor, "div")
		}
	}
}

// ownParts lists a table's rows and cells, without those of the tables within it.
func ownParts(node *html.Node) (parts []*html.Node) {
	for child := range node.ChildNodes() {
		switch child.Data {
		case "thead", "tbody", "tfoot", "tr":
			parts = append(append(parts, child), ownParts(child)...)
		case "td", "th", "caption":
			parts = append(parts, child)
		}
	}
	return slices.DeleteFunc(parts, func(part *html.Node) bool { return part.Type != html.ElementNode })
}

// checkSpans bounds a table's cell, since the converter makes a cell for every row and column that it spans.
func (v *conversion) checkSpans(cell *html.Node) {
	const spanMax = 30
	for _, name := range []string{"colspan", "rowspan"} {
		span, _ := strconv.Atoi(dom.GetAttributeOr(cell, name, ""))
		if span > spanMax {
			v.fail("a table's cell may span at most %d rows or columns", spanMax)
			cell.Attr = nil
		}
	}
}

// joinLines puts a semicolon between the lines of a cell, so that 1 above 2 does not read as 12.
func joinLines(cell *html.Node) {
	var previous *html.Node
	var lineEnded bool
	for node := range cell.Descendants() {
		if node.Type == html.ElementNode && (node.Data == "br" || dom.NameIsBlockNode(node.Data)) {
			rename(node, "span")
			lineEnded = true
		}
		if node.Type != html.TextNode || strings.TrimSpace(node.Data) == "" {
			continue
		}
		if isWithin(node, "code") {
			node.Data = strings.ReplaceAll(node.Data, "|", `\|`)
		}
		if lineEnded && previous != nil {
			node.Data = separatorAfter(previous.Data, node.Data) + node.Data
		}
		previous = node
		lineEnded = false
	}
}

// separatorAfter takes a line that starts with a small letter or a bracket for the rest of a sentence.
func separatorAfter(line, next string) string {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(line))
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(next))
	if strings.ContainsRune(".,;:?!", last) || unicode.IsLower(first) || first == '(' {
		return " "
	}
	return "; "
}

func isEmphasis(node *html.Node) bool {
	return node.Type == html.ElementNode && slices.Contains([]string{"b", "strong", "i", "em", "s", "del", "strike"}, node.Data)
}

// fitEmphasis moves signs out of the edge of an emphasis that touches a word. Markdown would show the stars of **Tip:**Read.
func fitEmphasis(root *html.Node) {
	texts := dom.FindAllNodes(root, func(n *html.Node) bool {
		return (n.Type == html.TextNode && n.Data != "") || n.Data == "br" || dom.NameIsBlockNode(n.Data)
	})
	for i := 1; i < len(texts); i++ {
		left, right := texts[i-1], texts[i]
		if left.Type != html.TextNode || right.Type != html.TextNode {
			continue
		}
		switch leftEmphasis, rightEmphasis := emphasisOf(left), emphasisOf(right); {
		case leftEmphasis == rightEmphasis:
		case leftEmphasis != nil && startsWord.MatchString(right.Data):
			signs := closingSigns.FindString(left.Data)
			left.Data = strings.TrimSuffix(left.Data, signs)
			right.Data = signs + right.Data
		case rightEmphasis != nil && endsWord.MatchString(left.Data):
			signs := openingSigns.FindString(right.Data)
			right.Data = strings.TrimPrefix(right.Data, signs)
			left.Data += signs
		}
	}
}

// signOrMark matches punctuation, and the mark of a formula or a slot, which will start and end with some.
const signOrMark = `(?:[\pP\pS]|[` + pieceMark + gapMark + valueMark + `]\d+` + markEnd + `)`

var (
	startsWord   = regexp.MustCompile(`^[\pL\pN` + pieceMark + gapMark + valueMark + `]`)
	endsWord     = regexp.MustCompile(`[\pL\pN` + markEnd + `]$`)
	openingSigns = regexp.MustCompile(`^` + signOrMark + `+`)
	closingSigns = regexp.MustCompile(signOrMark + `+$`)
)

func emphasisOf(node *html.Node) *html.Node {
	for ancestor := range node.Ancestors() {
		if isEmphasis(ancestor) {
			return ancestor
		}
	}
	return nil
}
