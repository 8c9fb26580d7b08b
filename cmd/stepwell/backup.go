package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/cmd/internal/remote"
	"stepwell/domain/calendar"
	"stepwell/domain/document"
)

// backupBytesMax leaves room for UTF-16, which is how PowerShell saves what is redirected. The service has a lower limit.
const backupBytesMax = 32 << 20

type backupCommand struct {
	Learner   identifier `arg:"" help:"The learner's id."`
	Snapshots bool       `default:"true" negatable:"" help:"Include the content of projects' snapshots, which may make it too large."`
	destination
	service
}

func (c *backupCommand) Run(ctx context.Context, con console) error {
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	var backup json.RawMessage
	_, err = client.Call(ctx, http.MethodGet, fmt.Sprintf("%s?snapshots=%t", learnerPath(c.Learner, "backup"), c.Snapshots), nil, &backup)
	if remote.Code(err) == "too_large" && c.Snapshots {
		return fmt.Errorf("the backup of %s would be too large to restore; add --no-snapshots", c.Learner)
	} else if err != nil {
		return err
	}
	return writePrivately(con, c.Output, func(out io.Writer) error {
		_, err := out.Write(backup)
		return err
	})
}

type restoreCommand struct {
	File    string `arg:"" help:"What backup wrote, or - for standard input."`
	Replace bool   `help:"Replace the record that they have now, and lose all that came after the backup."`
	resultForm
	service
}

type restored struct {
	LearnerID string        `json:"learnerId"`
	TakenAt   calendar.Time `json:"takenAt"`
	Courses   []string      `json:"courses"`
}

func (r restored) String() string {
	return fmt.Sprintf("Restored %s in %s, as of %v", r.LearnerID, strings.Join(r.Courses, ", "), r.TakenAt)
}

func (c *restoreCommand) Run(ctx context.Context, con console) error {
	data, err := readFile(c.File, backupBytesMax)
	if err != nil {
		return err
	}
	backup, err := document.Text(data)
	learner := identifier(gjson.Get(backup, "learnerId").Str)
	if err != nil || learner == "" || !gjson.Get(backup, "rows").Exists() || !gjson.Valid(backup) {
		return fmt.Errorf("%s is not a whole file from stepwell backup; an export cannot be restored", c.File)
	}
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	var result restored
	_, err = client.Call(
		ctx,
		http.MethodPut,
		fmt.Sprintf("%s?replace=%t", learnerPath(learner, "backup"), c.Replace),
		[]byte(backup),
		&result,
	)
	if remote.Code(err) == "learner_exists" {
		return fmt.Errorf("%s has a record; add --replace to replace it, or to complete a restore that was cut short", learner)
	} else if err != nil {
		return err
	}
	return c.show(con, result)
}
