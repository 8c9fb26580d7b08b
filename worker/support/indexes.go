package support

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"slices"

	"stepwell/domain/cache"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	rules "stepwell/domain/support"
	"stepwell/worker/catalog"
)

// indexedBytesMax bounds the knowledge whose indexes stay in memory, counted as text. An index takes a few times as much.
const indexedBytesMax = 1 << 20

const (
	// readLease is how long others leave the reading of a course's notes to one request, which may have been cancelled.
	readLease = 10 * calendar.Second
	pollEvery = calendar.Second / 20
)

// Notes holds what mentors have added to a course's knowledge.
type Notes interface {
	// Stamp changes whenever the notes do.
	Stamp(ctx context.Context, course string) (string, error)
	List(ctx context.Context, course string, after int64, limit int) ([]cohort.Knowledge, error)
}

// indexes builds the search index of a course's knowledge, and keeps those that were used lately.
type indexes struct {
	courses  *catalog.Catalog
	notes    Notes
	now      func() calendar.Time
	byCourse *cache.Cache[string, builtIndex]
	// reading holds, for each course whose notes a request is reading, when its lease ends.
	reading map[string]calendar.Time
}

// builtIndex is an index with what it was built from.
type builtIndex struct {
	index   *rules.Index
	version int
	// stamp is empty if the mentors' notes could not be read.
	stamp string
}

func newIndexes(courses *catalog.Catalog, notes Notes, now func() calendar.Time) *indexes {
	return &indexes{
		courses:  courses,
		notes:    notes,
		now:      now,
		byCourse: cache.New[string, builtIndex](indexedBytesMax),
		reading:  map[string]calendar.Time{},
	}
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
	stamp, err := x.notes.Stamp(ctx, c.ID)
	if err != nil {
		return nil, err
	}
	// A class that asks all at once would otherwise hold a copy of the notes for each learner.
	for waited := calendar.Duration(0); x.now() < x.reading[c.ID] && waited < readLease; waited += pollEvery {
		x.courses.Sleep(pollEvery)
	}
	if built, held := x.byCourse.Get(c.ID); held && built.version == c.Version && built.stamp == stamp {
		return built.index, nil
	}
	x.reading[c.ID] = x.now().Add(readLease)
	defer delete(x.reading, c.ID)
	notes, err := x.readNotes(ctx, c.ID)
	if err != nil {
		return nil, err
	}
	return x.build(c, notes, stamp), nil
}

// readNotes reads a page at a time, since a reply from D1 is copied several times on its way.
func (x *indexes) readNotes(ctx context.Context, courseID string) ([]cohort.Knowledge, error) {
	const pageSize = 50
	var notes []cohort.Knowledge
	var after int64
	for {
		page, err := x.notes.List(ctx, courseID, after, pageSize)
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
	x.byCourse.Delete(c.ID) // Its memory can then serve the new one.
	entries := rules.Flatten(c.Knowledge)
	slices.SortStableFunc(notes, func(a, b cohort.Knowledge) int { return cmp.Compare(a.CreatedAt, b.CreatedAt) })
	for _, note := range notes {
		entries = append(
			entries,
			rules.Entry{ID: fmt.Sprint("mentor:", note.Number), Title: note.Question, Text: note.Answer, Overrides: true},
		)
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
