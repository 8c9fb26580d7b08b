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
	// falseStartsMax bounds the work on a reply made of braces.
	const falseStartsMax = 100
	if strings.HasPrefix(strings.TrimSpace(reply), "<think>") {
		_, reply, _ = strings.Cut(reply, "</think>")
	}
	var last json.RawMessage
	for falseStarts := 0; ; {
		start := strings.IndexByte(reply, '{')
		if start < 0 {
			break
		}
		decoder := json.NewDecoder(strings.NewReader(reply[start:]))
		if decoder.Decode(&last) == nil {
			reply = reply[start+int(decoder.InputOffset()):]
			continue
		}
		if falseStarts++; falseStarts > falseStartsMax {
			last = nil
			break
		}
		reply = reply[start+1:]
	}
	doc, err := document.ParseJSON(last)
	if err != nil {
		return gjson.Result{}, errors.New("it holds no JSON object")
	}
	return doc.Root(), nil
}
