package verify

import (
	"io"
	"runtime/metrics"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"stepwell/worker/effect"
)

// treeBytesMax is what parsing one page may allocate. The page's size is no bound: unclosed formatting
// tags are copied into every later paragraph, so a small page can make a huge tree.
const treeBytesMax = 24 << 20

var errTooIntricate = effect.UnusableError("a page is too intricate to check")

// parseHTML builds the tree that a browser would, unless that takes too much memory.
func parseHTML(markup string) (*html.Node, error) {
	tree, err := html.Parse(&meteredReader{source: strings.NewReader(markup), allocatedAtStart: allocatedBytes()})
	if err != nil {
		return nil, errTooIntricate
	}
	return tree, nil
}

// lazySelector declares a selector of our own, which is compiled on first use like a regular expression of package pattern.
func lazySelector(text string) func() cascadia.Selector {
	return sync.OnceValue(func() cascadia.Selector { return cascadia.MustCompile(text) })
}

// meteredReader gives the parser a few bytes at a time, and stops it once it has allocated too much.
type meteredReader struct {
	source           io.Reader
	allocatedAtStart uint64
}

func (r *meteredReader) Read(p []byte) (int, error) {
	const readBytesMax = 256
	if allocatedBytes()-r.allocatedAtStart > treeBytesMax {
		return 0, errTooIntricate
	}
	return r.source.Read(p[:min(len(p), readBytesMax)])
}

// allocatedBytes returns all that the program has ever allocated.
func allocatedBytes() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

var (
	// unseenElements hold nothing that a reader sees.
	unseenElements = []atom.Atom{atom.Script, atom.Style, atom.Template, atom.Noscript, atom.Iframe}
	// readingAids spell out the characters that they stand over, and are no part of the sentence.
	readingAids = []atom.Atom{atom.Rt, atom.Rp}
	// surroundings are what a site puts around each of its pages.
	surroundings = []atom.Atom{atom.Head, atom.Header, atom.Nav, atom.Aside, atom.Footer, atom.Noframes}
	// inlineElements may start and end within a word. Any other element separates words.
	inlineElements = []atom.Atom{
		atom.A, atom.Abbr, atom.B, atom.Bdi, atom.Cite, atom.Code, atom.Dfn, atom.Em, atom.Font,
		atom.I, atom.Ins, atom.Kbd, atom.Mark, atom.Ruby, atom.S, atom.Samp, atom.Small, atom.Span,
		atom.Strong, atom.Sub, atom.Sup, atom.Time, atom.U, atom.Var, atom.Wbr,
	}
)

// visibleText leaves out scripts, styles and comments, and has one space between words.
func visibleText(root *html.Node) string {
	w := wordWriter{skipped: slices.Concat(unseenElements, readingAids)}
	w.writeNode(root)
	return w.text.String()
}

// mainText is the visible text without the page's title, menus, header and footer.
func mainText(root *html.Node) string {
	w := wordWriter{skipped: slices.Concat(unseenElements, readingAids, surroundings)}
	w.writeNode(root)
	return w.text.String()
}

// wordWriter collects text, and puts one space wherever there was a gap between words.
type wordWriter struct {
	skipped  []atom.Atom
	text     strings.Builder
	afterGap bool
}

// writeNode calls itself for each child. The parser bounds the depth of a tree.
func (w *wordWriter) writeNode(n *html.Node) {
	if n.Type == html.TextNode {
		w.writeText(n.Data)
		return
	}
	if slices.Contains(w.skipped, n.DataAtom) {
		return
	}
	separates := n.Type == html.ElementNode && !slices.Contains(inlineElements, n.DataAtom)
	if separates {
		w.afterGap = true
	}
	for child := range n.ChildNodes() {
		w.writeNode(child)
	}
	if separates {
		w.afterGap = true
	}
}

func (w *wordWriter) writeText(text string) {
	for _, r := range text {
		if unicode.IsSpace(r) {
			w.afterGap = true
			continue
		}
		if w.afterGap && w.text.Len() > 0 {
			w.text.WriteByte(' ')
		}
		w.afterGap = false
		w.text.WriteRune(r)
	}
}
