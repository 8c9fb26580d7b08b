package object

import (
	"strings"

	"stepwell/domain/encode"
)

// jsonWriter writes a stretch of a JSON document, which may begin and end inside a list.
// The library's encoders write only whole values, and an export is too large to hold whole.
type jsonWriter struct {
	text strings.Builder
	// afterValue says that a comma must come before the next member or item.
	afterValue bool
}

func (w *jsonWriter) beginObject() {
	w.separate()
	w.text.WriteByte('{')
}

func (w *jsonWriter) endObject() {
	w.text.WriteByte('}')
	w.afterValue = true
}

// beginList starts a member whose value is a list.
func (w *jsonWriter) beginList(name string) {
	w.name(name)
	w.text.WriteByte('[')
}

func (w *jsonWriter) endList() {
	w.text.WriteByte(']')
	w.afterValue = true
}

func (w *jsonWriter) member(name string, value any) {
	w.name(name)
	w.value(value)
}

func (w *jsonWriter) value(value any) {
	w.separate()
	w.text.Write(encode.JSON(value))
	w.afterValue = true
}

func (w *jsonWriter) name(name string) {
	w.separate()
	w.text.Write(encode.JSON(name))
	w.text.WriteByte(':')
}

func (w *jsonWriter) separate() {
	if w.afterValue {
		w.text.WriteByte(',')
	}
	w.afterValue = false
}
