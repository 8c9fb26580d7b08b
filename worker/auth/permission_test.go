package auth_test

import (
	"strings"
	"testing"

	"stepwell/domain/record"
	"stepwell/worker/auth"
)

func TestWhoMayDoWhat(t *testing.T) {
	t.Parallel()
	callers := []auth.Caller{
		{Actor: record.Actor{Role: record.Admin, Subject: "admin"}},
		{Actor: record.Actor{Role: record.Mentor, Subject: "mentor"}, Courses: []string{"art", "maths"}},
		{Actor: record.Actor{Role: record.Mentor, Subject: "other-mentor"}, Courses: []string{"art", ""}},
		{Actor: record.Actor{Role: record.Learner, Subject: "ann"}},
		{Actor: record.Actor{Role: record.Learner, Subject: "bo"}, Courses: []string{"maths"}},
		{Actor: record.Actor{Subject: "nobody"}},
	}
	course := auth.Target{Course: "maths"}
	enrolment := auth.Target{Course: "maths", Learner: "ann"}
	person := auth.Target{Learner: "ann"}
	for _, c := range []struct {
		action auth.Action
		target auth.Target
		want   string
	}{
		{auth.Operate, auth.Target{}, "admin"},
		{auth.ManageCourse, course, "admin"},
		{auth.Enrol, course, "admin"},
		{auth.ReadFile, course, "admin mentor ann bo"}, // A learner's object then checks that they are enrolled.
		{auth.ReadCohort, course, "admin mentor"},
		{auth.EditKnowledge, course, "admin mentor"},
		{auth.ReadLearner, enrolment, "admin mentor ann"},
		{auth.ReadLearner, person, "admin ann"},
		{auth.SendEvent, enrolment, "admin mentor ann"},
		{auth.ExportLearner, person, "admin ann"},
		{auth.ManageLearner, person, "admin"},
		{auth.KeepSession, auth.Target{}, "mentor other-mentor ann bo"},
		{"unknown", enrolment, ""},
	} {
		var permitted []string
		for _, caller := range callers {
			if caller.Permit(c.action, c.target) == nil {
				permitted = append(permitted, caller.Subject)
			}
		}
		if got := strings.Join(permitted, " "); got != c.want {
			t.Errorf("%s on %+v is open to %q, want %q", c.action, c.target, got, c.want)
		}
	}
}
