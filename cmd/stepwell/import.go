package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"stepwell/cmd/internal/bank"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
)

type importCommand struct {
	File      string            `arg:"" help:"A question bank in GIFT, Aiken, Moodle XML, CSV or .xlsx, - for standard input, or the folder of an OATutor content tree."`
	Book      string            `placeholder:"NAME" help:"Which book of an OATutor content tree to import."`
	Course    identifier        `placeholder:"ID" help:"Make a whole starter course with this id, and not just its questions."`
	Title     string            `placeholder:"TEXT" help:"The starter course's title."`
	Language  locale            `placeholder:"TAG" help:"The course's language (default: a book's own, or en)."`
	Indicator identifier        `placeholder:"ID" help:"The indicator of questions that have no category (default: general)."`
	Map       map[string]string `placeholder:"CATEGORY=ID" mapsep:"none" help:"Give a category's questions this indicator. Repeat it for several."`
	Column    map[string]string `placeholder:"NAME=HEADING" mapsep:"none" help:"Read the spreadsheet's column HEADING as NAME, as in answer=Result. Repeat it for several."`
	Format    bank.Format       `placeholder:"NAME" help:"gift, aiken, xml or csv, if the content does not tell."`
	KeysFrom  *int              `enum:"0,1" placeholder:"0|1" help:"The number by which a spreadsheet's keys name the first option, if the file leaves it in doubt."`
	Strict    bool              `help:"Fail if any question is left out."`
	Out       string            `placeholder:"FOLDER" help:"Write a course folder, with the pictures in its files. Without --course, add the questions to the course that is there."`
	Output    string            `short:"o" default:"-" placeholder:"FILE" help:"Where to write it, if not to standard output. Questions keep the ids that they have in this file."`
	encodingFlag
}

func (c *importCommand) Validate() error {
	if c.Out != "" && c.Output != "-" {
		return errors.New("--out and --output cannot be used together")
	}
	return nil
}

func (c *importCommand) Run(con console) error {
	info, err := os.Stat(c.File)
	switch {
	case err == nil && info.IsDir():
		return c.importBook(con)
	case err == nil && c.Book != "":
		return fmt.Errorf("--book needs the folder of an OATutor content tree, and %s is a file; unpack it first", c.File)
	default:
		return c.importBank(con)
	}
}

func (c *importCommand) importBank(con console) error {
	file, err := open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	options := bank.Options{
		Format:     c.Format,
		Encoding:   c.Encoding,
		Indicator:  string(c.Indicator),
		Indicators: c.Map,
		KeysFrom:   c.KeysFrom,
		Columns:    c.Column,
		Language:   course.Locale(c.Language),
		KeepFiles:  c.Out != "",
		Earlier:    readEarlier(c.target(), bank.ReadImport),
	}
	// A bank may name pictures that lie beside it, and can reach nothing outside its folder.
	if folder, err := os.OpenRoot(filepath.Dir(c.File)); err == nil && c.File != "-" {
		defer folder.Close()
		options.Beside = folder.FS()
	}
	imported, err := bank.Read(file, options)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	output := importFile(imported)
	if _, err := os.Stat(c.target()); len(imported.Questions) > 0 && (c.Out == "" || err == nil) {
		if err := output.check(c.target()); err != nil {
			return err
		}
	}
	for _, note := range imported.Notes {
		fmt.Fprintf(con.err, "%s: %s: %s: %s\n", c.File, note.Position, severityOf(note.LeftOut), note.Text)
	}
	switch {
	case len(imported.Questions) == 0:
		const message = "%s has no question that can be read as %s; --format names another of gift, aiken, xml and csv"
		return fmt.Errorf(message, c.File, imported.Format)
	case c.Strict && imported.LeftOut() > 0:
		return fmt.Errorf("%s would be left out", counted(imported.LeftOut(), "question"))
	}
	content, err := c.content(imported)
	if err != nil {
		return err
	}
	if imported.LeftOut() > 0 {
		fmt.Fprintf(con.err, "Imported %s, and left out %d.\n", counted(len(imported.Questions), "question"), imported.LeftOut())
	}
	if c.Out != "" {
		folder := importedFolder{folder: c.Out, name: filepath.Base(c.target()), content: indented(content), files: imported.Files}
		return folder.save(con)
	}
	return output.save(con, c.Output, indented(content))
}

// target returns the file that the questions go to.
func (c *importCommand) target() string {
	switch {
	case c.Out == "":
		return c.Output
	case c.Course != "":
		return filepath.Join(c.Out, importedCourseName)
	}
	name, _, _ := strings.Cut(filepath.Base(c.File), ".")
	return filepath.Join(c.Out, "questions-"+cmp.Or(bank.Slug(name), "imported")+".json")
}

// content returns the questions as a part of a course, or as a starter course if one is asked for.
func (c *importCommand) content(imported *bank.Bank) ([]byte, error) {
	if c.Course == "" {
		questions := make([]any, len(imported.Questions))
		for i, q := range imported.Questions {
			questions[i] = coursefile.Written(q)
		}
		return encode.JSON(map[string]any{"questions": questions}), nil
	}
	content := imported.Starter(string(c.Course), cmp.Or(c.Title, string(c.Course)), course.Locale(cmp.Or(c.Language, "en"))).Bundle()
	if _, err := coursefile.Load(content); err != nil {
		return nil, fmt.Errorf("these questions do not fit in one course: %s", fault.As(err).Detail)
	}
	return content, nil
}

func severityOf(leftOut bool) string {
	if leftOut {
		return "left out"
	}
	return "note"
}
