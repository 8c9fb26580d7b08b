package charset_test

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"stepwell/cmd/internal/charset"
)

// decode gives the reader one byte at a time, so that every character is split between reads.
func decode(file, encoding string) (string, error) {
	reader, err := charset.NewReader(iotest.OneByteReader(strings.NewReader(file)), encoding)
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(reader)
	return string(text), err
}

func TestTextIsDecoded(t *testing.T) {
	t.Parallel()
	const want = "é\n1\n"
	for _, c := range []struct{ name, file, encoding string }{
		{"UTF-8", "é\n1\n", ""},
		{"mixed line ends", "é\r\n1\r", ""},
		{"joined files", "\uFEFFé\n\uFEFF1\n", ""},
		{"a named encoding", "\xE9\n1\n", "Windows-1252"},
		{"a mark that overrides the name", "\uFEFFé\n1\n", "koi8-r"},
		{"UTF-16LE by its mark", "\xFF\xFE\xE9\x00\n\x001\x00\n\x00", ""},
		{"UTF-16BE by its mark", "\xFE\xFF\x00\xE9\x00\n\x001\x00\n", ""},
		{"UTF-16 by name", "\xE9\x00\n\x001\x00\n\x00", "utf-16le"},
	} {
		got, err := decode(c.file, c.encoding)
		if err != nil || got != want {
			t.Errorf("%s: got %q and %v, want %q", c.name, got, err, want)
		}
	}
}

func TestDamagedTextIsRefused(t *testing.T) {
	t.Parallel()
	const unreadable = "line 2: a character cannot be read; save the file as UTF-8"
	const zero = "line 1: the text has a zero byte; save the file as UTF-8"
	for _, c := range []struct{ name, file, encoding, want string }{
		{"an older encoding", "a\r\n\xE9!", "", unreadable},
		{"an older encoding after a mark", "\uFEFFa\n\xE9!", "", unreadable},
		{"UTF-8 that is cut short", "a\n\xC3", "", unreadable},
		{"a character that was lost earlier", "a\n\uFFFD", "", unreadable},
		{"bad Shift JIS", "a\n\x82 ", "shift_jis", unreadable},
		{"half of a UTF-16 pair", "\xFF\xFE\n\x00\x00\xD8a\x00", "", unreadable},
		{"UTF-16 with no mark", "a\x00\n\x00", "", zero},
		{"UTF-32", "\xFF\xFE\x00\x00a\x00\x00\x00", "", zero},
		{"a workbook", "PK\x03\x04", "", "CSV or plain text"},
		{"broken gzip", "\x1f\x8bx", "", "the gzip file is damaged"},
		{"an unknown name", "a", "klingon", `"klingon" is not an encoding`},
	} {
		_, err := decode(c.file, c.encoding)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.name, err, c.want)
		}
	}
}

func FuzzWhatIsReadIsCleanText(f *testing.F) {
	f.Add("\xFF\xFEa\x00\r\x00", "")
	f.Add("\x82\xA0\r\n", "shift_jis")
	f.Fuzz(func(t *testing.T, file, encoding string) {
		text, _ := decode(file, encoding)
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\x00\r\uFEFF\uFFFD") {
			t.Errorf("%q reads as %q", file, text)
		}
	})
}
