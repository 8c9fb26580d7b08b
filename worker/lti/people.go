package lti

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"stepwell/domain/enrolment"
	"stepwell/domain/record"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

const (
	// idPrefix starts the id of everyone who comes from a platform.
	idPrefix     = "lti-"
	nameRunesMax = 200
)

// idOf returns our id for a platform's user. No other platform's user has it, and it does not give theirs away.
func idOf(platformID, userID string) string { return idPrefix + digestOf(platformID, userID) }

// person is what a platform tells of someone, in a launch or in a roster. It may withhold all of it.
type person struct {
	Name       string `json:"name"`
	GivenName  string `json:"given_name"`
	FamilyName string `json:"family_name"`
	Email      string `json:"email"`
}

// fullName is "" for someone whose name is withheld.
func (p person) fullName() string {
	return wording.Shorten(cmp.Or(oneLine(p.Name), oneLine(p.GivenName+" "+p.FamilyName)), nameRunesMax)
}

// enrolment leaves out what an enrolment would refuse, since the learner could do nothing about it.
func (p person) enrolment(id string) enrolment.Enrolment {
	profile := enrolment.Profile{Name: cmp.Or(p.fullName(), id)}
	var report validate.Report
	enrolment.CheckEmail(&report, "email", p.Email)
	if report.Err() == nil {
		profile.Email = p.Email
	}
	return enrolment.Enrolment{LearnerID: id, Profile: profile}
}

// oneLine puts one space for each run of spaces and control characters.
func oneLine(text string) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, ""), isGap), " ")
}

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
