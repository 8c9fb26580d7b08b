package course

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unique"

	"stepwell/domain/cache"
	"stepwell/domain/encode"
)

// sharedText is a text of which all the versions in memory have one copy.
type sharedText = unique.Handle[string]

// storedQuestion is a question whose content has not been decoded until somebody asks for it.
type storedQuestion struct {
	metadata *Metadata
	quizzes  []string
	line     sharedText
}

// Unpack opens a stored course. It decodes each question on first use, since decoding a large bank
// takes longer than a learner should wait.
func Unpack(packed []byte, version int) (*Course, error) {
	return UnpackFrom(bytes.NewReader(packed), version)
}

// UnpackFrom is [Unpack] for a course that arrives bit by bit, and is never held whole.
func UnpackFrom(packed io.Reader, version int) (*Course, error) {
	u := newUnpacker(packed)
	if err := u.readHeader(""); err != nil {
		return nil, err
	}
	questions, err := u.readLines(io.MultiReader(u.decoder.Buffered(), packed))
	if err != nil {
		return nil, err
	}
	c := newCourse(u.head.Outline, version, questions)
	c.bodies = u.bodies
	c.bytes = u.heldBytes()
	return c, nil
}

// UnpackFramework reads a stored course only as far as its goals. What it returns has no tasks and no questions.
func UnpackFramework(packed io.Reader, version int) (*Course, error) {
	u := newUnpacker(packed)
	if err := u.readHeader("goals"); err != nil {
		return nil, err
	}
	return newCourse(u.head.Outline, version, nil), nil
}

type unpacker struct {
	decoder *json.Decoder
	head    header
	ids     idPool
	bodies  []sharedText
	// linesBytes is the size of the questions' lines.
	linesBytes int
}

func newUnpacker(packed io.Reader) *unpacker {
	return &unpacker{decoder: json.NewDecoder(packed), head: header{Outline: Outline{Policy: DefaultPolicy()}}}
}

// readHeader reads the header to its end, or until it has read the value of lastKey.
func (u *unpacker) readHeader(lastKey string) error {
	if err := u.readMembers(lastKey); err != nil {
		return fmt.Errorf("stored course: %w", err)
	}
	if u.head.Format != packFormat {
		return fmt.Errorf("stored course has format %d, and this release reads %d", u.head.Format, packFormat)
	}
	return nil
}

func (u *unpacker) readMembers(lastKey string) error {
	if _, err := u.decoder.Token(); err != nil {
		return err
	}
	for u.decoder.More() {
		token, err := u.decoder.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		if err := u.readValue(key); err != nil || key == lastKey {
			return err
		}
	}
	_, err := u.decoder.Token()
	return err
}

func (u *unpacker) readValue(key string) error {
	switch h := &u.head; key {
	case "competencies":
		return readList(u.decoder, &h.Competencies, func(*Competency) {})
	case "goals":
		return readList(u.decoder, &h.Goals, func(g *Goal) { u.shareIDs(&g.Tasks) })
	case "misconceptions":
		return readList(u.decoder, &h.Misconceptions, func(*Misconception) {})
	case "tasks":
		return readList(u.decoder, &h.Tasks, u.shareTask)
	case "cards":
		return readList(u.decoder, &h.Questions, func(q *Metadata) { u.shareIDs(&q.Indicators, &q.Traps) })
	case "knowledge":
		return u.decoder.Decode(&h.Knowledge)
	default:
		var value json.RawMessage
		if err := u.decoder.Decode(&value); err != nil {
			return err
		}
		return json.Unmarshal(encode.JSON(map[string]json.RawMessage{key: value}), h)
	}
}

// readList decodes a list an item at a time, and lets shrink see each before the next is read.
func readList[Item any](decoder *json.Decoder, list *[]Item, shrink func(*Item)) error {
	opening, err := decoder.Token()
	if err != nil || opening == nil {
		return err
	}
	for decoder.More() {
		var item Item
		if err := decoder.Decode(&item); err != nil {
			return err
		}
		shrink(&item)
		*list = append(*list, item)
	}
	_, err = decoder.Token()
	return err
}

// shareIDs also leaves the lists no spare room.
func (u *unpacker) shareIDs(lists ...*[]string) {
	for _, list := range lists {
		*list = slices.Clone(*list)
		u.ids.share(*list)
	}
}

func (u *unpacker) shareTask(t *Task) {
	u.shareIDs(&t.Questions, &t.Indicators, &t.Requires)
	for i := range t.Body {
		body := unique.Make(t.Body[i].Words)
		t.Body[i].Words = body.Value()
		u.bodies = append(u.bodies, body)
	}
}

// readLines reads what follows the header, which is a line end and a line for each question.
func (u *unpacker) readLines(rest io.Reader) ([]storedQuestion, error) {
	reader := bufio.NewReader(rest)
	questions := make([]storedQuestion, len(u.head.Questions))
	lines := 0
	_, err := reader.ReadString('\n')
	for ; err == nil; lines++ {
		var line string
		line, err = reader.ReadString('\n')
		u.linesBytes += len(line)
		if lines < len(questions) {
			questions[lines] = storedQuestion{metadata: &u.head.Questions[lines], line: unique.Make(strings.TrimSuffix(line, "\n"))}
		}
	}
	if !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("stored course: %w", err)
	}
	if lines != len(questions) {
		return nil, fmt.Errorf("stored course has %d of its %d questions", lines, len(questions))
	}
	return questions, nil
}

// heldBytes estimates what the course takes in memory, if it shares nothing with another version.
func (u *unpacker) heldBytes() int {
	const questionBytes, taskBytes, idBytes = 400, 800, 36
	texts := int(u.decoder.InputOffset()) + u.linesBytes - u.ids.savedBytes
	return texts + questionBytes*len(u.head.Questions) + taskBytes*len(u.head.Tasks) + idBytes*u.ids.listed
}

// PackedQuestion returns one of the course's questions as the JSON in which it is stored, which is quick to search.
func (c *Course) PackedQuestion(id string) string { return c.bank[id].line.Value() }

// decoded holds the questions that were used lately, of all courses together. Decoded, a bank can take twenty times its text.
var decoded = cache.New[sharedText, *Question](6 << 20)

func (s *storedQuestion) decode() *Question {
	return decoded.Remember(s.line, func() (*Question, int) {
		line := s.line.Value()
		var q Question
		if err := json.Unmarshal([]byte(line), &q); err != nil {
			// Pack wrote the line, so this is a bug.
			panic(fmt.Errorf("stored question %q: %w", s.metadata.ID, err))
		}
		return &q, len(line) + q.structBytes()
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
