package document

import (
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"stepwell/domain/fault"
	"stepwell/domain/spelling"
)

// layout lists the keys that a struct takes, at most 64.
type layout struct {
	names    []string
	indexes  [][]int
	required uint64
}

var layouts sync.Map // reflect.Type → *layout

// Fields yields the keys that a struct takes, each with its field.
func Fields(t reflect.Type) iter.Seq2[string, reflect.StructField] {
	return func(yield func(string, reflect.StructField) bool) {
		for _, field := range reflect.VisibleFields(t) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if name != "" && name != "-" && field.Tag.Get("doc") != "-" && !yield(name, field) {
				return
			}
		}
	}
}

func layoutOf(t reflect.Type) *layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*layout)
	}
	l := new(layout)
	for name, field := range Fields(t) {
		if field.Tag.Get("doc") == "required" {
			l.required |= 1 << len(l.names)
		}
		l.names, l.indexes = append(l.names, name), append(l.indexes, field.Index)
	}
	layouts.Store(t, l)
	return l
}

func (d *Decoder) decodeStruct(path string, value gjson.Result, into reflect.Value) {
	if !d.expect(value.IsObject(), path, "an object", value) {
		return
	}
	fields := layoutOf(into.Type())
	var given uint64
	value.ForEach(func(key, item gjson.Result) bool {
		switch i := slices.Index(fields.names, key.Str); {
		case i < 0:
			d.Add(Key(path, fmt.Sprintf("%.100s", key.Str)), fault.UnknownKey, "is not a known key%s", spelling.Suggest(key.Str, fields.names))
		case given&(1<<i) != 0:
			d.Add(Key(path, key.Str), fault.Duplicate, "is given twice")
		case item.Type != gjson.Null:
			given |= 1 << i
			d.decode(Key(path, key.Str), item, into.FieldByIndex(fields.indexes[i]))
		}
		return true
	})
	for i, name := range fields.names {
		if (fields.required&^given)&(1<<i) != 0 {
			d.Add(Key(path, name), fault.Required, "is required")
		}
	}
}
