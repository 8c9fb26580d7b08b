package main

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/cmd/internal/remote"
	"stepwell/domain/calendar"
	"stepwell/domain/document"
)

// backupBytesMax leaves room for a long history in UTF-16, which is how PowerShell saves what is redirected.
const backupBytesMax = 2 << 30

type restoreCommand struct {
	File    string `arg:"" name:"path" help:"What stepwell backup wrote: a school's folder, a learner's file, or - for standard input."`
	Replace bool   `help:"Replace the record that the learner has, and lose all that came after the backup."`
	Again   bool   `help:"With --replace, go back once more to the backup that was restored last. Otherwise a repeat keeps later work."`
	jsonFlag
	service
}

type restored struct {
	LearnerID string        `json:"learnerId"`
	TakenAt   calendar.Time `json:"takenAt"`
	Courses   []string      `json:"courses"`
	Duplicate bool          `json:"duplicate,omitempty"`
}

func (r restored) String() string {
	if r.Duplicate {
		return fmt.Sprintf("%s was restored from this backup already, and any later work is kept. "+
			"To go back to the backup once more and lose that work, use --replace --again.", r.LearnerID)
	}
	return fmt.Sprintf("Restored %s in %s, as of %v", r.LearnerID, strings.Join(r.Courses, ", "), r.TakenAt)
}

func (c *restoreCommand) Run(ctx context.Context, con console) error {
	if info, err := os.Stat(c.File); err == nil && info.IsDir() {
		return c.restoreSchool(ctx, con)
	}
	data, err := readFile(c.File, backupBytesMax)
	if err != nil {
		return err
	}
	parts, whole := splitBackup(data)
	if !whole {
		const why = "an export cannot be restored, and a school is restored from its folder"
		return fmt.Errorf("%s is not a whole file from stepwell backup; %s", c.File, why)
	}
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	var result restored
	learner := identifier(gjson.GetBytes(parts[0], "learnerId").Str)
	path := fmt.Sprintf("%s?replace=%t", learnerPath(learner, "backup"), c.Replace)
	if c.Again {
		path += "&id=" + rand.Text()
	}
	for _, part := range parts {
		_, err = client.Call(ctx, http.MethodPut, path, []byte(part), &result)
		if remote.Code(err) == "learner_exists" {
			return fmt.Errorf("%s has a record; --replace would put the backup in its place, and lose all that came after it", learner)
		}
		if err != nil {
			return err
		}
	}
	return c.show(con, result)
}

// splitBackup returns the parts in a learner's file, of which most have one, and whether they are a whole backup.
func splitBackup(data []byte) (parts []json.RawMessage, whole bool) {
	text, err := document.Text(data)
	if err != nil {
		return nil, false
	}
	values := json.NewDecoder(strings.NewReader(text))
	for {
		var part json.RawMessage
		if err := values.Decode(&part); err != nil {
			return parts, whole && errors.Is(err, io.EOF)
		}
		fields := gjson.ParseBytes(part)
		isBackup := fields.Get("learnerId").Str != "" && fields.Get("rows").Exists()
		if !isBackup || int(fields.Get("part.number").Int()) != len(parts) {
			return nil, false
		}
		parts = append(parts, part)
		whole = !fields.Get("part").Exists() || fields.Get("part.last").Bool()
	}
}
