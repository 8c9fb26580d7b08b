package course

import (
	"iter"
	"maps"
	"reflect"
	"slices"
	"strings"

	"stepwell/domain/document"
)

// Texts yields all the Markdown of a course, each text with its path in the course's file.
func Texts(outline *Outline, questions []Question) iter.Seq2[string, Text] {
	return func(yield func(string, Text) bool) {
		if !yieldAll("", textsIn("", reflect.ValueOf(outline).Elem()), yield) {
			return
		}
		for i := range questions {
			if !yieldAll(document.Index("questions", i)+".", questions[i].markdown(), yield) {
				return
			}
		}
	}
}

// Markdown yields all the Markdown of a question, each text with its path in the question. Use it with range.
func (q *Question) Markdown(yield func(path string, text Text) bool) {
	yieldAll("", q.markdown(), yield)
}

func (q *Question) markdown() []textAt {
	texts := q.allTexts()
	for prefix, item := range q.Items {
		texts = append(texts, item.pairTexts(prefix)...)
	}
	return texts
}

// Texts yields every text of a question that a template may fill in, with its path. Use it with range.
func (q *Question) Texts(yield func(path string, text *Text) bool) {
	for _, t := range q.allTexts() {
		if !yield(t.path, t.text) {
			return
		}
	}
}

// Items yields the question, each of its steps that asks and the parts of both, with what the paths of their keys start with.
func (q *Question) Items(yield func(prefix string, item Item) bool) {
	if !q.Item().yieldWithParts("", yield) {
		return
	}
	for i := range q.Steps {
		if step := &q.Steps[i]; step.Asks() && !step.Item().yieldWithParts(document.Index("steps", i)+".", yield) {
			return
		}
	}
}

// WithParts yields the item and then each of its parts, with what the paths of their keys start with.
func (item Item) WithParts(yield func(prefix string, item Item) bool) { item.yieldWithParts("", yield) }

func (item Item) yieldWithParts(prefix string, yield func(string, Item) bool) bool {
	if !yield(prefix, item) {
		return false
	}
	for i := range item.Parts {
		if !yield(document.Index(prefix+"parts", i)+".", item.Parts[i].Item()) {
			return false
		}
	}
	return true
}

type textAt struct {
	path string
	text *Text
}

// yieldAll passes over the texts that the author left out.
func yieldAll(prefix string, texts []textAt, yield func(string, Text) bool) bool {
	for _, t := range texts {
		if len(*t.text) > 0 && !yield(prefix+t.path, *t.text) {
			return false
		}
	}
	return true
}

// textsIn goes by the types of the fields, so that no new text of the outline can be forgotten.
func textsIn(path string, value reflect.Value) []textAt {
	if text, isText := reflect.TypeAssert[*Text](value.Addr()); isText {
		return []textAt{{path, text}}
	}
	var texts []textAt
	switch {
	case value.Kind() == reflect.Pointer && !value.IsNil():
		return textsIn(path, value.Elem())
	case value.Kind() == reflect.Slice && value.Type().Elem().Kind() != reflect.Uint8:
		for i := range value.Len() {
			texts = append(texts, textsIn(document.Index(path, i), value.Index(i))...)
		}
	case value.Kind() == reflect.Struct:
		for i := range value.NumField() {
			// A starter is code, and not Markdown.
			if name := keyOf(value.Type().Field(i)); name != "" && name != "starter" {
				texts = append(texts, textsIn(document.Key(path, name), value.Field(i))...)
			}
		}
	}
	return texts
}

// keyOf returns the key under which an author writes a field.
func keyOf(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return name
}

// allTexts names the fields one by one, since it runs whenever a learner meets a template.
func (q *Question) allTexts() []textAt {
	texts := append(q.texts(""), textAt{"solution", &q.Solution})
	for i := range q.Steps {
		texts = append(texts, q.Steps[i].texts(document.Index("steps", i)+".")...)
	}
	return texts
}

func (c *Content) texts(prefix string) []textAt {
	texts := []textAt{{prefix + "prompt", &c.Prompt}, {prefix + "feedback", &c.Feedback}, {prefix + "explanation", &c.Explanation}}
	if c.Key.Reference != nil {
		texts = append(texts, textAt{prefix + "answer", &c.Key.Reference})
	}
	texts = append(texts, listed(prefix+"hints", c.Hints)...)
	texts = append(texts, listed(prefix+"criteria", c.Criteria)...)
	texts = append(texts, listed(prefix+"answer", c.Key.Items)...)
	for i := range c.Options {
		path := document.Index(prefix+"options", i)
		texts = append(texts, textAt{path + ".text", &c.Options[i].Text})
		texts = append(texts, textAt{path + ".feedback", &c.Options[i].Feedback})
	}
	for i := range c.Alternatives {
		texts = append(texts, textAt{document.Index(prefix+"alternatives", i) + ".feedback", &c.Alternatives[i].Feedback})
	}
	for i := range c.Tests {
		texts = append(texts, textAt{document.Index(prefix+"tests", i) + ".feedback", &c.Tests[i].Feedback})
	}
	for i := range c.Parts {
		texts = append(texts, c.Parts[i].texts(document.Index(prefix+"parts", i)+".")...)
	}
	return texts
}

func listed(path string, list []Text) []textAt {
	var texts []textAt
	for i := range list {
		texts = append(texts, textAt{document.Index(path, i), &list[i]})
	}
	return texts
}

// pairTexts returns copies of both sides of a match question, which are Markdown in one language.
func (c *Content) pairTexts(prefix string) []textAt {
	var texts []textAt
	for _, left := range slices.Sorted(maps.Keys(c.Key.Pairs)) {
		path := document.Key(prefix+"answer", left)
		texts = append(texts, textAt{path, new(Plain(left))}, textAt{path, new(Plain(c.Key.Pairs[left]))})
	}
	for i, distractor := range c.Distractors {
		texts = append(texts, textAt{document.Index(prefix+"distractors", i), new(Plain(distractor))})
	}
	for _, side := range slices.Sorted(maps.Keys(c.Translations)) {
		texts = append(texts, textAt{document.Key(prefix+"translations", side), new(c.Translations[side])})
	}
	return texts
}
