package llm

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/document"
)

// findObject returns the last JSON object in a reply, which may stand in a Markdown fence or after
// reasoning. An object within the reasoning is a draft, or a quotation of the learner.
func findObject(reply string) (gjson.Result, error) {
	if strings.HasPrefix(strings.TrimSpace(reply), "<think>") {
		_, reply, _ = strings.Cut(reply, "</think>")
	}
	doc, err := document.ParseJSON(lastObjectIn(reply))
	if err != nil {
		return gjson.Result{}, errors.New("it holds no JSON object")
	}
	return doc.Root(), nil
}

// lastObjectIn tries to decode an object at each opening brace. It returns nil if there is none.
func lastObjectIn(text string) json.RawMessage {
	// falseStartsMax bounds the work on a reply that is made of braces.
	const falseStartsMax = 100
	var last json.RawMessage
	for falseStarts := 0; falseStarts <= falseStartsMax; {
		start := strings.IndexByte(text, '{')
		if start < 0 {
			return last
		}
		text = text[start:]
		decoder := json.NewDecoder(strings.NewReader(text))
		if err := decoder.Decode(&last); err != nil {
			falseStarts++
			text = text[1:]
			continue
		}
		text = text[decoder.InputOffset():]
	}
	return nil
}
