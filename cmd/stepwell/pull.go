package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"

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
