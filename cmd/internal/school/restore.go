package school

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"slices"
	"sync/atomic"

	"stepwell/cmd/internal/remote"
)

// Restored says what came of a restore.
type Restored struct {
	Summary
	// Duplicate says that the backup was restored already, and that nothing was changed.
	Duplicate bool `json:"duplicate,omitempty"`
	// LeftOut counts the learners whom this run found erased, or with a record, on the deployment.
	LeftOut int `json:"leftOut,omitempty"`
	// LaterUnfinished says that the folder also holds a later backup, which is not finished and was not used.
	LaterUnfinished bool `json:"laterUnfinished,omitempty"`
}

// progress is how far a restore has come. The service keeps it, so the folder is only read.
type progress struct {
	ID     string `json:"id"`
	Format int    `json:"format"`
	// Done counts files, in the order of the manifest.
	Done     int  `json:"done"`
	Finished bool `json:"finished"`
}

// Restore carries the folder's complete backup to an empty deployment, or carries on with a restore that was cut short there.
func (t Transfer) Restore(ctx context.Context) (Restored, error) {
	dir := folder(t.Folder)
	found, err := dir.readIndex()
	switch {
	case err != nil:
		return Restored{}, err
	case found.Complete == nil && found.Unfinished != nil:
		return Restored{}, fmt.Errorf("the backup in %s is not finished; run the backup again to finish it", dir)
	case found.Complete == nil:
		return Restored{}, fmt.Errorf("%s is empty, and is not %s", dir, indexKind)
	}
	m := found.Complete
	r := &restoration{Transfer: t, manifest: m, dir: folder(dir.path(m.ID))}
	if err := r.verify(ctx); err != nil {
		return Restored{}, err
	}
	reached, err := r.advance(ctx, progress{})
	if err != nil {
		return Restored{}, err
	}
	if !reached.Finished {
		err = r.sendFrom(ctx, reached.Done)
	}
	return Restored{
		Summary:         Summary{TakenAt: m.TakenAt, Counts: m.Counts},
		Duplicate:       reached.Finished,
		LeftOut:         int(r.leftOut.Load()),
		LaterUnfinished: found.Unfinished != nil,
	}, err
}

// restoration is one run of a restore.
type restoration struct {
	Transfer
	manifest *manifest
	// dir is the backup's own folder.
	dir     folder
	leftOut atomic.Int64
}

// verify reads every file before anything is sent, so that a damaged backup leaves the deployment empty.
func (r *restoration) verify(ctx context.Context) error {
	entries := r.manifest.entries()
	for i, e := range entries {
		name := r.dir.path(e.Name)
		checksum, err := checksumOf(name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return fmt.Errorf("the backup lacks %s, so nothing was sent", name)
		case err != nil:
			return err
		case checksum != e.SHA256:
			return fmt.Errorf("%s is damaged or has been changed, so nothing was sent", name)
		case ctx.Err() != nil:
			return ctx.Err()
		}
		r.Progress("Files checked", i+1, len(entries))
	}
	return nil
}

// advance tells the service how far the restore has come, and returns the furthest that it has heard of.
func (r *restoration) advance(ctx context.Context, p progress) (reached progress, err error) {
	p.ID = r.manifest.ID
	p.Format = r.manifest.Format
	_, err = r.Client.Call(ctx, http.MethodPut, remote.Path("school", "restore"), p, &reached)
	return reached, err
}

// sendFrom sends the files after the first so many, and finishes the restore.
func (r *restoration) sendFrom(ctx context.Context, done int) error {
	m := r.manifest
	stages := []struct {
		name    string
		entries []entry
		// Each table rests on those before it, so they go one at a time.
		batchSize int
	}{
		{"Tables", m.Tables, 1},
		{"Learners", m.Objects, batchSize},
	}
	earlier := 0
	for _, stage := range stages {
		total := len(stage.entries)
		sent := min(max(done-earlier, 0), total)
		for batch := range slices.Chunk(stage.entries[sent:], stage.batchSize) {
			if err := sideBySide(ctx, batch, r.send); err != nil {
				return err
			}
			sent += len(batch)
			if _, err := r.advance(ctx, progress{Done: earlier + sent}); err != nil {
				return err
			}
			r.Progress(stage.name, sent, total)
		}
		earlier += total
	}
	_, err := r.advance(ctx, progress{Done: earlier, Finished: true})
	return err
}

// send sends one file, page by page.
func (r *restoration) send(ctx context.Context, e entry) error {
	leftOut := false
	err := eachPage(r.dir.path(e.Name), func(h header, content []byte) error {
		route := h.route() + "?restore=" + r.manifest.ID
		if h.Table != "" {
			_, err := r.Client.Call(ctx, http.MethodPut, route, content, nil)
			return err
		}
		var reply struct{ LeftOut bool }
		if _, err := r.Client.Call(ctx, http.MethodPut, route, content, &reply); err != nil {
			return fmt.Errorf("learner %q: %w", h.Learner, err)
		}
		leftOut = leftOut || reply.LeftOut
		return nil
	})
	if leftOut {
		r.leftOut.Add(1)
	}
	return err
}
