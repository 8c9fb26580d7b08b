package object

import (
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
	purged, err := a.Erase(ctx, call.Learner)
	if err != nil {
		return wire.Reply{}, err
	}
	if !purged {
		return wire.JSON(http.StatusAccepted, map[string]string{"status": "erasing"}), nil
	}
	return wire.OK(map[string]string{"status": "erased"}), nil
}

// BackUp replies with all that the object holds.
func BackUp(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	snapshots, err := paging.ReadFlag(call.Query(), "snapshots", true)
	if err != nil {
		return wire.Reply{}, err
	}
	backup, err := a.BackUp(ctx, snapshots)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(backup), nil
}

// Restore makes the learner what a backup holds.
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
