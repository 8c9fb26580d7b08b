package verify

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"mime"
	"net/http"
	"path"
	"strings"

	"golang.org/x/net/html"

	"stepwell/domain/course"
	"stepwell/domain/pattern"
	"stepwell/domain/record"
	"stepwell/worker/effect"
)

// material is one deliverable, opened.
type material struct {
	record.Snapshot
	// source is all of the deliverable as text. It is empty for one that is binary.
	source string
	// markup is the HTML that selectors look at. For a folder of a repository it is the index.html, and otherwise the source.
	markup string
	// isPage says that a reader sees the markup as a browser shows it.
	isPage bool
	// unreadable says why no rule can read the content, if that is so.
	unreadable error
	// doubt says why the work may hold more than can be seen here, if that is so. A criterion that is
	// met then stands, and a mentor marks the others.
	doubt error

	// These are worked out once, when a check first needs them.
	tree    *html.Node
	treeErr error
	visible string
}

var textualType = pattern.Lazy(`^text/|xml$|json$|javascript$`)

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
	}
	if !textualType().MatchString(mediaType) {
		m.unreadable = effect.UnusableError("a link leads to " + mediaType + " rather than text")
		m.measure(response.Body)
		return m
	}
	m.markup, m.doubt = decode(response.Body, contentType)
	m.setSource(m.markup)
	return m
}

// handedIn returns a text or a file that came with the submission.
func handedIn(h record.Handed) *material {
	m := &material{Snapshot: record.Snapshot{Name: h.Name, MediaType: mediaTypeOf(h.Name)}}
	m.isPage = m.MediaType == "text/html"
	m.markup = strings.TrimPrefix(h.Value, byteOrderMark)
	m.setSource(m.markup)
	return m
}

// mediaTypeOf tells a page from other text by the name of its file.
func mediaTypeOf(name string) string {
	extension := strings.ToLower(path.Ext(name))
	if extension == ".html" || extension == ".htm" {
		return "text/html"
	}
	return "text/plain"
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

// parse returns the tree of the markup.
func (m *material) parse() (*html.Node, error) {
	if m.tree == nil && m.treeErr == nil {
		m.tree, m.treeErr = parseHTML(m.markup)
	}
	return m.tree, m.treeErr
}

// hasIndexPage reports whether the material is a folder of a repository with a page in it.
func (m *material) hasIndexPage() bool { return m.markup != "" && m.markup != m.source }

// doubtScripts sets the doubt for a page that only a browser can show.
func (m *material) doubtScripts() {
	if m.doubt != nil || !m.isPage && !m.hasIndexPage() {
		return
	}
	if tree, err := m.parse(); err == nil && isScripted(tree) {
		m.doubt = errScripted
	}
}

// doubtAbout returns why it proves nothing that a check is not met, or nil if it does.
func (m *material) doubtAbout(c course.Check) error {
	if c.Source && errors.Is(m.doubt, errScripted) {
		// No script changes the source.
		return nil
	}
	return m.doubt
}

// text returns what a reader would see.
func (m *material) text() (string, error) {
	if m.unreadable != nil {
		return "", m.unreadable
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
