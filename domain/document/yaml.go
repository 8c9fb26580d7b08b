package document

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v4"
)

// Aliases may make a text this much larger, which stops ones that refer to others from filling the memory.
const expansionMax, expansionBytesMin = 4, 1 << 20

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
	for {
		var extra yaml.Node
		if err := decoder.Decode(&extra); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return Document{}, yamlSyntaxError(text, err)
		}
		if extra.Content[0].Tag != "!!null" { // a closing "---" is harmless
			return Document{}, unreadable(placeOf(&extra), "a second YAML document starts here; keep one in a file")
		}
	}
	c := converter{bytesMax: max(expansionBytesMin, expansionMax*len(text))}
	if err := c.value(root.Content[0], 0); err != nil {
		return Document{}, err
	}
	return Document{json: string(c.json), origins: c.origins, untyped: true}, nil
}

func yamlSyntaxError(text string, err error) error {
	if errors.Is(err, io.EOF) {
		return unreadable(place{}, "the text is empty")
	}
	if syntax, ok := errors.AsType[*yaml.LoadError](err); ok {
		return unreadable(
			place{line: syntax.Mark.Line, column: syntax.Mark.Column},
			"not valid YAML: "+syntax.Message+likelyCause(text, syntax.Mark.Line),
		)
	}
	return unreadable(place{}, "not valid YAML: "+err.Error())
}

// yamlSlips are mistakes that are hard to see, or that the parser's own message does not name.
var yamlSlips = []struct {
	pattern *regexp.Regexp
	advice  string
}{
	{regexp.MustCompile(`^ *\t`), "indent with spaces, not tabs"},
	{regexp.MustCompile("^```"), "remove the Markdown fence"},
	{regexp.MustCompile(`^\s*(//|/\*)`), "JSON has no comments, and YAML's start with #"},
	{regexp.MustCompile(`(^ *|:|-)\x{A0}`), "replace the no-break space with a plain one"},
}

// likelyCause looks at the line of an error and the ones just before it.
func likelyCause(text string, line int) string {
	const linesBack = 3
	lines := strings.SplitN(text, "\n", line+1)
	for n := min(line, len(lines)); n > max(0, line-linesBack); n-- {
		for _, slip := range yamlSlips {
			if slip.pattern.MatchString(lines[n-1]) {
				return fmt.Sprintf("; on line %d, %s", n, slip.advice)
			}
		}
	}
	return ""
}

func placeOf(n *yaml.Node) place { return place{line: n.Line, column: n.Column} }

type converter struct {
	bytesMax int
	json     []byte
	origins  []origin
	merged   int // keys copied by "<<", which cost time even when they are overridden
}

func (c *converter) value(n *yaml.Node, depth int) error {
	if len(c.json)+c.merged > c.bytesMax {
		return c.tooManyAliases(n)
	}
	c.origins = append(c.origins, origin{len(c.json), placeOf(n)})
	switch n = resolve(n); {
	case n.Kind == yaml.ScalarNode:
		c.scalar(n)
		return nil
	case depth >= DepthMax:
		return tooDeep(placeOf(n))
	case n.Kind == yaml.SequenceNode:
		return c.sequence(n, depth+1)
	default:
		return c.mapping(n, depth+1)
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
		c.origins = append(c.origins, origin{len(c.json), placeOf(p.key)})
		c.json = append(gjson.AppendJSONString(c.json, p.key.Value), ':')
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
	case depth > DepthMax:
		return nil, tooDeep(placeOf(n))
	}
	var pairs []pair
	var bases []*yaml.Node
	taken := map[string]bool{}
	for i := 0; i < len(n.Content); i += 2 {
		switch key, value := resolve(n.Content[i]), n.Content[i+1]; {
		case key.Kind != yaml.ScalarNode:
			return nil, unreadable(placeOf(key), "a key must be plain text; put text that starts with { or [ in quotes")
		case key.Tag != "!!merge":
			pairs, taken[key.Value] = append(pairs, pair{key, value}), true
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
		if c.merged += 8 * (1 + len(inherited)); c.merged > c.bytesMax {
			return nil, c.tooManyAliases(n)
		}
		for _, p := range inherited {
			if !taken[p.key.Value] {
				pairs, taken[p.key.Value] = append(pairs, p), true
			}
		}
	}
	return pairs, nil
}

func resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func (c *converter) tooManyAliases(n *yaml.Node) error {
	return unreadable(placeOf(n), fmt.Sprintf("aliases expand to more than %d bytes", c.bytesMax))
}
