// Package catalog keeps courses in the isolate's memory, so that D1 is off the path of a learner's event.
//
// It has no lock: Go in Wasm switches goroutines only where one waits, and nothing here waits
// between reading a map and writing it.
package catalog

import (
	"context"
	"fmt"
	"io"
	"log/slog"

	"stepwell/domain/cache"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/worker/lease"
)

const (
	// recheckAfter is how stale the newest version may be in an isolate that did not publish it.
	recheckAfter = 5 * calendar.Second
	// cacheBytesMax has room for two versions of a course of 8 MB, since an open attempt keeps its learner on the earlier one.
	cacheBytesMax = 26 << 20

	// readLease is how long others leave the reading of a version to one request. If that is cancelled, it never says so.
	readLease = 10 * calendar.Second
	// waitMax bounds the wait for others, whose reads may keep failing.
	waitMax   = 15 * calendar.Second
	pollEvery = 25 * calendar.Second / 1000
)

// Latest stands for the newest version that the source has at this moment. It is no version's number.
const Latest = -1

// source is where courses are stored.
type source interface {
	NewestVersion(ctx context.Context, id string) (int, error)
	Read(ctx context.Context, id string, version int) (packed io.Reader, bytes int, err error)
}

// Catalog is a cache of course versions and calibrations, which never change.
type Catalog struct {
	// Sleep is how a request waits for a version that another is reading.
	Sleep func(calendar.Duration)

	source            source
	calibrationSource calibrationSource
	now               func() calendar.Time

	heads        map[string]head
	versions     *cache.Cache[versionKey, *course.Course]
	calibrations *cache.Cache[string, *heldCalibration]
	// reading holds, for each version that a request is reading, when its lease ends.
	reading map[versionKey]calendar.Time
	// reserved is the bytes that are set aside for work on courses.
	reserved lease.Pool
}

// head is the newest version of a course that this isolate has heard of.
type head struct {
	version   int
	checkedAt calendar.Time
}

type versionKey struct {
	id      string
	version int
}

// New returns an empty catalog.
func New(source source, calibrationSource calibrationSource, now func() calendar.Time) *Catalog {
	return &Catalog{
		source:            source,
		calibrationSource: calibrationSource,
		now:               now,
		heads:             map[string]head{},
		reading:           map[versionKey]calendar.Time{},
		versions:          cache.New[versionKey, *course.Course](cacheBytesMax),
		calibrations:      cache.New[string, *heldCalibration](calibrationBytesMax),
	}
}

// Published tells the catalog of a version, so that it need not ask the source for a while.
func (c *Catalog) Published(id string, version int) {
	c.heads[id] = head{version: max(version, c.heads[id].version), checkedAt: c.now()}
}

// Newest returns a course's newest version as of a few seconds ago, or the newest in memory while the source is down.
func (c *Catalog) Newest(ctx context.Context, id string) (*course.Course, error) {
	known := c.heads[id]
	if held := c.lookUp(id, known.version); held != nil {
		if c.now().Since(known.checkedAt) < recheckAfter {
			return held, nil
		}
		// Other requests go on with this version while this one asks the source.
		c.Published(id, known.version)
	}
	newest, err := c.Load(ctx, id, Latest)
	if err == nil {
		return newest, nil
	}
	for version := known.version; version > 0; version-- {
		if held := c.lookUp(id, version); held != nil {
			slog.Warn("serving a cached course", "course", id, "error", err)
			return held, nil
		}
	}
	return nil, err
}

// Load returns exactly the version that is asked for, which is a published one or Latest. It never makes do with an older one.
func (c *Catalog) Load(ctx context.Context, id string, version int) (*course.Course, error) {
	if version != Latest {
		return c.fetch(ctx, id, version)
	}
	version, err := c.source.NewestVersion(ctx, id)
	if err != nil {
		return nil, err
	}
	if version == 0 {
		return nil, fault.New(fault.NotFound, "course_not_found", "there is no course %s", fault.Quote(id))
	}
	latest, err := c.fetch(ctx, id, version)
	if err != nil {
		return nil, err
	}
	c.Published(id, version)
	return latest, nil
}

// lookUp returns a version if it is in memory, or nil.
func (c *Catalog) lookUp(id string, version int) *course.Course {
	held, _ := c.versions.Get(versionKey{id, version})
	return held
}

// fetch returns a version from memory, or else from the source.
func (c *Catalog) fetch(ctx context.Context, id string, version int) (*course.Course, error) {
	key := versionKey{id, version}
	if held := c.await(key); held != nil {
		return held, nil
	}
	c.reading[key] = c.now().Add(readLease)
	defer delete(c.reading, key)
	packed, bytes, err := c.source.Read(ctx, id, version)
	if err != nil {
		return nil, err
	}
	defer c.Reserve(loadingBytes(bytes))()
	// Another request may have fetched it during the waits.
	if held := c.lookUp(id, version); held != nil {
		return held, nil
	}
	unpacked, err := course.UnpackFrom(packed, version)
	if err != nil {
		return nil, fmt.Errorf("course %q version %d: %w", id, version, err)
	}
	unpacked.ID = id // A preview is stored with the id of its course, so that the two share their parts.
	c.versions.Put(key, unpacked, unpacked.Bytes())
	return unpacked, nil
}

// Framework returns a course's newest version, or nil if it has none. Unless that is in memory, it is read
// only as far as its goals. So it needs no room, and may be called during other work.
func (c *Catalog) Framework(ctx context.Context, id string) (*course.Course, error) {
	version, err := c.source.NewestVersion(ctx, id)
	if err != nil || version == 0 {
		return nil, err
	}
	if held := c.lookUp(id, version); held != nil {
		return held, nil
	}
	packed, _, err := c.source.Read(ctx, id, version)
	if err != nil {
		return nil, err
	}
	return course.UnpackFramework(packed, version)
}

// await returns a version from memory, after waiting for any request that is reading it, or else nil.
// It polls, since one request may not wait on another.
func (c *Catalog) await(key versionKey) *course.Course {
	for waited := calendar.Duration(0); ; waited += pollEvery {
		held := c.lookUp(key.id, key.version)
		if held != nil || c.now() >= c.reading[key] || waited >= waitMax {
			return held
		}
		c.Sleep(pollEvery)
	}
}
