// Package document reads JSON and YAML that people wrote. Unlike encoding/json it goes on past
// the first problem, refuses keys that it does not know, and can say on which line a field stands.
package document

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/fault"
)

// depthMax bounds nesting, because the parsers recurse and a stack overflow cannot be recovered.
const depthMax = 32

// Document is well-formed JSON that remembers where it came from.
type Document struct {
	json    string
	origins origins // set if the source was YAML
	spans   []span  // set if it was several files
	slips   []slip  // sorted by offset
	untyped bool    // whether any of it was YAML, which the Decoder reads more leniently
}

// ParseJSON reads a JSON text.
func ParseJSON(data []byte) (Document, error) {
	text, err := Text(data)
	if err != nil {
		return Document{}, err
	}
	return parseJSON(text)
}

// Parse reads a JSON or YAML text, told apart by its first character. The document refers to data, which must not change.
func Parse(data []byte) (Document, error) {
	text, err := borrowText(data)
	if err != nil {
		return Document{}, err
	}
	if startsLikeYAML(text) {
		return parseYAML(text)
	}
	return parseJSON(text)
}

// sniffBytes is how far into a file its first character is looked for.
const sniffBytes = 4096

// IsYAML reports whether Parse takes a file for YAML. It decodes only the start of the file.
func IsYAML(data []byte) bool {
	return startsLikeYAML(decode(string(data[:min(len(data), sniffBytes)])))
}

func startsLikeYAML(text string) bool {
	start := strings.TrimLeft(text[:min(len(text), sniffBytes)], jsonSpace)
	return start != "" && start[0] != '{' && start[0] != '['
}

// Root returns the document's top value.
func (d Document) Root() gjson.Result { return gjson.Parse(d.json) }

func tooDeep(at place) error {
	return unreadable(at, fmt.Sprintf("values are nested more than %d deep", depthMax))
}

func unreadable(at place, message string) error {
	refusal := fault.New(fault.Unreadable, "unreadable", "%s", message)
	if at.line > 0 {
		refusal.Detail = fmt.Sprintf("line %d: %s", at.line, message)
	}
	refusal.Problems = []fault.Problem{{Code: fault.Malformed, Message: message, Line: at.line, Column: at.column}}
	return refusal
}
