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

// school serves the routes by which a whole school is backed up and restored.
type school struct {
	edge *Edge
	db   d1.School
}

// forSchool serves one of those routes at the edge.
func forSchool(handle func(school, request) (wire.Reply, error)) placement {
	return atEdge(func(e *Edge, r request) (wire.Reply, error) { return handle(school{edge: e, db: e.DB.School()}, r) })
}

// finishedRestore returns the restore that the deployment has had, if any. It refuses to go on while one
// is under way, since a new version or enrolment would take the place of one that has yet to arrive.
func finishedRestore(ctx context.Context, db d1.School) (d1.Restore, error) {
	restore, err := db.Restore(ctx)
	if err == nil && restore.UnderWay() {
		return restore, errRestoreUnderWay
	}
	return restore, err
}

// show replies with what a backup needs to know first.
func (s school) show(r request) (wire.Reply, error) {
	if _, err := finishedRestore(r.Context(), s.db); err != nil {
		return wire.Reply{}, err
	}
	id, err := s.db.ID(r.Context())
	if err != nil {
		return wire.Reply{}, err
	}
	var tables []string
	for _, table := range d1.Tables {
		tables = append(tables, table.Name)
	}
	return wire.OK(map[string]any{"id": id, "format": store.BackupFormat, "now": s.edge.Now(), "tables": tables}), nil
}

// advanceRestore begins the restore of a school, or notes how far it has come.
func (s school) advanceRestore(r request) (wire.Reply, error) {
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
	restore, err := s.db.Advance(r.Context(), d1.Restore{ID: sent.ID, BegunAt: s.edge.Now(), Done: sent.Done, Finished: sent.Finished})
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
		s.edge.Sleep(auth.RestOfSecond(s.edge.Now()))
	}
	return wire.OK(restore), nil
}

// checkRestoring refuses a part of any backup but the one that is being restored.
func (s school) checkRestoring(r request) error {
	restore, err := s.db.Restore(r.Context())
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

func (s school) backUpTable(r request) (wire.Reply, error) {
	table, err := tableOf(r)
	if err != nil {
		return wire.Reply{}, err
	}
	var after d1.Key
	if _, err := paging.Read(r.URL.Query(), &after); err != nil {
		return wire.Reply{}, err
	}
	rows, next, err := s.db.Rows(r.Context(), table, after)
	if err != nil {
		return wire.Reply{}, err
	}
	page := paging.Page[json.RawMessage]{Items: rows}
	if next != nil {
		page.Next = paging.Cursor(next)
	}
	return wire.OK(page), nil
}

func (s school) restoreTable(r request) (wire.Reply, error) {
	table, err := tableOf(r)
	if err != nil {
		return wire.Reply{}, err
	}
	if err := s.checkRestoring(r); err != nil {
		return wire.Reply{}, err
	}
	var page paging.Page[json.RawMessage]
	if json.Unmarshal(r.body, &page) != nil || page.Items == nil {
		return wire.Reply{}, fault.Field("", fault.Malformed, "must be a page, just as GET on this route gave it")
	}
	return wire.Reply{Status: http.StatusNoContent}, s.db.AddRows(r.Context(), table, page.Items)
}

func (s school) restorePart(r request) (wire.Reply, error) {
	if err := s.checkRestoring(r); err != nil {
		return wire.Reply{}, err
	}
	return s.edge.forward(r, route{body: partJSON, served: placement{op: wire.RestorePart}})
}
