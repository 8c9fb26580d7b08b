package api

import (
	"cmp"
	"context"
	"slices"

	"stepwell/d1"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/draft"
	"stepwell/domain/fault"
	"stepwell/worker/wire"
)

// checked is a draft that has been loaded as a course.
type checked struct {
	*draft.Draft
	draft.Findings
	// packed is nil if there are errors.
	packed *coursefile.Packed
}

// check loads the course as a draft would publish it, and keeps room for that until use has returned.
func (ed editor) check(d *draft.Draft, use func(checked) error) error {
	defer ed.edge.Catalog.Reserve(coursefile.HeldPerJSONByte * d.Bytes())()
	packed, found, err := d.Check()
	if err != nil {
		return err
	}
	return use(checked{Draft: d, Findings: found, packed: packed})
}

func (ed editor) review(r request) (wire.Reply, error) {
	d, err := ed.open(r.Context())
	if err != nil {
		return wire.Reply{}, err
	}
	review := struct {
		Version  int    `json:"version"`
		Revision string `json:"revision"`
		draft.Findings
		Changes  []draft.Difference `json:"changes"`
		Regrades []draft.Regrade    `json:"regrades"`
	}{Version: d.Version(), Revision: d.Standing().Revision, Changes: d.Differences(), Regrades: d.Regrades()}
	if len(review.Changes) == 0 && d.Version() > 0 {
		// Checking a textbook takes seconds, and this version passed when it was published.
		review.Findings = draft.Findings{Errors: []draft.Finding{}, Warnings: []draft.Finding{}}
		return wire.OK(review), nil
	}
	err = ed.check(d, func(c checked) error {
		review.Findings = c.Findings
		// Running the programs takes seconds, so it is done only if one of them may have changed.
		isProgram := func(change draft.Difference) bool { return change.Type == string(course.Code) }
		if c.packed != nil && slices.ContainsFunc(review.Changes, isProgram) {
			review.Warnings = append(d.Locate(failingReferences(r.Context(), ed.edge, c.packed)), review.Warnings...)
		}
		return nil
	})
	return wire.OK(review), err
}

type publishedDraft struct {
	ID       string          `json:"id"`
	Version  int             `json:"version"`
	Warnings []draft.Finding `json:"warnings"`
	Regrades []draft.Regrade `json:"regrades"`
}

func (ed editor) publish(r request) (wire.Reply, error) {
	d, err := ed.open(r.Context())
	if err != nil {
		return wire.Reply{}, err
	}
	// With no changes this may be a repeat of the request that published them, whose revision is out of date.
	if err := cmp.Or(d.CheckRevision(r.URL.Query().Get("revision")), d.CheckConflicts()); err != nil && d.Standing().Changes > 0 {
		return wire.Reply{}, err
	}
	result, err := ed.store(r, d, d.Stamps())
	if err != nil || result.Version == d.Version() {
		return wire.OK(result), err
	}
	return wire.OK(result), ed.rebase(r.Context(), d, result.Version)
}

// store makes a draft the newest version, and takes the changes that have these stamps out of D1.
func (ed editor) store(r request, d *draft.Draft, stamps []string) (publishedDraft, error) {
	result := publishedDraft{ID: ed.course, Version: d.Version(), Warnings: []draft.Finding{}, Regrades: d.Regrades()}
	if d.Standing().Changes == 0 && d.Version() > 0 {
		return result, nil
	}
	err := ed.check(d, func(c checked) error {
		if err := c.Err(); err != nil {
			return err
		}
		err := checkPublishable(ed.edge, r, c.packed)
		if err != nil {
			return err
		}
		result.Warnings = c.Warnings
		result.Version, err = storeVersion(r.Context(), ed.edge, c.packed, d1.Publication{Base: d.Version(), Edited: true, Stamps: stamps})
		return err
	})
	return result, err
}

// amend publishes one change to a question by itself, so that whatever else the draft holds stays unpublished.
func (ed editor) amend(r request) (wire.Reply, error) {
	var amendment draft.Amendment
	if err := document.Unmarshal(r.body, &amendment); err != nil {
		return wire.Reply{}, err
	}
	pending, err := ed.db.ChangesTo(r.Context(), draft.Key{Kind: draft.Questions, ID: amendment.QuestionID})
	if err != nil {
		return wire.Reply{}, err
	}
	if len(pending) > 0 {
		return wire.Reply{}, fault.New(fault.Conflict, "item_in_draft", "the draft has changes to this question; edit it there")
	}
	d, err := ed.overNewest(r.Context(), nil)
	if err != nil {
		return wire.Reply{}, err
	}
	if err := amendment.ApplyTo(d); err != nil {
		return wire.Reply{}, err
	}
	result, err := ed.store(r, d, nil)
	return wire.OK(result), err
}

// rebase has what is left of a draft go on from the version that it has become.
func (ed editor) rebase(ctx context.Context, d *draft.Draft, version int) error {
	left, err := ed.db.Changes(ctx)
	if err != nil || len(left) == 0 {
		return err
	}
	published, err := ed.edge.Catalog.Load(ctx, ed.course, version)
	if err != nil {
		return err
	}
	return ed.db.Rebase(ctx, d.Rebase(left, published))
}
