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
	// Overrides is set on a mentor's entry, which takes the place of any earlier one for the same question.
	Overrides bool `json:"-"`
}

// wordsAloneMin is how many words a value needs to be an entry by itself. "10" or "EUR" would mean nothing alone.
const wordsAloneMin = 3

// Flatten finds the entries in a course's free-form knowledge: pairs of {q, a}, texts, and groups of short values.
func Flatten(knowledge []byte) []Entry { return entriesIn("", gjson.ParseBytes(knowledge)) }

func entriesIn(path string, value gjson.Result) []Entry {
	question := firstOf(value, "q", "question")
	answer := firstOf(value, "a", "answer")
	if question.Exists() && answer.Exists() {
		return entriesOfPair(path, question, answer)
	}
	if document.IsScalar(value) {
		return []Entry{{ID: path, Title: titleOf(path), Text: document.Scalar(value)}}
	}

	var entries []Entry
	var bullets []string
	for key, item := range value.ForEach {
		switch {
		case item.Type == gjson.Null:
			continue
		case value.IsArray() && document.IsScalar(item):
			bullets = append(bullets, "- "+document.Scalar(item))
		case value.IsArray():
			entries = append(entries, entriesIn(document.Index(path, int(key.Num)), item)...)
		case document.IsScalar(item) && len(strings.Fields(document.Scalar(item))) < wordsAloneMin:
			bullets = append(bullets, "- "+titleOf(key.Str)+": "+document.Scalar(item))
		default:
			entries = append(entries, entriesIn(document.Key(path, key.Str), item)...)
		}
	}
	if len(bullets) > 0 {
		entries = append(entries, Entry{ID: path, Title: titleOf(path), Text: strings.Join(bullets, "\n")})
	}
	return entries
}

// firstOf returns the value of the first of the keys that an object has.
func firstOf(object gjson.Result, keys ...string) gjson.Result {
	if !object.IsObject() {
		return gjson.Result{}
	}
	for _, key := range keys {
		if value := object.Get(key); value.Exists() {
			return value
		}
	}
	return gjson.Result{}
}

// entriesOfPair gives an entry for each language that a question is written in.
func entriesOfPair(path string, question, answer gjson.Result) []Entry {
	if !question.IsObject() {
		return []Entry{{ID: path, Title: textOf(question), Text: textOf(answer)}}
	}
	var entries []Entry
	for tag, title := range question.ForEach {
		translated := answer
		if _, err := course.ParseLocale(tag.Str); err == nil && answer.Get(tag.Str).Exists() {
			translated = answer.Get(tag.Str)
		}
		entries = append(entries, Entry{ID: document.Key(path, tag.Str), Title: textOf(title), Text: textOf(translated)})
	}
	return entries
}

// textOf returns a text, or all the texts within a list or an object, one to a line.
func textOf(value gjson.Result) string {
	if value.Type != gjson.JSON {
		return document.Scalar(value)
	}
	var lines []string
	for _, item := range value.ForEach {
		lines = append(lines, textOf(item))
	}
	return strings.Join(lines, "\n")
}

// titleOf turns a path such as billing.late_fee into the words "billing late fee".
func titleOf(path string) string {
	isSeparator := func(r rune) bool { return strings.ContainsRune("._-[]", r) }
	return strings.Join(strings.FieldsFunc(path, isSeparator), " ")
}
