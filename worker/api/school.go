package api

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"

	"stepwell/d1"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
	"stepwell/worker/auth"
	"stepwell/worker/paging"
	"stepwell/worker/store"
	"stepwell/worker/wire"
)

var errRestoreUnderWay = fault.New(fault.Conflict, "restore_under_way",
	"the school is being restored here; if that has stopped, run stepwell restore again to finish it")

// finishedRestore returns the restore that the deployment has had, if any. It refuses to go on while one
// is under way, since a new version or enrolment would take the place of one that has yet to arrive.
func finishedRestore(ctx context.Context, db d1.School) (d1.Restore, error) {
	restore, err := db.Restore(ctx)
	if err == nil && restore.UnderWay() {
		return restore, errRestoreUnderWay
	}
	return restore, err
}

// showSchool replies with what a backup needs to know first.
func showSchool(e *Edge, r request) (wire.Reply, error) {
	if _, err := finishedRestore(r.Context(), e.DB.School()); err != nil {
		return wire.Reply{}, err
	}
	id, err := e.DB.School().ID(r.Context())
	if err != nil {
		return wire.Reply{}, err
	}
	var tables []string
	for _, table := range d1.Tables {
		tables = append(tables, table.Name)
	}
	return wire.OK(map[string]any{"id": id, "format": store.BackupFormat, "now": e.Now(), "tables": tables}), nil
}

// advanceRestore begins the restore of a school, or notes how far it has come.
func advanceRestore(e *Edge, r request) (wire.Reply, error) {
	var sent struct {
		ID       string `json:"id" doc:"required"`
		Format   int    `json:"format" doc:"required"`
		Done     int    `json:"done"`
		Finished bool   `json:"finished"`
	}
	if err := document.Unmarshal(r.body, &sent); err != nil {
		return wire.Reply{}, err
	}
	if sent.Format != store.BackupFormat {
		return wire.Reply{}, fault.Field("format", fault.Inconsistent, "is %d, and this release reads %d", sent.Format, store.BackupFormat)
	}
	var report validate.Report
	report.ID("id", sent.ID)
	if err := report.Err(); err != nil {
		return wire.Reply{}, err
	}
	restore, err := e.DB.School().Advance(r.Context(), d1.Restore{ID: sent.ID, BegunAt: e.Now(), Done: sent.Done, Finished: sent.Finished})
	switch {
	case err != nil:
		return wire.Reply{}, err
	case restore.ID != sent.ID && restore.UnderWay():
		return wire.Reply{}, fault.New(fault.Conflict, "school_exists",
			"this deployment holds part of another backup; finish restoring that one, or restore this one onto an empty deployment")
	case restore.ID != sent.ID:
		return wire.Reply{}, fault.New(fault.Conflict, "school_exists",
			"this deployment has courses of its own; a school is restored only onto an empty deployment")
	}
	if sent.Finished {
		// A token that comes with the next enrolment must not pass for one from before the restore.
		e.Sleep(auth.RestOfSecond(e.Now()))
	}
	return wire.OK(restore), nil
}

// checkRestoring refuses a part of any backup but the one that is being restored.
func checkRestoring(e *Edge, r request) error {
	restore, err := e.DB.School().Restore(r.Context())
	if err == nil && (!restore.UnderWay() || restore.ID != r.URL.Query().Get("restore")) {
		return fault.New(fault.Conflict, "not_restoring", "no restore with this id is under way")
	}
	return err
}

func tableOf(r request) (d1.Table, error) {
	i := slices.IndexFunc(d1.Tables, func(t d1.Table) bool { return t.Name == r.PathValue("table") })
	if i < 0 {
		return d1.Table{}, fault.New(fault.NotFound, "table_not_found", "a backup has no table %s", fault.Quote(r.PathValue("table")))
	}
	return d1.Tables[i], nil
}

func backUpTable(e *Edge, r request) (wire.Reply, error) {
	table, err := tableOf(r)
	if err != nil {
		return wire.Reply{}, err
	}
	var after d1.Key
	if _, err := paging.Read(r.URL.Query(), &after); err != nil {
		return wire.Reply{}, err
	}
	rows, next, err := e.DB.School().Rows(r.Context(), table, after)
	if err != nil {
		return wire.Reply{}, err
	}
	page := paging.Page[json.RawMessage]{Items: rows}
	if next != nil {
		page.Next = paging.Cursor(next)
	}
	return wire.OK(page), nil
}

func restoreTable(e *Edge, r request) (wire.Reply, error) {
	table, err := tableOf(r)
	if err != nil {
		return wire.Reply{}, err
	}
	if err := checkRestoring(e, r); err != nil {
		return wire.Reply{}, err
	}
	var page paging.Page[json.RawMessage]
	if json.Unmarshal(r.body, &page) != nil || page.Items == nil {
		return wire.Reply{}, fault.Field("", fault.Malformed, "must be a page, just as GET on this route gave it")
	}
	return wire.Reply{Status: http.StatusNoContent}, e.DB.School().AddRows(r.Context(), table, page.Items)
}

func restorePart(e *Edge, r request) (wire.Reply, error) {
	if err := checkRestoring(e, r); err != nil {
		return wire.Reply{}, err
	}
	return e.forward(&r, route{body: partJSON, served: placement{op: wire.RestorePart}})
}
