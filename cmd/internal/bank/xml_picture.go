package bank

import (
	"cmp"
	"html"
	"image"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"stepwell/cmd/internal/richtext"
	"stepwell/domain/course"
)

// xmlPicture holds what "drag and drop onto image" adds to a question.
type xmlPicture struct {
	Background []xmlFile  `xml:"file"`
	Labels     []xmlLabel `xml:"drag"`
	Places     []struct {
		Label string `xml:"choice"`
		Left  string `xml:"xleft"`
		Top   string `xml:"ytop"`
	} `xml:"drop"`
}

// xmlLabel is a text or a little picture that may go in any place of its group.
type xmlLabel struct {
	xmlText
	Number string `xml:"no"`
	Group  string `xml:"draggroup"`
}

// readPicture draws a numbered box at each place on the picture, and asks which label belongs in each.
func (q *xmlQuestion) readPicture(it *item) {
	it.kind = course.Parts
	if len(q.Background) == 0 || len(q.Places) > entriesMax || len(q.Labels) > entriesMax {
		it.refuse("needs a picture, and may have at most %d labels and places", entriesMax)
		return
	}
	var boxes []image.Rectangle
	for i, place := range q.Places {
		right := slices.IndexFunc(q.Labels, func(l xmlLabel) bool { return strings.TrimSpace(l.Number) == strings.TrimSpace(place.Label) })
		if right < 0 {
			it.refuse("its place %d names none of its labels", i+1)
			return
		}
		options, size := q.labelsOf(q.Labels[right].Group)
		part := choiceAmong(options, q.Labels[right].option().Text)
		part.prompt = passage{Text: "**#" + strconv.Itoa(i+1) + "**", Markup: richtext.Markdown}
		it.parts = append(it.parts, part)
		left, _ := strconv.Atoi(strings.TrimSpace(place.Left))
		top, _ := strconv.Atoi(strings.TrimSpace(place.Top))
		boxes = append(boxes, image.Rectangle{Max: size}.Add(image.Pt(left, top)))
	}
	address, err := richtext.WithBoxes(q.Background[0].Content, boxes)
	if err != nil {
		it.refuse("its picture %v", err)
	}
	it.addPicture(address)
	it.note("its places are now numbered on the picture, and learners choose a label for each number")
}

// labelsOf returns the labels of a group, and the size of a box that holds any of them.
func (q *xmlQuestion) labelsOf(group string) (options []passage, size image.Point) {
	// Moodle's labels have about this many pixels for a letter, for their margins and for a line.
	const letterWidth, margins, lineHeight = 7, 12, 28
	for _, label := range q.Labels {
		if label.Group != group {
			continue
		}
		options = append(options, label.option())
		own := image.Pt(margins+letterWidth*utf8.RuneCountInString(richtext.Words(label.String())), lineHeight)
		if len(label.Files) > 0 {
			own = richtext.SizeOf(label.Files[0].Content)
		}
		size = image.Pt(max(size.X, own.X), max(size.Y, own.Y))
	}
	return options, size
}

// option returns a label's text, or its picture if it has one.
func (l xmlLabel) option() passage {
	if len(l.Files) == 0 {
		return l.passage()
	}
	// Two labels may have files of one name, so the number tells them apart.
	name := url.PathEscape(l.Number + l.Files[0].Name)
	return passage{
		Text:     `<img src="` + name + `" alt="` + html.EscapeString(cmp.Or(l.String(), "picture")) + `">`,
		Markup:   richtext.HTML,
		Embedded: map[string]string{l.Number + l.Files[0].Name: l.Files[0].Content},
	}
}

// addPicture puts a picture below the prompt.
func (it *item) addPicture(address string) {
	it.seed = it.prompt.Text
	if it.prompt.Markup == richtext.Plain {
		it.prompt = passage{Text: html.EscapeString(it.prompt.Text), Markup: richtext.Auto}
	}
	it.prompt.Text += "\n\n" + `<p><img src="` + html.EscapeString(address) + `"></p>`
}
