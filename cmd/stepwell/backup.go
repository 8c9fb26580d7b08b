package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"stepwell/cmd/internal/remote"
)

type backupCommand struct {
	Learner   identifier `arg:"" help:"The learner's id."`
	Snapshots bool       `default:"true" negatable:"" help:"Include the content of projects' snapshots, which may make it too large."`
	destination
	service
}

func (c *backupCommand) Run(ctx context.Context, con console) error {
	if err := backupFile(c.Learner).check(c.Output); err != nil {
		return err
	}
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	var backup json.RawMessage
	path := fmt.Sprintf("%s?snapshots=%t", learnerPath(c.Learner, "backup"), c.Snapshots)
	_, err = client.Call(ctx, http.MethodGet, path, nil, &backup)
	if remote.Code(err) == "too_large" && c.Snapshots {
		return fmt.Errorf("the backup of %s would be too large to restore; add --no-snapshots", c.Learner)
	}
	if err != nil {
		return err
	}
	return backupFile(c.Learner).save(con, c.Output, backup)
}
