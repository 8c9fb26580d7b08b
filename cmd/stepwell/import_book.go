package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"stepwell/cmd/internal/oatutor"
	"stepwell/domain/course"
)

// importBook makes a course folder of one book of an OATutor content tree.
func (c *importCommand) importBook(con console) error {
	if c.Course == "" || c.Out == "" {
		return errors.New("a folder is read as an OATutor content tree, and needs --course ID and --out FOLDER")
	}
	// A root lets no path or link lead out of the tree.
	root, err := os.OpenRoot(c.File)
	if err != nil {
		return err
	}
	defer root.Close()
	options := oatutor.Options{Book: c.Book, ID: string(c.Course), Title: c.Title, Language: course.Locale(c.Language)}
	book, err := oatutor.Read(root.FS(), options)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	for _, note := range book.Notes {
		fmt.Fprintf(con.err, "%s: %s: %s\n", filepath.Join(c.File, note.File), severityOf(note.LeftOut), note.Text)
	}
	switch {
	case len(book.Course.Questions) == 0:
		return fmt.Errorf("%s has no step of %q that can be read", c.File, book.Name)
	case c.Strict && book.LeftOut() > 0:
		return fmt.Errorf("%s would be left out", counted(book.LeftOut(), "question"))
	}
	folder := importedFolder{folder: c.Out, name: importedCourseName, content: indented(book.Course.Bundle()), files: book.Files}
	if err := folder.save(con); err != nil {
		return err
	}
	fmt.Fprintf(con.err, "Imported %s, %s and %s, and left out %d.\n",
		counted(len(book.Course.Competencies), "lesson"),
		counted(len(book.Course.Questions), "question"),
		counted(len(book.Files), "figure"),
		book.LeftOut())
	return nil
}
