// Package support answers a learner's question with no LLM, where a word search makes the answer clear.
package support

import (
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
)

// Entry is one piece of knowledge.
type Entry struct {
	ID    string `json:"id"`
	Title string `json:"title"` // the question that it answers, or the keys that lead to it
	Text  string `json:"text"`
}

// Flatten finds the entries in a course's free-form knowledge: pairs of {q, a}, texts, and groups of short values.
func Flatten(knowledge []byte) []Entry { return flatten(nil, "", gjson.ParseBytes(knowledge)) }

func flatten(entries []Entry, path string, value gjson.Result) []Entry {
	if question, answer := either(value, "q", "question"), either(value, "a", "answer"); question.Exists() && answer.Exists() {
		return append(entries, pairs(path, question, answer)...)
	}
	if document.IsScalar(value) {
		return append(entries, Entry{path, titleOf(path), document.Scalar(value)})
	}
	var short []string // "10" or "EUR" would mean nothing by itself
	value.ForEach(func(key, item gjson.Result) bool {
		switch {
		case item.Type == gjson.Null:
		case value.IsArray() && document.IsScalar(item):
			short = append(short, "- "+document.Scalar(item))
		case value.IsArray():
			entries = flatten(entries, document.Index(path, int(key.Num)), item)
		case document.IsScalar(item) && len(strings.Fields(document.Scalar(item))) < 3:
			short = append(short, "- "+titleOf(key.Str)+": "+document.Scalar(item))
		default:
			entries = flatten(entries, document.Key(path, key.Str), item)
		}
		return true
	})
	if len(short) > 0 {
		entries = append(entries, Entry{path, titleOf(path), strings.Join(short, "\n")})
	}
	return entries
}

func either(value gjson.Result, keys ...string) gjson.Result {
	for _, key := range keys {
		if found := value.Get(key); value.IsObject() && found.Exists() {
			return found
		}
	}
	return gjson.Result{}
}

// pairs gives an entry for each language that a question is written in.
func pairs(path string, question, answer gjson.Result) []Entry {
	if !question.IsObject() {
		return []Entry{{path, joined(question), joined(answer)}}
	}
	var entries []Entry
	question.ForEach(func(tag, text gjson.Result) bool {
		translated := answer
		if _, err := course.ParseLocale(tag.Str); err == nil && answer.Get(tag.Str).Exists() {
			translated = answer.Get(tag.Str)
		}
		entries = append(entries, Entry{document.Key(path, tag.Str), joined(text), joined(translated)})
		return true
	})
	return entries
}

// joined returns a text, or the texts within a list or an object.
func joined(value gjson.Result) string {
	if value.Type != gjson.JSON {
		return document.Scalar(value)
	}
	var parts []string
	value.ForEach(func(_, item gjson.Result) bool {
		parts = append(parts, joined(item))
		return true
	})
	return strings.Join(parts, "\n")
}

func titleOf(path string) string {
	return strings.Join(strings.FieldsFunc(path, func(r rune) bool { return strings.ContainsRune("._-[]", r) }), " ")
}
