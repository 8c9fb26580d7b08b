package charset

import (
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/transform"
)

const byteOrderMark = '\uFEFF'

// cleaner is a transformer of decoded text. It refuses damaged text, makes every line end in "\n",
// and drops the byte order marks that joined files have in the middle.
type cleaner struct {
	linesEnded int
	previous   rune
}

// Reset implements transform.Transformer.
func (c *cleaner) Reset() { *c = cleaner{} }

// Transform implements transform.Transformer.
func (c *cleaner) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		if !atEOF && !utf8.FullRune(src[read:]) {
			return written, read, transform.ErrShortSrc
		}
		r, size := utf8.DecodeRune(src[read:])
		switch {
		case r == utf8.RuneError:
			return written, read, c.unreadableCharacter()
		case r == 0:
			return written, read, c.zeroByte()
		case r == byteOrderMark:
		case r == '\n' && c.previous == '\r':
			// The carriage return has ended this line.
		case r == '\n', r == '\r':
			written += utf8.EncodeRune(dst[written:], '\n')
			c.linesEnded++
		default:
			written += utf8.EncodeRune(dst[written:], r)
		}
		read += size
		c.previous = r
	}
	return written, read, nil
}

// unreadableCharacter explains U+FFFD, which a decoder writes for bytes that are not valid in its encoding.
// The file may also hold one from an earlier program that lost a character in the same way.
func (c *cleaner) unreadableCharacter() error {
	return fmt.Errorf("line %d: a character cannot be read; save the file as UTF-8, or name its encoding, "+
		"as in --encoding windows-1252; if the line shows a \uFFFD even so, type that character again", c.linesEnded+1)
}

func (c *cleaner) zeroByte() error {
	return fmt.Errorf("line %d: the text has a zero byte; save the file as UTF-8, or name its encoding, "+
		"as in --encoding utf-16le", c.linesEnded+1)
}
