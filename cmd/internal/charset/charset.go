// Package charset turns a text file into a stream of UTF-8 whose lines end in "\n".
package charset

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Files that are not plain text start with these bytes.
var (
	gzipSignature      = []byte("\x1f\x8b")
	zipSignature       = []byte("PK\x03\x04")
	oldOfficeSignature = []byte("\xD0\xCF\x11\xE0")
)

// NewReader reads a file, plain or gzipped, in the named encoding, or in UTF-8 if the name is empty.
// A byte order mark overrides the name. Reading fails at the first character that cannot be decoded.
func NewReader(file io.Reader, name string) (io.Reader, error) {
	encoding, err := htmlindex.Get(cmp.Or(name, "utf-8"))
	if err != nil {
		return nil, fmt.Errorf("%q is not an encoding like utf-8, windows-1252, koi8-r or shift_jis", name)
	}
	content, err := unpack(file)
	if err != nil {
		return nil, err
	}
	text := transform.NewReader(content, unicode.BOMOverride(encoding.NewDecoder()))
	return transform.NewReader(text, new(cleaner)), nil
}

// unpack undoes gzip. It refuses office files by name, since their bytes would only give an error about the encoding.
func unpack(file io.Reader) (io.Reader, error) {
	content := bufio.NewReader(file)
	if startsWith(content, gzipSignature) {
		unpacked, err := gzip.NewReader(content)
		if err != nil {
			return nil, fmt.Errorf("the gzip file is damaged: %w", err)
		}
		content = bufio.NewReader(unpacked)
	}
	if startsWith(content, zipSignature) || startsWith(content, oldOfficeSignature) {
		const advice = "save it as .xlsx with no password, CSV or plain text"
		return nil, errors.New("this is a document, an archive, or an old or locked workbook; " + advice)
	}
	return content, nil
}

func startsWith(content *bufio.Reader, signature []byte) bool {
	start, _ := content.Peek(len(signature)) // A file that cannot be read fails again at the next read.
	return bytes.Equal(start, signature)
}
