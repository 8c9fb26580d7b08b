package document

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/tidwall/gjson"
)

// jsonSpace is what JSON allows between its tokens.
const jsonSpace = " \t\r\n"

func parseJSON(text string) (Document, error) {
	if strings.TrimSpace(text) == "" {
		return Document{}, unreadable(place{}, "the text is empty")
	}
	if offset := tooDeepAt(text); offset >= 0 {
		return Document{}, tooDeep(placeIn(text, offset))
	}
	if !gjson.Valid(text) {
		return Document{}, jsonSyntaxError(text)
	}
	return Document{json: text}, nil
}

// jsonSyntaxError asks encoding/json what is wrong, which the quicker gjson does not say.
func jsonSyntaxError(text string) error {
	err := json.Unmarshal([]byte(text), new(json.RawMessage))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return unreadable(placeIn(text, int(syntax.Offset)-1), "not valid JSON: "+syntax.Error())
	}
	return unreadable(place{}, "not valid JSON")
}

// tooDeepAt returns the offset of the first bracket past depthMax, or -1.
func tooDeepAt(text string) int {
	depth := 0
	inString := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			inString = !inString
		case inString:
			if c == '\\' {
				i++ // The next character is escaped, so it cannot end the string.
			}
		case c == '{' || c == '[':
			depth++
			if depth > depthMax {
				return i
			}
		case c == '}' || c == ']':
			depth--
		}
	}
	return -1
}
