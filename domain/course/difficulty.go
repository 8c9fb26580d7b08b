package course

import (
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Difficulty runs from 0, the easiest, to 1. Loading rescales a course that uses other numbers.
type Difficulty float64

var difficultyWords = map[string]Difficulty{"easy": 0.2, "medium": 0.5, "hard": 0.8}

// DecodeFrom implements document.Decodable.
func (level *Difficulty) DecodeFrom(d *document.Decoder, path string, value gjson.Result) {
	const magnitudeMax = 1e6
	named, isWord := difficultyWords[strings.ToLower(value.Str)]
	switch {
	case isWord:
		*level = named
	case value.Type == gjson.Number && max(value.Num, -value.Num) <= magnitudeMax:
		*level = Difficulty(value.Num)
	default:
		d.Add(path, fault.Malformed, "must be a number, easy, medium or hard, not %s", document.Describe(value))
	}
}

// Hardness returns the question's difficulty, which is middling unless the author set it.
func (m *Metadata) Hardness() float64 {
	if m.Difficulty == nil {
		return float64(difficultyWords["medium"])
	}
	return float64(*m.Difficulty)
}
