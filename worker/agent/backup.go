package agent

import (
	"context"

	"stepwell/worker/store"
)

// BackUp returns all that the object holds. If that is too long for one request and inParts is set, it returns the first part.
func (a *Agent) BackUp(ctx context.Context, snapshots, inParts bool) (*store.Backup, error) {
	// D1 is asked first, or many backups could wait for it at once, each with all its rows in memory.
	digests, err := a.digestsOfCourses(ctx)
	if err != nil {
		return nil, err
	}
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
	return backup, a.addDigests(ctx, backup, digests)
}

// BackupPart returns a later part of what BackUp packed.
func (a *Agent) BackupPart(ctx context.Context, place store.Part) (*store.Backup, error) {
	part, err := a.Store.Parts().Get(place)
	if err != nil {
		return nil, err
	}
	return part, a.addDigests(ctx, part, courseDigests{})
}

// courseDigests holds the digest of each version, by course.
type courseDigests map[string]map[int]string

func (a *Agent) digestsOfCourses(ctx context.Context) (courseDigests, error) {
	courses, err := a.Store.Courses()
	if err != nil {
		return nil, err
	}
	digests := courseDigests{}
	for _, course := range courses {
		if digests[course], err = a.DB.Courses().Digests(ctx, course); err != nil {
			return nil, err
		}
	}
	return digests, nil
}

// addDigests asks D1 for those that are not known, as that of a version which was published a moment ago.
func (a *Agent) addDigests(ctx context.Context, backup *store.Backup, known courseDigests) (err error) {
	for _, course := range backup.Courses {
		for version := range course.Versions {
			if known[course.ID][version] == "" {
				if known[course.ID], err = a.DB.Courses().Digests(ctx, course.ID); err != nil {
					return err
				}
			}
			course.Versions[version] = known[course.ID][version]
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
