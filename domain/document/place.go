package document

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"stepwell/domain/fault"
)

// place is where something stands in what an author wrote. Lines and columns count from 1.
type place struct {
	file         string
	line, column int
}

func (p place) before(other place) bool {
	return p.line < other.line || p.line == other.line && p.column < other.column
}

// Locate gives each problem its line and column, and sorts them as they stand in the file.
// A field that is missing is placed at the nearest value that should hold it.
func (d Document) Locate(problems []fault.Problem) {
	const notFound = -1
	rootOffset := len(d.json) - len(strings.TrimLeft(d.json, jsonSpace))
	offsets := map[string]int{"": rootOffset}
	for _, p := range problems {
		for path := p.Path; path != ""; path = Parent(path) {
			offsets[path] = notFound
		}
	}
	findOffsets(d.Root(), "", offsets)
	places := d.places(slices.Sorted(maps.Values(offsets)))
	for i := range problems {
		path := problems[i].Path
		for offsets[path] == notFound {
			path = Parent(path)
		}
		at := places[offsets[path]]
		problems[i].File = at.file
		problems[i].Line = at.line
		problems[i].Column = at.column
	}
	slices.SortStableFunc(problems, func(a, b fault.Problem) int {
		return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column)
	})
}

// findOffsets fills in the paths that wanted names, and visits no other branch.
func findOffsets(value gjson.Result, path string, wanted map[string]int) {
	isList := value.IsArray()
	if !isList && !value.IsObject() {
		return
	}
	for key, item := range value.ForEach {
		child := Key(path, key.Str)
		offset := key.Index
		if isList {
			child = Index(path, int(key.Num))
			offset = item.Index
		}
		if _, isWanted := wanted[child]; isWanted {
			wanted[child] = offset
			findOffsets(item, child, wanted)
		}
	}
}

// places turns offsets in the document's JSON into places in what the author wrote.
func (d Document) places(sortedOffsets []int) map[int]place {
	places := map[int]place{}
	text := newCursor(d.json)
	for _, offset := range sortedOffsets {
		switch {
		case d.spans != nil:
			places[offset] = d.placeInFiles(offset)
		case d.origins != nil:
			places[offset] = d.placeInYAML(offset)
		default:
			places[offset] = text.seek(offset)
		}
	}
	return places
}

func (d Document) placeInYAML(offset int) place {
	o := d.origins.at(offset)
	within := offset - int(o.offset)
	if o.copyOf != notCopied && (within > 0 || o.line == 0) {
		return d.placeInYAML(int(o.copyOf) + within)
	}
	return place{line: int(o.line), column: int(o.column)}
}

// placeInFiles asks the file that an offset was copied from.
func (d Document) placeInFiles(offset int) place {
	next := sort.Search(len(d.spans), func(i int) bool { return d.spans[i].offset > offset })
	s := d.spans[max(0, next-1)]
	offsetInFile := s.offsetInFile + max(0, offset-s.offset)
	at := s.file.document.places([]int{offsetInFile})[offsetInFile]
	at.file = s.file.name
	return at
}

func placeIn(text string, offset int) place { return newCursor(text).seek(offset) }

// cursor counts lines and columns in one pass over a text.
type cursor struct {
	text   string
	offset int
	at     place
}

func newCursor(text string) *cursor { return &cursor{text: text, at: place{line: 1, column: 1}} }

// seek moves forward to an offset and returns its place. A line ends with LF, CRLF or a lone CR.
func (c *cursor) seek(offset int) place {
	for ; c.offset < min(offset, len(c.text)); c.offset++ {
		switch b := c.text[c.offset]; {
		case b == '\n', b == '\r' && !strings.HasPrefix(c.text[c.offset:], "\r\n"):
			c.at = place{line: c.at.line + 1, column: 1}
		case utf8.RuneStart(b):
			c.at.column++
		}
	}
	return c.at
}
