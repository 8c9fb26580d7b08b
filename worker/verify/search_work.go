package verify

import (
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"stepwell/worker/effect"
)

// The work that one selector may take is in proportion to the page. A unit is about the cost of reading one byte of text.
const (
	workAllowed        = 4 << 20
	workAllowedPerByte = 32
	workPerNode        = 4
	workPerPatternByte = 16
)

var errSelectorTooSlow = effect.UnusableError("a page is too large or too deep for one of the selectors that check it")

// workOf returns how much Cascadia may have to read to tell whether a node meets a simple condition.
func workOf(pseudoClass string, n *html.Node) int {
	switch pseudoClass {
	case ":contains":
		return textWork(n, 1)
	case ":matches":
		return textWork(n, workPerPatternByte)
	case ":lang", ":enabled", ":disabled":
		return ancestryWork(n)
	default:
		// The parser copies an unclosed tag into each later paragraph, so attributes can add up to far more than the page.
		work := 0
		for _, attr := range n.Attr {
			work += 1 + len(attr.Val)
		}
		return work
	}
}

func textWork(n *html.Node, perByte int) int {
	work := workPerNode
	if n.Type == html.TextNode {
		work += perByte * len(n.Data)
	}
	for child := range n.ChildNodes() {
		work += textWork(child, perByte)
	}
	return work
}

func ancestryWork(n *html.Node) int {
	work := 0
	for ; n != nil; n = n.Parent {
		work += workPerNode + len(n.Attr)
		// Only the first legend of a disabled fieldset stays enabled, so its earlier siblings are read too.
		for before := n.PrevSibling; n.DataAtom == atom.Legend && before != nil; before = before.PrevSibling {
			work += workPerNode
		}
	}
	return work
}
