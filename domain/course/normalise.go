package course

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/document"
)

// normalise settles the fields that may be written in several ways.
func (s *Source) normalise(d *document.Decoder) {
	for i := range s.Questions {
		q := &s.Questions[i]
		lower(&q.Type)
		q.readAnswers(d, document.Index("questions", i))
		if q.IsTemplate() { // a text's language sets its decimal mark
			q.eachText(func(_ string, text *Text) {
				if len(*text) == 1 && (*text)[0].Locale == "" {
					(*text)[0].Locale = s.Language
				}
			})
		}
	}
	for i := range s.Tasks {
		task := &s.Tasks[i]
		lower(&task.Type)
		for j := range task.Deliverables {
			lower(&task.Deliverables[j].Type)
		}
		for _, criterion := range task.Rubric {
			if criterion.Check != nil {
				lower(&criterion.Check.Type)
			}
		}
	}
	if s.Knowledge != nil {
		s.Knowledge = document.AppendCanonical(nil, gjson.ParseBytes(s.Knowledge))
	}
}

func lower[T ~string](word *T) { *word = T(strings.ToLower(strings.TrimSpace(string(*word)))) }

func (q *Question) readAnswers(d *document.Decoder, path string) {
	computed := q.Type == Number && q.IsTemplate()
	switch {
	case q.Answer == nil:
	case computed:
		var key Scalar
		d.Decode(path+".answer", gjson.ParseBytes(q.Answer), &key)
		q.Key.Formula = bareFormula(key)
	default:
		q.Key = readKey(d, path+".answer", q.Type, gjson.ParseBytes(q.Answer))
	}
	q.Answer = nil
	for i := range q.Alternatives {
		switch written := &q.Alternatives[i].Answer; {
		case computed:
			*written = Scalar(bareFormula(*written))
		case q.Type == Number && *written != "":
			var n Decimal
			d.Decode(document.Index(path+".alternatives", i)+".answer", gjson.Result{Type: gjson.String, Str: string(*written)}, &n)
			*written = Scalar(n)
		}
	}
}

// bareFormula drops the braces that a formula needs in a text, and may have in an answer.
func bareFormula(written Scalar) string {
	return strings.TrimSpace(strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(string(written)), "{{"), "}}"))
}

func readKey(d *document.Decoder, path string, kind QuestionType, value gjson.Result) Key {
	var key Key
	switch kind {
	case Choice:
		key.Options = make([]string, 1)
		d.Decode(path, value, &key.Options[0])
	case Multi:
		d.Decode(path, value, &key.Options)
	case Boolean:
		d.Decode(path, value, &key.Truth)
	case Number:
		d.Decode(path, value, &key.Number)
	case ShortText:
		key.Texts = readAccepted(d, path, value)
	case Match:
		d.Decode(path, value, &key.Pairs)
	case Open:
		d.Decode(path, value, &key.Reference)
	}
	return key
}

// readAccepted reads one text, a list of them, or either by language. All are accepted from any learner.
func readAccepted(d *document.Decoder, path string, value gjson.Result) []string {
	var texts []string
	switch {
	case document.IsScalar(value):
		texts = []string{document.Scalar(value)}
	case value.IsArray():
		for i, item := range value.Array() {
			if !document.IsScalar(item) {
				d.Add(document.Index(path, i), "must be text, not %s", document.Describe(item))
			}
			texts = append(texts, document.Scalar(item))
		}
	default:
		value.ForEach(func(tag, item gjson.Result) bool {
			if _, err := ParseLocale(tag.Str); err != nil {
				d.Add(path, "must be text, a list of texts, or these by language: %v", err)
				return false
			}
			texts = append(texts, readAccepted(d, document.Key(path, tag.Str), item)...)
			return true
		})
		slices.Sort(texts)
	}
	return texts
}
