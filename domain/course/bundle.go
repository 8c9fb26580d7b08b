package course

import (
	"cmp"
	"encoding/json"
	"strings"

	"stepwell/domain/document"
)

// Bundle returns the course as one JSON file that loads to the same content.
func (s *Source) Bundle() []byte {
	questions := make([]any, len(s.Questions))
	for i, q := range s.Questions {
		questions[i] = q.Written()
	}
	return document.Marshal(struct {
		Outline
		Questions []any `json:"questions"`
	}{s.Outline, questions})
}

// Written returns a value that marshals to the question as an author writes it.
func (q Question) Written() any {
	q.Answer = document.Marshal(q.WrittenKey())
	return struct {
		Question
		Key      *Key     `json:"key,omitempty"` // these hide what loading derives
		Traps    []string `json:"traps,omitempty"`
		Variants int      `json:"variants,omitempty"`
	}{Question: q}
}

// WrittenKey returns the key in the shape in which an author writes it.
func (q *Question) WrittenKey() any {
	switch q.Type {
	case Choice:
		return q.Key.Options[0]
	case Multi:
		return q.Key.Options
	case Boolean:
		return q.Key.Truth
	case Number:
		if q.IsTemplate() || strings.Contains(string(q.Key.Number), "/") {
			return cmp.Or(q.Key.Formula, string(q.Key.Number))
		}
		return json.Number(q.Key.Number)
	case ShortText:
		return q.Key.Texts
	case Match:
		return q.Key.Pairs
	default:
		return q.Key.Reference
	}
}
