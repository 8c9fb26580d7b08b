package main

import (
	"cmp"

	"stepwell/domain/encode"

	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"stepwell/cmd/internal/bank"
	"stepwell/cmd/internal/schema"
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
	if _, err := readCourse(folder); !errors.Is(err, errNoCourseFile) {
		return cmp.Or(err, fmt.Errorf("%s has course files already", c.Folder))
	}
	name := filepath.Base(folder)
	quoted := func(text string) string { return string(encode.JSON(text)) }
	content := strings.NewReplacer(
		"$ID", quoted(cmp.Or(string(c.ID), bank.Slug(name), "course")),
		"$TITLE", quoted(cmp.Or(c.Title, name)),
		"$LANGUAGE", quoted(string(c.Language)),
	).Replace(firstCourse)
	// The schema is hidden, or it would be read as a part of the course.
	for file, data := range map[string][]byte{"course.yaml": []byte(content), ".schema.json": indented(schema.Course())} {
		if err := os.WriteFile(filepath.Join(folder, file), data, 0o644); err != nil {
			return err
		}
	}
	_, err = fmt.Fprintf(con.out, "Wrote %s. Edit it, then check and publish the folder.\n", filepath.Join(c.Folder, "course.yaml"))
	return err
}
