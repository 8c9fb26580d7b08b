package document

import (
	"fmt"
	"slices"
	"sort"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v4"
)

// Aliases that refer to other aliases could fill the memory, so there is a bound on what a text may grow to.
const (
	// expansionMax is how many times larger than the YAML its JSON may be.
	expansionMax = 4
	// expansionBytesMin is what even the smallest text may grow to.
	expansionBytesMin = 1 << 20
	// bytesPerCopy is charged for a slip or an aside that is copied, and for a key that "<<" brings in,
	// which costs time even if it is overridden.
	bytesPerCopy = 8
)

// anchor is a value that an alias may stand for. It is kept as JSON, since its nodes go with their piece.
type anchor struct {
	// extent ends at 0 until the value is written.
	extent
	kind  yaml.Kind
	value string // of a scalar
	// members are listed when a mapping is first merged into another.
	members []baseMember
}

// beginAnchor notes that a node is written next. The caller ends the extent.
func (c *converter) beginAnchor(n node) *anchor {
	named := &anchor{extent: extent{from: len(c.json)}, kind: n.Kind, value: n.Value}
	if n.Anchor != "" && c.survey.aliased[n.Anchor] {
		c.anchors[n.Anchor] = named
	}
	return named
}

func (c *converter) anchorOf(alias node) (*anchor, error) {
	named := c.anchors[alias.Value]
	switch {
	case named == nil:
		return nil, &syntaxError{at: placeOf(alias.Node), message: fmt.Sprintf("unknown anchor '%s' referenced", alias.Value)}
	case named.to == 0:
		return nil, tooDeep(placeOf(alias.Node)) // The value holds itself.
	}
	return named, nil
}

func (c *converter) alias(n node) error {
	named, err := c.anchorOf(n)
	if err != nil {
		return err
	}
	c.copy(named.extent, placeOf(n.Node))
	return c.checkSize(n)
}

// copy writes a stretch of the JSON again. Its first value has the given place, if there is one, and the rest keep theirs.
func (c *converter) copy(e extent, at place) {
	offset := int32(len(c.json))
	c.origins.add(origin{offset: offset, line: int32(at.line), column: int32(at.column), copyOf: int32(e.from)})
	c.json = append(c.json, c.json[e.from:e.to]...)
	shift := int(offset) - e.from
	for _, aside := range c.asidesIn(e) {
		c.aside = append(c.aside, extent{aside.from + shift, aside.to + shift})
		c.chargedBytes += bytesPerCopy
	}
	for _, s := range slipsIn(c.slips, e) {
		s.offset += int32(shift)
		c.slips = append(c.slips, s)
		c.chargedBytes += bytesPerCopy
	}
}

func (c *converter) checkSize(n node) error {
	if len(c.json)+c.chargedBytes > c.bytesMax {
		return unreadable(placeOf(n.Node), fmt.Sprintf("aliases expand to more than %d bytes", c.bytesMax))
	}
	return nil
}

// inheritance is what a mapping must know to merge others in.
type inheritance struct {
	// ownKeys holds where each begins in the JSON. A mapping may have very many.
	ownKeys []int32
	bases   [][]baseMember
}

// baseMember is a key and its value in a mapping that is merged into others.
type baseMember struct{ key, whole extent }

// addBases takes what follows a "<<": a mapping, or a list of them.
func (c *converter) addBases(merged *inheritance, n node) error {
	if n.Kind != yaml.SequenceNode {
		return c.addBase(merged, n)
	}
	return c.eachChild(n, func(item node) error { return c.addBase(merged, item) })
}

func (c *converter) addBase(merged *inheritance, n node) error {
	base, err := c.baseOf(n)
	if err != nil {
		return err
	}
	if base.kind != yaml.MappingNode {
		return unreadable(placeOf(n.Node), "only a mapping can be merged with <<")
	}
	if base.members == nil {
		base.members = c.membersOf(base.extent)
	}
	merged.bases = append(merged.bases, base.members)
	c.chargedBytes += bytesPerCopy * (1 + len(base.members))
	return c.checkSize(n)
}

// baseOf finds a base in the JSON. One that is no alias has to be written there first, as an aside.
func (c *converter) baseOf(n node) (*anchor, error) {
	if n.Kind == yaml.AliasNode {
		return c.anchorOf(n)
	}
	from := len(c.json)
	err := c.value(n)
	written := extent{from, len(c.json)}
	c.aside = append(c.aside, written)
	return &anchor{extent: written, kind: n.Kind}, err
}

func (c *converter) membersOf(mapping extent) []baseMember {
	members := []baseMember{}
	json := slices.Clone(c.json[mapping.from:mapping.to])
	for _, e := range c.asidesIn(mapping) {
		blank(json[e.from-mapping.from : e.to-mapping.from])
	}
	for key, value := range gjson.ParseBytes(json).ForEach {
		from := mapping.from + key.Index
		members = append(members, baseMember{
			key:   extent{from, from + len(key.Raw)},
			whole: extent{from, mapping.from + value.Index + len(value.Raw)},
		})
	}
	return members
}

// inherit writes the members of the bases whose keys the mapping lacks.
func (c *converter) inherit(n node, merged inheritance, members *separator) error {
	taken := map[string]bool{}
	for _, from := range merged.ownKeys {
		taken[quotedAt(c.json, int(from))] = true
	}
	for _, base := range merged.bases {
		for _, member := range base {
			key := string(c.json[member.key.from:member.key.to])
			if taken[key] {
				continue
			}
			taken[key] = true
			c.json = members.before(c.json)
			c.copy(member.whole, place{})
			if err := c.checkSize(n); err != nil {
				return err
			}
		}
	}
	return nil
}

// quotedAt returns the text that begins at an offset in JSON, with its quotes and escapes.
func quotedAt(json []byte, from int) string {
	end := from + 1
	for ; json[end] != '"'; end++ {
		if json[end] == '\\' {
			end++
		}
	}
	return string(json[from : end+1])
}

// asidesIn returns the asides that lie inside a stretch of the JSON, without any that is all of it.
func (c *converter) asidesIn(e extent) []extent {
	// Asides are noted as they end, and none ends where the value around it does.
	at := func(offset int) int {
		return sort.Search(len(c.aside), func(i int) bool { return c.aside[i].to >= offset })
	}
	return c.aside[at(e.from+1):at(e.to)]
}

func (c *converter) blankAsides() {
	for _, e := range c.aside {
		blank(c.json[e.from:e.to])
	}
	c.slips = slices.DeleteFunc(c.slips, func(s slip) bool { return c.json[s.offset] == ' ' })
}

func blank(json []byte) {
	for i := range json {
		json[i] = ' '
	}
}
