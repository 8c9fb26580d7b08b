// Package encode writes values in the forms in which they are stored and compared.
package encode

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// JSON encodes a value of our own types, which cannot fail. It leaves < and > as they are:
// escaped, a page of HTML would grow past the size of a row.
func JSON(value any) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return bytes.TrimSuffix(out.Bytes(), []byte("\n"))
}

// AppendCanonical appends value so that spacing, escapes and the order of keys make no difference.
func AppendCanonical(out []byte, value gjson.Result) []byte {
	if value.Type == gjson.String {
		return gjson.AppendJSONString(out, value.Str)
	}
	if value.Type != gjson.JSON {
		return append(out, value.Raw...)
	}
	if value.IsArray() {
		out = append(out, '[')
		value.ForEach(func(_, item gjson.Result) bool {
			out = append(AppendCanonical(out, item), ',')
			return true
		})
		return append(bytes.TrimSuffix(out, []byte(",")), ']')
	}
	type member struct{ key, raw string }
	var members []member
	value.ForEach(func(key, item gjson.Result) bool {
		members = append(members, member{key.Str, item.Raw})
		return true
	})
	slices.SortStableFunc(members, func(a, b member) int { return strings.Compare(a.key, b.key) })
	out = append(out, '{')
	for _, m := range members {
		out = append(gjson.AppendJSONString(out, m.key), ':')
		out = append(AppendCanonical(out, gjson.Parse(m.raw)), ',')
	}
	return append(bytes.TrimSuffix(out, []byte(",")), '}')
}

// Chunks cuts text into pieces that fit a row. It cuts between characters, and never before
// U+FEFF, which syscall/js drops at the start of a string.
func Chunks(text string, bytesMax int) []string {
	var chunks []string
	for len(text) > bytesMax {
		end := bytesMax
		for end > utf8.UTFMax && (!utf8.RuneStart(text[end]) || strings.HasPrefix(text[end:], "\uFEFF")) {
			end--
		}
		for !utf8.RuneStart(text[end]) && end > 1 {
			end--
		}
		chunks, text = append(chunks, text[:end]), text[end:]
	}
	return append(chunks, text)
}
