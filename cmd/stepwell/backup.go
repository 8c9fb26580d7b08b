package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"stepwell/cmd/internal/remote"
)

type backupCommand struct {
	Learner   identifier `arg:"" optional:"" help:"The learner's id."`
	All       bool       `help:"Back up the whole school into the folder that -o names. A run that was cut short is carried on."`
	Snapshots bool       `default:"true" negatable:"" help:"Include the content of projects' snapshots. A school's backup always does."`
	Output    string     `short:"o" default:"-" placeholder:"PATH" help:"The file to write, if not standard output. With --all, the folder."`
	jsonFlag
	service
}

func (c *backupCommand) Validate() error {
	switch {
	case c.All == (c.Learner != ""):
		return errors.New("name one learner, or use --all for the whole school")
	case c.All && (c.Output == "-" || c.Output == ""):
		return errors.New("--all needs a folder, as in -o backups/school")
	case c.All && !c.Snapshots:
		return errors.New("--no-snapshots is for one learner; a school's backup holds snapshots of any size")
	}
	return nil
}

func (c *backupCommand) Run(ctx context.Context, con console) error {
	if c.All {
		return c.backUpSchool(ctx, con)
	}
	if err := backupFile(c.Learner).check(c.Output); err != nil {
		return err
	}
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	path := fmt.Sprintf("%s?parts=true&snapshots=%t", learnerPath(c.Learner, "backup"), c.Snapshots)
	return backupFile(c.Learner).write(con, c.Output, func(out io.Writer) error {
		// A long backup has a line for each of its parts.
		for part, err := range remote.Pages[remote.RawPage](ctx, client, http.MethodGet, path, nil) {
			if err != nil {
				return err
			}
			if _, err := fmt.Fprintln(out, part.Raw); err != nil {
				return err
			}
		}
		return nil
	})
}
