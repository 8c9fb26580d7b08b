package draft

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Import returns the changes that put each item of a bundle into the draft. As JSON it may be only part of a course.
func (d *Draft) Import(data []byte) ([]Change, error) {
	bundle, err := readBundle(data)
	if err != nil {
		return nil, err
	}
	if !bundle.IsObject() {
		return nil, fault.Field("", fault.WrongType, "must be a course or part of one, not %s", document.Describe(bundle))
	}
	in := importing{draft: d, seen: map[Key]bool{}}
	for name, value := range bundle.ForEach {
		if err := in.member(name.Str, value); err != nil {
			return nil, err
		}
	}
	return in.changes, nil
}

// readBundle has YAML loaded as a course and written out again, since only that tells its texts from its numbers.
func readBundle(data []byte) (gjson.Result, error) {
	if document.IsYAML(data) {
		packed, err := coursefile.LoadPacked(data)
		if err != nil {
			return gjson.Result{}, err
		}
		loaded, err := course.Unpack(bytes.Join(slices.Collect(packed.Pieces()), nil), 1)
		if err != nil {
			return gjson.Result{}, err
		}
		data = New(loaded.ID, loaded, nil).file()
	}
	doc, err := document.Parse(data)
	return doc.Root(), err
}

type importing struct {
	draft   *Draft
	seen    map[Key]bool
	changes []Change
	bytes   int
}

func (in *importing) member(name string, value gjson.Result) error {
	switch kind := Kind(name); {
	case name == "id" || value.Type == gjson.Null:
		return nil
	case slices.Contains(settingIDs(), name):
		return in.item(Key{Settings, name}, name, value)
	case !kind.isList():
		return fault.Field("", fault.UnknownKey, "%s is not a key of a course", fault.Quote(name))
	case !value.IsArray():
		return fault.Field(name, fault.WrongType, "must be a list, not %s", document.Describe(value))
	}
	for index, item := range value.ForEach {
		if err := in.item(Key{Kind(name), item.Get("id").Str}, document.Index(name, int(index.Num)), item); err != nil {
			return err
		}
	}
	return nil
}

func (in *importing) item(key Key, path string, value gjson.Result) error {
	switch {
	case key.Check() != nil:
		return fault.Field(path+".id", fault.Malformed, "must be a text that can be an id")
	case in.seen[key]:
		return fault.Field(path, fault.Duplicate, "%s is given twice", fault.Quote(key.ID))
	}
	in.seen[key] = true
	content, err := readContent(key, path, json.RawMessage(value.Raw))
	if err != nil || content.Revision() == in.draft.content(key, proposed).Revision() {
		return err
	}
	c := in.draft.changeTo(key)
	if !c.IsEmpty() {
		return fault.New(fault.Conflict, "stale_item",
			"the draft has changed %s in another way; publish or revert that first", fault.Quote(key.String()))
	}
	in.changes = append(in.changes, in.draft.byPerson(c, content))
	in.bytes += len(content)
	return CheckTotal(len(in.changes), in.bytes)
}
