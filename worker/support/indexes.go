package support

import (
	"context"
	"fmt"
	"log/slog"

	"stepwell/domain/cohort"
	"stepwell/domain/course"
	rules "stepwell/domain/support"
	"stepwell/worker/cache"
	"stepwell/worker/catalog"
)

// indexedBytesMax bounds the knowledge whose indexes stay in memory, counted as text. An index takes a few times as much.
const indexedBytesMax = 1 << 20

// Notes holds what mentors have added to a course's knowledge.
type Notes interface {
	// KnowledgeStamp changes whenever the notes do.
	KnowledgeStamp(ctx context.Context, course string) (string, error)
	Knowledge(ctx context.Context, course string, after int64, limit int) ([]cohort.Knowledge, error)
}

// indexes builds the search index of a course's knowledge, and keeps those that were used lately.
type indexes struct {
	courses  *catalog.Catalog
	notes    Notes
	byCourse *cache.Cache[string, builtIndex]
}

// builtIndex is an index with what it was built from.
type builtIndex struct {
	index   *rules.Index
	version int
	// stamp is empty if the mentors' notes could not be read.
	stamp string
}

func newIndexes(courses *catalog.Catalog, notes Notes) *indexes {
	return &indexes{courses: courses, notes: notes, byCourse: cache.New[string, builtIndex](indexedBytesMax)}
}

// of returns the index of a course's knowledge and the mentors' notes. While D1 is down it may lack some notes.
func (x *indexes) of(ctx context.Context, courseID string) (*rules.Index, error) {
	c, err := x.courses.Newest(ctx, courseID)
	if err != nil {
		return nil, err
	}
	index, err := x.withNewestNotes(ctx, c)
	if err == nil {
		return index, nil
	}
	slog.Warn("support goes on without the mentors' newest knowledge", "course", courseID, "error", err)
	if built, held := x.byCourse.Get(courseID); held && built.version == c.Version {
		return built.index, nil
	}
	return x.build(c, nil, ""), nil
}

func (x *indexes) withNewestNotes(ctx context.Context, c *course.Course) (*rules.Index, error) {
	stamp, err := x.notes.KnowledgeStamp(ctx, c.ID)
	if err != nil {
		return nil, err
	}
	if built, held := x.byCourse.Get(c.ID); held && built.version == c.Version && built.stamp == stamp {
		return built.index, nil
	}
	notes, err := x.readNotes(ctx, c.ID)
	if err != nil {
		return nil, err
	}
	return x.build(c, notes, stamp), nil
}

// readNotes reads a page at a time, since a reply from D1 is copied several times on its way.
func (x *indexes) readNotes(ctx context.Context, courseID string) ([]cohort.Knowledge, error) {
	const pageSize = 100
	var notes []cohort.Knowledge
	var after int64
	for {
		page, err := x.notes.Knowledge(ctx, courseID, after, pageSize)
		if err != nil {
			return nil, err
		}
		notes = append(notes, page...)
		if len(page) < pageSize {
			return notes, nil
		}
		after = page[len(page)-1].Number
	}
}

// build indexes the knowledge and the notes, and keeps the index.
func (x *indexes) build(c *course.Course, notes []cohort.Knowledge, stamp string) *rules.Index {
	entries := rules.Flatten(c.Knowledge)
	for _, note := range notes {
		entries = append(entries, rules.Entry{ID: fmt.Sprint("mentor:", note.Number), Title: note.Question, Text: note.Answer})
	}
	// A course with no knowledge counts for something too, or the cache could hold any number of them.
	const emptyIndexBytes = 256
	bytes := emptyIndexBytes
	for _, entry := range entries {
		bytes += textBytes(entry)
	}
	index := rules.NewIndex(entries)
	x.byCourse.Put(c.ID, builtIndex{index: index, version: c.Version, stamp: stamp}, bytes)
	return index
}
