// Package bank reads question banks in GIFT, Aiken, Moodle XML, CSV and .xlsx. Each reader makes items, which are questions as Moodle
// thinks of them; whatever cannot be carried from there into a course gets a note with its line.
package bank

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"stepwell/cmd/internal/richtext"
	"stepwell/cmd/internal/sheet"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// These are the limits on a file. Moodle XML is large because it holds pictures.
const (
	bytesMax     = 64 << 20
	questionsMax = document.ItemsMax
	linesMax     = 2_000_000
	notesMax     = 100_000
)

// NoCategory is the indicator of the questions that have no category, unless another is asked for.
const NoCategory = "general"

// Options says how to read a file. Every field may be left empty.
type Options struct {
	Format   Format
	Encoding string
	// Indicator is for questions with no category.
	Indicator string
	// Indicators gives an indicator's id by a category's path, or the last part of it.
	Indicators map[string]string
	// KeysFrom is the number by which a spreadsheet's keys name the first option.
	KeysFrom *int
	// Earlier is what an earlier import of the bank gave. Its questions keep their ids.
	Earlier []course.Question
	// Taken holds the ids of other banks' questions, which no new question gets.
	Taken []string
	// Columns gives a spreadsheet's own heading for a column, by the name that the column has here.
	Columns map[string]string
	// Language is that of the course.
	Language course.Locale
	// KeepFiles says that Bank.Files will be saved. Without it, a question that needs a file is left out.
	KeepFiles bool
	// Beside is the bank's own folder, for the pictures that it names by a relative path.
	Beside fs.FS
}

// Bank is what was made of a file.
type Bank struct {
	Format     Format
	Questions  []course.Question
	Positions  []sheet.Position // Where each question stands in the file.
	Indicators []course.Indicator
	Notes      []sheet.Note
	// Files holds what the questions refer to as files/NAME, by NAME.
	Files map[string][]byte

	options       Options
	entries       []*entry // The items that may become questions, in order.
	kept          int      // How many of them are whole.
	preamble      preamble
	repeatedBytes int // How much of descriptions the questions repeat.
	ids           *idMaker
}

// entry is an item with what was made of it.
type entry struct {
	*item
	question course.Question
	// ownPrompt is the prompt without the descriptions above it.
	ownPrompt course.Text
	// isMended is set if the question has an earlier one's id though its wording has changed.
	isMended bool
}

// Read turns a file into questions. It fails only if the file as a whole cannot be read.
func Read(file io.Reader, options Options) (*Bank, error) {
	data, err := readAll(file)
	if err != nil {
		return nil, err
	}
	if err := checkPackage(data); err != nil {
		return nil, err
	}
	b := &Bank{Format: options.Format, Files: map[string][]byte{}, options: options, ids: newIDMaker(options)}
	if sheet.IsWorkbook(data) {
		b.Format = csvFormat
		err = readSheet(bytes.NewReader(data), options, b.add)
	} else {
		err = b.readText(data, options)
	}
	if err != nil {
		return nil, err
	}
	b.endPreamble()
	b.giveIDs(options.Earlier)
	b.listQuestions()
	slices.SortStableFunc(b.Notes, func(a, b sheet.Note) int { return cmp.Or(cmp.Compare(a.Sheet, b.Sheet), a.Line-b.Line) })
	return b, nil
}

func (b *Bank) readText(data []byte, options Options) error {
	text, err := decode(data, options.Encoding)
	if err != nil {
		return err
	}
	if strings.TrimSpace(text) == "" {
		return errors.New("the file is empty")
	}
	if qtiRoot.MatchString(text[:min(len(text), headBytesMax)]) {
		return errQTI
	}
	if strings.Count(text, "\n") > linesMax {
		return fmt.Errorf("a bank may have at most %d lines", linesMax)
	}
	if b.Format == "" {
		b.Format = detectFormat(text, options)
	}
	switch b.Format {
	case giftFormat:
		return readGIFT(text, b.add)
	case aikenFormat:
		return readAiken(text, b.add)
	case xmlFormat:
		return readXML(text, b.add)
	case csvFormat:
		return readSheet(strings.NewReader(text), options, b.add)
	}
	return fmt.Errorf("the format must be gift, aiken, xml or csv, not %s", fault.Quote(string(b.Format)))
}

// IsSheet reports whether the bank is a spreadsheet.
func (b *Bank) IsSheet() bool { return b.Format == csvFormat }

// LeftOut counts what was not imported.
func (b *Bank) LeftOut() (count int) {
	for _, note := range b.Notes {
		if note.LeftOut {
			count++
		}
	}
	return count
}

// add takes in an item as a question and its notes, or as the reason why it is left out.
func (b *Bank) add(it *item) error {
	switch {
	case it.isDescription:
		b.addDescription(it)
	case it.notesOnly:
		b.report(it)
	default:
		b.addQuestion(it)
		b.report(it)
	}
	switch {
	case b.kept > questionsMax:
		return fmt.Errorf("%s: a course may have at most %d questions; split the file", it.position(), questionsMax)
	case len(b.Notes) > notesMax:
		return fmt.Errorf("%s: there are more than %d problems, so this is hardly %s", it.position(), notesMax, b.Format)
	}
	return nil
}

// report tells why an item is left out, or else what has changed in it.
func (b *Bank) report(it *item) {
	if it.isRefused() {
		b.Notes = append(b.Notes, sheet.Note{Position: it.position(), LeftOut: true, Text: it.notePrefix() + it.refusal})
		return
	}
	for _, text := range it.notes {
		b.Notes = append(b.Notes, sheet.Note{Position: it.position(), Text: it.notePrefix() + text})
	}
}

func (b *Bank) newWriter(it *item) *writer {
	converter := richtext.Converter{Language: b.options.Language, Beside: b.options.Beside}
	return &writer{item: it, converter: converter, keepFiles: b.options.KeepFiles, files: map[string][]byte{}}
}

func (b *Bank) addQuestion(it *item) {
	if it.isRefused() {
		return
	}
	w := b.newWriter(it)
	e := &entry{item: it}
	if it.calculation != nil {
		e.question = w.calculatedQuestion()
	} else {
		e.question = w.question()
	}
	e.ownPrompt = e.question.Prompt
	b.putPreambleAbove(&e.question, w)
	if !it.isRefused() {
		it.refusal = firstProblem(e.question)
	}
	if it.isRefused() && !it.isDamaged {
		return
	}
	b.entries = append(b.entries, e)
	if !it.isRefused() {
		b.kept++
		maps.Copy(b.Files, w.files)
	}
}

// firstProblem says why a course would refuse a question. It is empty if none would.
func firstProblem(q course.Question) string {
	q.Indicators = []string{"any"}
	if problems := coursefile.CheckQuestion(&q); len(problems) > 0 {
		return strings.TrimPrefix(problems[0].String(), "question.")
	}
	return ""
}

// listQuestions gathers the questions that are whole, and their indicators.
func (b *Bank) listQuestions() {
	listed := map[string]bool{}
	for _, e := range b.entries {
		if e.isRefused() {
			continue
		}
		indicator := b.ids.indicator(e.category)
		e.question.Indicators = []string{indicator.ID}
		b.Questions = append(b.Questions, e.question)
		b.Positions = append(b.Positions, e.position())
		if !listed[indicator.ID] {
			listed[indicator.ID] = true
			b.Indicators = append(b.Indicators, indicator)
		}
	}
}
