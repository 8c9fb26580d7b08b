package app_test

import (
	"fmt"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
)

const (
	hour = calendar.Hour
	day  = calendar.Day
)

// wantNudges checks every nudge so far, each as "month-day hour trigger/cause/rung" in UTC.
func (l *learner) wantNudges(wanted ...string) {
	l.t.Helper()
	var got []string
	for _, d := range l.list("decisions").Get(`#(kind=="nudge")#`).Array() {
		got = append(
			got,
			fmt.Sprintf("%s %s/%s/%s", d.Get("at").Str[5:13], d.Get("nudge.trigger"), d.Get("nudge.cause"), d.Get("nudge.rung")),
		)
	}
	if strings.Join(got, "\n") != strings.Join(wanted, "\n") {
		l.t.Errorf("nudges:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(wanted, "\n"))
	}
}

// onComparing returns a learner who has started a quiz with hints and an example, on Monday 10-05 at 10:00 UTC.
func onComparing(t *testing.T, edit ...func(obj)) *learner {
	t.Helper()
	l := start(t, obj{"diagnostic": nil}, edit...)
	l.send("TASK_STARTED", "comparing", nil)
	return l
}

func TestIdlenessClimbsTheWholeLadderAndThenStops(t *testing.T) {
	t.Parallel()
	l := onComparing(t)
	l.pass(200 * day)
	l.wantNudges("10-07T10 idle/instructions/reminder", "10-08T10 check-in/instructions/hint",
		"10-09T10 check-in/instructions/example", "10-10T10 check-in/instructions/mentor")
	want(t, l.list("messages"), "#.kind", `["assignment","reminder","hint","example","mentor","review","review","review"]`)
	want(t, l.all(coursePath+"/tickets"), "#.[kind,status,context.taskTitle]", `[["stuck","open","Comparing"]]`)
	if l.object("ann").alarm != 0 {
		t.Error("an escalated learner who is away still has an alarm")
	}

	l.send("MENTOR_REPLIED", "", obj{"text": "How is it going?"})
	l.pass(6 * day)
	want(t, l.all(coursePath+"/tickets"), "#", "1")
	l.quiz("comparing", rightComparing)
	l.pass(hour)
	want(t, l.all(coursePath+"/tickets"), "#.status", `["resolved"]`)
}

func TestLearnersWhoAreLeftAlone(t *testing.T) {
	t.Parallel()
	for name, arrange := range map[string]func(*learner){
		"paused":              func(l *learner) { l.send("PAUSED", "", nil) },
		"withdrawn":           func(l *learner) { l.send("WITHDRAWN", "", nil) },
		"waiting for a grade": func(l *learner) { l.quiz("explain", obj{"why": "Same pieces."}) },
		"finished": func(l *learner) {
			l.publish(obj{"goals": []obj{{"id": "basics", "title": "G", "tasks": []string{"comparing"}}}})
			l.pass(47 * hour) // the reminder is booked, and stale an hour later
			l.quiz("comparing", rightComparing)
		},
		"at work": func(l *learner) {
			for range 60 {
				l.pass(47 * hour)
				l.send("WORK_SAVED", "", nil)
			}
			l.send("PAUSED", "", nil)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := onComparing(t, unlocked("explain"))
			arrange(l)
			l.pass(120 * day)
			if l.wantNudges(); l.object("ann").alarm != 0 {
				t.Error("they still have an alarm")
			}
		})
	}
}

func TestAnOutageLeavesOneNudge(t *testing.T) {
	t.Parallel()
	l := onComparing(t)
	l.now = l.now.Add(30 * day)
	l.pass(hour)
	l.wantNudges("11-04T10 idle/instructions/reminder")
	want(t, l.list("reviews"), "#", "1")
}

func TestAChangeToTheirSiteIsActivity(t *testing.T) {
	t.Parallel()
	l, page := onComparing(t), "first"
	l.fetch = func(effect.Request) (effect.Response, error) {
		return effect.Response{Status: 200, Body: []byte(page)}, nil
	}
	l.send("WEBSITE_PUBLISHED", "", obj{"url": "ann.example.org"})
	l.pass(day)
	page = "second"
	l.pass(3*day + hour)
	l.wantNudges("10-09T10 idle/instructions/reminder")
}

func TestARequestSetsAnAlarmThatThePlatformHasGivenUp(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.pass(calendar.Minute)
	l.quiz("start", rightStart)
	l.object(l.id).alarm = 0
	l.pass(2 * calendar.Minute)
	l.wantRows(`SELECT count(*) FROM evidence`, "[[0]]")
	l.get("/model")
	l.pass(calendar.Second)
	l.wantRows(`SELECT count(*) FROM evidence`, "[[1]]")
}
