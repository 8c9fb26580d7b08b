package document

import (
	"bytes"
	"sort"

	"github.com/tidwall/gjson"

	"stepwell/domain/fault"
)

// File is one of the files that make up a document.
type File struct {
	Name string
	Data []byte
}

// span is a stretch of a merged document that was copied from a file.
type span struct {
	offset int
	file   string
	from   *Document
	start  int // its offset there
}

// member is one file's value for a top-level key.
type member struct {
	key, value gjson.Result
	file       string
	from       *Document
}

// ParseFiles reads several JSON or YAML objects as one. Where they share a key, lists are joined in
// the order of the files and so are objects' members. Anything else is left for the decoder to find given twice.
func ParseFiles(files []File) (Document, error) {
	if len(files) == 1 {
		return Parse(files[0].Data)
	}
	var merged Document
	var keys []string
	members := map[string][]member{}
	for _, file := range files {
		doc, err := Parse(file.Data)
		if err == nil && !doc.Root().IsObject() {
			err = unreadable(place{line: 1, column: 1}, "must hold keys and values, not "+Describe(doc.Root()))
		}
		if refusal := fault.As(err); refusal != nil {
			for i := range refusal.Problems {
				refusal.Problems[i].File = file.Name
			}
			refusal.Detail = file.Name + ": " + refusal.Detail
			return Document{}, refusal
		}
		merged.untyped = merged.untyped || doc.untyped
		doc.Root().ForEach(func(key, value gjson.Result) bool {
			if members[key.Str] == nil {
				keys = append(keys, key.Str)
			}
			members[key.Str] = append(members[key.Str], member{key, value, file.Name, &doc})
			return true
		})
	}
	m := merger{json: []byte{'{'}}
	for _, key := range keys {
		m.join(members[key])
	}
	merged.json, merged.spans = string(append(m.json, '}')), m.spans
	return merged, nil
}

type merger struct {
	json  []byte
	spans []span
}

func (m *merger) copy(from member, text string, start int) {
	m.spans = append(m.spans, span{len(m.json), from.file, from.from, start})
	m.json = append(m.json, text...)
}

// separate writes a comma, unless nothing stands before it.
func (m *merger) separate() {
	if last := m.json[len(m.json)-1]; last != '{' && last != '[' {
		m.json = append(m.json, ',')
	}
}

func (m *merger) join(members []member) {
	var closing byte // of the list or object that is being added to
	for _, member := range members {
		raw := member.value.Raw
		if member.value.Type != gjson.JSON || raw[len(raw)-1] != closing {
			m.separate()
			m.copy(member, member.key.Raw+":", member.key.Index)
			m.copy(member, raw, member.value.Index)
		} else if inner := raw[1:]; len(bytes.TrimSpace([]byte(inner))) > 1 {
			m.json = bytes.TrimSpace(m.json[:len(m.json)-1])
			m.separate()
			m.copy(member, inner, member.value.Index+1)
		}
		closing = raw[len(raw)-1]
	}
}

// placesInFiles asks each file where the offsets that came from it stand.
func (d Document) placesInFiles(sortedOffsets []int) map[int]place {
	places := map[int]place{}
	for _, offset := range sortedOffsets {
		after := sort.Search(len(d.spans), func(i int) bool { return d.spans[i].offset > offset })
		s := d.spans[max(0, after-1)]
		own := s.start + max(0, offset-s.offset)
		at := s.from.places([]int{own})[own]
		at.file = s.file
		places[offset] = at
	}
	return places
}
