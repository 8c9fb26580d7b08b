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
		{Actor: record.Actor{Role: record.Owner, Subject: "owner"}, Courses: []string{"maths"}},
		{Actor: record.Actor{Role: record.Owner, Subject: "other-owner"}, Courses: []string{"art"}},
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
		{auth.ManageTokens, auth.Target{}, "admin owner other-owner"},
		{auth.ManageCourse, course, "admin owner"},
		{auth.Enrol, course, "admin owner"},
		{auth.ReadFile, course, "admin mentor owner ann bo"}, // A learner's object then checks that they are enrolled.
		{auth.ReadCohort, course, "admin mentor owner"},
		{auth.EditKnowledge, course, "admin mentor owner"},
		{auth.ReadLearner, enrolment, "admin mentor owner ann"},
		{auth.ReadLearner, person, "admin ann"},
		{auth.SendEvent, enrolment, "admin mentor owner ann"},
		{auth.ExportLearner, person, "admin ann"},
		{auth.ManageLearner, person, "admin"},
		{auth.KeepSession, auth.Target{}, "mentor other-mentor owner other-owner ann bo"},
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
