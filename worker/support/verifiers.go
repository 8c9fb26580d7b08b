package support

import (
	"context"
	"slices"

	"stepwell/d1"
	"stepwell/domain/course"
	"stepwell/worker/catalog"
)

// verifiers finds out which services the courses use to judge work. Those are promised nothing about any learner.
//
// Every version of every course counts, so that a verifier does not turn into a lookup when an author removes a check.
type verifiers struct {
	db      d1.Lookups
	courses *catalog.Catalog
	known   map[string]finding
}

// finding says whether a service was a verifier when there had been so many publications.
type finding struct {
	isVerifier   bool
	publications int
}

// include reports whether a service is a verifier. It searches again only after a course has been published.
func (v *verifiers) include(ctx context.Context, service string) (bool, error) {
	known := v.known[service]
	if known.isVerifier {
		return true, nil
	}
	publications, err := v.db.Publications(ctx)
	if err != nil || publications == known.publications {
		return false, err
	}
	isVerifier, err := v.search(ctx, service)
	if err != nil {
		return false, err
	}
	v.known[service] = finding{isVerifier: isVerifier, publications: publications}
	return isVerifier, nil
}

func (v *verifiers) search(ctx context.Context, service string) (bool, error) {
	candidates, err := v.db.VersionsNaming(ctx, service)
	if err != nil {
		return false, err
	}
	for _, candidate := range candidates {
		c, err := v.courses.Load(ctx, candidate.ID, candidate.Version)
		if err != nil {
			return false, err
		}
		if hasCheckBy(c, service) {
			return true, nil
		}
	}
	return false, nil
}

func hasCheckBy(c *course.Course, service string) bool {
	asksIt := func(criterion course.Criterion) bool {
		return criterion.Check != nil && criterion.Check.Service == service
	}
	return slices.ContainsFunc(c.Tasks, func(task course.Task) bool { return slices.ContainsFunc(task.Rubric, asksIt) })
}
