package course

import (
	"bytes"
	"encoding/json"
	"iter"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/encode"
)

// packFormat is the version of the packed form.
const packFormat = 1

// header is the first line of a packed course. Each later line is one question, in the order of Questions.
type header struct {
	Format int `json:"format"`
	Outline
	Questions []Metadata `json:"cards"`
}

// Pack returns the form in which a course is stored. The same content gives the same bytes,
// whether it was written as JSON or YAML.
func Pack(outline Outline, questions []Question) []byte {
	var p Packer
	for i := range questions {
		p.Add(&questions[i])
	}
	return bytes.Join(slices.Collect(p.Pieces(outline)), nil)
}

// Packer packs a course a question at a time, so that the decoded questions need never be held together.
type Packer struct {
	metadata []Metadata
	lines    [][]byte
	bytes    int
	ids      idPool
}

// Add packs the next question. It has the question's lists share their ids with the earlier ones'.
func (p *Packer) Add(q *Question) {
	p.ids.share(q.Indicators, q.Traps)
	p.metadata = append(p.metadata, q.Metadata)
	line := slices.Concat([]byte("\n"), encode.JSON(q))
	p.lines = append(p.lines, line)
	p.bytes += len(line)
}

// Question decodes a question that was added.
func (p *Packer) Question(i int) *Question {
	q := new(Question)
	_ = json.Unmarshal(p.lines[i], q) // Add wrote it.
	return q
}

// Bytes returns the size of the questions so far.
func (p *Packer) Bytes() int { return p.bytes }

// Pieces yields what [Pack] returns. Each question, task or other item of a list is a piece of its own.
func (p *Packer) Pieces(outline Outline) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for piece := range (header{Format: packFormat, Outline: outline, Questions: p.metadata}).pieces {
			if !yield(piece) {
				return
			}
		}
		slices.Values(p.lines)(yield)
	}
}

// pieces yields the header as JSON. An encoder's buffer grows to several times what it writes, so
// it is given only a stand-in for each long value, which is then written an item at a time.
func (h header) pieces(yield func([]byte) bool) {
	if h.Questions == nil {
		h.Questions = []Metadata{}
	}
	long := map[string]iter.Seq[[]byte]{
		"competencies":   takeList(&h.Competencies),
		"goals":          takeList(&h.Goals),
		"misconceptions": takeList(&h.Misconceptions),
		"tasks":          takeList(&h.Tasks),
		"knowledge":      takeText(&h.Knowledge),
		"cards":          takeList(&h.Questions),
	}
	opening := "{"
	for key, value := range gjson.ParseBytes(encode.JSON(h)).ForEach {
		pieces := long[key.Str]
		if pieces == nil {
			pieces = slices.Values([][]byte{[]byte(value.Raw)})
		}
		if !yield([]byte(opening + key.Raw + ":")) {
			return
		}
		for piece := range pieces {
			if !yield(piece) {
				return
			}
		}
		opening = ","
	}
	yield([]byte("}"))
}

// takeList leaves a stand-in for a list, and returns the pieces of its JSON. It returns nil for an empty one.
func takeList[Item any](list *[]Item) iter.Seq[[]byte] {
	items := *list
	if len(items) == 0 {
		return nil
	}
	*list = make([]Item, 1)
	return func(yield func([]byte) bool) {
		opening := "["
		for i := range items {
			if !yield(append([]byte(opening), encode.JSON(&items[i])...)) {
				return
			}
			opening = ","
		}
		yield([]byte("]"))
	}
}

// takeText does the same for JSON that has no spaces or line ends between its tokens.
func takeText(text *json.RawMessage) iter.Seq[[]byte] {
	whole := *text
	if len(whole) == 0 {
		return nil
	}
	*text = json.RawMessage("0")
	return slices.Values([][]byte{whole})
}

// idPool has lists share one copy of each id.
type idPool struct {
	ids map[string]string
	// listed counts the places in the lists, and savedBytes the copies that were let go.
	listed, savedBytes int
}

func (p *idPool) share(lists ...[]string) {
	if p.ids == nil {
		p.ids = map[string]string{}
	}
	for _, list := range lists {
		p.listed += len(list)
		for i, id := range list {
			if first, known := p.ids[id]; known {
				list[i] = first
				p.savedBytes += len(id)
			} else {
				p.ids[id] = id
			}
		}
	}
}
