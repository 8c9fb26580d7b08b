package draft

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/wording"
)

// State says how an item in the draft stands to the published one.
type State string

// The states.
const (
	Published State = "published"
	Added     State = "added"
	Changed   State = "changed"
	Removed   State = "removed"
	Absent    State = "absent"
)

// titleRunesMax is about a line.
const titleRunesMax = 160

// Summary is an item as a list shows it.
type Summary struct {
	Key
	Title          string        `json:"title"`
	Type           string        `json:"type,omitempty"`
	State          State         `json:"state"`
	MachineDrafted bool          `json:"machineDrafted,omitempty"`
	Conflict       bool          `json:"conflict,omitempty"`
	EditedBy       string        `json:"editedBy,omitempty"`
	EditedAt       calendar.Time `json:"editedAt,omitzero"`
}

// Item is an item with each of its layers.
type Item struct {
	Summary
	Content  Content `json:"content,omitempty"`
	Revision string  `json:"revision"`
	// Accepted is set under a machine's content, to what would be published.
	Accepted          Content `json:"accepted,omitempty"`
	Published         Content `json:"published,omitempty"`
	PublishedRevision string  `json:"publishedRevision"`
}

// Item returns an item, which may be absent.
func (d *Draft) Item(key Key) Item {
	item := Item{Summary: d.summary(key, proposed), Content: d.content(key, proposed), Published: d.published.content(key)}
	item.Revision = item.Content.Revision()
	item.PublishedRevision = item.Published.Revision()
	if item.MachineDrafted {
		item.Accepted = d.content(key, accepted)
	}
	return item
}

// gist returns what describes an item. For one that is removed, that is the published one.
func (d *Draft) gist(key Key, counted layer) Content {
	if changed := orNothing(counted(d.changes[key])); changed != "" {
		return changed
	}
	return d.published.loaded(key)
}

func (d *Draft) summary(key Key, counted layer) Summary {
	gist, c := d.gist(key, counted), d.changes[key]
	s := Summary{Key: key, Title: key.ID, State: stateOf(counted(c), d.published.loaded(key))}
	if key.Kind.isList() {
		title := cmp.Or(d.words(gist.get("title")), d.words(gist.get("prompt")), key.ID)
		s.Title = wording.Shorten(strings.Join(strings.Fields(title), " "), titleRunesMax)
		s.Type = wording.Shorten(gist.get("type").Str, titleRunesMax)
	}
	if !c.IsEmpty() {
		s.MachineDrafted = c.Proposal != "" && counted(c) == c.Proposal
		s.Conflict = d.conflicts[key]
		s.EditedBy = c.EditedBy
		s.EditedAt = c.EditedAt
	}
	return s
}

func stateOf(changed, published Content) State {
	switch {
	case changed == removal:
		return Removed
	case changed != "" && published != "":
		return Changed
	case changed != "":
		return Added
	case published != "":
		return Published
	default:
		return Absent
	}
}

// words returns a text in the course's language, or else in the first that it has.
func (d *Draft) words(text gjson.Result) string {
	if !text.IsObject() {
		return text.Str
	}
	return cmp.Or(text.Map()[string(d.language())].Str, text.Get("*").Str)
}

func (d *Draft) language() course.Locale {
	// A language that cannot be read is a finding of its own.
	locale, _ := course.ParseLocale(gjson.Parse(string(d.content(Key{Settings, "language"}, proposed))).Str)
	return locale
}

// Summaries describes some items.
func (d *Draft) Summaries(keys []Key) []Summary {
	summaries := make([]Summary, len(keys))
	for i, key := range keys {
		summaries[i] = d.summary(key, proposed)
	}
	return summaries
}
