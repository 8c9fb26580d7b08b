package main

import (
	"context"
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
}

func liveCourseOf(ctx context.Context, client *remote.Client, id identifier) (liveCourse, error) {
	var live liveCourse
	_, err := client.Call(ctx, http.MethodGet, coursePath(id, "draft"), nil, &live)
	return live, err
}

// baseVersion returns the version that the course's files were made from, which must still be the newest.
// It is 0 for a course that has only ever come from files, since those are then the truth.
func (c *publishCommand) baseVersion(ctx context.Context, client *remote.Client, id identifier) (int, error) {
	origin, err := coursefolder.ReadOrigin(c.Path)
	if err != nil {
		return 0, err
	}
	live, err := liveCourseOf(ctx, client, id)
	isPulled := origin.Service == client.Origin() && origin.Course == string(id)
	switch {
	case err != nil:
		return 0, err
	case live.Version == 0, !isPulled && live.EditedVersion == 0:
		return 0, nil
	case c.Force:
		return live.Version, nil
	case isPulled:
		return origin.Version, nil
	}
	return 0, wouldUndo(id, fmt.Sprintf("version %d was made in the console", live.EditedVersion))
}

func wouldUndo(id identifier, why string) error {
	const remedy = "Get the newest with stepwell pull %s FOLDER, or add --force to replace it"
	return fmt.Errorf("%s, and these files would undo it. Nothing is published. "+remedy, why, id)
}

// noteOrigin remembers that a folder is in step with a version.
func (c *publishCommand) noteOrigin(client *remote.Client, published publication) error {
	origin, err := coursefolder.ReadOrigin(c.Path)
	if err != nil || !coursefolder.IsFolder(c.Path) {
		return err
	}
	origin.Service, origin.Course, origin.Version = client.Origin(), published.ID, published.Version
	return origin.Save(c.Path)
}
