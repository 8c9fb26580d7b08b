package api

import (
	"stepwell/domain/course"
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

func (e *Edge) publish(r request) (wire.Reply, error) {
	dryRun, err := paging.ReadFlag(r.URL.Query(), "dryRun", false)
	if err != nil {
		return wire.Reply{}, err
	}
	source, err := coursefile.LoadPacked(r.body)
	if err != nil {
		return wire.Reply{}, err
	}
	if source.ID != r.course() {
		return wire.Reply{}, fault.Field("id", fault.Inconsistent, "is %q, but the path names the course %q", source.ID, r.course())
	}
	if _, err := finishedRestore(r.Context(), e.DB.School()); err != nil {
		return wire.Reply{}, err
	}
	if err := e.checkSuccessor(r, &source.Outline); err != nil {
		return wire.Reply{}, err
	}
	published := publication{ID: source.ID, Warnings: append([]fault.Problem{}, source.Warnings...), Unserved: e.unserved(source)}
	if dryRun {
		return wire.OK(published), nil
	}
	published.Version, err = e.DB.Publish(r.Context(), source.ID, source.Pieces, e.Now())
	if err != nil {
		return wire.Reply{}, err
	}
	e.Catalog.Published(source.ID, published.Version)
	return wire.OK(published), nil
}

// checkSuccessor refuses a version that takes goals from learners, unless the query allows that.
func (e *Edge) checkSuccessor(r request, next *course.Outline) error {
	allowed, err := paging.ReadFlag(r.URL.Query(), "dropGoals", false)
	if err != nil || allowed {
		return err
	}
	last, err := e.Catalog.Load(r.Context(), next.ID, catalog.Latest)
	if isRefusal(err, "course_not_found") {
		return nil
	}
	if err != nil {
		return err
	}
	return e.Upkeep.CheckSuccessor(r.Context(), last, next)
}

func (e *Edge) showCourse(r request) (wire.Reply, error) {
	c, err := e.Catalog.Newest(r.Context(), r.course())
	if err != nil {
		return wire.Reply{}, err
	}
	voice := wording.Voice{Locale: c.Language, Fallback: c.Language}
	if tag := r.URL.Query().Get("locale"); tag != "" {
		voice.Locale, err = course.ParseLocale(tag)
		if err != nil {
			return wire.Reply{}, fault.FieldError("locale", err)
		}
	}
	return wire.OK(view.OutlineOf(c, voice)), nil
}

func (e *Edge) regrade(r request) (wire.Reply, error) {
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

func (e *Edge) rebuild(r request) (wire.Reply, error) {
	var after int64
	if _, err := e.readCohortPage(r, &after); err != nil {
		return wire.Reply{}, err
	}
	round, err := e.Upkeep.Rebuild(r.Context(), r.course(), after)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(round), nil
}
