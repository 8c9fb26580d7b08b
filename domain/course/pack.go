package course

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"sync/atomic"

	"stepwell/domain/encode"
	"stepwell/domain/memo"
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
	return bytes.Join(p.Finish(outline), nil)
}

// Packer packs a course a question at a time, so that the decoded questions need never be held together.
type Packer struct {
	metadata []Metadata
	lines    [][]byte
	bytes    int
}

// Add packs the next question.
func (p *Packer) Add(q *Question) {
	p.metadata = append(p.metadata, q.Metadata)
	line := slices.Concat([]byte("\n"), encode.JSON(q))
	p.lines = append(p.lines, line)
	p.bytes += len(line)
}

// Bytes returns the size of the questions so far.
func (p *Packer) Bytes() int { return p.bytes }

// Finish returns what [Pack] does, in pieces that are cut between characters.
func (p *Packer) Finish(outline Outline) [][]byte {
	// An encoder's buffer grows to several times what it writes, so the header's long list is written an item at a time.
	head := encode.JSON(header{Format: packFormat, Outline: outline, Questions: []Metadata{}})
	const closing = "]}"
	pieces := [][]byte{bytes.TrimSuffix(head, []byte(closing))}
	for i := range p.metadata {
		if i > 0 {
			pieces = append(pieces, []byte(","))
		}
		pieces = append(pieces, encode.JSON(&p.metadata[i]))
	}
	pieces = append(pieces, []byte(closing))
	return append(pieces, p.lines...)
}

// Unpack opens a stored course. It keeps packed and decodes each question on first use,
// since decoding a large bank takes longer than a learner should wait.
func Unpack(packed []byte, version int) (*Course, error) {
	first, _, _ := bytes.Cut(packed, []byte("\n"))
	rest := packed[len(first):]
	head := header{Outline: Outline{Policy: DefaultPolicy()}}
	if err := json.Unmarshal(first, &head); err != nil {
		return nil, fmt.Errorf("stored course: %w", err)
	}
	if head.Format != packFormat {
		return nil, fmt.Errorf("stored course has format %d, and this release reads %d", head.Format, packFormat)
	}
	sharedBytes := head.shareIDs()
	keptBytes := len(packed)
	if len(first) > len(packed)/4 {
		// A copy of the questions lets go of the header's text.
		rest = bytes.Clone(rest)
		keptBytes = len(rest)
	}
	lines := bytes.Split(rest, []byte("\n"))
	if len(lines)-1 != len(head.Questions) {
		return nil, fmt.Errorf("stored course has %d of its %d questions", len(lines)-1, len(head.Questions))
	}
	questions := make([]storedQuestion, len(head.Questions))
	for i := range questions {
		questions[i] = storedQuestion{metadata: &head.Questions[i], line: lines[1+i], serial: serials.Add(1)}
	}
	c := newCourse(head.Outline, version, questions)
	c.bytes = keptBytes + len(first) - sharedBytes + head.indexBytes()
	return c, nil
}

// idLists yields the lists of ids that grow with a course.
func (h *header) idLists(yield func(*[]string) bool) {
	for i := range h.Questions {
		if q := &h.Questions[i]; !yield(&q.Indicators) || !yield(&q.Traps) {
			return
		}
	}
	for i := range h.Tasks {
		if t := &h.Tasks[i]; !yield(&t.Questions) || !yield(&t.Indicators) || !yield(&t.Requires) {
			return
		}
	}
}

// shareIDs has the lists share one copy of each id and keep no spare room, and returns how many bytes of ids that saves.
func (h *header) shareIDs() (saved int) {
	shared := map[string]string{}
	for list := range h.idLists {
		*list = slices.Clone(*list)
		for i, id := range *list {
			if first, known := shared[id]; known {
				(*list)[i] = first
				saved += len(id)
			} else {
				shared[id] = id
			}
		}
	}
	return saved
}

// indexBytes estimates what a course takes in memory besides its texts.
func (h *header) indexBytes() int {
	const questionBytes, taskBytes, idBytes = 240, 600, 32
	size := questionBytes*len(h.Questions) + taskBytes*len(h.Tasks)
	for list := range h.idLists {
		size += idBytes * len(*list)
	}
	return size
}

var (
	// decoded holds the questions that were used lately, of all courses together. Decoded, a bank can take twenty times its text.
	decoded = memo.Memo[uint64, *Question]{BytesMax: 6 << 20}
	// serials numbers the stored questions. A pointer to one would keep its whole course in memory.
	serials atomic.Uint64
)

func (s *storedQuestion) decode() *Question {
	return decoded.Get(s.serial, func() (*Question, int) {
		var q Question
		if err := json.Unmarshal(s.line, &q); err != nil {
			// Pack wrote the line, so this is a bug.
			panic(fmt.Errorf("stored question %q: %w", s.metadata.ID, err))
		}
		return &q, len(s.line) + q.structBytes()
	})
}

// structBytes estimates the memory that a question takes besides its texts.
func (q *Question) structBytes() int {
	const itemBytes, optionBytes = 800, 200
	size := itemBytes * len(q.Steps)
	for _, item := range q.Items {
		size += itemBytes + optionBytes*(len(item.Options)+len(item.Alternatives))
	}
	return size
}
