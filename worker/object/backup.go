package object

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"net/url"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
	"stepwell/worker/agent"
	"stepwell/worker/paging"
	"stepwell/worker/store"
	"stepwell/worker/wire"
)

// Erase wipes the learner. It replies 202 if their rows in D1 have yet to be purged.
func Erase(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	purged, err := agent.Eraser{Agent: a}.Erase(ctx, call.Learner)
	if err != nil {
		return wire.Reply{}, err
	}
	if !purged {
		return wire.JSON(http.StatusAccepted, map[string]string{"status": "erasing"}), nil
	}
	return wire.OK(map[string]string{"status": "erased"}), nil
}

// BackUp replies with all that the object holds, or with one part of that.
func BackUp(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	snapshots, snapshotsErr := paging.ReadFlag(call.Query(), "snapshots", true)
	inParts, partsErr := paging.ReadFlag(call.Query(), "parts", false)
	if err := cmp.Or(snapshotsErr, partsErr); err != nil {
		return wire.Reply{}, err
	}
	var (
		backup *store.Backup
		err    error
	)
	if paging.IsFirst(call.Query()) {
		backup, err = a.BackUp(ctx, snapshots, inParts)
	} else {
		backup, err = laterPart(ctx, a, call)
	}
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(struct {
		*store.Backup
		Next *string `json:"next,omitempty"`
	}{backup, nextPart(backup)}), nil
}

// laterPart returns the part of a backup that a call's cursor names.
func laterPart(ctx context.Context, a *agent.Agent, call wire.Call) (*store.Backup, error) {
	var place store.Part
	if _, err := paging.Read(call.Query(), &place); err != nil {
		return nil, err
	}
	return a.BackupPart(ctx, place)
}

// nextPart returns the cursor of the part after this one, or nil if there is none.
func nextPart(backup *store.Backup) *string {
	if backup == nil || backup.Part.ID == "" || backup.Part.Last {
		return nil
	}
	return paging.Cursor(store.Part{ID: backup.Part.ID, Number: backup.Part.Number + 1})
}

// Restore makes the learner what a backup holds. It replies 202 to a part that is not the last.
func Restore(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	replace, err := paging.ReadFlag(call.Query(), "replace", false)
	if err != nil {
		return wire.Reply{}, err
	}
	backup, err := parseBackup(call.Body, call.Learner)
	if err != nil {
		return wire.Reply{}, err
	}
	id, err := readRestoreID(call.Query())
	if err != nil {
		return wire.Reply{}, err
	}
	whole, err := a.Gather(backup)
	if err != nil || !whole {
		return wire.JSON(http.StatusAccepted, map[string]string{"status": "awaiting_parts"}), err
	}
	repeat, err := a.Restore(ctx, agent.RestoreRequest{Backup: backup, Replace: replace, ID: id})
	if err != nil {
		return wire.Reply{}, err
	}
	result := restored{LearnerID: backup.LearnerID, TakenAt: backup.TakenAt, Duplicate: repeat}
	for _, held := range backup.Courses {
		result.Courses = append(result.Courses, held.ID)
	}
	return wire.OK(result), nil
}

type restored struct {
	LearnerID string        `json:"learnerId"`
	TakenAt   calendar.Time `json:"takenAt"`
	Courses   []string      `json:"courses"`
	// Duplicate says that an earlier request had restored the backup, and that later work is kept.
	Duplicate bool `json:"duplicate,omitempty"`
}

func readRestoreID(query url.Values) (string, error) {
	var report validate.Report
	if query.Has("id") {
		report.ID("id", query.Get("id"))
	}
	return query.Get("id"), report.Err()
}

func parseBackup(body, learner string) (*store.Backup, error) {
	// This parser says where broken JSON breaks.
	if _, err := document.ParseJSON([]byte(body)); err != nil {
		return nil, err
	}
	var backup store.Backup
	if json.Unmarshal([]byte(body), &backup) != nil || !gjson.Get(body, "rows").Exists() {
		return nil, fault.Field("", fault.Malformed, "must be a backup, just as GET on this route gave it")
	}
	if backup.LearnerID != learner {
		return nil, fault.Field("learnerId", fault.Inconsistent, "is %s, but the path names another learner", fault.Quote(backup.LearnerID))
	}
	return &backup, nil
}
