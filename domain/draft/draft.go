package draft

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// removal is the content of a change that takes an item out of the course.
const removal Content = "null"

// Change is what a draft holds for one item. It has two layers over the published item, either of which may be empty.
type Change struct {
	Key
	// Content is a person's, and is what would be published.
	Content Content
	// Proposal is a machine's. It lies over Content, and counts for nothing until a person accepts it.
	Proposal Content
	// Base is the revision of the published item that the change was made from.
	Base     string
	EditedBy string
	EditedAt calendar.Time
	// Stamp names the write that stored the change. It is empty if none has.
	Stamp string
}

// IsEmpty reports whether the change leaves the item as it is published.
func (c Change) IsEmpty() bool { return c.Content == "" && c.Proposal == "" }

// Bytes returns how much the change counts towards the draft's limit.
func (c Change) Bytes() int { return len(c.Content) + len(c.Proposal) }

// A layer picks what counts of a change: its content, which may be a removal, or "" to leave the item as it is published.
type layer func(Change) Content

func accepted(c Change) Content { return c.Content }

func proposed(c Change) Content { return cmp.Or(c.Proposal, c.Content) }

func orNothing(c Content) Content {
	if c == removal {
		return ""
	}
	return c
}

// Draft is some changes, laid over the newest version of a course.
type Draft struct {
	course    string
	published published
	// keys names the changes, in the order in which they were begun.
	keys    []Key
	changes map[Key]Change
	// conflicts holds the items that were published anew since they were changed here.
	conflicts map[Key]bool
}

// New lays changes over a version, which is nil if none is published. To read or edit one item, it needs only that item's change.
func New(id string, newest *course.Course, changes []Change) *Draft {
	d := &Draft{course: id, published: published{course: newest}, changes: map[Key]Change{}, conflicts: map[Key]bool{}}
	for _, c := range changes {
		d.Apply(c)
	}
	return d
}

// Apply puts a change in the place of any other to its item.
func (d *Draft) Apply(c Change) {
	if _, known := d.changes[c.Key]; !known {
		d.keys = append(d.keys, c.Key)
	}
	revision := d.published.content(c.Key).Revision()
	if c.Content != "" && orNothing(c.Content).Revision() == revision {
		// The same change has been published from elsewhere.
		c.Content = ""
		c.Base = revision
	}
	d.changes[c.Key] = c
	d.conflicts[c.Key] = !c.IsEmpty() && c.Base != revision
}

// Version returns the version that the draft lies over, or 0 if there is none.
func (d *Draft) Version() int { return d.published.version() }

func (d *Draft) content(key Key, counted layer) Content {
	if changed := counted(d.changes[key]); changed != "" {
		return orNothing(changed)
	}
	return d.published.content(key)
}

// ids returns the ids of the items of a kind in their order, with those that are removed.
func (d *Draft) ids(kind Kind, counted layer) []string {
	if !kind.isList() {
		return kind.fixedIDs()
	}
	ids := slices.Clone(d.published.ids(kind))
	listed := make(map[string]bool, len(ids))
	for _, id := range ids {
		listed[id] = true
	}
	for _, key := range d.keys {
		if key.Kind == kind && !listed[key.ID] && counted(d.changes[key]) != "" {
			ids = append(ids, key.ID)
		}
	}
	if order := orNothing(counted(d.changes[Key{Order, string(kind)}])); order != "" {
		sortBy(ids, gjson.Parse(string(order)).Array())
	}
	return ids
}

func sortBy(ids []string, order []gjson.Result) {
	// The places are negative, so that an id with none comes last.
	places := make(map[string]int, len(order))
	for i, id := range order {
		places[id.Str] = i - len(order)
	}
	slices.SortStableFunc(ids, func(a, b string) int { return places[a] - places[b] })
}

// keptIDs returns the ids of a list's items, without those that are removed.
func (d *Draft) keptIDs(list Kind, counted layer) []string {
	return slices.DeleteFunc(d.ids(list, counted), func(id string) bool { return counted(d.changes[Key{list, id}]) == removal })
}

// Standing says how much a draft holds.
type Standing struct {
	Version int `json:"version"`
	// Revision tells what would be published now from what would have been at another time.
	Revision       string `json:"revision"`
	Changes        int    `json:"changes"`
	MachineDrafted int    `json:"machineDrafted"`
	Conflicts      int    `json:"conflicts"`
}

// Standing counts the draft's changes.
func (d *Draft) Standing() Standing {
	s := Standing{Version: d.Version()}
	toPublish := fmt.Appendln(nil, s.Version)
	for _, key := range d.keys {
		c := d.changes[key]
		if c.Content != "" {
			s.Changes++
			toPublish = fmt.Appendln(toPublish, key, digestOf([]byte(c.Content)))
		}
		if c.Proposal != "" {
			s.MachineDrafted++
		}
		if d.conflicts[key] {
			s.Conflicts++
		}
	}
	s.Revision = digestOf(toPublish)
	return s
}

// CheckRevision refuses to go on if the draft no longer has a revision. It lets an empty one pass.
func (d *Draft) CheckRevision(revision string) error {
	if revision == "" || revision == d.Standing().Revision {
		return nil
	}
	return fault.New(fault.Conflict, "stale_draft", "the draft or the course has changed since you saw it; look at it again")
}

// CheckConflicts refuses to publish a change that would undo what was published since it was made.
func (d *Draft) CheckConflicts() error {
	for _, key := range d.keys {
		if d.conflicts[key] && d.changes[key].Content != "" {
			return fault.New(fault.Conflict, "draft_conflict",
				"%s was changed both in the draft and in a version since then; choose which to keep", fault.Quote(key.String()))
		}
	}
	return nil
}

// Stamps returns the stamps of all the changes.
func (d *Draft) Stamps() []string {
	var stamps []string
	for _, key := range d.keys {
		stamps = append(stamps, d.changes[key].Stamp)
	}
	slices.Sort(stamps)
	return slices.Compact(stamps)
}

// Rebase takes the changes that were left once the draft had become a version. It returns those that were
// made on top of what it published, with that as their base, so that they are not taken for conflicts.
func (d *Draft) Rebase(left []Change, version *course.Course) []Change {
	next := published{course: version}
	var rebased []Change
	for _, c := range left {
		if before := d.changes[c.Key]; before.Content != "" && before.Base == c.Base {
			c.Base = next.content(c.Key).Revision()
			rebased = append(rebased, c)
		}
	}
	return rebased
}
