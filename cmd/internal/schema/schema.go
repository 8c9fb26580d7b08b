// Package schema describes course files in JSON Schema. It reads the tags that the loader reads, so the two cannot drift apart.
package schema

import (
	"encoding/json"
	"reflect"

	"stepwell/cmd/internal/coursefolder"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/encode"
)

type node = map[string]any

// scalar stands for text, since YAML lets 7 and no be written without quotes.
var scalar = []string{"string", "number", "boolean"}

// shapes holds the types that are not written as Go lays them out.
var shapes = map[reflect.Type]node{
	reflect.TypeFor[json.RawMessage](): {},
	reflect.TypeFor[course.Text](): {
		"description": "Markdown, or a map of it by language.", "type": append([]string{"object"}, scalar...),
		"additionalProperties": node{"type": scalar},
	},
	reflect.TypeFor[course.Locale]():       {"type": "string", "examples": []string{"en", "vi", "pt-BR"}},
	reflect.TypeFor[course.Difficulty]():   {"anyOf": []node{{"type": "number"}, oneOf("easy", "medium", "hard")}},
	reflect.TypeFor[calendar.Duration]():   {"type": "string", "examples": []string{"90s", "48h", "7d"}},
	reflect.TypeFor[calendar.Due]():        {"type": "string", "examples": []string{"2026-05-12", "2026-05-12T17:00", "7d"}},
	reflect.TypeFor[calendar.QuietHours](): {"type": "string", "examples": []string{"21:00-08:00", "none"}},

	reflect.TypeFor[course.TaskType]():        oneOf(course.Lesson, course.Quiz, course.Project),
	reflect.TypeFor[course.DeliverableType](): oneOf(course.URLDeliverable, course.TextDeliverable, course.FileDeliverable),
	reflect.TypeFor[course.QuestionType]():    oneOf(course.QuestionTypes...),
	reflect.TypeFor[course.Form]():            oneOf(course.Forms...),
	reflect.TypeFor[course.Language]():        oneOf(course.Languages...),
	reflect.TypeFor[course.Solutions]():       oneOf(course.Never, course.AfterAttempts, course.AfterTry),
	reflect.TypeFor[course.LLMMarks]():        oneOf(course.Earned, course.Suggested, course.Trusted),
	reflect.TypeFor[course.CheckType](): oneOf(
		course.Reachable, course.Selector, course.Contains, course.Matches, course.Words, course.Service, course.Tests),
}

func oneOf[Word ~string](words ...Word) node { return node{"enum": words} }

// Course returns the schema. It requires no key at the top, since a file may be one part of a folder.
func Course() []byte {
	root := describe(reflect.TypeFor[coursefile.Source]())
	delete(root, "required")
	bank := node{"anyOf": []node{{"type": "string"}, describe(reflect.TypeFor[coursefolder.Bank]())}}
	root["properties"].(node)["banks"] = node{"type": "array", "items": bank}
	root["$schema"] = "http://json-schema.org/draft-07/schema#"
	root["title"] = "A Stepwell course, or a part of one"
	return encode.JSON(root)
}

func describe(t reflect.Type) node {
	if shape, special := shapes[t]; special {
		return shape
	}
	switch t.Kind() { //nolint:exhaustive // These are Go's kinds, and a course has only a few of them.
	case reflect.Pointer:
		return describe(t.Elem())
	case reflect.Slice:
		return node{"type": "array", "items": describe(t.Elem())}
	case reflect.Map:
		return node{"type": "object", "additionalProperties": describe(t.Elem())}
	case reflect.Struct:
		return describeFields(t)
	case reflect.Bool:
		return node{"type": "boolean"}
	case reflect.Int:
		return node{"type": "integer"}
	case reflect.Float64:
		return node{"type": "number"}
	default:
		return node{"type": scalar}
	}
}

func describeFields(t reflect.Type) node {
	properties := node{}
	required := []string{}
	isPart := t == reflect.TypeFor[course.Part]()
	for name, field := range document.Fields(t) {
		if isPart && name == "parts" {
			// A part has no parts of its own.
			continue
		}
		properties[name] = describe(field.Type)
		if field.Tag.Get("doc") == "required" || name == "prompt" && !isPart {
			required = append(required, name)
		}
	}
	described := node{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
	if isPart || t == reflect.TypeFor[course.Question]() {
		described["anyOf"] = []node{{"required": []string{"answer"}}, {"required": []string{"parts"}}}
	}
	return described
}
