// Package enrolment holds who a learner is and what they signed up for.
package enrolment

import (
	"cmp"
	"net/mail"
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

// Limits on a profile.
const (
	labelRunesMax = 200 // Of a name, a group or an interest.
	interestsMax  = 20
	emailRunesMax = 254
)

// Enrolment puts a learner in a course.
type Enrolment struct {
	LearnerID string  `json:"learnerId" doc:"required"`
	Profile   Profile `json:"profile" doc:"required"`
	// Goals holds the ids of the learner's goals. If it is empty, they have all of the course's.
	Goals    []string      `json:"goals,omitempty"`
	Group    string        `json:"group,omitempty"`
	StartsAt calendar.Time `json:"startsAt,omitempty"`
	// Incarnation is random and tells this enrolment from any other of the same learner.
	Incarnation string `json:"incarnation" doc:"-"`
	// Corrections holds the cells that rosters have changed since the enrolment, each as it was last given.
	Corrections event.ProfileUpdate `json:"corrections,omitzero" doc:"-"`
}

// Profile is who a learner is.
type Profile struct {
	Name      string        `json:"name" doc:"required"`
	Email     string        `json:"email,omitempty"`
	Locale    course.Locale `json:"locale,omitempty"`
	TimeZone  calendar.Zone `json:"timeZone,omitempty"`
	Interests []string      `json:"interests,omitempty"`
}

// Parse reads and checks a request to enrol in c.
func Parse(body []byte, c *course.Course) (Enrolment, error) {
	var e Enrolment
	if err := document.Unmarshal(body, &e); err != nil {
		return e, err
	}
	var r validate.Report
	r.ID("learnerId", e.LearnerID)
	checkProfile(&r, "profile", e.Profile)
	checkGoals(&r, "goals", e.Goals, c)
	checkGroup(&r, "group", e.Group)
	return e, r.Err()
}

// Update changes the fields that are given. After an error, e must not be used.
func (e *Enrolment) Update(change event.ProfileUpdate, byStaff bool, c *course.Course) error {
	if change.Group != nil && !byStaff {
		return fault.New(fault.Forbidden, "forbidden", "only a mentor may change a learner's group")
	}
	if change.StartsAt != nil && !byStaff {
		return fault.New(fault.Forbidden, "forbidden", "only a mentor may change a learner's start")
	}
	before := *e
	*e = e.With(change)

	var r validate.Report
	checkProfile(&r, "data", e.Profile)
	checkGroup(&r, "data.group", e.Group)
	// Goals that were chosen earlier are not checked again, since the course may have dropped one.
	if change.Goals != nil {
		checkGoals(&r, "data.goals", e.Goals, c)
	}
	if err := r.Err(); err != nil || byStaff {
		return err
	}
	if err := e.checkNoneDropped(before.GoalsIn(c), c); err != nil {
		return err
	}
	// A learner who had all the goals keeps them all, also those that the course gains later.
	if len(before.Goals) == 0 {
		e.Goals = nil
	}
	return nil
}

// checkNoneDropped refuses a learner's change that lessens what finishing the course takes.
func (e *Enrolment) checkNoneDropped(before []course.Goal, c *course.Course) error {
	for _, goal := range before {
		if !slices.ContainsFunc(e.GoalsIn(c), func(kept course.Goal) bool { return kept.ID == goal.ID }) {
			return fault.New(fault.Forbidden, "forbidden", "only a mentor may take the goal %q from a learner", goal.ID)
		}
	}
	return nil
}

// MovesDates reports whether a change may move the learner's deadlines.
func (e *Enrolment) MovesDates(change event.ProfileUpdate) bool {
	changesZone := change.TimeZone != nil && *change.TimeZone != e.Profile.TimeZone
	return change.StartsAt != nil || changesZone
}

// With returns the enrolment with the fields that are given changed. It checks nothing.
func (e Enrolment) With(change event.ProfileUpdate) Enrolment {
	setIfGiven(&e.Profile.Name, change.Name)
	setIfGiven(&e.Profile.Email, change.Email)
	setIfGiven(&e.Profile.Locale, change.Locale)
	setIfGiven(&e.Profile.TimeZone, change.TimeZone)
	setIfGiven(&e.Profile.Interests, change.Interests)
	setIfGiven(&e.Group, change.Group)
	setIfGiven(&e.Goals, change.Goals)
	setIfGiven(&e.StartsAt, change.StartsAt)
	return e
}

func setIfGiven[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

// Voice returns how to speak to this learner.
func (e *Enrolment) Voice(c *course.Course) wording.Voice {
	return wording.Voice{Locale: cmp.Or(e.Profile.Locale, c.Language), Fallback: c.Language}
}

// Zone returns the time zone that the learner's clocks run in. It is "", which is UTC, if nobody has named one.
func (e *Enrolment) Zone(c *course.Course) calendar.Zone {
	return cmp.Or(e.Profile.TimeZone, c.TimeZone)
}

// GoalsIn returns the goals that the learner chose, or all of the course's if it has none of those.
func (e *Enrolment) GoalsIn(c *course.Course) []course.Goal {
	var chosen []course.Goal
	for _, goal := range c.Goals {
		if slices.Contains(e.Goals, goal.ID) {
			chosen = append(chosen, goal)
		}
	}
	if len(chosen) == 0 {
		return c.Goals
	}
	return chosen
}

func checkProfile(r *validate.Report, path string, profile Profile) {
	r.Line(path+".name", profile.Name, labelRunesMax)
	CheckEmail(r, path+".email", profile.Email)
	if len(profile.Interests) > interestsMax {
		r.Add(path+".interests", fault.TooMany, "may have at most %d items", interestsMax)
		return
	}
	for i, interest := range profile.Interests {
		r.Line(document.Index(path+".interests", i), interest, labelRunesMax)
	}
}

// CheckEmail takes one bare address, or none.
func CheckEmail(r *validate.Report, path, email string) {
	if email == "" {
		return
	}
	r.Line(path, email, emailRunesMax)
	parsed, err := mail.ParseAddress(email)
	_, host, _ := strings.Cut(email, "@")
	if err != nil || parsed.Address != email || !strings.Contains(host, ".") {
		r.Add(path, fault.Malformed, "must be one e-mail address, like ann@example.org")
	}
}

func checkGoals(r *validate.Report, path string, goals []string, c *course.Course) {
	for i, id := range goals {
		switch {
		case c.Goal(id) == nil:
			r.Add(document.Index(path, i), fault.UnknownID, "the course has no goal %s", fault.Quote(id))
		case slices.Index(goals, id) < i:
			r.Add(document.Index(path, i), fault.Duplicate, "%q is listed twice", id)
		}
	}
}

func checkGroup(r *validate.Report, path, group string) {
	if group != "" {
		r.Line(path, group, labelRunesMax)
	}
}
