package agent

import (
	"context"
	"errors"

	"stepwell/domain/calendar"
	"stepwell/worker/store"
)

// catchUpSyncsMax keeps one request within the limit on queries to D1. The alarm sends the rest.
const catchUpSyncsMax = 100

// School plays one object's part in the backup and the restore of a whole school.
type School struct{ Agent *Agent }

// Contents is what one object adds to a school's backup.
type Contents struct {
	Guards store.Guards `json:"guards,omitzero"`
	// Named holds the ids of the other learners whom the records name. The contents are out of date once one of them is erased.
	Named []string `json:"named,omitempty"`
	// Backup is nil if the object holds no record.
	Backup *store.Backup `json:"backup,omitempty"`
}

// BackUp returns the object's contents, with the first part of its backup if that is long.
func (s School) BackUp(ctx context.Context) (contents Contents, err error) {
	a := s.Agent
	if a.Store.Erasing {
		return Contents{}, errErasing
	}
	contents.Guards, err = a.Store.School().Guards()
	if err != nil {
		return Contents{}, err
	}
	contents.Named, err = a.Store.School().Named()
	if err != nil {
		return Contents{}, err
	}
	contents.Backup, err = a.BackUp(ctx, true, true)
	if errors.Is(err, ErrUnknownLearner) {
		return contents, nil
	}
	return contents, err
}

// Restore takes in the object's contents from a school's backup, and fills its copy in D1. It
// leaves the record out, and says so, if the learner has been erased or given a record here meanwhile.
func (s School) Restore(ctx context.Context, contents Contents) (leftOut bool, err error) {
	a := s.Agent
	// The guards come first, so that no void token ever opens the record.
	if err := a.Store.School().AddGuards(contents.Guards); err != nil || contents.Backup == nil {
		return false, err
	}
	guards, err := a.Store.School().Guards()
	if err != nil {
		return false, err
	}
	if guards.ErasedAfter(contents.Backup.TakenAt) {
		return true, nil
	}
	whole, err := a.Gather(contents.Backup)
	if whole {
		_, err = a.Restore(ctx, RestoreRequest{Backup: contents.Backup})
	}
	if errors.Is(err, errLearnerExists) || errors.Is(err, errErasing) {
		return true, nil
	}
	if err != nil || !whole {
		return false, err
	}
	return false, s.catchUp(ctx)
}

// catchUp syncs until nothing is due, so that the reports are whole when a restore ends.
func (s School) catchUp(ctx context.Context) error {
	a := s.Agent
	for range catchUpSyncsMax {
		due, err := a.Store.Syncs().Due(a.Now())
		if err != nil || len(due) == 0 {
			return err
		}
		if err := a.sync(ctx); err != nil {
			return err
		}
	}
	return nil
}

// BarEarlierTokens is for an id that is about to be enrolled on a deployment whose school was restored at some time.
// If the id did not come with the school, its last holder may have been erased or revoked on the old
// deployment. Nothing lists such ids, so every token from before the restore is taken for void.
func (s School) BarEarlierTokens(restoredAt calendar.Time) error {
	a := s.Agent
	courses, err := a.Store.Courses()
	if err != nil || len(courses) > 0 {
		return err
	}
	return a.Store.Tokens().NoteErasure(restoredAt)
}
