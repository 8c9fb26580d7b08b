package main

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"stepwell/cmd/internal/bank"
	"stepwell/cmd/internal/coursefolder"
	"stepwell/cmd/internal/schema"
	"stepwell/domain/encode"
)

//go:embed starter
var starter embed.FS

type initCommand struct {
	Folder   string     `arg:"" help:"A folder that is new or has no course in it."`
	ID       identifier `placeholder:"ID" help:"The course's id. The default comes from the folder's name."`
	Title    string     `placeholder:"TEXT" help:"Its title."`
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
	hasCourse, err := coursefolder.HasCourse(folder)
	if hasCourse {
		return fmt.Errorf("%s has course files already", c.Folder)
	}
	if err != nil {
		return err
	}
	// The schema is hidden, or it would be read as a part of the course.
	if err := schemaFile.save(con, filepath.Join(folder, ".schema.json"), indented(schema.Course())); err != nil {
		return err
	}
	files, _ := fs.Sub(starter, "starter") // It is embedded above.
	if err := c.copyStarter(files, folder); err != nil {
		return err
	}
	_, err = fmt.Fprintf(con.out, "Wrote %s, with a lesson and a sheet of questions. Edit them, then check and publish the folder.\n",
		filepath.Join(c.Folder, "course.yaml"))
	return err
}

// copyStarter replaces no file, so that a teacher's own questions.csv becomes the course's.
func (c *initCommand) copyStarter(files fs.FS, folder string) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if _, err := root.Lstat(name); err == nil {
			return nil
		}
		content, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		return writeIn(root, name, c.filledIn(content, filepath.Base(folder)))
	})
}

// filledIn puts the course's names into a file. A JSON string is also a YAML string, whatever it holds.
func (c *initCommand) filledIn(content []byte, folderName string) []byte {
	quoted := func(text string) string { return string(encode.JSON(text)) }
	placeholders := strings.NewReplacer(
		"$ID", quoted(cmp.Or(string(c.ID), bank.Slug(folderName), "course")),
		"$TITLE", quoted(cmp.Or(c.Title, folderName)),
		"$LANGUAGE", quoted(string(c.Language)),
	)
	return []byte(placeholders.Replace(string(content)))
}
