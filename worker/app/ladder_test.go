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
func onComparing(t *testing.T, policy obj, edit ...func(obj)) *learner {
	t.Helper()
	l := start(t, obj{"diagnostic": nil, "policy": policy}, edit...)
	l.send("TASK_STARTED", "comparing", nil)
	return l
}

func TestIdlenessClimbsTheWholeLadderAndThenStops(t *testing.T) {
	l := onComparing(t, nil)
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

func TestARungWithNothingToOfferIsSkipped(t *testing.T) {
	l := start(t, obj{"diagnostic": nil})
	l.pass(30 * day)
	l.wantNudges("10-07T10 idle/motivation/reminder", "10-08T10 check-in/motivation/mentor")
}

func TestFailuresStartAtAHintAndProgressResets(t *testing.T) {
	l := onComparing(t, obj{"failureLimit": 2})
	l.quiz("comparing", wrongComparing)
	l.wantNudges()
	l.quiz("comparing", wrongComparing)
	l.pass(25 * hour)
	l.quiz("comparing", rightComparing)
	l.pass(49 * hour)
	l.wantNudges("10-05T10 failures/instructions/hint", "10-06T10 check-in/instructions/example", "10-08T11 idle/motivation/reminder")
	want(t, l.list("evidence"), "10.independent", "false")
}

func TestTooManyHintsStartAtAnExample(t *testing.T) {
	l := onComparing(t, nil)
	for range 6 {
		l.send("HINT_REQUESTED", "", nil)
	}
	l.wantNudges("10-05T10 hints/instructions/example")
	want(t, l.get(""), "task.scaffolding", `"example"`)
}

func TestCausesComeFromTheEvidence(t *testing.T) {
	weak := start(t, obj{"diagnostic": nil}, unlocked("adding"))
	weak.quiz("comparing", wrongComparing)
	weak.send("TASK_STARTED", "adding", nil)
	weak.pass(49 * hour)
	weak.wantNudges("10-07T10 idle/prerequisite/reminder")

	told := onComparing(t, nil)
	told.send("REFLECTION_SUBMITTED", "", obj{"text": "Сайт не открывается на моём ноутбуке"})
	told.pass(49 * hour)
	told.wantNudges("10-07T10 idle/environment/reminder")
}

func TestNudgesKeepLocalTimeAcrossAClockChange(t *testing.T) {
	p := newPlatform(t, nil)
	p.publish(obj{"diagnostic": nil})
	p.pass(17*day + 11*hour) // 23:00 on 22 October in Berlin, whose clocks go back on the 25th
	l := p.enrol("ann", obj{"profile": obj{"name": "Ann", "timeZone": "Europe/Berlin"}})
	l.pass(10 * day)
	l.wantNudges("10-25T07 idle/motivation/reminder", "10-26T07 check-in/motivation/mentor")
}

func TestLearnersWhoAreLeftAlone(t *testing.T) {
	for name, arrange := range map[string]func(*learner){
		"paused":              func(l *learner) { l.send("PAUSED", "", nil) },
		"withdrawn":           func(l *learner) { l.send("WITHDRAWN", "", nil) },
		"waiting for a grade": func(l *learner) { l.quiz("explain", obj{"why": "Same pieces."}) },
		"finished": func(l *learner) {
			l.publish(obj{"goals": []obj{{"id": "g", "title": "G", "tasks": []string{"comparing"}}}})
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
			l := onComparing(t, nil, unlocked("explain"))
			arrange(l)
			l.pass(120 * day)
			if l.wantNudges(); l.object("ann").alarm != 0 {
				t.Error("they still have an alarm")
			}
		})
	}
}

func TestClocksStartAfreshAfterAHold(t *testing.T) {
	p := newPlatform(t, nil)
	p.publish(nil)
	late := p.enrol("late", obj{"startsAt": "2026-11-02T09:00:00Z"})
	resting, gone := p.enrol("resting"), p.enrol("gone")
	resting.send("PAUSED", "", obj{"until": "2026-11-02T09:00:00Z"})
	gone.send("WITHDRAWN", "", nil)
	wantRefusal(t, p.call(gone.token, "POST", gone.path+"/events", obj{"type": "RESUMED"}), 403, "forbidden")
	p.pass(28*day - hour)
	gone.send("RESUMED", "", nil)
	p.pass(2*day + hour)
	for _, l := range []*learner{late, resting, gone} {
		l.wantNudges("11-04T09 idle/motivation/reminder")
		want(t, l.list("reviews"), "#", "0")
	}
}

func TestAnOutageLeavesOneNudge(t *testing.T) {
	l := onComparing(t, nil)
	l.now = l.now.Add(30 * day)
	l.pass(hour)
	l.wantNudges("11-04T10 idle/instructions/reminder")
	want(t, l.list("reviews"), "#", "1")
}

func TestAMissedDeadlineIsToldOnceInTheLearnersMorning(t *testing.T) {
	p := newPlatform(t, nil)
	p.publish(obj{"policy": obj{"idleAfter": "30d"}}, with("tasks", "recipe", obj{"due": "2026-10-06"}))
	l := p.enrol("ann", obj{"profile": obj{"name": "Ann", "timeZone": "America/Bogota"}})
	l.pass(60 * hour)
	l.send("WORK_SAVED", "", nil)
	l.pass(7 * day)
	l.send("DEADLINE_MISSED", "start", nil)
	l.pass(hour)
	l.wantNudges("10-07T13 deadline/motivation/reminder", "10-14T22 deadline/instructions/reminder")
	if text := l.list("messages").Get(`#(kind=="reminder").text`).Str; !strings.Contains(text, "2026-10-06 23:59 (America/Bogota)") {
		t.Errorf("the reminder reads %q", text)
	}
}

func TestAChangeToTheirSiteIsActivity(t *testing.T) {
	l, page := onComparing(t, nil), "first"
	l.fetch = func(effect.Request) (effect.Response, error) {
		return effect.Response{Status: 200, Body: []byte(page)}, nil
	}
	l.send("WEBSITE_PUBLISHED", "", obj{"url": "ann.example.org"})
	l.pass(day)
	page = "second"
	l.pass(3*day + hour)
	l.wantNudges("10-09T10 idle/instructions/reminder")
}

func TestAPageThatAlwaysDiffersDoesNotHideThemForEver(t *testing.T) {
	l := onComparing(t, nil)
	l.fetch = func(effect.Request) (effect.Response, error) {
		return effect.Response{Status: 200, Body: []byte(l.now.String())}, nil
	}
	l.send("WEBSITE_PUBLISHED", "", obj{"url": "ann.example.org"})
	l.pass(16*day + hour)
	l.wantNudges("10-21T10 idle/instructions/reminder")
}

func TestReviews(t *testing.T) {
	l := start(
		t,
		obj{
			"goals": []obj{
				{"id": "first", "title": "First", "targets": obj{"compare": 2}},
				{"id": "all", "title": "All", "targets": obj{"add": 2, "decimal": 2}},
			},
		},
		with("tasks", "parts", obj{"checkpoint": true}),
	)
	l.quiz("start", rightStart)
	l.pass(day)
	l.send("TASK_SUBMITTED", "parts", nil)
	l.send("TASK_STARTED", "comparing", nil)
	l.pass(day)
	l.quiz("comparing", rightComparing)
	l.pass(day)
	l.send("TASK_STARTED", "adding", nil)
	l.quiz("adding", obj{"add2": "a", "add3": "c", "add4": "b"})
	l.pass(100 * day)
	reviews := l.list("reviews")
	want(t, reviews, "#.occasion", `["checkpoint","milestone","period","period","period"]`)
	want(t, reviews, "1.[goals.0.progress,tooEasy,recommendations.#.actual,competencies.0.trend]", `[1,["comparing"],[1],"rising"]`)
	want(
		t,
		reviews,
		"2.[tooHard,shortOfEvidence,steering.focus,competencies.0.trend]",
		`[["adding"],["decimal"],["add","decimal"],"falling"]`,
	)
	want(t, reviews, "2.competencies.0.series.#", "3")
	if before, after := reviews.Get("1.steering.difficulty").Num, reviews.Get("2.steering.difficulty").Num; after >= before {
		t.Errorf("a task that went worse than expected moved the difficulty from %v to %v", before, after)
	}
	if likely := reviews.Get("2.goals.1.likelyAt").Str; likely <= reviews.Get("2.at").Str {
		t.Errorf("the goal is likely at %q", likely)
	}

	l.send("WORK_SAVED", "", nil)
	l.pass(7*day - hour)
	want(t, l.list("reviews"), "#", "5")
	l.pass(2 * hour)
	l.send("COURSE_CHECKPOINT", "", nil)
	want(t, l.list("reviews"), "[5.occasion,6.occasion]", `["period","checkpoint"]`)
}
