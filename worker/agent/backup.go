package agent

import (
	"context"

	"stepwell/worker/store"
)

// BackUp returns all that the object holds.
func (a *Agent) BackUp(ctx context.Context, snapshots bool) (*store.Backup, error) {
	backup, err := a.Store.BackUp(a.Now(), snapshots)
	if err != nil {
		return nil, err
	}
	if len(backup.Courses) == 0 {
		return nil, ErrUnknownLearner
	}
	for _, course := range backup.Courses {
		digests, err := a.DB.Digests(ctx, course.ID)
		if err != nil {
			return nil, err
		}
		for version := range course.Versions {
			course.Versions[version] = digests[version]
		}
	}
	return backup, nil
}
