package api

import (
	"cmp"
	"net/http"

	"github.com/tidwall/gjson"

	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/worker/paging"
	"stepwell/worker/wire"
)

// appliedRow is what came of a roster's row or, in a dry run, would.
type appliedRow struct {
	LearnerID string   `json:"learnerId"`
	Created   bool     `json:"created"`
	Changed   []string `json:"changed"`
	Token     string   `json:"token,omitempty"`
	// DueBeforeStart warns of the tasks that are late already.
	DueBeforeStart []string `json:"dueBeforeStart,omitempty"`
}

// applyRow takes one row of a roster. It enrols a new learner, corrects one who is enrolled, and
// refuses a row that gives their id to someone else.
func applyRow(e *Edge, r request) (wire.Reply, error) {
	listed, err := readApplicant(e, r)
	if err != nil {
		return wire.Reply{}, err
	}
	row := listed.entry
	if row.LearnerID != r.learner() {
		const why = "is %s, but the path names another learner"
		return wire.Reply{}, fault.Field("learnerId", fault.Inconsistent, why, fault.Quote(row.LearnerID))
	}
	spell, err := e.DB.People().AsEnrolled(r.Context(), r.course(), row.LearnerID)
	if err != nil {
		return wire.Reply{}, err
	}
	row.LearnerID = spell(row.LearnerID)
	listed.entry = row
	rename, renameErr := paging.ReadFlag(r.URL.Query(), "rename", false)
	dryRun, dryRunErr := paging.ReadFlag(r.URL.Query(), "dryRun", false)
	if err := cmp.Or(renameErr, dryRunErr); err != nil {
		return wire.Reply{}, err
	}
	order := wire.RowOrder{Row: row, Rename: rename, DryRun: dryRun}
	if dryRun {
		return tryRow(r, e.Objects, order)
	}

	seated, err := listed.seat(r.Context())
	if err != nil || seated.Code != "" {
		return seated, err
	}
	created := seated.Status == http.StatusCreated
	result := wire.RowResult{Changed: []string{}, StartsAt: row.StartsAt}
	if !created {
		result, err = sendRow(r, e.Objects, order)
		if err != nil {
			return wire.Reply{}, err
		}
	}
	applied := appliedRow{LearnerID: row.LearnerID, Created: created, Changed: result.Changed}
	if created {
		for _, task := range gjson.Get(seated.Body, "dueBeforeStart").Array() {
			applied.DueBeforeStart = append(applied.DueBeforeStart, task.Str)
		}
	}
	applied.Token, err = listed.token(result.StartsAt)
	return wire.JSON(seated.Status, applied), err
}

func tryRow(r request, objects wire.Client, order wire.RowOrder) (wire.Reply, error) {
	result, err := sendRow(r, objects, order)
	if isRefusal(err, "learner_not_found") {
		return wire.OK(appliedRow{LearnerID: order.Row.LearnerID, Created: true, Changed: []string{}}), nil
	}
	return wire.OK(appliedRow{LearnerID: order.Row.LearnerID, Changed: result.Changed}), err
}

func sendRow(r request, objects wire.Client, order wire.RowOrder) (result wire.RowResult, err error) {
	call := wire.Call{Op: wire.ApplyRow, Course: r.course(), Caller: r.caller, Body: string(encode.JSON(order))}
	err = objects.Ask(r.Context(), order.Row.LearnerID, call, &result)
	return result, err
}
