package verify

import (
	"errors"
	"io"
	"mime"
	"net/http"
	"path"
	"regexp"
	"runtime/metrics"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/text/encoding/charmap"

	"stepwell/domain/document"
	"stepwell/domain/record"
	"stepwell/worker/effect"
)

// material is one deliverable, opened.
type material struct {
	record.Snapshot
	source string
	// markup is the HTML that selectors look at. It is source for a page, and empty for what has none.
	markup string
	isPage bool
	binary bool

	tree    *html.Node
	treeErr error
	visible string
}

func fetched(address string, response effect.Response) *material {
	contentType := response.Header.Get("Content-Type")
	if contentType == "" {
		contentType = http.DetectContentType(response.Body)
	}
	mediaType, parameters, _ := mime.ParseMediaType(contentType) // one that does not parse is binary
	m := &material{Snapshot: record.Snapshot{URL: address, MediaType: mediaType}, isPage: strings.Contains(mediaType, "html")}
	if m.binary = !textual.MatchString(mediaType); m.binary {
		m.describe(response.Body)
		return m
	}
	m.source = decode(response.Body, parameters["charset"])
	m.markup = m.source
	return m
}

var textual = regexp.MustCompile(`^text/|xml$|json$|javascript$`)

func handedIn(h record.Handed) *material {
	m := &material{Snapshot: record.Snapshot{Name: h.Name, MediaType: "text/plain"}, source: h.Value, markup: h.Value}
	if extension := strings.ToLower(path.Ext(h.Name)); extension == ".html" || extension == ".htm" {
		m.MediaType, m.isPage = "text/html", true
	}
	return m
}

var (
	declaredCharset = regexp.MustCompile(`(?i)charset\s*=\s*["']?([\w-]+)`)
	// Multi-byte encodings are left out: their tables would add a megabyte to the Wasm.
	charsets = map[string]*charmap.Charmap{
		"windows-1250": charmap.Windows1250, "windows-1251": charmap.Windows1251, "windows-1258": charmap.Windows1258,
		"koi8-r": charmap.KOI8R, "iso-8859-2": charmap.ISO8859_2, "iso-8859-5": charmap.ISO8859_5,
	}
)

// decode reads a page in UTF-8 if it is that, else in the charset that it declares, else as browsers do.
func decode(body []byte, charset string) string {
	const prescanBytes = 1024
	if text, err := document.Text(body); err == nil {
		return text
	}
	if meta := declaredCharset.FindSubmatch(body[:min(len(body), prescanBytes)]); charset == "" && meta != nil {
		charset = string(meta[1])
	}
	if charset = strings.ToLower(charset); charset == "utf-8" {
		return strings.ToValidUTF8(string(body), "\uFFFD")
	}
	encoding := charsets[charset]
	if encoding == nil {
		encoding = charmap.Windows1252
	}
	text, _ := encoding.NewDecoder().Bytes(body) // every byte has a meaning
	return string(text)
}

// parse builds the HTML tree once.
func (m *material) parse() (*html.Node, error) {
	if m.tree == nil && m.treeErr == nil {
		if m.tree, m.treeErr = html.Parse(&meteredReader{source: strings.NewReader(m.markup), start: allocated()}); m.treeErr != nil {
			m.treeErr = effect.UnusableError("a page is too intricate to check")
		}
	}
	return m.tree, m.treeErr
}

// treeBytesMax is what parsing one page may allocate. Size alone is no bound: unclosed formatting
// tags are copied into every later paragraph, so a small page can make a huge tree.
const treeBytesMax = 24 << 20

// meteredReader feeds the parser in sips, and stops it once it has allocated too much.
type meteredReader struct {
	source io.Reader
	start  uint64
}

func (r *meteredReader) Read(p []byte) (int, error) {
	const sipBytes = 256
	if allocated()-r.start > treeBytesMax {
		return 0, errors.New("the tree is too large")
	}
	return r.source.Read(p[:min(len(p), sipBytes)])
}

func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// text returns what a reader would see.
func (m *material) text() (string, error) {
	switch {
	case m.binary:
		return "", effect.UnusableError("a link leads to " + m.MediaType + " rather than text")
	case !m.isPage:
		return m.source, nil
	case m.visible == "":
		tree, err := m.parse()
		if err != nil {
			return "", err
		}
		m.visible = visibleText(tree)
	}
	return m.visible, nil
}

var (
	unseen = map[atom.Atom]bool{atom.Script: true, atom.Style: true, atom.Template: true, atom.Noscript: true, atom.Iframe: true}
	inline = map[atom.Atom]bool{
		atom.A: true, atom.Abbr: true, atom.B: true, atom.Code: true, atom.Em: true, atom.I: true, atom.Mark: true,
		atom.Small: true, atom.Span: true, atom.Strong: true, atom.Sub: true, atom.Sup: true, atom.U: true,
	}
)

// visibleText leaves out scripts, styles and comments, and has one space between words.
func visibleText(root *html.Node) string {
	var out strings.Builder
	gap := false
	var walk func(*html.Node) // the parser bounds the depth
	walk = func(n *html.Node) {
		if n.Type == html.TextNode {
			for _, r := range n.Data {
				if gap = gap || unicode.IsSpace(r); !unicode.IsSpace(r) {
					if gap && out.Len() > 0 {
						out.WriteByte(' ')
					}
					gap = false
					out.WriteRune(r)
				}
			}
		}
		if unseen[n.DataAtom] {
			return
		}
		breaks := n.Type == html.ElementNode && !inline[n.DataAtom]
		gap = gap || breaks
		for child := range n.ChildNodes() {
			walk(child)
		}
		gap = gap || breaks
	}
	walk(root)
	return out.String()
}
