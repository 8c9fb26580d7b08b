package verify

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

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
