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

// storeFunc stores a course for a preview.
type storeFunc func(*coursefile.Packed) error

func previewDraft(e *Edge, r request) (wire.Reply, error) {
	ed := newEditor(e, r.course(), r.caller)
	return beginPreview(e, r, func(store storeFunc) error {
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

func previewBundle(e *Edge, r request) (wire.Reply, error) {
	return beginPreview(e, r, func(store storeFunc) error {
		defer e.Catalog.Reserve(coursefile.LoadingBytes(r.body))()
		source, err := loadUpload(r)
		if err != nil {
			return err
		}
		return store(source)
	})
}

// beginPreview has load pass on the course, and then enrols the preview's learner.
func beginPreview(e *Edge, r request, load func(storeFunc) error) (wire.Reply, error) {
	locale, err := r.locale()
	if err != nil {
		return wire.Reply{}, err
	}
	if err := checkWritable(r.Context(), e, r.course()); err != nil {
		return wire.Reply{}, err
	}
	id := course.PreviewPrefix + strings.ToLower(rand.Text())
	now := e.Now()
	preview := d1.Preview{ID: id, Course: r.course(), ExpiresAt: now.Add(previewLifetime)}
	store := func(source *coursefile.Packed) error {
		return e.DB.Previews().Add(r.Context(), preview, source.Pieces())
	}
	if err := load(store); err != nil {
		return wire.Reply{}, err
	}
	if err := endOldestPreviews(e, r); err != nil {
		return wire.Reply{}, err
	}
	profile := enrolment.Profile{Name: "Preview", Locale: locale}
	entry := enrolment.Enrolment{LearnerID: id, Profile: profile, Incarnation: agent.RandomID()}
	order := wire.Call{Op: wire.Enrol, Course: id, Body: string(encode.JSON(entry))}
	if err := e.Objects.Ask(r.Context(), id, order, new(struct{})); err != nil {
		return wire.Reply{}, err
	}
	token, _, err := e.Keys.Issue(record.Actor{Role: record.Learner, Subject: id}, []string{id}, now, previewLifetime)
	return wire.JSON(http.StatusCreated, map[string]any{"id": id, "token": token, "expiresAt": preview.ExpiresAt}), err
}

func endOldestPreviews(e *Edge, r request) error {
	ids, err := e.DB.Previews().Of(r.Context(), r.course())
	if err != nil {
		return err
	}
	for _, id := range ids[min(len(ids), previewsMax):] {
		if err := e.Upkeep.EndPreview(r.Context(), id); err != nil {
			return err
		}
	}
	return nil
}

// previewExists reports whether the preview that the path names is one of the course's.
func previewExists(e *Edge, r request) (bool, error) {
	ids, err := e.DB.Previews().Of(r.Context(), r.course())
	return slices.Contains(ids, r.PathValue("id")), err
}

func endPreview(e *Edge, r request) (wire.Reply, error) {
	exists, err := previewExists(e, r)
	if exists {
		err = e.Upkeep.EndPreview(r.Context(), r.PathValue("id"))
	}
	return wire.Reply{Status: http.StatusNoContent}, err
}

func putPreviewFile(e *Edge, r request) (wire.Reply, error) {
	exists, err := previewExists(e, r)
	if err != nil {
		return wire.Reply{}, err
	}
	if !exists {
		return wire.Reply{}, fault.New(fault.NotFound, "preview_not_found", "the course has no such preview; it may have ended")
	}
	return storeFile(e, r, r.PathValue("id"))
}
