// Package charset turns a text file, however it was saved, into a stream of UTF-8 whose lines end in "\n".
package charset

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

const sniffBytes = 512

// NewReader unpacks gzip and decodes text. A byte order mark or the zeros of UTF-16 tell the encoding; failing those it is the
// stated one, or else UTF-8. The older encodings cannot be told apart, so a byte that does not fit is an error, never a guess.
func NewReader(file io.Reader, stated string) (io.Reader, error) {
	known, err := lookUp(stated)
	if err != nil {
		return nil, err
	}
	in := bufio.NewReader(file)
	if magic, _ := in.Peek(2); string(magic) == "\x1f\x8b" {
		unpacked, err := gzip.NewReader(in)
		if err != nil {
			return nil, fmt.Errorf("the gzip file is damaged: %w", err)
		}
		in = bufio.NewReader(unpacked)
	}
	start, err := in.Peek(sniffBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if bytes.HasPrefix(start, []byte("PK\x03\x04")) || bytes.HasPrefix(start, []byte("\xD0\xCF\x11\xE0")) {
		return nil, errors.New("this is a workbook, a document or a ZIP archive, not text; save it as CSV or plain text")
	}
	if told := sniff(start); told != nil {
		known = told
	}
	var text io.Reader = in
	if known != unicode.UTF8 {
		text = known.NewDecoder().Reader(in)
	}
	return transform.NewReader(text, new(cleaner)), nil
}

func lookUp(name string) (encoding.Encoding, error) {
	if name == "" {
		return unicode.UTF8, nil
	}
	if known, err := htmlindex.Get(name); err == nil {
		return known, nil
	}
	if known, _ := ianaindex.IANA.Encoding(name); known != nil {
		return known, nil
	}
	return nil, fmt.Errorf("%q is not an encoding like utf-8, windows-1252, koi8-r or shift_jis", name)
}

func sniff(start []byte) encoding.Encoding {
	switch text := string(start); {
	case strings.HasPrefix(text, "\uFEFF"):
		return unicode.UTF8
	case strings.HasPrefix(text, "\xFF\xFE\x00\x00"), strings.HasPrefix(text, "\x00\x00\xFE\xFF"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case strings.HasPrefix(text, "\xFF\xFE"), strings.HasPrefix(text, "\xFE\xFF"):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	}
	// Spaces, digits and line ends have a zero byte in UTF-16, whatever the language, and always on the same side.
	var zeros [2]int
	for i, b := range start {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch enough := len(start) / 32; {
	case zeros[1] > enough+4*zeros[0]:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case zeros[0] > enough+4*zeros[1]:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// cleaner checks UTF-8, evens out line ends, and drops byte order marks, which joined files have in the middle too.
type cleaner struct {
	lines   int
	afterCR bool
}

func (c *cleaner) Reset() { *c = cleaner{} }

func (c *cleaner) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		r, size := utf8.DecodeRune(src[read:])
		switch {
		case r > '\r' && r < utf8.RuneSelf:
			dst[written] = byte(r)
			written++
		case r == '\uFEFF', r == '\n' && c.afterCR:
		case r == '\n', r == '\r':
			dst[written] = '\n'
			written++
			c.lines++
		case !atEOF && !utf8.FullRune(src[read:]):
			return written, read, transform.ErrShortSrc
		case r == 0, r == utf8.RuneError && size == 1:
			const advice = "save it as UTF-8, or name its encoding, as in --encoding windows-1252"
			return written, read, fmt.Errorf("line %d: the text is not UTF-8 (byte 0x%02X); %s", c.lines+1, src[read], advice)
		default:
			written += copy(dst[written:], src[read:read+size])
		}
		read, c.afterCR = read+size, r == '\r'
	}
	return written, read, nil
}
