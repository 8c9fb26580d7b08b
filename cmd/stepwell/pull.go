package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"stepwell/cmd/internal/coursefolder"
	"stepwell/cmd/internal/remote"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/media"
)

type pullCommand struct {
	Course identifier `arg:"" help:"The course's id."`
	Folder string     `arg:"" help:"A folder that is new or empty, or is as an earlier pull left it."`
	service
}

func (c *pullCommand) Run(ctx context.Context, con console) error {
	if err := c.checkFolder(); err != nil {
		return err
	}
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	// The version is asked for first. If another is published meanwhile, the folder is only thought older than it is.
	live, err := liveCourseOf(ctx, client, c.Course)
	if err != nil {
		return err
	}
	var bundle []byte
	if _, err := client.Call(ctx, http.MethodGet, coursePath(c.Course, "source"), nil, &bundle); err != nil {
		return err
	}
	source, err := coursefile.LoadFiles([]document.File{{Data: bundle}})
	if err != nil {
		return err
	}
	err = replaceContents(c.Folder, func(root *os.Root) error {
		for name, content := range coursefolder.Files(source) {
			if err := writeIn(root, name, content); err != nil {
				return err
			}
		}
		return c.pullMedia(ctx, client, root)
	})
	if err != nil {
		return err
	}
	origin := coursefolder.Origin{Service: client.Origin(), Course: source.ID, Version: live.Version}
	if origin.Pulled, err = coursefolder.Fingerprint(c.Folder); err != nil {
		return err
	}
	fmt.Fprintf(con.out, "%s has version %d of %s\n", c.Folder, live.Version, c.Course)
	return origin.Save(c.Folder)
}

// checkFolder refuses a folder that holds anyone's work.
func (c *pullCommand) checkFolder() error {
	now, err := coursefolder.Fingerprint(c.Folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return cannotWrite(c.Folder, err)
	}
	origin, err := coursefolder.ReadOrigin(c.Folder)
	if err == nil && now != "" && now != origin.Pulled {
		return fmt.Errorf("%s has files of your own, which a pull would replace; choose a new folder", c.Folder)
	}
	return err
}

func (c *pullCommand) pullMedia(ctx context.Context, client *remote.Client, root *os.Root) error {
	stored, err := storedFiles(ctx, client, c.Course)
	if err != nil {
		return err
	}
	for name := range stored {
		var content []byte
		if _, err := client.Call(ctx, http.MethodGet, coursePath(c.Course, "files", name), nil, &content); err != nil {
			return err
		}
		if err := writeIn(root, filepath.Join(media.Folder, name), content); err != nil {
			return err
		}
	}
	return nil
}

func writeIn(root *os.Root, name string, content []byte) error {
	if err := root.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return root.WriteFile(name, content, publicMode)
}

// replaceContents puts new files in the place of all that a folder shows, once they are all at hand. Hidden files, such as Git's, stay.
func replaceContents(folder string, fill func(*os.Root) error) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return cannotWrite(folder, err)
	}
	draft, err := os.MkdirTemp(folder, ".stepwell-")
	if err != nil {
		return cannotWrite(folder, err)
	}
	defer os.RemoveAll(draft)
	root, err := os.OpenRoot(draft)
	if err != nil {
		return err
	}
	if err := errors.Join(fill(root), root.Close()); err != nil {
		return err
	}
	if err := forVisible(folder, func(name string) error { return os.RemoveAll(filepath.Join(folder, name)) }); err != nil {
		return err
	}
	return forVisible(draft, func(name string) error { return os.Rename(filepath.Join(draft, name), filepath.Join(folder, name)) })
}

func forVisible(folder string, do func(name string) error) error {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			err = errors.Join(err, do(entry.Name()))
		}
	}
	return err
}
