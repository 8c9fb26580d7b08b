package answer

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
)

// ReadKey turns the answer that an author wrote into the item's key. It passes over an item of an
// unknown type, which Check reports.
func ReadKey(d *document.Decoder, path string, item course.Item) {
	kind, known := kinds[item.Type]
	switch {
	case !known:
	case item.Answer == nil && item.Type != course.Parts:
		d.Add(path+".answer", fault.Required, "is required")
	default:
		kind.readKey(d, path, item, gjson.ParseBytes(item.Answer))
	}
	item.Answer = nil
}

// Inheriting returns a copy of a step or a part with the variables of the whole, which decide whether its key is a formula.
func Inheriting(item, whole course.Item) course.Item {
	content := *item.Content
	content.Variables = whole.Variables
	item.Content = &content
	return item
}

// Check reports what is wrong with an item for its kind, and returns false if there is no such kind.
func Check(r *validate.Report, path string, item course.Item) bool {
	kind, known := kinds[item.Type]
	if !known {
		r.Add(path+".type", fault.Malformed, "must be %s, not %s", listTypes(course.QuestionTypes, "or"), fault.Quote(string(item.Type)))
		return false
	}
	kind.check(r, path, item)
	content := reflect.ValueOf(item.Content).Elem()
	for _, key := range restrictedKeys() {
		given := isGiven(content.FieldByIndex(key.field))
		r.OnlyFor(document.Key(path, key.name), given, slices.Contains(key.types, item.Type), key.where)
	}
	return true
}

// restrictedKey is a key of a question that only some kinds take.
type restrictedKey struct {
	name  string
	field []int // Its index in course.Content.
	types []course.QuestionType
	where string // The types, in words.
}

// restrictedKeys follows from the kinds' traits, so that a new kind's keys are refused on every other.
var restrictedKeys = sync.OnceValue(func() []restrictedKey {
	var keys []restrictedKey
	for name, field := range document.Fields(reflect.TypeFor[course.Content]()) {
		key := restrictedKey{name: name, field: field.Index}
		for _, questionType := range course.QuestionTypes {
			if slices.Contains(TraitsOf(questionType).Keys, name) {
				key.types = append(key.types, questionType)
			}
		}
		if len(key.types) > 0 {
			key.where = listTypes(key.types, "and") + " questions"
			keys = append(keys, key)
		}
	}
	return keys
})

func isGiven(field reflect.Value) bool {
	if field.Kind() == reflect.Slice || field.Kind() == reflect.Map {
		return field.Len() > 0
	}
	return !field.IsZero()
}

// listTypes names types as a sentence does: "choice, multi and number".
func listTypes(types []course.QuestionType, conjunction string) string {
	names := make([]string, len(types))
	for i, questionType := range types {
		names[i] = string(questionType)
	}
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}
