// Package catalog keeps courses in the isolate's memory, so that D1 is off the path of a learner's event.
//
// It has no lock: Go in Wasm switches goroutines only where one waits, and nothing here waits
// between reading a map and writing it.
package catalog

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

const (
	// RecheckAfter is how stale the newest version may be in an isolate that did not publish it.
	RecheckAfter = 5 * calendar.Second
	// cacheBytesMax counts packed bytes. Indexed and decoded, a course takes several times that.
	cacheBytesMax = 8 << 20
)

// Source is where courses are stored.
type Source interface {
	NewestVersion(ctx context.Context, id string) (int, error)
	Course(ctx context.Context, id string, version int) ([]byte, error)
}

// Catalog is a cache of course versions, which never change.
type Catalog struct {
	source Source
	now    func() calendar.Time

	heads    map[string]head
	versions map[versionKey]*cached
	bytes    int
	uses     int
}

type head struct {
	version   int
	checkedAt calendar.Time
}

type versionKey struct {
	id      string
	version int
}

type cached struct {
	course  *course.Course
	bytes   int
	lastUse int
}

// New returns an empty catalog.
func New(source Source, now func() calendar.Time) *Catalog {
	return &Catalog{source: source, now: now, heads: map[string]head{}, versions: map[versionKey]*cached{}}
}

// Published tells the catalog of a version that it need not ask about.
func (c *Catalog) Published(id string, version int) {
	c.heads[id] = head{max(version, c.heads[id].version), c.now()}
}

// Newest returns a course's newest version, or the newest in memory while the source is down.
func (c *Catalog) Newest(ctx context.Context, id string) (*course.Course, error) {
	known := c.heads[id]
	if held := c.lookUp(id, known.version); held != nil {
		if c.now().Since(known.checkedAt) < RecheckAfter {
			return held, nil
		}
		c.Published(id, known.version) // others go on with it while this request asks
	}
	newest, err := c.fetchNewest(ctx, id)
	for version := known.version; err != nil && version > 0; version-- {
		if held := c.lookUp(id, version); held != nil {
			slog.Warn("serving a cached course", "course", id, "error", err)
			return held, nil
		}
	}
	return newest, err
}

// Current returns a course's newest version as the source has it now, for work that must not use an older one.
func (c *Catalog) Current(ctx context.Context, id string) (*course.Course, error) {
	return c.fetchNewest(ctx, id)
}

// Version returns a version that has been published.
func (c *Catalog) Version(ctx context.Context, id string, version int) (*course.Course, error) {
	return c.load(ctx, id, version)
}

func (c *Catalog) fetchNewest(ctx context.Context, id string) (*course.Course, error) {
	version, err := c.source.NewestVersion(ctx, id)
	if err != nil {
		return nil, err
	}
	if version == 0 {
		return nil, fault.New(fault.NotFound, "course_not_found", "there is no course %s", fault.Quote(id))
	}
	newest, err := c.load(ctx, id, version)
	if err == nil {
		c.Published(id, version)
	}
	return newest, err
}

func (c *Catalog) lookUp(id string, version int) *course.Course {
	entry := c.versions[versionKey{id, version}]
	if entry == nil {
		return nil
	}
	c.uses++
	entry.lastUse = c.uses
	return entry.course
}

func (c *Catalog) load(ctx context.Context, id string, version int) (*course.Course, error) {
	if found := c.lookUp(id, version); found != nil {
		return found, nil
	}
	packed, err := c.source.Course(ctx, id, version)
	if err != nil {
		return nil, err
	}
	if found := c.lookUp(id, version); found != nil { // another request was quicker
		return found, nil
	}
	unpacked, err := course.Unpack(packed, version)
	if err != nil {
		return nil, fmt.Errorf("course %q version %d: %w", id, version, err)
	}
	for c.bytes += len(packed); c.bytes > cacheBytesMax && len(c.versions) > 0; {
		c.evict()
	}
	c.versions[versionKey{id, version}] = &cached{course: unpacked, bytes: len(packed)}
	return c.lookUp(id, version), nil
}

func (c *Catalog) evict() {
	var oldest versionKey
	for key, entry := range c.versions {
		if least := c.versions[oldest]; least == nil || entry.lastUse < least.lastUse {
			oldest = key
		}
	}
	c.bytes -= c.versions[oldest].bytes
	delete(c.versions, oldest)
}

// Shelf gives the versions of one course without waiting.
type Shelf struct {
	Newest *course.Course

	catalog *Catalog
	held    map[int]*course.Course // safe from eviction
}

type notLoadedError int

func (e notLoadedError) Error() string { return fmt.Sprintf("course version %d is not loaded", int(e)) }

// Version implements domain.Courses.
func (s *Shelf) Version(version int) (*course.Course, error) {
	if version == s.Newest.Version {
		return s.Newest, nil
	}
	if s.held[version] == nil {
		s.held[version] = s.catalog.lookUp(s.Newest.ID, version)
	}
	if s.held[version] == nil {
		return nil, notLoadedError(version)
	}
	return s.held[version], nil
}

// With runs work, which must not wait. If work needs a version that is not in memory and returns
// that error, With loads it and runs work again from the start, so that it reads the state afresh.
func (c *Catalog) With(ctx context.Context, id string, work func(*Shelf) error) error {
	newest, err := c.Newest(ctx, id)
	if err != nil {
		return err
	}
	shelf := &Shelf{Newest: newest, catalog: c, held: map[int]*course.Course{}}
	for {
		err := work(shelf)
		missing, ok := errors.AsType[notLoadedError](err)
		if !ok {
			return err
		}
		if shelf.held[int(missing)], err = c.load(ctx, id, int(missing)); err != nil {
			return err
		}
	}
}

// Reach makes Newest at least this version, for a learner who has met it in another isolate.
func (s *Shelf) Reach(version int) error {
	if version <= s.Newest.Version {
		return nil
	}
	newer, err := s.Version(version)
	if err == nil {
		s.Newest = newer
		s.catalog.Published(newer.ID, version)
	}
	return err
}
