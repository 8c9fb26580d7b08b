package coursefile

import (
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/encode"
)

// normaliseQuestion settles the fields of a question that may be written in several ways.
func normaliseQuestion(d *document.Decoder, path string, q *course.Question, language course.Locale) {
	lowerTypes(q)
	answer.ReadKey(d, path, q.Item())
	for j := range q.Steps {
		normaliseStep(d, document.Index(path+".steps", j), &q.Steps[j], q)
	}
	if !q.IsTemplate() {
		return
	}
	// Each text needs a language, since that decides the decimal mark of the numbers in it.
	for _, text := range q.Texts {
		if len(*text) == 1 && (*text)[0].Locale == "" {
			(*text)[0].Locale = language
		}
	}
}

// normaliseOutline settles the fields outside the questions that may be written in several ways.
func normaliseOutline(s *course.Outline) {
	for i := range s.Tasks {
		task := &s.Tasks[i]
		lower(&task.Type)
		for j := range task.Deliverables {
			lower(&task.Deliverables[j].Type)
		}
		for _, criterion := range task.Rubric {
			if criterion.Check != nil {
				lower(&criterion.Check.Type)
				lower(&criterion.Check.Language)
			}
		}
	}
	if s.Knowledge != nil {
		s.Knowledge = encode.AppendCanonical(make([]byte, 0, len(s.Knowledge)), gjson.ParseBytes(s.Knowledge))
	}
}

func lowerTypes(q *course.Question) {
	lower(&q.Type)
	for i := range q.Steps {
		lower(&q.Steps[i].Type)
	}
	for _, item := range q.Items {
		lower(&item.Form)
		lower(&item.Language)
		for i := range item.Parts {
			lower(&item.Parts[i].Type)
		}
	}
}

func lower[T ~string](word *T) { *word = T(strings.ToLower(strings.TrimSpace(string(*word)))) }
