package document

import (
	"strings"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text decodes a file as editors save it: UTF-8 with or without a byte order mark, or UTF-16 with one.
// It refuses anything else, and names the line.
func Text(data []byte) (string, error) {
	return checkText(decode(string(data)))
}

// borrowText is Text without a copy of the data, which must not change afterwards.
func borrowText(data []byte) (string, error) {
	return checkText(decode(unsafe.String(unsafe.SliceData(data), len(data))))
}

func checkText(text string) (string, error) {
	if offset := strings.IndexByte(text, 0); offset >= 0 {
		return "", unreadable(placeIn(text, offset), "this is not UTF-8 text, since it holds a zero byte; save it as plain text in UTF-8")
	}
	if !utf8.ValidString(text) {
		offset := strings.IndexRune(text, utf8.RuneError)
		return "", unreadable(placeIn(text, offset), "the text is not UTF-8; save it as UTF-8")
	}
	return text, nil
}

// decode follows a byte order mark if there is one, and otherwise leaves the bytes as they are.
func decode(data string) string {
	// UTF-8 needs no decoder, which would copy a large text several times.
	data = strings.TrimPrefix(data, "\uFEFF")
	// There is no error to handle, since the UTF-16 decoder replaces what it cannot read.
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), data)
	// A file that two tools have saved in turn may have a second mark.
	return strings.TrimLeft(text, "\uFEFF")
}
