package bank

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"regexp"

	"stepwell/cmd/internal/charset"
)

var xmlDeclaration = regexp.MustCompile(`^\s*<\?xml[^>]*encoding=["']([\w-]+)`)

// decode returns a file's text. The encoding that the user names comes before the one that an XML file declares.
func decode(data []byte, encoding string) (string, error) {
	decoder, err := charset.NewReader(bytes.NewReader(data), cmp.Or(encoding, declaredEncoding(data)))
	if err != nil {
		return "", err
	}
	text, err := readAll(decoder)
	return string(text), err
}

// declaredEncoding ignores a claim to be in Unicode. A declaration that can be read as ASCII is not in UTF-16, whatever it says.
func declaredEncoding(data []byte) string {
	declared := xmlDeclaration.FindSubmatch(data)
	if declared == nil || bytes.HasPrefix(bytes.ToLower(declared[1]), []byte("utf")) {
		return ""
	}
	return string(declared[1])
}

func readAll(in io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(in, bytesMax+1))
	if len(data) > bytesMax {
		return nil, fmt.Errorf("a bank may have at most %d MB", bytesMax>>20)
	}
	return data, err
}
