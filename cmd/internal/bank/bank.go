// Package bank reads question banks in GIFT, Aiken, Moodle XML and CSV. Each reader makes items, which are questions as Moodle
// thinks of them; whatever cannot be carried from there into a course gets a note with its line.
package bank

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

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

// Options says how to read a file. Every field may be left empty.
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

	ids              *idMaker
	indicatorsListed map[string]bool
}

// Note tells of a question that was left out, or of something that changed on the way.
type Note struct {
	Line    int
	LeftOut bool
	Text    string
}

// Read turns a file into questions. It fails only if the file as a whole cannot be read.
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
	b := &Bank{Format: options.Format, ids: newIDMaker(options), indicatorsListed: map[string]bool{}}
	if b.Format == "" {
		b.Format = detectFormat(text)
	}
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

// add takes in an item as a question and its notes, or as the reason why it is left out.
func (b *Bank) add(it *item) error {
	if !it.notesOnly {
		b.addQuestion(it)
	}
	if it.isRefused() {
		b.Notes = append(b.Notes, Note{Line: it.line, LeftOut: true, Text: it.notePrefix() + it.refusal})
	} else {
		for _, text := range it.notes {
			b.Notes = append(b.Notes, Note{Line: it.line, Text: it.notePrefix() + text})
		}
	}
	switch {
	case len(b.Questions) > questionsMax:
		return fmt.Errorf("line %d: a course may have at most %d questions; split the file", it.line, questionsMax)
	case len(b.Notes) > notesMax:
		return fmt.Errorf("line %d: there are more than %d problems, so this is hardly %s", it.line, notesMax, b.Format)
	}
	return nil
}

func (b *Bank) addQuestion(it *item) {
	q := it.question()
	if it.isRefused() {
		return
	}
	indicator := b.ids.indicator(it.category)
	q.Indicators = []string{indicator.ID}
	if problems := coursefile.CheckQuestion(&q); len(problems) > 0 {
		it.refuse("%s", strings.TrimPrefix(problems[0].String(), "question."))
		return
	}
	q.ID = b.ids.question(it)
	b.Questions = append(b.Questions, q)
	if !b.indicatorsListed[indicator.ID] {
		b.indicatorsListed[indicator.ID] = true
		b.Indicators = append(b.Indicators, indicator)
	}
}
