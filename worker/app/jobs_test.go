package app_test

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
)

const jobsPath = coursePath + "/jobs"

// class has Ann and Bo in the group A, Cy in B and Di in none, and returns their owner's token.
func class(t *testing.T) (p *platform, learners map[string]*learner, owner string) {
	t.Helper()
	p = newPlatform(t, nil)
	p.publish(nil)
	learners = map[string]*learner{}
	for id, group := range map[string]string{"ann": "A", "bo": "A", "cy": "B", "di": ""} {
		learners[id] = p.enrol(id, obj{"group": group})
	}
	return p, learners, p.issue("owner", "olga", "fractions")
}

func rosterRow(line int, id, name string) obj {
	return obj{"line": line, "enrolment": obj{"learnerId": id, "profile": obj{"name": name}, "group": "N"}}
}

func wantAnnouncements(t *testing.T, learners map[string]*learner, counts map[string]int) {
	t.Helper()
	for id, l := range learners {
		if got := len(l.list("messages").Get(`#(kind=="announcement")#`).Array()); got != counts[id] {
			t.Errorf("%s has %d announcements, want %d", id, got, counts[id])
		}
	}
}

func TestAnAnnouncementReachesEachLearnerOnce(t *testing.T) {
	t.Parallel()
	p, learners, owner := class(t)
	announce := func(token string, body obj) reply { return p.call(token, "POST", coursePath+"/announcements", body) }
	first := p.ok(announce(owner, obj{"text": "Room 12", "group": "A"}))
	want(t, first, "[status,total,done,failed,by]", `["done",2,2,0,"olga"]`)
	want(t, announce(owner, obj{"text": "Room 12", "group": "A"}), "id", first.Get("id").Raw)
	wantAnnouncements(t, learners, map[string]int{"ann": 1, "bo": 1})

	learners["bo"].send("WITHDRAWN", "", nil)
	p.pass(calendar.Minute)
	want(t, announce(owner, obj{"id": "all", "text": "No class"}), "total", "3")
	wantRefusal(t, announce(owner, obj{"id": "all", "text": "Other words"}), 409, "job_id_reused")
	wantRefusal(t, announce(owner, obj{"text": "Hello", "group": "a"}), 422, "invalid")
	wantRefusal(t, announce(owner, obj{"text": " "}), 422, "invalid")

	mia := p.invite(owner, coursePath, "mia", obj{"role": "mentor", "groups": []string{"B"}})
	wantRefusal(t, announce(mia, obj{"text": "Hello", "group": "A"}), 404, "group_not_found")
	p.ok(announce(mia, obj{"text": "Hello"}))
	named := obj{
		"id":       "named",
		"kind":     "event",
		"learners": []string{"ann"},
		"event":    obj{"type": "ANNOUNCED", "data": obj{"text": "Psst"}},
	}
	want(t, p.call(mia, "POST", jobsPath, named), "failed", "1")
	want(t, p.call(mia, "GET", jobsPath+"/named/items", nil), "items.#.[code,name]", `[["learner_not_found"]]`)
	wantAnnouncements(t, learners, map[string]int{"ann": 2, "bo": 1, "cy": 2, "di": 1})

	want(t, p.call(mia, "GET", jobsPath, nil), "items.#", "2")
	want(t, p.call(owner, "GET", jobsPath, nil), "items.#.by", `["mia","mia","olga","olga"]`)
	wantRefusal(t, p.call(mia, "GET", jobsPath+"/all", nil), 404, "job_not_found")
	wantRefusal(t, p.call(mia, "POST", jobsPath, obj{"kind": "enrol", "rows": []obj{rosterRow(1, "x", "X")}}), 403, "forbidden")
	wantRefusal(t, p.call(mia, "POST", jobsPath, obj{"kind": "event", "event": obj{"type": "RETAKE_STARTED"}}), 403, "forbidden")
}

func TestABadRowIsNamedAndStopsNoOther(t *testing.T) {
	t.Parallel()
	p, _, owner := class(t)
	request := obj{"kind": "enrol", "dryRun": true, "rows": []obj{
		rosterRow(2, "ann", "ann"), rosterRow(3, "bo", "Someone Else"), rosterRow(4, "new", "=Nia"), rosterRow(5, "new", "Nia"),
		rosterRow(6, "", "No Id"), rosterRow(7, "nameless", ""),
	}}
	const outcomes = `[[6,"failed","invalid"],[2,"changed"],[3,"failed","another_person"],[7,"failed","invalid"],` +
		`[4,"created"],[5,"failed","duplicate"]]`
	var job string
	for _, enrolled := range []string{"4", "5"} {
		begun := p.ok(p.call(owner, "POST", jobsPath, request))
		job = jobsPath + "/" + begun.Get("id").Str
		want(t, begun, "[status,total,counts]", `["done",6,{"changed":1,"created":1,"failed":4}]`)
		want(t, p.all(job+"/items?limit=2"), "#.[line,outcome,code]", outcomes)
		want(t, p.admin("GET", coursePath+"/groups", nil), "learners", enrolled)
		request["dryRun"] = false
	}
	want(t, p.all(job+"/items?outcome=failed&limit=3"), "#.line", `[6,3,7,5]`)

	file, _ := p.download(owner, job+"/links.csv")
	lines := strings.Fields(file)
	if len(lines) != 3 || !strings.HasPrefix(lines[1], "ann,") || !strings.HasPrefix(lines[2], "new,'=Nia,") {
		t.Fatalf("the links are %q", lines)
	}
	_, fragment, _ := strings.Cut(lines[2], "#")
	link, _ := url.ParseQuery(fragment)
	p.ok(p.call(link.Get("token"), "GET", coursePath+"/learners/new", nil))

	p.admin("DELETE", "/v1/learners/new", nil)
	if left := p.d1(`SELECT count(*) FROM job_items WHERE learner = 'new'`); left != "[[0]]" {
		t.Errorf("an erased learner is still in %s items", left)
	}
	p.now = p.now.Add(31 * calendar.Day)
	if err := p.sweep(); err != nil {
		t.Fatal(err)
	}
	if left := p.d1(`SELECT (SELECT count(*) FROM jobs), count(*) FROM job_items`); left != "[[0 0]]" {
		t.Errorf("after a month there are still %s jobs and items", left)
	}
}

func TestALongJobGoesOnThroughFaultsWithNobodyWatching(t *testing.T) {
	t.Parallel()
	p, learners, owner := class(t)
	var rows []obj
	// Rows with no name are quick to refuse, and make the job take two slices.
	for i := range 110 {
		rows = append(rows, rosterRow(i, fmt.Sprint("m", i), ""))
	}
	rows = append(rows, rosterRow(200, "early", "Early"), rosterRow(201, "shaky", "Shaky"), rosterRow(202, "zed", "Zed"))
	want(t, p.call(owner, "POST", jobsPath, obj{"id": "big", "kind": "enrol", "rows": rows}), "[status,done]", `["running",0]`)
	wantRefusal(t, p.call(owner, "GET", jobsPath+"/big/links.csv", nil), 409, "job_running")

	// The job runner's alarm is lost, D1 is down when the first slice ends, and one learner's object fails for a while.
	p.object("jobs\tfractions").alarm = 0
	p.object("shaky").fail = func(string, []any) error { return errors.New("the disk is busy") }
	if err := p.sweep(); err != nil {
		t.Fatal(err)
	}
	p.beforeBatch = func() { p.d1Down = true }
	p.pass(calendar.Second)
	p.d1Down = false
	p.restart()
	p.pass(70 * calendar.Second)
	want(t, p.call(owner, "GET", jobsPath+"/big", nil), "[status,done]", `["running",112]`)

	// A later job waits its turn, and can be stopped before it comes.
	later := p.ok(p.call(owner, "POST", coursePath+"/announcements", obj{"id": "later", "text": "Welcome"}))
	want(t, later, "[status,done]", `["running",0]`)
	want(t, p.call(owner, "DELETE", jobsPath+"/later", nil), "status", `"stopped"`)

	p.object("shaky").fail = nil
	p.pass(calendar.Minute)
	want(t, p.call(owner, "GET", jobsPath+"/big", nil), "[status,counts]", `["done",{"created":3,"failed":110}]`)
	wantAnnouncements(t, learners, nil)
	if p.object("jobs\t").alarm != 0 || p.object("jobs\tfractions").alarm != 0 {
		t.Error("a job runner's alarm is set, with no work left")
	}
}

func TestACourseIsPutAwayAndBroughtBack(t *testing.T) {
	t.Parallel()
	p, learners, owner := class(t)
	ann := learners["ann"]
	want(t, p.call(owner, "PUT", coursePath+"/archive", nil), "[status,done,failed]", `["done",4,0]`)
	want(t, p.call(owner, "GET", "/v1/courses", nil), "items.#.archived", `[true]`)
	for _, refused := range []reply{
		ann.try("QUIZ_COMPLETED", "start", answers(rightStart)),
		p.call(owner, "POST", coursePath+"/learners", rosterRow(0, "new", "New")["enrolment"]),
		p.call(owner, "POST", coursePath+"/announcements", obj{"text": "Hello"}),
	} {
		wantRefusal(t, refused, 409, "course_archived")
	}
	messages := ann.list("messages").Raw
	p.pass(20 * calendar.Day)
	want(t, ann.list("messages"), "@this", messages)

	// All of that is in the school's backup.
	twin := p.moved()
	want(t, twin.admin("GET", coursePath+"/access", nil), "archived", "true")
	want(t, twin.admin("GET", jobsPath, nil), "items.#.kind", `["archive"]`)

	want(t, p.call(owner, "DELETE", coursePath+"/archive", nil), "[status,failed]", `["done",0]`)
	ann.quiz("start", rightStart)
	p.enrol("new")
}

func TestAJobRegradesAndMovesAGroupsDates(t *testing.T) {
	t.Parallel()
	p, learners, owner := class(t)
	learners["ann"].quiz("start", obj{"cmp1": "b", "add1": "c", "dec1": 0.5})
	learners["bo"].quiz("start", rightStart)
	regrade := obj{"kind": "regrade", "regrade": obj{"questionId": "cmp1", "credit": true}, "dryRun": true}
	for _, dryRun := range []bool{true, false} {
		regrade["dryRun"] = dryRun
		job := p.ok(p.call(owner, "POST", jobsPath, regrade))
		want(t, job, "[counts.changed,counts.marks,failed]", `[1,1,0]`)
		changed := p.all(jobsPath + "/" + job.Get("id").Str + "/items?outcome=changed")
		want(t, changed, "#.[name,result.items.0.from,result.items.0.to]", `[["ann",0,1]]`)
	}
	regrade["id"] = "again"
	want(t, p.call(owner, "POST", jobsPath, regrade), "counts.unchanged", "4")

	start := p.now.Add(9 * calendar.Day)
	send := func(event obj) reply {
		return p.call(owner, "POST", jobsPath, obj{"kind": "event", "group": "A", "event": event})
	}
	want(t, send(obj{"type": "PROFILE_UPDATED", "data": obj{"startsAt": start}}), "counts", `{"changed":2}`)
	p.pass(calendar.Minute)
	want(t, p.admin("GET", coursePath+"/groups", nil), "items.#.startsAt", string(encode.JSON([]calendar.Time{start})))
	want(t, send(obj{"type": "RETAKE_STARTED"}), "counts", `{"changed":2}`)
	for _, bad := range []obj{
		{"type": "PROFILE_UPDATED", "data": obj{"email": "me@example.org"}},
		{"type": "DEADLINE_EXTENDED", "taskId": "nothing", "data": obj{"due": "2027-01-01"}},
		{"type": "MENTOR_REPLIED", "data": obj{"text": "Hello"}},
	} {
		wantRefusal(t, send(bad), 422, "invalid")
	}
}

func TestAnAddressInAnotherCaseIsTheSameLearner(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(nil)
	p.enrol("Ann.Roe@example.org", obj{"profile": obj{"name": "Ann"}})
	row := rosterRow(2, "ann.roe@example.org", "Ann")
	applied := p.admin("PUT", coursePath+"/learners/ann.roe@example.org", row["enrolment"])
	want(t, applied, "[learnerId,created]", `["Ann.Roe@example.org",false]`)
	job := p.admin("POST", jobsPath, obj{"kind": "enrol", "rows": []obj{row, rosterRow(3, "ANN.ROE@example.org", "Ann")}})
	want(t, job, "counts", `{"failed":1,"unchanged":1}`)
	want(t, p.all(coursePath+"/learners"), "#.learnerId", `["Ann.Roe@example.org"]`)
}
