package agent

import (
	"context"

	"stepwell/worker/store"
)

// BackUp returns all that the object holds. If that is too long for one request and inParts is set, it returns the first part.
func (a *Agent) BackUp(ctx context.Context, snapshots, inParts bool) (*store.Backup, error) {
	request := store.BackupRequest{Snapshots: snapshots}
	if inParts {
		request.PartsID = RandomID()
	}
	backup, err := a.Store.BackUp(a.Now(), request)
	if err != nil {
		return nil, err
	}
	if len(backup.Courses) == 0 {
		return nil, ErrUnknownLearner
	}
	return backup, a.addDigests(ctx, backup)
}

// BackupPart returns a later part of what BackUp packed.
func (a *Agent) BackupPart(ctx context.Context, place store.Part) (*store.Backup, error) {
	part, err := a.Store.Parts().Get(place)
	if err != nil {
		return nil, err
	}
	return part, a.addDigests(ctx, part)
}

func (a *Agent) addDigests(ctx context.Context, backup *store.Backup) error {
	for _, course := range backup.Courses {
		digests, err := a.DB.Digests(ctx, course.ID)
		if err != nil {
			return err
		}
		for version := range course.Versions {
			course.Versions[version] = digests[version]
		}
	}
	return nil
}

// Gather takes in a backup or one of its parts, and reports whether it is now whole and can be restored.
func (a *Agent) Gather(backup *store.Backup) (whole bool, err error) {
	if a.Store.Erasing {
		return false, errErasing
	}
	return a.Store.Parts().Gather(backup, a.Now())
}
