package verify

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"stepwell/worker/effect"
)

var errEncoding = effect.UnusableError("some of the work is not in the encoding that it declares, or declares none and is not UTF-8")

// decode reads a body in the encoding that it declares, and as UTF-8 if it declares none.
// With errEncoding it still returns the text, which is then not to be relied on.
func decode(body []byte, contentType string) (string, error) {
	encoding, _, certain := charset.DetermineEncoding(body, contentType)
	// The library returns this very value only as its default. A meta element declares nothing outside a page.
	if encoding == charmap.Windows1252 || !certain && !strings.Contains(contentType, "html") {
		encoding = unicode.UTF8
	}
	// A decoder puts U+FFFD for the bytes that it cannot read, so it does not fail.
	decoded, _ := encoding.NewDecoder().Bytes(body)
	text := strings.ToValidUTF8(string(decoded), replacement)

	damaged := strings.Count(text, replacement) > bytes.Count(body, []byte(replacement)) || strings.Contains(text, "\x00")
	readsTwoWays := isUTF8BeyondASCII(body) && text != string(body)
	text = strings.TrimPrefix(text, byteOrderMark)
	if damaged || readsTwoWays {
		return text, errEncoding
	}
	return text, nil
}

const (
	replacement   = "\uFFFD"
	byteOrderMark = "\uFEFF"
)

func isUTF8BeyondASCII(body []byte) bool { return utf8.Valid(body) && utf8.RuneCount(body) < len(body) }
