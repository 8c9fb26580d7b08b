package document

import (
	"fmt"
	"iter"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v4"

	"stepwell/domain/fault"
	"stepwell/domain/pattern"
)

// Slip is a place where well-formed YAML drops or parts what may be meant as one text.
// Only the document's reader knows whether a text belongs there.
type Slip struct {
	Path string
	// Sign is the #, !, & or comma that YAML took for its own.
	Sign byte
	word string
}

// Message says what YAML did, and how to keep it from that.
func (s Slip) Message() string {
	format := map[byte]string{
		'!': "YAML takes %s for a tag and drops it; put the text in quotes",
		'&': "YAML takes %s for an anchor and drops it; put the text in quotes",
		',': "YAML ends this item at the comma after %s; put the text in quotes, or a space after the comma if two items are meant",
		'#': "YAML drops the line from %s on; put the text in quotes, or a space after the # if a comment is meant",
	}[s.Sign]
	return fmt.Sprintf(format, fault.Quote(s.word))
}

// slip is a Slip as a document keeps it. Every item of [1,2,3] has one, so it is kept small.
type slip struct {
	offset int32 // of the value in the document's JSON
	sign   byte
	word   string
}

// slipsIn returns those of the sorted slips that are in a stretch of the JSON.
func slipsIn(slips []slip, e extent) []slip {
	at := func(offset int) int {
		return sort.Search(len(slips), func(i int) bool { return int(slips[i].offset) >= offset })
	}
	return slips[at(e.from):at(e.to)]
}

// Slips yields the slips inside one of the document's values, in the order in which they stand.
func (d Document) Slips(path string, value gjson.Result) iter.Seq[Slip] {
	return func(yield func(Slip) bool) {
		nameSlips(value, path, slipsIn(d.slips, extent{value.Index, value.Index + len(value.Raw)}), yield)
	}
}

// nameSlips yields slips that are inside a value with their paths, and reports whether it was let finish.
func nameSlips(value gjson.Result, path string, slips []slip, yield func(Slip) bool) bool {
	if len(slips) == 0 || value.Type != gjson.JSON {
		for _, s := range slips {
			if !yield(Slip{Path: path, Sign: s.sign, word: s.word}) {
				return false
			}
		}
		return true
	}
	isList := value.IsArray()
	for key, item := range value.ForEach {
		child := Key(path, key.Str)
		if isList {
			child = Index(path, int(key.Num))
		}
		// A slip in a key comes before its value, and has the same path.
		inKey := slipsIn(slips, extent{0, item.Index})
		inValue := slipsIn(slips, extent{item.Index, item.Index + len(item.Raw)})
		if !nameSlips(key, child, inKey, yield) || !nameSlips(item, child, inValue, yield) {
			return false
		}
		slips = slips[len(inKey)+len(inValue):]
	}
	return true
}

var (
	// anchorOrTag matches an anchor or a tag at the start of a value.
	anchorOrTag = pattern.Lazy(`^([&!]\S*)[ \t]*`)
	standardTag = pattern.Lazy(`^!!(str|int|float|bool|null|timestamp|binary|merge)\b`)
	// These match a # with no space after it, which begins a colour, a selector or a number more often than a comment.
	hashOnLine     = pattern.Lazy(`^,?[ \t]*(#+[^\s#]+)`)
	hashOnNextLine = pattern.Lazy(`^[ \t]*\r?\n( *)(#+[^\s#]+)`)
	digitsAtComma  = pattern.Lazy(`^\p{Nd},\p{Nd}`)
)

// slipFinder compares YAML's nodes with its text, since they do not keep what the parser left out.
type slipFinder struct {
	// The cursor follows the nodes, which come in the order of the text.
	yamlCursor
	aliased map[string]bool
}

// examine returns a scalar's slip, which has no sign if all is well.
func (f *slipFinder) examine(n, parent *yaml.Node) slip {
	const quotedOrBlock = yaml.SingleQuotedStyle | yaml.DoubleQuotedStyle | yaml.LiteralStyle | yaml.FoldedStyle
	isPlain := n.Style&quotedOrBlock == 0
	rest := f.seek(placeOf(n))
	for strings.HasPrefix(rest, "&") || strings.HasPrefix(rest, "!") {
		parts := anchorOrTag().FindStringSubmatch(rest)
		switch word := parts[1]; {
		case word[0] == '!' && !standardTag().MatchString(word):
			return slip{sign: '!', word: word}
		case word[0] == '&' && isPlain && !f.aliased[n.Anchor]:
			return slip{sign: '&', word: word}
		}
		rest = rest[len(parts[0]):]
	}
	if !isPlain {
		return slip{}
	}
	for word := range strings.FieldsSeq(n.Value) {
		_, rest, _ = strings.Cut(rest, word)
	}
	return slipAfter(n, parent, rest)
}

// slipAfter looks at the rest of the text, which follows a plain scalar.
func slipAfter(n, parent *yaml.Node, rest string) slip {
	inBrackets := parent.Style&yaml.FlowStyle != 0
	if inBrackets && parent.Kind == yaml.SequenceNode {
		last, _ := utf8.DecodeLastRuneInString(n.Value)
		if digitsAtComma().MatchString(string(last) + rest[:min(len(rest), 1+utf8.UTFMax)]) {
			return slip{sign: ',', word: n.Value}
		}
	}
	var lost string
	if parts := hashOnLine().FindStringSubmatch(rest); parts != nil {
		lost = parts[1]
	} else if parts := hashOnNextLine().FindStringSubmatch(rest); parts != nil && !inBrackets {
		// A line that is indented under the text goes on with it, unless it is a key or an item that was commented out.
		if len(parts[1]) >= parent.Column && !strings.HasSuffix(parts[2], ":") && parts[2] != "#-" {
			lost = parts[2]
		}
	}
	if lost == "" {
		return slip{}
	}
	return slip{sign: '#', word: lost}
}
