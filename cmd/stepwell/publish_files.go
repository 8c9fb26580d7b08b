package main

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"

	"golang.org/x/sync/errgroup"

	"stepwell/cmd/internal/mediafolder"
	"stepwell/cmd/internal/remote"
	"stepwell/domain/media"
	"stepwell/worker/paging"
)

// uploadsAtOnce is low because each may carry 2 MB, and one isolate may serve them all.
const uploadsAtOnce = 3

// fileChanges is how a course's folder differs from the files that the service has.
type fileChanges struct {
	client *remote.Client
	// path is the route under which the files are put.
	path string

	// changed holds the files that are new or have other content.
	changed []mediafolder.File
	// leftOver names those that only the service has.
	leftOver []string
}

// storedFiles returns the files that the service has for a course, by name.
func storedFiles(ctx context.Context, client *remote.Client, course identifier) (map[string]media.File, error) {
	path := fmt.Sprintf("%s?limit=%d", coursePath(course, "files"), paging.LimitMax)
	files, err := remote.List[media.File](ctx, client, path)
	if err != nil {
		return nil, err
	}
	stored := map[string]media.File{}
	for _, file := range files {
		stored[file.Name] = file
	}
	return stored, nil
}

func compareFiles(ctx context.Context, client *remote.Client, course identifier, files []mediafolder.File) (fileChanges, error) {
	changes := fileChanges{client: client, path: coursePath(course, "files")}
	stored, err := storedFiles(ctx, client, course)
	if err != nil {
		return changes, err
	}
	for _, file := range files {
		content, err := file.Read()
		if err != nil {
			return changes, err
		}
		if media.Describe(file.Name, content) != stored[file.Name] {
			changes.changed = append(changes.changed, file)
		}
		delete(stored, file.Name)
	}
	changes.leftOver = slices.Sorted(maps.Keys(stored))
	return changes, nil
}

func (c fileChanges) send(ctx context.Context, con console) error {
	bar := progressBar(con, len(c.changed), "Sending files")
	defer bar.Close()
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(uploadsAtOnce)
	for _, file := range c.changed {
		group.Go(func() error {
			if err := c.sendOne(ctx, file); err != nil {
				return fmt.Errorf("%s/%s: %w", media.Folder, file.Name, err)
			}
			_ = bar.Add(1) // The bar is only a courtesy.
			return nil
		})
	}
	return group.Wait()
}

func (c fileChanges) pathOf(name string) string { return c.path + "/" + url.PathEscape(name) }

func (c fileChanges) sendOne(ctx context.Context, file mediafolder.File) error {
	content, err := file.Read()
	if err != nil {
		return err
	}
	_, err = c.client.Call(ctx, http.MethodPut, c.pathOf(file.Name), content, nil)
	return err
}

func (c fileChanges) removeLeftOver(ctx context.Context) error {
	for _, name := range c.leftOver {
		if _, err := c.client.Call(ctx, http.MethodDelete, c.pathOf(name), nil, nil); err != nil {
			return err
		}
	}
	return nil
}
