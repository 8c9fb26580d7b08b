package catalog

import (
	"context"
	"errors"
	"fmt"

	"stepwell/domain/course"
)

// Shelf gives the versions of one course without waiting.
type Shelf struct {
	Newest *course.Course

	catalog     *Catalog
	calibration *heldCalibration
	// held keeps the versions that the work has used, which the catalog may drop meanwhile.
	held map[int]*course.Course
}

type notLoadedError int

func (e notLoadedError) Error() string { return fmt.Sprintf("course version %d is not loaded", int(e)) }

// Version implements course.Versions.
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
	shelf := &Shelf{Newest: newest, catalog: c, calibration: c.newestCalibration(ctx, id), held: map[int]*course.Course{}}
	for {
		err := work(shelf)
		missing, ok := errors.AsType[notLoadedError](err)
		if !ok {
			return err
		}
		loaded, err := c.fetch(ctx, id, int(missing))
		if err != nil {
			return err
		}
		shelf.held[int(missing)] = loaded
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
