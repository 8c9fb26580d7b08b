package document

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v4"

	"stepwell/domain/fault"
)

// Slip is a place where well-formed YAML drops or parts what may be meant as one text.
// Only the document's reader knows whether a text belongs there.
type Slip struct {
	Path string
	// Sign is the #, !, & or comma that YAML took for its own.
	Sign    byte
	Message string

	offset int // of the value in the document's JSON
}

// Slips lists the document's slips in the order in which they stand.
func (d Document) Slips() []Slip {
	slips := slices.Clone(d.slips)
	nameSlips(d.Root(), "", slips)
	return slips
}

// nameSlips sets the paths of the slips that are inside a value. They are sorted by offset.
func nameSlips(value gjson.Result, path string, slips []Slip) {
	if len(slips) == 0 || value.Type != gjson.JSON {
		for i := range slips {
			slips[i].Path = path
		}
		return
	}
	isList := value.IsArray()
	for key, item := range value.ForEach {
		inside := 0
		for inside < len(slips) && slips[inside].offset < item.Index+len(item.Raw) {
			inside++
		}
		child := Key(path, key.Str)
		if isList {
			child = Index(path, int(key.Num))
		}
		// A slip in a key comes before its value, and has the same path.
		for inside > 0 && slips[0].offset < item.Index {
			slips[0].Path = child
			slips = slips[1:]
			inside--
		}
		nameSlips(item, child, slips[:inside])
		slips = slips[inside:]
	}
}

var (
	// property matches an anchor or a tag at the start of a value.
	property    = regexp.MustCompile(`^([&!]\S*)[ \t]*`)
	standardTag = regexp.MustCompile(`^!!(str|int|float|bool|null|timestamp|binary|merge)\b`)
	// These match a # with no space after it, which begins a colour, a selector or a number more often than a comment.
	hashOnLine     = regexp.MustCompile(`^,?[ \t]*(#+[^\s#]+)`)
	hashOnNextLine = regexp.MustCompile(`^[ \t]*\r?\n( *)(#+[^\s#]+)`)
	digitsAtComma  = regexp.MustCompile(`^\p{Nd},\p{Nd}`)
)

// slipFinder compares a YAML tree with its text, since the tree does not keep what the parser left out.
type slipFinder struct {
	text    string
	aliased map[*yaml.Node]bool
	slips   map[*yaml.Node]Slip

	// These follow the nodes, which come in the order of the text.
	offset int
	at     place
}

func findSlips(text string, root *yaml.Node) map[*yaml.Node]Slip {
	f := slipFinder{text: text, aliased: map[*yaml.Node]bool{}, slips: map[*yaml.Node]Slip{}, at: place{line: 1, column: 1}}
	f.noteAliases(root, 0)
	f.search(root, 0)
	return f.slips
}

func (f *slipFinder) noteAliases(n *yaml.Node, depth int) {
	if n.Kind == yaml.AliasNode {
		f.aliased[n.Alias] = true
	}
	if depth > depthMax {
		return
	}
	for _, child := range n.Content {
		f.noteAliases(child, depth+1)
	}
}

func (f *slipFinder) search(parent *yaml.Node, depth int) {
	if depth > depthMax {
		return
	}
	for _, n := range parent.Content {
		if n.Kind != yaml.ScalarNode {
			f.search(n, depth+1)
			continue
		}
		if slip := f.examine(n, parent); slip.Sign != 0 {
			f.slips[n] = slip
		}
	}
}

// examine returns a scalar's slip, which has no Sign if all is well.
func (f *slipFinder) examine(n, parent *yaml.Node) Slip {
	const quotedOrBlock = yaml.SingleQuotedStyle | yaml.DoubleQuotedStyle | yaml.LiteralStyle | yaml.FoldedStyle
	isPlain := n.Style&quotedOrBlock == 0
	rest := f.seek(placeOf(n))
	for strings.HasPrefix(rest, "&") || strings.HasPrefix(rest, "!") {
		parts := property.FindStringSubmatch(rest)
		switch word := parts[1]; {
		case word[0] == '!' && !standardTag.MatchString(word):
			return Slip{Sign: '!', Message: fmt.Sprintf("YAML takes %s for a tag and drops it; put the text in quotes", fault.Quote(word))}
		case word[0] == '&' && isPlain && !f.aliased[n]:
			return Slip{
				Sign:    '&',
				Message: fmt.Sprintf("YAML takes %s for an anchor and drops it; put the text in quotes", fault.Quote(word)),
			}
		}
		rest = rest[len(parts[0]):]
	}
	if !isPlain {
		return Slip{}
	}
	for word := range strings.FieldsSeq(n.Value) {
		_, rest, _ = strings.Cut(rest, word)
	}
	return slipAfter(n, parent, rest)
}

// slipAfter looks at the rest of the text, which follows a plain scalar.
func slipAfter(n, parent *yaml.Node, rest string) Slip {
	inBrackets := parent.Style&yaml.FlowStyle != 0
	if inBrackets && parent.Kind == yaml.SequenceNode {
		last, _ := utf8.DecodeLastRuneInString(n.Value)
		if digitsAtComma.MatchString(string(last) + rest[:min(len(rest), 1+utf8.UTFMax)]) {
			return Slip{Sign: ',', Message: fmt.Sprintf(
				"YAML ends this item at the comma after %s; put the text in quotes, or a space after the comma if two items are meant",
				fault.Quote(n.Value),
			)}
		}
	}
	var lost string
	if parts := hashOnLine.FindStringSubmatch(rest); parts != nil {
		lost = parts[1]
	} else if parts := hashOnNextLine.FindStringSubmatch(rest); parts != nil && !inBrackets {
		// A line that is indented under the text goes on with it, unless it is a key or an item that was commented out.
		if len(parts[1]) >= parent.Column && !strings.HasSuffix(parts[2], ":") && parts[2] != "#-" {
			lost = parts[2]
		}
	}
	if lost == "" {
		return Slip{}
	}
	return Slip{Sign: '#', Message: fmt.Sprintf(
		"YAML drops the line from %s on; put the text in quotes, or a space after the # if a comment is meant", fault.Quote(lost))}
}

// seek moves forward to a place, counting lines as YAML does, and returns the text from there on.
func (f *slipFinder) seek(to place) string {
	for f.offset < len(f.text) && (f.at.line < to.line || f.at.line == to.line && f.at.column < to.column) {
		r, size := utf8.DecodeRuneInString(f.text[f.offset:])
		f.at.column++
		if strings.ContainsRune("\n\r\u0085\u2028\u2029", r) && !strings.HasPrefix(f.text[f.offset:], "\r\n") {
			f.at = place{line: f.at.line + 1, column: 1}
		}
		f.offset += size
	}
	return f.text[f.offset:]
}
