package verify

import (
	"strings"

	"golang.org/x/net/html"

	"stepwell/domain/answer"
	"stepwell/worker/effect"
)

var errScripted = effect.UnusableError("a page gets its content from a script or from another page, so only a browser can show it")

// placeholderWordsMax is the most that a page says while it waits for its content.
const placeholderWordsMax = 10

var (
	// loaders bring a browser more than the page's own markup. A script that holds only data is none.
	loaders = lazySelector(
		`script:not([type*="json" i]), body[onload], iframe[src], frame[src], meta[http-equiv="refresh" i]`,
	)
	// mountPoints are where a script would put the content: an element that it can name, and that holds no prose.
	mountPoints = lazySelector(
		`body [id]:empty:not(a, hr, img, input, script, svg *), main:empty, div[id]:not(:haschild(h1, h2, h3, p))`,
	)
)

// isScripted reports whether a page is only a frame for what a browser would go on to load.
// A page that has text of its own is not, whatever scripts it also has.
func isScripted(tree *html.Node) bool {
	if loaders().MatchFirst(tree) == nil {
		return false
	}
	text := mainText(tree)
	words, _ := answer.CountWords(text)
	if words > placeholderWordsMax {
		return false
	}
	saysToWait := strings.HasSuffix(text, "...") || strings.HasSuffix(text, "…")
	return words == 0 || saysToWait || hasMountPoint(tree)
}

func hasMountPoint(tree *html.Node) bool {
	for n := range tree.Descendants() {
		isCustomElement := n.Type == html.ElementNode && strings.Contains(n.Data, "-")
		if isCustomElement || mountPoints().Match(n) {
			return true
		}
	}
	return false
}
