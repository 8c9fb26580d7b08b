// Package document reads JSON and YAML that people wrote. Unlike encoding/json it goes on past
// the first problem, refuses keys that it does not know, and can say on which line a field stands.
package document

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding/unicode"

	"stepwell/domain/fault"
)

// DepthMax bounds nesting, because the parsers recurse and a stack overflow cannot be recovered.
const DepthMax = 32

// Document is well-formed JSON that remembers where it came from.
type Document struct {
	json    string
	origins []origin // set if the source was YAML
	spans   []span   // set if it was several files
	untyped bool
}

// ParseJSON reads a JSON text.
func ParseJSON(data []byte) (Document, error) {
	text, err := Text(data)
	if err != nil {
		return Document{}, err
	}
	return parseJSON(text)
}

// Parse reads a JSON or YAML text, told apart by its first character.
func Parse(data []byte) (Document, error) {
	text, err := Text(data)
	if err != nil {
		return Document{}, err
	}
	if IsYAML([]byte(text[:min(len(text), sniffBytes)])) {
		return parseYAML(text)
	}
	return parseJSON(text)
}

const sniffBytes = 4096

// IsYAML reports whether Parse takes a file for YAML. It looks past the byte order marks and the zeros of UTF-16.
func IsYAML(data []byte) bool {
	for _, b := range data[:min(len(data), sniffBytes)] {
		if strings.IndexByte(" \t\r\n\x00\xEF\xBB\xBF\xFE\xFF", b) < 0 {
			return b != '{' && b != '['
		}
	}
	return false
}

// Root returns the document's top value.
func (d Document) Root() gjson.Result { return gjson.Parse(d.json) }

// Text decodes a file as editors save it: UTF-8 with or without a byte order mark, or UTF-16 with one.
func Text(data []byte) (string, error) {
	if bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || bytes.HasPrefix(data, []byte{0xFE, 0xFF}) {
		decoded, err := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Bytes(data)
		if err != nil {
			return "", unreadable(place{}, "the text starts like UTF-16 but is not; save it as UTF-8")
		}
		data = decoded
	}
	text := strings.TrimLeft(string(data), "\uFEFF")
	if utf8.ValidString(text) && !strings.Contains(text, "\x00") {
		return text, nil
	}
	offset := strings.IndexAny(text, "\x00\uFFFD")
	return "", unreadable(newCursor(text).seek(offset), "the text is not UTF-8; save it as UTF-8")
}

func parseJSON(text string) (Document, error) {
	if strings.TrimSpace(text) == "" {
		return Document{}, unreadable(place{}, "the text is empty")
	}
	if offset := tooDeepAt(text); offset >= 0 {
		return Document{}, tooDeep(newCursor(text).seek(offset))
	}
	if gjson.Valid(text) {
		return Document{json: text}, nil
	}
	// gjson is quick but does not say what is wrong.
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); ok {
		return Document{}, unreadable(newCursor(text).seek(int(syntax.Offset)-1), "not valid JSON: "+syntax.Error())
	}
	return Document{}, unreadable(place{}, "not valid JSON")
}

// tooDeepAt returns the offset of the first bracket past DepthMax, or -1.
func tooDeepAt(text string) int {
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted:
			if c == '\\' {
				i++
			}
		case c == '{' || c == '[':
			if depth++; depth > DepthMax {
				return i
			}
		case c == '}' || c == ']':
			depth--
		}
	}
	return -1
}

func tooDeep(at place) error {
	return unreadable(at, fmt.Sprintf("values are nested more than %d deep", DepthMax))
}

func unreadable(at place, message string) error {
	refusal := fault.New(fault.Unreadable, "unreadable", "%s", message)
	if at.line > 0 {
		refusal.Detail = fmt.Sprintf("line %d: %s", at.line, message)
	}
	refusal.Problems = []fault.Problem{{Code: fault.Malformed, Message: message, Line: at.line, Column: at.column}}
	return refusal
}
