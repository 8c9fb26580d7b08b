package api

import (
	"cmp"
	"context"
	"strconv"

	"stepwell/d1"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/wording"
	"stepwell/worker/catalog"
	"stepwell/worker/paging"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

type publication struct {
	ID string `json:"id"`
	// Version is absent after a dry run.
	Version int `json:"version,omitempty"`
	// Warnings is a list even if it is empty.
	Warnings []fault.Problem `json:"warnings"`
	Unserved []fault.Problem `json:"unserved,omitempty"`
}

func publicationOf(e *Edge, source *coursefile.Packed) publication {
	return publication{ID: source.ID, Warnings: append([]fault.Problem{}, source.Warnings...), Unserved: unservedWork(e, source)}
}

func publishCourse(e *Edge, r request) (wire.Reply, error) {
	dryRun, err := paging.ReadFlag(r.URL.Query(), "dryRun", false)
	if err != nil {
		return wire.Reply{}, err
	}
	base, err := readBase(e, r)
	if err != nil {
		return wire.Reply{}, err
	}
	defer e.Catalog.Reserve(coursefile.LoadingBytes(r.body))()
	source, err := loadUpload(r)
	if err != nil {
		return wire.Reply{}, err
	}
	if err := checkPublishable(e, r, source); err != nil {
		return wire.Reply{}, err
	}
	published := publicationOf(e, source)
	published.Warnings = append(published.Warnings, failingReferences(r.Context(), e, source)...)
	if !dryRun {
		published.Version, err = storeVersion(r.Context(), e, source, d1.Publication{Base: base})
	}
	return wire.OK(published), err
}

// readBase returns the version that an upload was made from, and refuses at once one that is not the newest.
func readBase(e *Edge, r request) (int, error) {
	if !r.URL.Query().Has("baseVersion") {
		return d1.AnyVersion, nil
	}
	base, err := strconv.ParseUint(r.URL.Query().Get("baseVersion"), 10, 31)
	if err != nil {
		return 0, fault.Field("baseVersion", fault.Malformed, "must be the number of a version, or 0 for none")
	}
	newest, err := e.DB.Courses().NewestVersion(r.Context(), r.course())
	return int(base), cmp.Or(err, d1.Publication{Base: int(base)}.CheckBase(newest))
}

// loadUpload reads the body as the course that the path names.
func loadUpload(r request) (*coursefile.Packed, error) {
	source, err := coursefile.LoadPacked(r.body)
	if err == nil && source.ID != r.course() {
		return nil, fault.Field("id", fault.Inconsistent, "is %q, but the path names the course %q", source.ID, r.course())
	}
	return source, err
}

// checkPublishable refuses, among others, a version that takes goals from learners, unless the query allows that.
func checkPublishable(e *Edge, r request, next *coursefile.Packed) error {
	if err := checkWritable(r.Context(), e, next.ID); err != nil {
		return err
	}
	allowed, err := paging.ReadFlag(r.URL.Query(), "dropGoals", false)
	if err != nil || allowed {
		return err
	}
	last, err := e.Catalog.Framework(r.Context(), next.ID)
	if err != nil || last == nil {
		return err
	}
	return e.Upkeep.CheckSuccessor(r.Context(), last, &next.Outline)
}

// storeVersion makes a course the newest version, on the terms that p sets.
func storeVersion(ctx context.Context, e *Edge, source *coursefile.Packed, p d1.Publication) (int, error) {
	p.Course = source.ID
	p.Pieces = source.Pieces()
	p.At = e.Now()
	version, err := e.DB.Courses().Publish(ctx, p)
	if err != nil {
		return 0, err
	}
	e.Catalog.Published(source.ID, version)
	return version, nil
}

func showCourse(e *Edge, r request) (wire.Reply, error) {
	c, err := e.Catalog.Newest(r.Context(), r.course())
	if err != nil {
		return wire.Reply{}, err
	}
	locale, err := r.locale()
	if err != nil {
		return wire.Reply{}, err
	}
	voice := wording.Voice{Locale: cmp.Or(locale, c.Language), Fallback: c.Language}
	return wire.OK(view.OutlineOf(c, voice)), nil
}

func regrade(e *Edge, r request) (wire.Reply, error) {
	// The corrected key may have been published a moment ago, in another isolate.
	latest, err := e.Catalog.Load(r.Context(), r.course(), catalog.Latest)
	if err != nil {
		return wire.Reply{}, err
	}
	var order wire.RegradeOrder
	if err := document.Unmarshal(r.body, &order); err != nil {
		return wire.Reply{}, err
	}
	var after int64
	if _, err := paging.Read(r.URL.Query(), &after); err != nil {
		return wire.Reply{}, err
	}
	report, err := e.Upkeep.Regrade(r.Context(), latest, order, after)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(report), nil
}

func rebuild(e *Edge, r request) (wire.Reply, error) {
	var after int64
	if _, err := readCohortPage(e, r, &after); err != nil {
		return wire.Reply{}, err
	}
	round, err := e.Upkeep.Rebuild(r.Context(), r.course(), after)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(round), nil
}
