package domain

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Limits on a profile.
const (
	NameRunesMax = 200 // also of a group and of an interest
	InterestsMax = 20
)

// Enrolment puts a learner in a course.
type Enrolment struct {
	LearnerID string        `json:"learnerId" doc:"required"`
	Profile   Profile       `json:"profile" doc:"required"`
	Goals     []string      `json:"goals,omitempty"` // all of the course's if empty
	Group     string        `json:"group,omitempty"`
	StartsAt  calendar.Time `json:"startsAt,omitempty"`
	// Incarnation is random and tells this enrolment from any other of the same learner.
	Incarnation string `json:"incarnation" doc:"-"`
}

// Profile is who a learner is.
type Profile struct {
	Name      string        `json:"name" doc:"required"`
	Locale    course.Locale `json:"locale,omitempty"`
	TimeZone  calendar.Zone `json:"timeZone,omitempty"`
	Interests []string      `json:"interests,omitempty"`
}

// ParseEnrolment reads and checks a request to enrol in c.
func ParseEnrolment(body []byte, c *course.Course) (Enrolment, error) {
	var e Enrolment
	if err := document.Unmarshal(body, &e); err != nil {
		return e, err
	}
	var problems fault.Problems
	if err := course.CheckID(e.LearnerID); err != nil {
		problems.AddError("learnerId", err)
	}
	e.Profile.check(&problems, "profile")
	checkGoals(&problems, "goals", e.Goals, c)
	checkGroup(&problems, "group", e.Group)
	return e, problems.Err()
}

func (p *Profile) check(problems *fault.Problems, path string) {
	checkLabel(problems, path+".name", p.Name)
	if len(p.Interests) > InterestsMax {
		problems.Add(path+".interests", fault.TooMany, "may have at most %d items", InterestsMax)
		return
	}
	for i, interest := range p.Interests {
		checkLabel(problems, document.Index(path+".interests", i), interest)
	}
}

func checkGoals(problems *fault.Problems, path string, goals []string, c *course.Course) {
	for i, id := range goals {
		if !slices.ContainsFunc(c.Goals, func(g course.Goal) bool { return g.ID == id }) {
			problems.Add(document.Index(path, i), fault.UnknownID, "the course has no goal %s", fault.Quote(id))
		} else if slices.Index(goals, id) < i {
			problems.Add(document.Index(path, i), fault.Duplicate, "%q is listed twice", id)
		}
	}
}

func checkGroup(problems *fault.Problems, path, group string) {
	if group != "" {
		checkLabel(problems, path, group)
	}
}

func checkLabel(problems *fault.Problems, path, label string) {
	checkText(problems, path, label, NameRunesMax)
	if strings.ContainsFunc(label, unicode.IsControl) {
		problems.Add(path, fault.Malformed, "must be one line, with no control characters")
	}
}

func checkText(problems *fault.Problems, path, text string, runesMax int) {
	switch {
	case strings.TrimSpace(text) == "":
		problems.Add(path, fault.Required, "must not be empty")
	case utf8.RuneCountInString(text) > runesMax:
		problems.Add(path, fault.TooLong, "may have at most %d characters", runesMax)
	}
}

func checkOptionalText(problems *fault.Problems, path, text string, runesMax int) {
	if text != "" {
		checkText(problems, path, text, runesMax)
	}
}

func (t *turn) enrol(e Enrolment) {
	t.Format, t.Enrolment, t.EnrolledAt, t.CourseID = StateFormat, e, t.At, t.course.ID
	t.ModelVersion, t.Watch.SeenAt, t.voice = 1, t.At, t.Voice(t.course)
	t.release()
}

func (t *turn) updateProfile(e *Event) error {
	var data struct {
		Name      *string        `json:"name"`
		Locale    *course.Locale `json:"locale"`
		TimeZone  *calendar.Zone `json:"timeZone"`
		Interests *[]string      `json:"interests"`
		Goals     *[]string      `json:"goals"`
		Group     *string        `json:"group"`
	}
	if err := e.read(&data); err != nil {
		return err
	}
	if data.Group != nil && !e.FromStaff() {
		return fault.New(fault.Forbidden, "forbidden", "only a mentor may change a learner's group")
	}
	update(&t.Profile.Name, data.Name)
	update(&t.Profile.Locale, data.Locale)
	update(&t.Profile.TimeZone, data.TimeZone)
	update(&t.Profile.Interests, data.Interests)
	update(&t.Group, data.Group)
	var problems fault.Problems
	t.Profile.check(&problems, "data")
	checkGroup(&problems, "data.group", t.Group)
	if data.Goals != nil {
		checkGoals(&problems, "data.goals", *data.Goals, t.course)
		t.Goals, t.replan = *data.Goals, true
	}
	t.voice = t.Voice(t.course)
	return cmp.Or(problems.Err(), t.reword())
}

func update[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}
