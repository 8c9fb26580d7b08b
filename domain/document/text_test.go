package document_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"stepwell/domain/document"
)

const sample = "id: c\ntitle: Курс\n"

func saved(t *testing.T, text string, as encoding.Encoding) []byte {
	t.Helper()
	data, err := as.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTextFollowsAByteOrderMark(t *testing.T) {
	for _, as := range []encoding.Encoding{
		unicode.UTF8,
		unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, text := range []string{"", sample, strings.Repeat(sample, 1000)} {
			if got, err := document.Text(saved(t, text, as)); got != text || err != nil {
				t.Errorf("%v: got %.40q, %v", as, got, err)
			}
		}
		if !document.IsYAML(saved(t, sample, as)) || document.IsYAML(saved(t, "\n {}", as)) {
			t.Errorf("%v: YAML is not told from JSON", as)
		}
	}
}

func TestTextRefusesWhatItWouldHaveToGuess(t *testing.T) {
	const zeroByte = "line 1: this is not UTF-8 text, since it holds a zero byte"
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"a code page":         {saved(t, sample, charmap.Windows1251), "line 2: the text is not UTF-8"},
		"UTF-16 with no mark": {saved(t, sample, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)), zeroByte},
		"UTF-32":              {saved(t, sample, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)), zeroByte},
		"a zip file":          {[]byte("PK\x03\x04\x14\x00\x06\x00"), zeroByte},
	} {
		if _, err := document.Text(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		}
	}
}
