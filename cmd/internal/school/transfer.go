package school

import (
	"context"

	"golang.org/x/sync/errgroup"

	"stepwell/cmd/internal/remote"
	"stepwell/domain/calendar"
)

const (
	// callsAtOnce is low because each call may carry 9 MB, and one isolate may serve them all.
	callsAtOnce = 4
	// batchSize is how many learners go by between two reports of progress.
	batchSize = 50
)

// Transfer moves a school between a service and a folder.
type Transfer struct {
	Client *remote.Client
	Folder string
	// Progress is told how far each stage has come.
	Progress func(stage string, done, total int)
}

// Summary describes a complete backup.
type Summary struct {
	TakenAt calendar.Time `json:"takenAt"`
	Counts
}

// sideBySide does the work for each item, a few at a time, and stops at the first error.
func sideBySide[Item any](ctx context.Context, items []Item, work func(context.Context, Item) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(callsAtOnce)
	for _, item := range items {
		group.Go(func() error { return work(ctx, item) })
	}
	return group.Wait()
}
