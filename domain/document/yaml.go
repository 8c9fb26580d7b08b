package document

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v4"
)

// Aliases that refer to other aliases could fill the memory, so there is a bound on what a text may grow to.
const (
	// expansionMax is how many times larger than the YAML its JSON may be.
	expansionMax = 4
	// expansionBytesMin is what even the smallest text may grow to.
	expansionBytesMin = 1 << 20
	// bytesPerMergedKey is charged for a key that "<<" brings in, since it costs time even if it is overridden.
	bytesPerMergedKey = 8
)

// origin ties an offset in the converted JSON to a place in the YAML.
type origin struct {
	offset int
	place
}

// parseYAML converts YAML to JSON, so that one decoder serves both.
func parseYAML(text string) (Document, error) {
	var root yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text))
	if err := decoder.Decode(&root); err != nil {
		return Document{}, yamlSyntaxError(text, err)
	}
	if err := expectEnd(decoder, text); err != nil {
		return Document{}, err
	}
	c := converter{bytesMax: max(expansionBytesMin, expansionMax*len(text)), slipOf: findSlips(text, &root)}
	if err := c.value(root.Content[0], 0); err != nil {
		return Document{}, err
	}
	return Document{json: string(c.json), origins: c.origins, slips: c.slips, untyped: true}, nil
}

// expectEnd refuses a second document. An empty one is let through, since a closing "---" is harmless.
func expectEnd(decoder *yaml.Decoder, text string) error {
	for {
		var extra yaml.Node
		err := decoder.Decode(&extra)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return yamlSyntaxError(text, err)
		case extra.Content[0].Tag != "!!null":
			return unreadable(placeOf(&extra), "a second YAML document starts here; keep one in a file")
		}
	}
}

func placeOf(n *yaml.Node) place { return place{line: n.Line, column: n.Column} }

// converter writes a YAML tree as JSON, and notes where each key and value came from.
type converter struct {
	bytesMax    int
	json        []byte
	origins     []origin
	slipOf      map[*yaml.Node]Slip
	slips       []Slip
	mergedBytes int // charged for the keys that "<<" has brought in
}

func (c *converter) value(n *yaml.Node, depth int) error {
	if len(c.json)+c.mergedBytes > c.bytesMax {
		return c.tooManyAliases(n)
	}
	c.noteOrigin(n)
	n = resolve(n)
	switch {
	case n.Kind == yaml.ScalarNode:
		c.scalar(n)
		return nil
	case depth >= depthMax:
		return tooDeep(placeOf(n))
	case n.Kind == yaml.SequenceNode:
		return c.sequence(n, depth+1)
	default:
		return c.mapping(n, depth+1)
	}
}

// noteOrigin ties what is written next to the node that it comes from, and to that node's slip.
func (c *converter) noteOrigin(n *yaml.Node) {
	c.origins = append(c.origins, origin{len(c.json), placeOf(n)})
	if slip, found := c.slipOf[resolve(n)]; found {
		slip.offset = len(c.json)
		c.slips = append(c.slips, slip)
	}
}

// scalar keeps what was typed: 007 and 2026-05-12 stay text rather than turn into 7 and a time.
func (c *converter) scalar(n *yaml.Node) {
	switch {
	case n.Tag == "!!null":
		c.json = append(c.json, "null"...)
	case (n.Tag == "!!int" || n.Tag == "!!float" || n.Tag == "!!bool") && isLiteral(n.Value):
		c.json = append(c.json, n.Value...)
	default:
		c.json = gjson.AppendJSONString(c.json, n.Value)
	}
}

// isLiteral reports whether a YAML number or truth value is spelt as JSON spells it.
func isLiteral(text string) bool { return !strings.ContainsAny(text, `[{"`) && gjson.Valid(text) }

func (c *converter) sequence(n *yaml.Node, depth int) error {
	c.json = append(c.json, '[')
	for i, item := range n.Content {
		if i > 0 {
			c.json = append(c.json, ',')
		}
		if err := c.value(item, depth); err != nil {
			return err
		}
	}
	c.json = append(c.json, ']')
	return nil
}

func (c *converter) mapping(n *yaml.Node, depth int) error {
	pairs, err := c.pairs(n, depth)
	if err != nil {
		return err
	}
	c.json = append(c.json, '{')
	for i, p := range pairs {
		if i > 0 {
			c.json = append(c.json, ',')
		}
		c.noteOrigin(p.key)
		c.json = gjson.AppendJSONString(c.json, p.key.Value)
		c.json = append(c.json, ':')
		if err := c.value(p.value, depth); err != nil {
			return err
		}
	}
	c.json = append(c.json, '}')
	return nil
}

type pair struct{ key, value *yaml.Node }

// pairs lists a mapping's own keys, then those that it merges in with "<<" and does not override.
func (c *converter) pairs(n *yaml.Node, depth int) ([]pair, error) {
	switch {
	case n.Kind != yaml.MappingNode:
		return nil, unreadable(placeOf(n), "only a mapping can be merged with <<")
	case depth > depthMax:
		return nil, tooDeep(placeOf(n))
	}
	var pairs []pair
	var bases []*yaml.Node
	taken := map[string]bool{}
	for i := 0; i < len(n.Content); i += 2 {
		key := resolve(n.Content[i])
		value := n.Content[i+1]
		switch {
		case key.Kind != yaml.ScalarNode:
			return nil, unreadable(placeOf(key), "a key must be plain text; put text that starts with { or [ in quotes")
		case key.Tag != "!!merge":
			pairs = append(pairs, pair{key, value})
			taken[key.Value] = true
		case value.Kind == yaml.SequenceNode:
			bases = append(bases, value.Content...)
		default:
			bases = append(bases, value)
		}
	}
	for _, base := range bases {
		inherited, err := c.pairs(resolve(base), depth+1)
		if err != nil {
			return nil, err
		}
		c.mergedBytes += bytesPerMergedKey * (1 + len(inherited))
		if c.mergedBytes > c.bytesMax {
			return nil, c.tooManyAliases(n)
		}
		for _, p := range inherited {
			if !taken[p.key.Value] {
				pairs = append(pairs, p)
				taken[p.key.Value] = true
			}
		}
	}
	return pairs, nil
}

// resolve returns the node that an alias stands for, and any other node as it is.
func resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func (c *converter) tooManyAliases(n *yaml.Node) error {
	return unreadable(placeOf(n), fmt.Sprintf("aliases expand to more than %d bytes", c.bytesMax))
}
