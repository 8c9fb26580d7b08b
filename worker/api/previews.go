package api

import (
	"crypto/rand"
	"net/http"
	"slices"
	"strings"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/encode"
	"stepwell/domain/enrolment"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/wire"
)

// Limits on previews. A new one beyond the most that a course may have ends its oldest.
const (
	previewLifetime = calendar.Day
	previewsMax     = 10
)

// previews serves the routes by which an author takes an unpublished course as a learner.
type previews struct {
	edge *Edge
	db   d1.Previews
}

// forPreviews serves one of those routes at the edge.
func forPreviews(handle func(previews, request) (wire.Reply, error)) placement {
	return atEdge(func(e *Edge, r request) (wire.Reply, error) {
		return handle(previews{edge: e, db: d1.Previews{DB: e.DB}}, r)
	})
}

// storeFunc stores a course for a preview.
type storeFunc func(*coursefile.Packed) error

func (p previews) ofDraft(r request) (wire.Reply, error) {
	ed := newEditor(p.edge, r.course(), r.caller)
	return p.begin(r, func(store storeFunc) error {
		d, err := ed.open(r.Context())
		if err != nil {
			return err
		}
		return ed.check(d, func(c checked) error {
			if err := c.Err(); err != nil {
				return err
			}
			return store(c.packed)
		})
	})
}

func (p previews) ofBundle(r request) (wire.Reply, error) {
	return p.begin(r, func(store storeFunc) error {
		defer p.edge.Catalog.Reserve(coursefile.LoadingBytes(r.body))()
		source, err := loadUpload(r)
		if err != nil {
			return err
		}
		return store(source)
	})
}

// begin has load pass on the course, and then enrols the preview's learner.
func (p previews) begin(r request, load func(storeFunc) error) (wire.Reply, error) {
	locale, err := readLocale(r)
	if err != nil {
		return wire.Reply{}, err
	}
	if err := checkWritable(r.Context(), p.edge, r.course()); err != nil {
		return wire.Reply{}, err
	}
	id, now := course.PreviewPrefix+strings.ToLower(rand.Text()), p.edge.Now()
	preview := d1.Preview{ID: id, Course: r.course(), ExpiresAt: now.Add(previewLifetime)}
	if err := load(func(source *coursefile.Packed) error { return p.db.Add(r.Context(), preview, source.Pieces()) }); err != nil {
		return wire.Reply{}, err
	}
	if err := p.endOldest(r); err != nil {
		return wire.Reply{}, err
	}
	profile := enrolment.Profile{Name: "Preview", Locale: locale}
	entry := enrolment.Enrolment{LearnerID: id, Profile: profile, Incarnation: agent.RandomID()}
	order := wire.Call{Op: wire.Enrol, Course: id, Body: string(encode.JSON(entry))}
	if err := p.edge.Objects.Ask(r.Context(), id, order, new(struct{})); err != nil {
		return wire.Reply{}, err
	}
	token, _, err := p.edge.Keys.Issue(record.Actor{Role: record.Learner, Subject: id}, []string{id}, now, previewLifetime)
	return wire.JSON(http.StatusCreated, map[string]any{"id": id, "token": token, "expiresAt": preview.ExpiresAt}), err
}

func (p previews) endOldest(r request) error {
	ids, err := p.db.Of(r.Context(), r.course())
	if err != nil {
		return err
	}
	for _, id := range ids[min(len(ids), previewsMax):] {
		if err := p.edge.Upkeep.EndPreview(r.Context(), id); err != nil {
			return err
		}
	}
	return nil
}

// exists reports whether the preview that the path names is one of the course's.
func (p previews) exists(r request) (bool, error) {
	ids, err := p.db.Of(r.Context(), r.course())
	return slices.Contains(ids, r.PathValue("id")), err
}

func (p previews) end(r request) (wire.Reply, error) {
	exists, err := p.exists(r)
	if exists {
		err = p.edge.Upkeep.EndPreview(r.Context(), r.PathValue("id"))
	}
	return wire.Reply{Status: http.StatusNoContent}, err
}

func (p previews) putFile(r request) (wire.Reply, error) {
	exists, err := p.exists(r)
	if err != nil {
		return wire.Reply{}, err
	}
	if !exists {
		return wire.Reply{}, fault.New(fault.NotFound, "preview_not_found", "the course has no such preview; it may have ended")
	}
	return courseFiles{edge: p.edge, db: d1.Files{DB: p.edge.DB, Course: r.PathValue("id")}}.put(r)
}
