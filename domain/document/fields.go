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

// layout lists the keys that a struct takes.
type layout struct {
	names    []string
	fields   []reflect.StructField
	required keySet
}

// keySet is a set of places in a layout, which may therefore have at most 64 keys.
type keySet uint64

func (s keySet) has(i int) bool { return s&(1<<i) != 0 }

func (s *keySet) add(i int) { *s |= 1 << i }

// layouts caches the *layout of each reflect.Type.
var layouts sync.Map

// Fields yields the keys that a struct takes, each with its field.
func Fields(t reflect.Type) iter.Seq2[string, reflect.StructField] {
	return func(yield func(string, reflect.StructField) bool) {
		l := layoutOf(t)
		for i, name := range l.names {
			if !yield(name, l.fields[i]) {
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
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" || name == "-" || field.Tag.Get("doc") == "-" {
			continue
		}
		if field.Tag.Get("doc") == "required" {
			l.required.add(len(l.names))
		}
		l.names = append(l.names, name)
		l.fields = append(l.fields, field)
	}
	layouts.Store(t, l)
	return l
}

func (d *Decoder) decodeStruct(path string, value gjson.Result, into reflect.Value) {
	if !value.IsObject() {
		d.wrongType(path, "an object", value)
		return
	}
	fields := layoutOf(into.Type())
	var given keySet
	for key, item := range value.ForEach {
		i := slices.Index(fields.names, key.Str)
		switch {
		case i < 0:
			shortened := fmt.Sprintf("%.100s", key.Str)
			d.Add(Key(path, shortened), fault.UnknownKey, "is not a known key%s", spelling.Suggest(key.Str, fields.names))
		case given.has(i):
			d.Add(Key(path, key.Str), fault.Duplicate, "is given twice")
		case item.Type != gjson.Null:
			given.add(i)
			d.decode(Key(path, key.Str), item, into.FieldByIndex(fields.fields[i].Index))
		}
	}
	for i, name := range fields.names {
		if fields.required.has(i) && !given.has(i) {
			d.Add(Key(path, name), fault.Required, "is required")
		}
	}
}
