// Package oatutor makes a course of one book of an OATutor content tree.
//
// A tree holds problems. A problem has steps, and each step becomes a question. A step has a pathway
// of hints and scaffolds, which becomes the question's help. Whatever cannot be carried over gets a note.
package oatutor

import (
	"cmp"
	"fmt"
	"io/fs"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/fault"
)

// Options says which book to read, and what to call the course.
type Options struct {
	// Book is the book's name, or a part of it that no other has. It may be empty if the tree has one book.
	Book string
	ID   string
	// Title and Language are the book's own if they are empty.
	Title    string
	Language course.Locale
}

// Book is what was made of one book.
type Book struct {
	// Name is the book's name in the tree.
	Name   string
	Course *coursefile.Source
	// Files holds the figures, by their names among the course's files.
	Files map[string][]byte
	Notes []Note
}

// Note says what was changed or left out, and why.
type Note struct {
	// File is a path within the tree.
	File string
	// LeftOut is set if a step or a problem is not in the course.
	LeftOut bool
	Text    string
}

// importer holds what is gathered while a book is read.
type importer struct {
	tree    tree
	plan    coursePlan
	skills  map[string][]string // The names of each step's skills.
	figures figures
	credit  credit
	notes   []Note
	// places holds the file of each step that became a question.
	places map[string]string
}

// Read makes a course of a book. It fails only if the book as a whole cannot be read.
// The file system must keep links from leading out of the tree, as that of an [os.Root] does.
func Read(files fs.FS, options Options) (*Book, error) {
	im := &importer{tree: tree{files}, figures: newFigures(), places: map[string]string{}}
	var err error
	if im.plan, err = im.tree.plan(options.Book); err != nil {
		return nil, err
	}
	if err := im.tree.decode(skillsFile, &im.skills); err != nil {
		return nil, fmt.Errorf("%s: %w", skillsFile, err)
	}
	im.credit.add(im.plan.Source, im.plan.Licence)
	lessons, err := im.readLessons()
	if err != nil {
		return nil, err
	}
	source := assemble(lessons)
	source.ID = options.ID
	source.Title = course.Plain(escape(cmp.Or(options.Title, im.plan.Name)))
	source.Language = cmp.Or(options.Language, im.plan.locale())
	source.Credit = course.Plain(im.credit.text(im.plan.Name))
	book := &Book{Name: im.plan.Name, Course: source, Files: im.figures.shownIn(source), Notes: im.notes}
	if len(source.Questions) == 0 {
		return book, nil
	}
	if _, err := coursefile.Load(source.Bundle()); err != nil {
		return nil, fmt.Errorf("the book does not fit in one course: %s", fault.As(err).Detail)
	}
	return book, nil
}

// LeftOut counts the steps and problems that are not in the course.
func (b *Book) LeftOut() (count int) {
	for _, note := range b.Notes {
		if note.LeftOut {
			count++
		}
	}
	return count
}

func (im *importer) note(file, format string, args ...any) {
	im.notes = append(im.notes, Note{File: file, Text: fmt.Sprintf(format, args...)})
}

func (im *importer) leaveOut(file string, cause error) {
	im.notes = append(im.notes, Note{File: file, LeftOut: true, Text: cause.Error()})
}
