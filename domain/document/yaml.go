package document

import (
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v4"
)

// parseYAML converts YAML to JSON, so that one decoder serves both.
func parseYAML(text string) (Document, error) { return convertYAML(text, runBytes) }

func convertYAML(text string, runBytes int) (Document, error) {
	s, err := surveyYAML(text, runBytes)
	if err != nil {
		return Document{}, err
	}
	c := converter{
		survey:   s,
		bytesMax: max(expansionBytesMin, expansionMax*len(text)),
		anchors:  map[string]*anchor{},
		finder:   slipFinder{yamlCursor: newYAMLCursor(text), aliased: s.aliased},
	}
	if err := c.document(); err != nil {
		return Document{}, s.explain(err)
	}
	doc := Document{json: string(c.json), origins: c.origins, slips: c.slips, untyped: true}
	// An alias may bring a deep value to a deep place.
	if offset := tooDeepAt(doc.json); offset >= 0 {
		return Document{}, tooDeep(doc.placeInYAML(offset))
	}
	return doc, nil
}

func placeOf(n *yaml.Node) place { return place{line: n.Line, column: n.Column} }

// converter writes YAML as JSON a piece at a time, and notes where each key and value came from.
type converter struct {
	survey *survey
	finder slipFinder

	json    []byte
	origins origins
	slips   []slip

	anchors map[string]*anchor
	// aside is the JSON of what follows a "<<". It is there to be copied from, and is blanked at the end.
	aside []extent
	// chargedBytes is what aliases have cost besides their JSON. The two together may come to bytesMax.
	chargedBytes, bytesMax int
}

// extent is a stretch of the JSON.
type extent struct{ from, to int }

// node is a node of a piece's tree.
type node struct {
	*yaml.Node
	piece *piece
	// parent has the kind, the style and the place of the collection that the node is in.
	parent *yaml.Node
}

func (c *converter) document() error {
	whole := c.survey.whole()
	top, err := whole.parse()
	if err != nil {
		return err
	}
	if err := c.value(node{top, whole, &yaml.Node{}}); err != nil {
		return err
	}
	c.blankAsides()
	return nil
}

func (c *converter) value(n node) error {
	if n.Kind == yaml.AliasNode {
		return c.alias(n)
	}
	c.noteOrigin(n)
	named := c.beginAnchor(n)
	var err error
	switch n.Kind { //nolint:exhaustive // No document or stream lies inside a piece.
	case yaml.ScalarNode:
		c.scalar(n.Node)
	case yaml.SequenceNode:
		err = c.sequence(n)
	default:
		err = c.mapping(n)
	}
	named.to = len(c.json)
	return err
}

// noteOrigin ties what is written next to the node that it comes from, and to that node's slip.
func (c *converter) noteOrigin(n node) {
	offset := int32(len(c.json))
	c.origins.add(origin{offset: offset, line: int32(n.Line), column: int32(n.Column), copyOf: notCopied})
	if n.Kind != yaml.ScalarNode {
		return
	}
	if found := c.finder.examine(n.Node, n.parent); found.sign != 0 {
		found.offset = offset
		c.slips = append(c.slips, found)
	}
}

// scalar keeps what was typed: 007 and 2026-05-12 stay text rather than turn into 7 and a time.
func (c *converter) scalar(n *yaml.Node) {
	switch {
	case n.Tag == "!!null":
		c.json = append(c.json, "null"...)
	case (n.Tag == "!!int" || n.Tag == "!!float" || n.Tag == "!!bool") && isLiteral(n.Value):
		c.json = append(c.json, strings.TrimSpace(n.Value)...)
	default:
		c.json = gjson.AppendJSONString(c.json, n.Value)
	}
}

// isLiteral reports whether a YAML number or truth value is spelt as JSON spells it.
func isLiteral(text string) bool { return !strings.ContainsAny(text, `[{"`) && gjson.Valid(text) }

// eachChild visits the items of a list, or the keys and values of a mapping in turn. It fills in a collection that is hollow.
func (c *converter) eachChild(n node, visit func(node) error) error {
	visitAll := func(children []*yaml.Node, in *piece) error {
		for _, child := range children {
			if err := visit(node{child, in, n.Node}); err != nil {
				return err
			}
		}
		return nil
	}
	long := n.long()
	if long == nil {
		return visitAll(n.Content, n.piece)
	}
	for run := range c.survey.runs(long) {
		top, err := run.parse()
		if err != nil {
			return err
		}
		if top.Kind != n.Kind {
			return &syntaxError{at: placeOf(top), message: "this does not fit the lines before it"}
		}
		if err := visitAll(top.Content, run); err != nil {
			return err
		}
	}
	return nil
}

// long returns the long collection that a node stands for, or nil if the node has its own entries.
func (n node) long() *collection {
	if len(n.Content) == 0 || n.Content[0].Kind != yaml.ScalarNode {
		return nil
	}
	return n.piece.hollow[placeOf(n.Content[0])]
}

func (c *converter) sequence(n node) error {
	c.json = append(c.json, '[')
	var items separator
	err := c.eachChild(n, func(item node) error {
		c.json = items.before(c.json)
		return c.value(item)
	})
	c.json = append(c.json, ']')
	return err
}

// separator puts a comma before every entry but the first.
type separator struct{ isNeeded bool }

func (s *separator) before(json []byte) []byte {
	if s.isNeeded {
		return append(json, ',')
	}
	s.isNeeded = true
	return json
}

// mapping writes a mapping's own keys, then those that it merges in with "<<" and does not override.
func (c *converter) mapping(n node) error {
	c.json = append(c.json, '{')
	var members separator
	var key node
	var merged inheritance
	err := c.eachChild(n, func(child node) error {
		if key.Node == nil {
			key = child
			return nil
		}
		defer func() { key = node{} }()
		if key.Tag == "!!merge" {
			return c.addBases(&merged, child)
		}
		c.json = members.before(c.json)
		from := len(c.json)
		if err := c.key(key); err != nil {
			return err
		}
		merged.ownKeys = append(merged.ownKeys, int32(from))
		return c.value(child)
	})
	if err == nil && len(merged.bases) > 0 {
		err = c.inherit(n, merged, &members)
	}
	c.json = append(c.json, '}')
	return err
}

func (c *converter) key(n node) error {
	name := n.Value
	isScalar := n.Kind == yaml.ScalarNode
	if n.Kind == yaml.AliasNode {
		named, err := c.anchorOf(n)
		if err != nil {
			return err
		}
		name, isScalar = named.value, named.kind == yaml.ScalarNode
	}
	if !isScalar {
		return unreadable(placeOf(n.Node), "a key must be plain text; put text that starts with { or [ in quotes")
	}
	c.noteOrigin(n)
	named := c.beginAnchor(n)
	c.json = gjson.AppendJSONString(c.json, name)
	named.to = len(c.json)
	c.json = append(c.json, ':')
	return c.checkSize(n)
}
