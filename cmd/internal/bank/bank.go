// Package bank reads question banks in GIFT, Aiken, Moodle XML and CSV. Each reader makes items, which are questions as Moodle
// thinks of them; whatever cannot be carried from there into a course gets a note with its line.
package bank

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"stepwell/cmd/internal/charset"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Limits on a file. Moodle XML is large because it holds pictures.
const (
	BytesMax     = 64 << 20
	QuestionsMax = document.ItemsMax
	linesMax     = 2_000_000
	notesMax     = 100_000
)

// Format names a kind of file.
type Format string

// The formats.
const (
	GIFT  Format = "gift"
	Aiken Format = "aiken"
	XML   Format = "xml"
	CSV   Format = "csv"
)

// Options may all be left empty.
type Options struct {
	Format   Format
	Encoding string
	// Indicator is for questions with no category.
	Indicator string
	// Indicators gives an indicator's id by a category's path, or the last part of it.
	Indicators map[string]string
}

// Bank is what was made of a file.
type Bank struct {
	Format     Format
	Questions  []course.Question
	Indicators []course.Indicator
	Notes      []Note

	names namer
}

// Note tells of a question that was left out, or of something that changed on the way.
type Note struct {
	Line    int
	LeftOut bool
	Text    string
}

// Read fails only if the file as a whole cannot be read.
func Read(file io.Reader, options Options) (*Bank, error) {
	text, err := decode(file, options.Encoding)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("the file is empty")
	}
	if strings.Count(text, "\n") > linesMax {
		return nil, fmt.Errorf("a bank may have at most %d lines", linesMax)
	}
	b := &Bank{Format: options.Format, names: newNamer(options)}
	if b.Format == "" {
		b.Format = detect(text)
	}
	readers := map[Format]func(string, func(*item) error) error{GIFT: readGIFT, Aiken: readAiken, XML: readXML, CSV: readCSV}
	read, known := readers[b.Format]
	if !known {
		return nil, fmt.Errorf("the format must be gift, aiken, xml or csv, not %s", fault.Quote(string(b.Format)))
	}
	if err := read(text, b.add); err != nil {
		return nil, err
	}
	slices.SortStableFunc(b.Notes, func(a, b Note) int { return a.Line - b.Line })
	return b, nil
}

// LeftOut counts what was not imported.
func (b *Bank) LeftOut() (count int) {
	for _, note := range b.Notes {
		if note.LeftOut {
			count++
		}
	}
	return count
}

func (b *Bank) add(it *item) error {
	if it.kind != remark {
		b.addQuestion(it)
	}
	if it.fault != "" {
		b.Notes = append(b.Notes, Note{it.line, true, it.label() + it.fault})
	} else {
		for _, text := range it.notes {
			b.Notes = append(b.Notes, Note{it.line, false, it.label() + text})
		}
	}
	switch {
	case len(b.Questions) > QuestionsMax:
		return fmt.Errorf("line %d: a course may have at most %d questions; split the file", it.line, QuestionsMax)
	case len(b.Notes) > notesMax:
		return fmt.Errorf("line %d: there are more than %d problems, so this is hardly %s", it.line, notesMax, b.Format)
	}
	return nil
}

func (b *Bank) addQuestion(it *item) {
	q := it.question()
	if it.fault != "" {
		return
	}
	indicator := b.names.indicator(it.category)
	q.Indicators = []string{indicator.ID}
	if problems := coursefile.CheckQuestion(&q); len(problems) > 0 {
		it.refuse("%s", strings.TrimPrefix(problems[0].String(), "question."))
		return
	}
	q.ID = b.names.question(it)
	b.Questions = append(b.Questions, q)
	if b.names.firstUse(indicator.ID) {
		b.Indicators = append(b.Indicators, indicator)
	}
}

var declaredEncoding = regexp.MustCompile(`^\s*<\?xml[^>]*encoding=["']([\w-]+)`)

func decode(file io.Reader, encoding string) (string, error) {
	data, err := readAll(file)
	if err != nil {
		return "", err
	}
	// A declaration that can be read as ASCII is not in UTF-16, whatever it says.
	if declared := declaredEncoding.FindSubmatch(data); declared != nil && !bytes.HasPrefix(bytes.ToLower(declared[1]), []byte("utf")) {
		encoding = cmp.Or(encoding, string(declared[1]))
	}
	text, err := charset.NewReader(bytes.NewReader(data), encoding)
	if err != nil {
		return "", err
	}
	data, err = readAll(text)
	return string(data), err
}

func readAll(in io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(in, BytesMax+1))
	if len(data) > BytesMax {
		return nil, fmt.Errorf("a bank may have at most %d MB", BytesMax>>20)
	}
	return data, err
}

var (
	xmlStart  = regexp.MustCompile(`(?s)^\s*(<!--.*?-->\s*)*<(\?xml|!DOCTYPE|quiz|question)\b`)
	giftBlock = regexp.MustCompile(`\{\s*([=~#}]|(T|F|TRUE|FALSE)\b)`)
)

func detect(text string) Format {
	head := text[:min(len(text), 256<<10)]
	if xmlStart.MatchString(head) {
		return XML
	}
	if hasHeader(head) {
		return CSV
	}
	keys, options, blocks := 0, 0, len(giftBlock.FindAllStringIndex(head, -1))
	for _, line := range aikenLines(head) {
		if line.isKey {
			keys++
		} else if line.label != 0 {
			options++
		}
	}
	if keys > blocks || blocks == 0 && options > 1 {
		return Aiken
	}
	return GIFT
}
