package draft

import (
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Limits on a draft. They leave room for a whole textbook, and for a lesson of the longest in three languages.
const (
	ItemBytesMax = 400 << 10
	itemsMax     = 5000
	bytesMax     = 4 << 20
)

// CheckTotal refuses a draft of so many changes, with so many bytes in all.
func CheckTotal(items, bytes int) error {
	if items <= itemsMax && bytes <= bytesMax {
		return nil
	}
	return fault.New(fault.TooLarge, "draft_full",
		"a draft may hold at most %d items and %d bytes; publish or discard some of it", itemsMax, bytesMax)
}

// Stale refuses an edit to an item that somebody else has changed since it was read.
func Stale(key Key) error {
	return fault.New(fault.Conflict, "stale_item", "%s has been changed since you read it; read it again", fault.Quote(key.String()))
}

// Edit gives an item new content, which may have faults.
type Edit struct {
	Content json.RawMessage `json:"content" doc:"required"`
	// Revision is that of the content which was edited. It is empty for a new item.
	Revision       string `json:"revision"`
	MachineDrafted bool   `json:"machineDrafted"`
	// Overrides is the revision of a published item that the editor has seen, and wants to replace all the same.
	Overrides *string `json:"overrides"`
}

// Put returns an item's change after an edit. A person's edit also accepts or replaces what a machine has drafted.
func (d *Draft) Put(key Key, e Edit) (Change, error) {
	content, err := readContent(key, "content", e.Content)
	if err != nil {
		return Change{}, err
	}
	c := d.changeTo(key)
	shown := d.content(key, proposed).Revision()
	isRepeat := shown == content.Revision() && e.MachineDrafted == (c.Proposal != "")
	if e.Revision != shown && !isRepeat {
		return Change{}, Stale(key)
	}
	if e.Overrides != nil {
		if *e.Overrides != d.published.content(key).Revision() {
			return Change{}, Stale(key)
		}
		c.Base = *e.Overrides
	}
	if e.MachineDrafted {
		c.Proposal = content
		return c, nil
	}
	return d.byPerson(c, content), nil
}

// Remove returns an item's change once it has been taken out of the course.
func (d *Draft) Remove(key Key, revision string) (Change, error) {
	if shown := d.content(key, proposed); shown != "" && shown.Revision() != revision {
		return Change{}, Stale(key)
	}
	return d.byPerson(d.changeTo(key), removal), nil
}

// Revert returns an item's change without its top layer.
func (d *Draft) Revert(key Key, revision string) (Change, error) {
	c := d.changeTo(key)
	switch {
	case !c.IsEmpty() && d.content(key, proposed).Revision() != revision:
		return Change{}, Stale(key)
	case c.Proposal != "":
		c.Proposal = ""
	default:
		c.Content = ""
	}
	return c, nil
}

// changeTo returns the change that an edit goes on from.
func (d *Draft) changeTo(key Key) Change {
	c := d.changes[key]
	c.Key = key
	if c.IsEmpty() {
		c.Base = d.published.content(key).Revision()
	}
	return c
}

func (d *Draft) byPerson(c Change, content Content) Change {
	c.Proposal = ""
	c.Content = content
	if orNothing(content).Revision() == d.published.content(c.Key).Revision() {
		c.Content = ""
	}
	return c
}

// readContent checks only what the draft needs in order to hold an item, which stands at path in what was sent.
func readContent(key Key, path string, sent json.RawMessage) (Content, error) {
	content := contentOf(sent)
	value := gjson.Parse(string(content))
	isNoID := func(id gjson.Result) bool { return id.Type != gjson.String }
	switch {
	case len(content) > ItemBytesMax:
		return "", fault.New(fault.TooLarge, "too_large",
			"an item in a draft may have at most %d bytes, and %s has %d", ItemBytesMax, fault.Quote(key.String()), len(content))
	case key.Kind == Order && (!value.IsArray() || slices.ContainsFunc(value.Array(), isNoID)):
		return "", fault.Field(path, fault.WrongType, "must be a list of ids")
	case key.Kind.isList() && (!value.IsObject() || value.Get("id").Str != key.ID):
		return "", fault.Field(path+".id", fault.Inconsistent, "must be %s, as the item is named", fault.Quote(key.ID))
	}
	// In its course it stands two levels down, where it must not be nested too deep.
	_, err := document.ParseJSON([]byte("[[" + content + "]]"))
	return content, err
}
