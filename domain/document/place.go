package document

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"stepwell/domain/fault"
)

// Key returns the path of a key of the object at path.
func Key(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

// Index returns the path of an item of the list at path.
func Index(path string, i int) string { return path + "[" + strconv.Itoa(i) + "]" }

// Parent returns the path of the object or list that holds path.
func Parent(path string) string { return path[:max(0, strings.LastIndexAny(path, ".["))] }

type place struct {
	file         string
	line, column int
}

// Locate gives each problem its line and column, and sorts them as they stand in the file.
// A field that is missing is placed at the nearest value that should hold it.
func (d Document) Locate(problems []fault.Problem) {
	const notFound = -1
	offsets := map[string]int{"": len(d.json) - len(strings.TrimLeft(d.json, " \t\r\n"))}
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
		problems[i].File, problems[i].Line, problems[i].Column = at.file, at.line, at.column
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
	value.ForEach(func(key, item gjson.Result) bool {
		child, offset := Key(path, key.Str), key.Index
		if isList {
			child, offset = Index(path, int(key.Num)), item.Index
		}
		if _, ok := wanted[child]; ok {
			wanted[child] = offset
			findOffsets(item, child, wanted)
		}
		return true
	})
}

func (d Document) places(sortedOffsets []int) map[int]place {
	if d.spans != nil {
		return d.placesInFiles(sortedOffsets)
	}
	places, text := map[int]place{}, newCursor(d.json)
	for _, offset := range sortedOffsets {
		if d.origins == nil {
			places[offset] = text.seek(offset)
			continue
		}
		after := sort.Search(len(d.origins), func(i int) bool { return d.origins[i].offset > offset })
		places[offset] = d.origins[max(0, after-1)].place
	}
	return places
}

// cursor counts lines and columns in one pass over a text.
type cursor struct {
	text   string
	offset int
	at     place
}

func newCursor(text string) *cursor { return &cursor{text: text, at: place{line: 1, column: 1}} }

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
