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
	switch {
	case value.Type == gjson.String:
		return gjson.AppendJSONString(out, value.Str)
	case value.Type != gjson.JSON:
		return append(out, value.Raw...)
	case value.IsArray():
		return appendList(out, value)
	default:
		return appendObject(out, value)
	}
}

func appendList(out []byte, list gjson.Result) []byte {
	out = append(out, '[')
	for index, item := range list.ForEach {
		if index.Num > 0 {
			out = append(out, ',')
		}
		out = AppendCanonical(out, item)
	}
	return append(out, ']')
}

func appendObject(out []byte, object gjson.Result) []byte {
	type member struct{ key, raw string }
	count := 0
	for range object.ForEach {
		count++
	}
	// An object may have so many members that a growing list would take more memory than all the rest of a course.
	members := make([]member, 0, count)
	for key, value := range object.ForEach {
		members = append(members, member{key.Str, value.Raw})
	}
	slices.SortStableFunc(members, func(a, b member) int { return strings.Compare(a.key, b.key) })

	out = append(out, '{')
	for i, m := range members {
		if i > 0 {
			out = append(out, ',')
		}
		out = gjson.AppendJSONString(out, m.key)
		out = append(out, ':')
		out = AppendCanonical(out, gjson.Parse(m.raw))
	}
	return append(out, '}')
}

// Chunks cuts text between characters, into pieces that fit a row.
func Chunks(text string, bytesMax int) []string {
	var chunks []string
	for len(text) > bytesMax {
		end := bytesMax
		for end > 1 && !utf8.RuneStart(text[end]) {
			end--
		}
		chunks = append(chunks, text[:end])
		text = text[end:]
	}
	return append(chunks, text)
}
