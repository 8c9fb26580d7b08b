package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"stepwell/cmd/internal/coursefolder"
	"stepwell/cmd/internal/remote"
)

// liveCourse is how far a course has come on the service.
type liveCourse struct {
	Version int `json:"version"`
	// EditedVersion is the newest version that was made in the console, or 0.
	EditedVersion int `json:"editedVersion"`
	// Changes and MachineDrafted count the items of the console's draft.
	Changes        int `json:"changes"`
	MachineDrafted int `json:"machineDrafted"`
}

func (l liveCourse) hasDraft() bool { return l.Changes > 0 || l.MachineDrafted > 0 }

func liveCourseOf(ctx context.Context, client *remote.Client, id identifier) (liveCourse, error) {
	var live liveCourse
	_, err := client.Call(ctx, http.MethodGet, coursePath(id, "draft"), nil, &live)
	if remote.Code(err) == "route_not_found" {
		return live, errors.New("the service runs an earlier release; deploy this release first")
	}
	return live, err
}

// baseVersion returns the version that the course's files were made from, which must still be the newest.
// It is 0 for a course that has only ever come from files, since those are then the truth.
func (p publisher) baseVersion(ctx context.Context) (int, error) {
	origin, err := coursefolder.ReadOrigin(p.Path)
	if err != nil {
		return 0, err
	}
	live, err := liveCourseOf(ctx, p.client, p.id)
	if err != nil {
		return 0, err
	}
	isPulled := origin.Service == p.client.Origin() && origin.Course == p.source.ID
	switch {
	case live.Version == 0, !isPulled && live.EditedVersion == 0:
		return 0, nil
	case p.Force:
		return live.Version, nil
	case isPulled:
		return origin.Version, nil
	}
	return 0, wouldUndo(p.id, fmt.Sprintf("version %d was made in the console", live.EditedVersion))
}

func wouldUndo(id identifier, why string) error {
	const remedy = "Get the newest with stepwell pull %s FOLDER, or add --force to replace it"
	return fmt.Errorf("%s, and these files would undo it. Nothing is published. "+remedy, why, id)
}

// noteOrigin remembers that a folder is in step with a version. A course that has only ever come from files needs no such note.
func (p publisher) noteOrigin(published publication) error {
	if p.base == 0 || !coursefolder.IsFolder(p.Path) {
		return nil
	}
	origin, err := coursefolder.ReadOrigin(p.Path)
	if err != nil {
		return err
	}
	origin.Service = p.client.Origin()
	origin.Course = published.ID
	origin.Version = published.Version
	return origin.Save(p.Path)
}
