package coursefile

import (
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
	}{s.Outline, questions})
}

// Written returns a value that marshals to the question as an author writes it.
func Written(q course.Question) any {
	q.Answer = encode.JSON(answer.WrittenKey(q.Item()))
	var steps []any
	for _, step := range q.Steps {
		steps = append(steps, writtenStep(step, &q))
	}
	return struct {
		course.Question
		Steps    []any       `json:"steps,omitempty"`
		Key      *course.Key `json:"key,omitempty"` // these hide what loading derives
		Traps    []string    `json:"traps,omitempty"`
		Variants int         `json:"variants,omitempty"`
	}{Question: q, Steps: steps}
}

// Pack returns the form in which the course is stored.
func (s *Source) Pack() []byte { return course.Pack(s.Outline, s.Questions) }
