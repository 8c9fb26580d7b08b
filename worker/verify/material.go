package verify

import (
	"crypto/sha256"
	"encoding/hex"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/charset"

	"stepwell/domain/record"
	"stepwell/worker/effect"
)

// material is one deliverable, opened.
type material struct {
	record.Snapshot
	// source is all of the deliverable as text. It is empty for one that is binary.
	source string
	// markup is the HTML that selectors look at. For a repository it is the index.html, and otherwise the source.
	markup string
	// isPage says that a reader sees the markup as a browser shows it.
	isPage bool
	binary bool

	// These are worked out once, when a check first needs them.
	tree    *html.Node
	treeErr error
	visible string
}

var textualType = regexp.MustCompile(`^text/|xml$|json$|javascript$`)

// fetched returns what a link led to.
func fetched(address string, response effect.Response) *material {
	contentType := response.Header.Get("Content-Type")
	if contentType == "" {
		contentType = http.DetectContentType(response.Body)
	}
	// A type that does not parse comes back empty, and so counts as binary.
	mediaType, _, _ := mime.ParseMediaType(contentType)
	m := &material{
		Snapshot: record.Snapshot{URL: address, MediaType: mediaType},
		isPage:   strings.Contains(mediaType, "html"),
		binary:   !textualType.MatchString(mediaType),
	}
	if m.binary {
		m.measure(response.Body)
		return m
	}
	m.setSource(decode(response.Body, contentType))
	m.markup = m.source
	return m
}

// handedIn returns a text or a file that came with the submission.
func handedIn(h record.Handed) *material {
	m := &material{Snapshot: record.Snapshot{Name: h.Name, MediaType: "text/plain"}, markup: h.Value}
	m.setSource(h.Value)
	extension := strings.ToLower(path.Ext(h.Name))
	if extension == ".html" || extension == ".htm" {
		m.MediaType = "text/html"
		m.isPage = true
	}
	return m
}

func (m *material) setSource(source string) {
	m.source = source
	m.measure([]byte(source))
}

// measure fills in the snapshot's size and digest.
func (m *material) measure(content []byte) {
	sum := sha256.Sum256(content)
	m.Bytes = len(content)
	m.Digest = hex.EncodeToString(sum[:])
}

// decode returns a body as text, in the encoding that the HTML standard has a browser choose for it.
func decode(body []byte, contentType string) string {
	encoding, _, _ := charset.DetermineEncoding(body, contentType)
	// A decoder replaces the bytes that it cannot read, so it does not fail.
	decoded, _ := encoding.NewDecoder().Bytes(body)
	// The library keeps a byte order mark, and passes undeclared UTF-8 through unchecked.
	return strings.ToValidUTF8(strings.TrimPrefix(string(decoded), "\uFEFF"), "\uFFFD")
}

// parse returns the tree of the markup.
func (m *material) parse() (*html.Node, error) {
	if m.tree == nil && m.treeErr == nil {
		m.tree, m.treeErr = parseHTML(m.markup)
	}
	return m.tree, m.treeErr
}

// checkIsText refuses a deliverable that no check of content can read.
func (m *material) checkIsText() error {
	if m.binary {
		return effect.UnusableError("a link leads to " + m.MediaType + " rather than text")
	}
	return nil
}

// text returns what a reader would see.
func (m *material) text() (string, error) {
	if err := m.checkIsText(); err != nil {
		return "", err
	}
	if !m.isPage {
		return m.source, nil
	}
	if m.visible == "" {
		tree, err := m.parse()
		if err != nil {
			return "", err
		}
		m.visible = visibleText(tree)
	}
	return m.visible, nil
}
