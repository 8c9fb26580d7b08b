package app_test

import (
	"fmt"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
)

const (
	zoe       = "zoe@example.org"
	zoesPath  = "/v1/learners/" + zoe
	zoesNotes = "I doubled two thirds of a cup by adding it to itself, which gave four thirds, and then did just the same with the sugar and butter."
)

var notesOnly = with("tasks", "recipe", obj{
	"requires": nil, "deliverables": []obj{{"id": "notes", "type": "text"}},
	"rubric": []obj{{"id": "long", "text": "Long", "indicator": "add", "check": obj{"type": "words", "deliverable": "notes", "min": 5}}},
})

var otherCourse = obj{
	"id": "other", "title": "Other", "language": "en",
	"competencies": []obj{{"id": "k", "title": "K", "indicators": []obj{{"id": "s", "title": "S"}}}},
	"goals":        []obj{{"id": "g", "title": "G", "tasks": []string{"read"}}},
	"tasks":        []obj{{"id": "read", "type": "lesson", "title": "Read", "body": "This.", "indicators": []string{"s"}}},
}

func (l *learner) handIn(notes string) {
	l.t.Helper()
	l.send("TASK_SUBMITTED", "recipe", obj{"deliverables": obj{"notes": notes}})
}

// school returns a learner who has left something in every table.
func school(t *testing.T, settings map[string]string) *learner {
	t.Helper()
	all := maps.Clone(withLLM)
	maps.Copy(all, settings)
	p := newPlatform(t, all)
	p.fetch = fullMarks
	p.publish(nil, unlocked("explain"), notesOnly)
	l := p.enrol(zoe)
	l.quiz("start", rightStart)
	id := l.quiz("explain", obj{"why": "They must be the same pieces."}).Get("evaluation.id").Str
	l.handIn(zoesNotes)
	l.pass(calendar.Minute)
	l.send("APPEAL_REQUESTED", "", obj{"evaluationId": id, "text": "Please look."})
	l.pass(calendar.Minute)
	return l
}

func (p *platform) dumpD1() string {
	p.t.Helper()
	db, err := p.openD1()
	if err != nil {
		p.t.Fatal(err)
	}
	defer db.Close()
	return strings.Join(dump(p.t, &object{db: db}), "\n")
}

const rowsOfLearners = `SELECT (SELECT count(*) FROM learners), (SELECT count(*) FROM evidence), (SELECT count(*) FROM tickets),
	(SELECT count(*) FROM facts) + (SELECT count(*) FROM first_answers), (SELECT count(*) FROM tallies), (SELECT count(*) FROM fingerprints),
	(SELECT count(*) FROM llm_usage WHERE learner != 0)`

var keptAfterErasure = regexp.MustCompile(`^INSERT INTO (learner|erasures) `)

func wantErased(t *testing.T, l *learner) {
	t.Helper()
	l.pass(20 * calendar.Day)
	if got := l.d1(rowsOfLearners); got != "[[0 0 0 0 0 0 0]]" {
		t.Errorf("D1 still has %s rows", got)
	}
	for _, statement := range dump(t, l.object(zoe)) {
		if strings.Contains(statement, zoe) ||
			strings.HasPrefix(statement, "INSERT") && !keptAfterErasure.MatchString(statement) {
			t.Errorf("the object still has %.200s", statement)
		}
	}
	if l.object(zoe).alarm != 0 {
		t.Error("the alarm is still set")
	}
	for _, path := range []string{l.path, zoesPath + "/export"} {
		wantRefusal(t, l.call(l.token, "GET", path, nil), 404, "learner_not_found")
	}
}

func TestAnErasedLearnerIsGoneAndCanStartAnew(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	if got := l.d1(rowsOfLearners); strings.Contains(got, " 0") {
		t.Fatalf("a table is empty before the erasure: %s", got)
	}
	wantRefusal(t, l.call(l.token, "DELETE", zoesPath, nil), 403, "forbidden")
	want(t, l.admin("DELETE", zoesPath, nil), "status", `"erased"`)
	wantErased(t, l)
	wantRefusal(t, l.call(adminToken, "DELETE", zoesPath, nil), 404, "learner_not_found")

	l = l.enrol(zoe)
	want(t, l.quiz("start", rightStart), "duplicate", "false")
	l.pass(calendar.Minute)
	want(t, l.list("evaluations"), "#", "1")
	want(t, l.all(coursePath+"/learners"), "#.learnerModelVersion", "[2]")
}

func TestAnErasedLearnerStaysErasedWithWritesInFlight(t *testing.T) {
	t.Parallel()
	enrolment := obj{"learnerId": zoe, "profile": obj{"name": "Zoe"}}
	for name, race := range map[string]func(l *learner, erase func()){
		"a sync": func(l *learner, erase func()) {
			l.quiz("comparing", rightComparing)
			l.beforeBatch = erase
		},
		"a grade": func(l *learner, erase func()) {
			l.fetch = func(r effect.Request) (effect.Response, error) { erase(); return fullMarks(r) }
			l.quiz("explain", obj{"why": "Still the same pieces."})
		},
		"fingerprints": func(l *learner, erase func()) {
			l.handIn(strings.ReplaceAll(zoesNotes, " ", " very "))
			l.beforeBatch = erase
		},
		"a question to support": func(l *learner, erase func()) {
			l.fetch = func(r effect.Request) (effect.Response, error) { l.fetch = fullMarks; erase(); return fullMarks(r) }
			wantRefusal(l.t, l.call(l.token, "POST", l.path+"/support", obj{"text": "Why?"}), 404, "learner_not_found")
		},
		"an enrolment": func(l *learner, erase func()) {
			l.beforeCall = erase
			wantRefusal(l.t, l.call(adminToken, "POST", coursePath+"/learners", enrolment), 409, "erasure_under_way")
		},
		"an enrolment in another course, during the purge": func(l *learner, erase func()) {
			l.admin("PUT", "/v1/courses/other", otherCourse)
			l.beforeBatch = func() {
				wantRefusal(l.t, l.call(adminToken, "POST", "/v1/courses/other/learners", enrolment), 409, "erasure_under_way")
			}
			erase()
		},
		"a rebuild": func(l *learner, erase func()) {
			l.beforeCall = func() { l.beforeBatch = erase }
			l.admin("POST", coursePath+"/rebuilds", nil)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := school(t, nil)
			race(l, func() { l.admin("DELETE", zoesPath, nil) })
			wantErased(t, l)
		})
	}
}

func TestALateSyncDoesNotReachALearnerEnrolledAnew(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	l.quiz("comparing", rightComparing)
	l.beforeBatch = func() {
		l.admin("DELETE", zoesPath, nil)
		l.enrol(zoe).quiz("start", rightStart)
	}
	l.pass(calendar.Minute)
	l.wantRows(`SELECT count(*), marks -> 'cmp1' FROM evidence`, `[[1 {"compare":1}]]`)
}

func TestAnErasureOutlastsAnOutageAndARestart(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	l.d1Down = true
	if r := l.admin("DELETE", zoesPath, nil); r.status != 202 {
		t.Errorf("got %d %s", r.status, r.Raw)
	}
	wantRefusal(t, l.call(l.token, "GET", l.path, nil), 404, "learner_not_found")
	l.pass(calendar.Day)
	l.restart()
	l.d1Down = false
	wantErased(t, l)
}

func TestErasingAStrangerStoresNothing(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	wantRefusal(t, p.call(adminToken, "DELETE", zoesPath, nil), 404, "learner_not_found")
	if got := dump(t, p.object(zoe)); len(got) > 0 {
		t.Error(got)
	}
}

func TestErasureTakesTheNameOutOfOtherLearnersRecords(t *testing.T) {
	t.Parallel()
	for name, before := range map[string]func(copier *learner){
		"once copied to D1":    func(copier *learner) { copier.pass(calendar.Minute) },
		"not yet copied to D1": func(copier *learner) { copier.pass(0) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := school(t, map[string]string{"WEBHOOK_URL": "https://school.example.org/hook", "WEBHOOK_SECRET": webhookSecret})
			l.fetch = func(effect.Request) (effect.Response, error) { return effect.Response{Status: 503}, nil }
			copier := l.enrol("cam")
			copier.handIn(zoesNotes)
			before(copier)
			held := func() string { return strings.Join(dump(t, l.object("cam")), "\n") + l.dumpD1() }
			if export, _ := l.download(adminToken, "/v1/learners/cam/export"); strings.Contains(export, zoe) ||
				!strings.Contains(copier.list("evaluations").Get("0.authorship").Raw, zoe) {
				t.Error("the signal should name her, and the export should not")
			}
			l.admin("DELETE", zoesPath, nil)
			if l.pass(calendar.Minute); strings.Contains(held(), zoe) {
				t.Error("she is still named")
			}
			want(t, l.all(coursePath+"/tickets"), `#(summary%"*a learner since erased*")#.kind`, `["authorship"]`)
			if got := l.d1(`SELECT subject, count FROM tallies WHERE kind = 'question'`); got != "[]" {
				t.Errorf("her answers are still counted: %s", got)
			}
		})
	}
}

func TestAnExportHoldsEverythingInEveryCourseAndNoKey(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	l.admin("PUT", "/v1/courses/other", otherCourse)
	l.admin("POST", "/v1/courses/other/learners", obj{"learnerId": zoe, "profile": obj{"name": zoe}})
	for i := range 4 {
		l.handIn(fmt.Sprint(i, strings.Repeat(" и ещё много слов", 1000)))
		l.pass(calendar.Minute)
	}
	for range 20 {
		l.send("WORK_SAVED", "", obj{"notes": strings.Repeat("x", 60_000)})
	}
	for _, token := range []string{l.mentor("mia"), l.enrol("bob").token} {
		wantRefusal(t, l.call(token, "GET", zoesPath+"/export", nil), 403, "forbidden")
	}
	file, parts := l.download(l.token, zoesPath+"/export")
	if !gjson.Valid(file) || parts < 2 {
		t.Fatalf("%d parts: %.500s", parts, file)
	}
	want(t, gjson.Parse(file), "courses.#.courseId", `["fractions","other"]`)
	export := gjson.Get(file, "courses.0")
	for _, name := range []string{"events", "evaluations", "evidence", "messages", "decisions", "reviews"} {
		want(t, export, name+".#.id", l.list(name).Get("#.id").Raw)
	}
	want(t, export, "[snapshots.#,tickets.#.kind,llmUsage.#.calls]", `[5,["appeal"],[1]]`)
	want(t, export, "snapshots.0.content", fmt.Sprintf("%q", zoesNotes))
	for _, secret := range []string{`"clues"`, `"keys"`, `"traps"`, "gives the size of the pieces"} {
		if strings.Contains(file, secret) {
			t.Errorf("the export holds %s", secret)
		}
	}
}
