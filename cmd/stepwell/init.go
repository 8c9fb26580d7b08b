package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"stepwell/cmd/internal/bank"
	"stepwell/cmd/internal/schema"
	"stepwell/domain/encode"
)

//go:embed init.yaml
var firstCourse string

type initCommand struct {
	Folder   string     `arg:"" help:"A folder that is new or has no course in it."`
	ID       identifier `help:"The course's id. The default comes from the folder's name."`
	Title    string     `help:"Its title."`
	Language locale     `default:"en" help:"Its language."`
}

func (c *initCommand) Run(con console) error {
	folder, err := filepath.Abs(c.Folder)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	_, err = readCourse(folder)
	if err == nil {
		return fmt.Errorf("%s has course files already", c.Folder)
	}
	if !errors.Is(err, errNoCourseFile) {
		return err
	}
	// The schema is hidden, or it would be read as a part of the course.
	if err := schemaFile.save(con, filepath.Join(folder, ".schema.json"), indented(schema.Course())); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(folder, "course.yaml"), c.content(filepath.Base(folder)), publicMode); err != nil {
		return err
	}
	_, err = fmt.Fprintf(con.out, "Wrote %s. Edit it, then check and publish the folder.\n", filepath.Join(c.Folder, "course.yaml"))
	return err
}

// content fills in the first course. A JSON string is also a YAML string, whatever it holds.
func (c *initCommand) content(folderName string) []byte {
	quoted := func(text string) string { return string(encode.JSON(text)) }
	placeholders := strings.NewReplacer(
		"$ID", quoted(cmp.Or(string(c.ID), bank.Slug(folderName), "course")),
		"$TITLE", quoted(cmp.Or(c.Title, folderName)),
		"$LANGUAGE", quoted(string(c.Language)),
	)
	return []byte(placeholders.Replace(firstCourse))
}
