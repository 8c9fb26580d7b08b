package richtext

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"

	"github.com/JohannesKaufmann/dom"
	"golang.org/x/net/html"

	"stepwell/domain/media"
)

func attribute(node *html.Node, name string) string {
	return strings.TrimSpace(dom.GetAttributeOr(node, name, ""))
}

// become turns a node into an empty element with the given attributes, as names and values by turns.
func become(node *html.Node, name string, attributes ...string) {
	for node.FirstChild != nil {
		node.RemoveChild(node.FirstChild)
	}
	rename(node, name)
	node.Namespace = ""
	node.Attr = nil
	for i := 0; i < len(attributes); i += 2 {
		node.Attr = append(node.Attr, html.Attribute{Key: attributes[i], Val: attributes[i+1]})
	}
}

// altCleaner takes out of an alternative text the signs that would end it or start a formula.
var altCleaner = strings.NewReplacer("[", "(", "]", ")", `\`, " ", "$", dollarMark, "|", " ", "`", "'")

func becomePicture(node *html.Node, address, alt string) {
	become(node, "img", "src", address, "alt", altCleaner.Replace(alt))
}

var (
	// texPicture matches the address of a formula that Moodle drew. Its alternative text is the LaTeX.
	texPicture = regexp.MustCompile(`/filter/tex/pix\.php|/equation_images/`)
	// smiley matches the address of one of Moodle's own little pictures.
	smiley = regexp.MustCompile(`/pix/s/|/theme/image\.php`)
)

func (v *conversion) keepPicture(node *html.Node) {
	address := attribute(node, "src")
	alt := attribute(node, "alt")
	switch {
	case texPicture.MatchString(address) && alt != "":
		replaceWithText(node, v.placeholders.putFormula(inlineFormula(strings.TrimPrefix(alt, "LaTeX: "))))
		return
	case smiley.MatchString(address):
		replaceWithText(node, alt)
		return
	case isElsewhere(address):
		v.note("its picture stays at %.100q, and is lost if that address goes", address)
		address = secure(address)
	default:
		address = v.keepOrFail(address)
	}
	becomePicture(node, address, cmp.Or(alt, attribute(node, "title"), "picture"))
}

func (v *conversion) keepOrFail(address string) string {
	kept, err := v.keep(address)
	if err != nil {
		v.fail("%w", err)
	}
	return kept
}

// keepPlayer keeps a recording or a video as a file, and makes a link of whatever is played from the web.
func (v *conversion) keepPlayer(node *html.Node) {
	address := cmp.Or(attribute(node, "src"), attribute(node, "data"))
	for _, source := range elementsIn(node, "source") {
		address = cmp.Or(address, attribute(source, "src"))
	}
	title := attribute(node, "title")
	if isElsewhere(address) {
		v.note("its <%s> is now a link", node.Data)
		become(node, "a", "href", secure(address))
		node.AppendChild(textNode(cmp.Or(title, secure(address))))
		return
	}
	becomeFile(node, v.keepOrFail(address), cmp.Or(title, "recording"))
}

// becomeFile shows a picture or plays a recording, and links to a document.
func becomeFile(node *html.Node, address, title string) {
	if media.TypeOf(address) != "application/pdf" {
		becomePicture(node, address, title)
		return
	}
	become(node, "a", "href", address)
	node.AppendChild(textNode(title))
}

// keepLink keeps a link to the web or to a file, and only the text of any other.
func (v *conversion) keepLink(node *html.Node) {
	address := attribute(node, "href")
	isFile := strings.HasPrefix(address, embeddedPrefix) || moodleAddress.MatchString(address) || media.TypeOf(address) != ""
	switch {
	case isElsewhere(address), strings.HasPrefix(address, "mailto:"):
		// The converter writes the link.
	case isWithin(node, "audio", "video", "object"):
		// It is only for browsers that have no player.
	case isFile && len(elementsIn(node, "img")) == 0:
		becomeFile(node, v.keepOrFail(address), cmp.Or(strings.TrimSpace(dom.CollectText(node)), "file"))
	default:
		dom.UnwrapNode(node)
		if address != "" {
			v.note("the link to %.100q is dropped, since it is no web address", address)
		}
	}
}

// keepDrawing makes a file of an SVG drawing that stands in the text.
func (v *conversion) keepDrawing(node *html.Node) {
	if isWithin(node, "svg") {
		return
	}
	if attribute(node, "xmlns") == "" {
		node.Attr = append(node.Attr, html.Attribute{Key: "xmlns", Val: "http://www.w3.org/2000/svg"})
	}
	var drawing bytes.Buffer
	err := html.Render(&drawing, node)
	holdsMarks := slot.Match(drawing.Bytes()) || bytes.Contains(drawing.Bytes(), []byte(pastedPrefix))
	if err != nil || holdsMarks {
		v.fail("its drawing holds gaps, numbers that vary or other pictures")
	}
	address, err := v.keepContent("drawing.svg", drawing.Bytes())
	if err != nil {
		v.fail("its drawing %w", err)
	}
	title := "picture"
	if titles := elementsIn(node, "title"); len(titles) > 0 {
		title = dom.CollectText(titles[0])
	}
	becomePicture(node, address, title)
}
