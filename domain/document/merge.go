package document

import (
	"bytes"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/fault"
)

// File is one of the files that make up a document.
type File struct {
	Name string
	Data []byte
}

type parsedFile struct {
	name     string
	document Document
}

// member is one file's value for a top-level key.
type member struct {
	file       *parsedFile
	key, value gjson.Result
}

// span is a stretch of a merged document that was copied from a file. It lets a problem be traced back.
type span struct {
	offset       int
	file         *parsedFile
	offsetInFile int
}

// ParseFiles reads several JSON or YAML objects as one. Where they share a key, lists are joined in
// the order of the files and so are objects' members. Anything else is left for the decoder to find given twice.
func ParseFiles(files []File) (Document, error) {
	if len(files) == 1 {
		return Parse(files[0].Data)
	}
	var keys []string // in the order in which they first appear
	members := map[string][]member{}
	untyped := false
	for _, file := range files {
		parsed, err := parseObject(file)
		if err != nil {
			return Document{}, err
		}
		untyped = untyped || parsed.document.untyped
		for key, value := range parsed.document.Root().ForEach {
			if members[key.Str] == nil {
				keys = append(keys, key.Str)
			}
			members[key.Str] = append(members[key.Str], member{file: parsed, key: key, value: value})
		}
	}

	m := merger{json: []byte{'{'}}
	for _, key := range keys {
		m.join(members[key])
	}
	m.json = append(m.json, '}')
	return Document{json: string(m.json), spans: m.spans, slips: m.slips, untyped: untyped}, nil
}

// parseObject reads a file that must hold an object. A refusal names the file.
func parseObject(file File) (*parsedFile, error) {
	doc, err := Parse(file.Data)
	if err == nil && !doc.Root().IsObject() {
		err = unreadable(place{line: 1, column: 1}, "must hold keys and values, not "+Describe(doc.Root()))
	}
	if refusal := fault.As(err); refusal != nil {
		for i := range refusal.Problems {
			refusal.Problems[i].File = file.Name
		}
		refusal.Detail = file.Name + ": " + refusal.Detail
		return nil, refusal
	}
	return &parsedFile{name: file.Name, document: doc}, nil
}

// merger builds the merged JSON by copying text, so that every offset in it comes from one in a file.
type merger struct {
	json  []byte
	spans []span
	slips []slip
}

// join writes the values that the files give for one key.
func (m *merger) join(members []member) {
	var previous gjson.Result
	for _, next := range members {
		bothLists := previous.IsArray() && next.value.IsArray()
		bothObjects := previous.IsObject() && next.value.IsObject()
		if bothLists || bothObjects {
			m.extendLast(next)
		} else {
			m.add(next)
		}
		previous = next.value
	}
}

// add writes a key and its value.
func (m *merger) add(next member) {
	m.separate()
	m.copyFrom(next.file, next.key.Index, next.key.Raw+":")
	m.copyFrom(next.file, next.value.Index, next.value.Raw)
}

// extendLast reopens the list or object that was written last, and adds the items of another to it.
func (m *merger) extendLast(next member) {
	itemsAndBracket := next.value.Raw[1:]
	isEmpty := len(strings.TrimSpace(itemsAndBracket)) == 1
	if isEmpty {
		return
	}
	m.json = bytes.TrimSpace(m.json[:len(m.json)-1])
	m.separate()
	m.copyFrom(next.file, next.value.Index+1, itemsAndBracket)
}

// separate writes a comma, unless a list or an object has only just been opened.
func (m *merger) separate() {
	last := m.json[len(m.json)-1]
	if last != '{' && last != '[' {
		m.json = append(m.json, ',')
	}
}

func (m *merger) copyFrom(file *parsedFile, offsetInFile int, text string) {
	m.spans = append(m.spans, span{offset: len(m.json), file: file, offsetInFile: offsetInFile})
	for _, slip := range file.document.slips {
		if within := int(slip.offset) - offsetInFile; 0 <= within && within < len(text) {
			slip.offset = int32(len(m.json) + within)
			m.slips = append(m.slips, slip)
		}
	}
	m.json = append(m.json, text...)
}
