package course

import (
	"bytes"
	"encoding/json"
	"fmt"
	"sync"

	"stepwell/domain/encode"
)

// packFormat is the version of the packed form.
const packFormat = 1

// header is the first line of a packed course. Each later line is one question, in the order of Questions.
type header struct {
	Format int `json:"format"`
	Outline
	Questions []Metadata `json:"cards"`
}

// Pack returns the form in which a course is stored. The same content gives the same bytes,
// whether it was written as JSON or YAML.
func Pack(outline Outline, questions []Question) []byte {
	head := header{Format: packFormat, Outline: outline, Questions: make([]Metadata, len(questions))}
	for i := range questions {
		head.Questions[i] = questions[i].Metadata
	}
	packed := encode.JSON(head)
	for i := range questions {
		packed = append(packed, '\n')
		packed = append(packed, encode.JSON(&questions[i])...)
	}
	return packed
}

// Unpack opens a stored course. It keeps packed and decodes each question on first use,
// since decoding a large bank takes longer than a learner should wait.
func Unpack(packed []byte, version int) (*Course, error) {
	lines := bytes.Split(packed, []byte("\n"))
	head := header{Outline: Outline{Policy: DefaultPolicy()}}
	if err := json.Unmarshal(lines[0], &head); err != nil {
		return nil, fmt.Errorf("stored course: %w", err)
	}
	if head.Format != packFormat {
		return nil, fmt.Errorf("stored course has format %d, and this release reads %d", head.Format, packFormat)
	}
	if len(lines)-1 != len(head.Questions) {
		return nil, fmt.Errorf("stored course has %d of its %d questions", len(lines)-1, len(head.Questions))
	}
	questions := make([]storedQuestion, len(head.Questions))
	for i := range questions {
		metadata := &head.Questions[i]
		questions[i] = storedQuestion{metadata: metadata, decode: decodeOnce(metadata.ID, lines[1+i])}
	}
	return newCourse(head.Outline, version, questions), nil
}

func decodeOnce(id string, line []byte) func() *Question {
	return sync.OnceValue(func() *Question {
		var q Question
		if err := json.Unmarshal(line, &q); err != nil {
			// Pack wrote the line, so this is a bug.
			panic(fmt.Errorf("stored question %q: %w", id, err))
		}
		return &q
	})
}
