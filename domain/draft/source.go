package draft

import (
	"strings"
	"unicode/utf8"

	"stepwell/domain/coursefile"
	"stepwell/domain/encode"
)

// stretch is some of a course's file: punctuation, and then an item if it has a key.
type stretch struct {
	before string
	key    Key
}

// layout returns the stretches of the course as the draft would publish it, which is JSON with a line for each item.
func (d *Draft) layout() []stretch {
	stretches := []stretch{{before: `{"id":` + string(encode.JSON(d.course))}}
	for _, id := range settingIDs() {
		stretches = append(stretches, stretch{",\n\"" + id + `":`, Key{Settings, id}})
	}
	for _, list := range lists {
		stretches = append(stretches, stretch{before: ",\n\"" + string(list) + `":[`})
		before := "\n"
		for _, id := range d.keptIDs(list, accepted) {
			stretches = append(stretches, stretch{before, Key{list, id}})
			before = ",\n"
		}
		stretches = append(stretches, stretch{before: "]"})
	}
	return append(stretches, stretch{before: "}\n"})
}

func (d *Draft) text(s stretch) string {
	if s.key == (Key{}) {
		return s.before
	}
	content := d.content(s.key, accepted)
	if content == "" {
		return "" // It is a setting that the course does not have.
	}
	return s.before + string(content)
}

// Place is where a part of the course's file begins.
type Place struct{ Stretch, Offset int }

// Part returns up to bytesMax of the file that the draft would publish, and where the next part begins, or nil at the end.
func (d *Draft) Part(from Place, bytesMax int) (string, *Place) {
	var part strings.Builder
	stretches := d.layout()
	for at := from; at.Stretch < len(stretches); at = (Place{Stretch: at.Stretch + 1}) {
		text := d.text(stretches[at.Stretch])
		text = text[min(at.Offset, len(text)):]
		if room := bytesMax - part.Len(); len(text) > room {
			for room > 0 && !utf8.RuneStart(text[room]) {
				room--
			}
			at.Offset += room
			return part.String() + text[:room], &at
		}
		part.WriteString(text)
	}
	return part.String(), nil
}

// file returns the whole file, or only enough of one that is too large for it to be refused.
func (d *Draft) file() []byte {
	file := make([]byte, 0, d.Bytes())
	for _, s := range d.layout() {
		if len(file) > coursefile.BytesMax {
			break
		}
		file = append(file, d.text(s)...)
	}
	return file
}

// Bytes estimates the size of the file that the draft would publish, and errs on the high side.
func (d *Draft) Bytes() int {
	bytes := 0
	if d.published.course != nil {
		bytes = d.published.course.Bytes()
	}
	for _, c := range d.changes {
		bytes += len(c.Content) + len(",\n")
	}
	const punctuationBytes = 4 << 10
	return min(bytes, coursefile.BytesMax) + punctuationBytes
}
