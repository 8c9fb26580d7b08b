package lti

import (
	"slices"
	"strings"

	"stepwell/domain/record"
)

// roles are someone's roles on a platform.
type roles []string

// inCourse returns the roles that are about this course, such as Learner or Instructor/TeachingAssistant.
// One in the institution says nothing, since a teacher of one course may be a student of another.
func (r roles) inCourse() []string {
	const membership = "http://purl.imsglobal.org/vocab/lis/v2/membership"
	var names []string
	for _, role := range r {
		if name, found := strings.CutPrefix(role, membership); found {
			names = append(names, strings.ReplaceAll(strings.TrimLeft(name, "#/"), "#", "/"))
		} else if name := strings.TrimPrefix(role, "urn:lti:role:ims/lis/"); !strings.Contains(name, ":") {
			names = append(names, name) // These two forms are deprecated, and still legal.
		}
	}
	return names
}

// ours returns the role that someone has here, or "" for one who neither teaches nor learns, such as an observer.
func (r roles) ours() record.Role {
	names := r.inCourse()
	isLearner := func(name string) bool { return name == "Learner" || strings.HasPrefix(name, "Learner/") }
	switch {
	case slices.Contains(names, "Instructor") || slices.Contains(names, "Administrator"):
		return record.Mentor
	case len(names) == 0 || slices.ContainsFunc(names, isLearner):
		return record.Learner
	default:
		return ""
	}
}

func (r roles) mayAddLinks() bool {
	return r.ours() == record.Mentor || slices.Contains(r.inCourse(), "ContentDeveloper")
}
