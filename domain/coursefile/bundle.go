package coursefile

import (
	"encoding/json"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/encode"
)

// Bundle returns the course as one JSON file that loads to the same content.
func (s *Source) Bundle() []byte {
	questions := make([]any, len(s.Questions))
	for i, q := range s.Questions {
		questions[i] = Written(q)
	}
	return encode.JSON(struct {
		course.Outline
		Questions []any `json:"questions"`
	}{writtenOutline(s.Outline), questions})
}

// Written returns a value that marshals to the question as an author writes it.
func Written(q course.Question) any {
	written := writtenQuestion{Question: q}
	written.Answer, written.Parts = writtenKeys(q.Item())
	for _, step := range q.Steps {
		each := writtenStep{Step: step}
		if step.Asks() {
			each.Answer, each.Parts = writtenKeys(answer.Inheriting(step.Item(), q.Item()))
		}
		written.Steps = append(written.Steps, each)
	}
	return written
}

// In these three, each field stands in for the one of the same name. Those that are never set hide what loading derives.
type (
	writtenQuestion struct {
		course.Question
		Parts    []writtenPart `json:"parts,omitempty"`
		Steps    []writtenStep `json:"steps,omitempty"`
		Key      *course.Key   `json:"key,omitempty"`
		Traps    []string      `json:"traps,omitempty"`
		Variants int           `json:"variants,omitempty"`
	}
	writtenStep struct {
		course.Step
		Parts []writtenPart `json:"parts,omitempty"`
		Key   *course.Key   `json:"key,omitempty"`
	}
	writtenPart struct {
		course.Part
		Key *course.Key `json:"key,omitempty"`
	}
)

// writtenKeys returns an item's answer, or else its parts with theirs.
func writtenKeys(item course.Item) (json.RawMessage, []writtenPart) {
	if item.Type != course.Parts {
		return encode.JSON(answer.WrittenKey(item)), nil
	}
	var parts []writtenPart
	for _, part := range item.Parts {
		part.Answer = encode.JSON(answer.WrittenKey(answer.Inheriting(part.Item(), item)))
		parts = append(parts, writtenPart{Part: part})
	}
	return nil, parts
}

// Pack returns the form in which the course is stored.
func (s *Source) Pack() []byte { return course.Pack(s.Outline, s.Questions) }
