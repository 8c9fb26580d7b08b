package lti

import (
	"cmp"
	"strings"
	"unicode"

	"stepwell/domain/enrolment"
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
