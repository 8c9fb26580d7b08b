// Package draft holds what an author has changed in a course and not yet published.
//
// A course is a set of items, each of which is a piece of JSON as a course file has it. A draft is the
// items that differ from the newest version. So it stays small, and a version that is published from
// elsewhere meanwhile conflicts with it only on the items that both have changed.
package draft

import (
	"reflect"
	"slices"
	"sync"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/spelling"
)

// Kind is a sort of item.
type Kind string

// The kinds. All but the first and the last are named as their lists are in a course file.
const (
	// Settings are the other top-level keys. The key is the item's id.
	Settings       Kind = "settings"
	Competencies   Kind = "competencies"
	Goals          Kind = "goals"
	Misconceptions Kind = "misconceptions"
	Tasks          Kind = "tasks"
	Questions      Kind = "questions"
	// Order is the ids of the list that the item's id names. Those that it leaves out come last.
	Order Kind = "order"
)

var (
	lists = []Kind{Competencies, Goals, Misconceptions, Tasks, Questions}
	// Kinds holds every kind, in the order in which items are listed.
	Kinds = slices.Concat([]Kind{Settings}, lists, []Kind{Order})
)

// settingIDs returns the top-level keys of a course file that are settings.
var settingIDs = sync.OnceValue(func() []string {
	var keys []string
	for key := range document.Fields(reflect.TypeFor[course.Outline]()) {
		if key != "id" && !Kind(key).isList() {
			keys = append(keys, key)
		}
	}
	return keys
})

func namesOf(kinds []Kind) []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = string(kind)
	}
	return names
}

func (k Kind) isList() bool { return slices.Contains(lists, k) }

// fixedIDs returns the only ids that the kind's items can have, or nil for a list.
func (k Kind) fixedIDs() []string {
	switch {
	case k.isList():
		return nil
	case k == Settings:
		return settingIDs()
	default:
		return namesOf(lists)
	}
}

// Check refuses a kind that there is not.
func (k Kind) Check() error {
	if slices.Contains(Kinds, k) {
		return nil
	}
	return fault.Field("kind", fault.Malformed, "is no kind of item%s", spelling.Suggest(string(k), namesOf(Kinds)))
}

// Key names an item.
type Key struct {
	Kind Kind   `json:"kind"`
	ID   string `json:"id"`
}

func (k Key) String() string { return string(k.Kind) + "/" + k.ID }

// Check refuses a key that no item can have.
func (k Key) Check() error {
	if err := k.Kind.Check(); err != nil {
		return err
	}
	if err := course.CheckID(k.ID); err != nil {
		return fault.FieldError("id", err)
	}
	known := k.Kind.fixedIDs()
	if known != nil && !slices.Contains(known, k.ID) {
		return fault.Field("id", fault.UnknownKey, "%s has no item %s%s", k.Kind, fault.Quote(k.ID), spelling.Suggest(k.ID, known))
	}
	return nil
}
