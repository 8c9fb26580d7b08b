package app_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/worker/effect"
	"stepwell/worker/store"
)

// writeGolden stores something in every table, with a grade and a sync in flight.
func writeGolden(t *testing.T, name string) {
	t.Helper()
	if _, err := os.Stat(name); err == nil {
		t.Fatalf("%s exists, and a fixture is never changed", name)
	}
	p := newPlatform(t, withLLM)
	p.publish(nil, unlocked("explain"), unlocked("recipe"))
	ann := p.enrol("ann", obj{"profile": obj{"name": "Ann", "locale": "vi"}})
	ann.send("QUIZ_COMPLETED", "start", goldenStart)
	ann.quiz("comparing", rightComparing)
	id := ann.quiz("adding", obj{"add2": "c", "add3": "b", "add4": "c"}).Get("evaluation.id").Str
	ann.send("APPEAL_REQUESTED", "", obj{"evaluationId": id, "text": "Please look."})
	bo := p.enrol("bo", obj{"group": "evening"})
	snapshot := handInProject(bo)
	bo.ok(bo.restore(bo.backUp(""), "?replace=true"))
	p.admin("POST", coursePath+"/knowledge", obj{"question": "When do we meet?", "answer": "On Mondays."})
	p.signOut(p.issue("mentor", "mia", "fractions"))
	p.signOut(p.issue("learner", "ann", "fractions"))
	p.admin("POST", "/v1/tokens/revocations", obj{"role": "mentor", "subject": "gone"})
	p.admin("POST", "/v1/tokens/revocations", obj{"role": "learner", "subject": "bo"})
	p.publish(obj{"title": "Fractions, revised", "policy": obj{"llmMarks": "earned"}}, unlocked("explain"), unlocked("recipe"))
	p.pass(calendar.Minute)
	ann.send("COURSE_CHECKPOINT", "", nil)
	ann.quiz("explain", obj{"why": "The same pieces."})

	g := golden{Now: p.now, Migrations: len(migrationFiles()), Views: map[string]json.RawMessage{}}
	paths := []string{"", "/learners", "/tickets", "/insights", "/knowledge", "/usage", snapshot}
	for _, learner := range []string{"/learners/ann", "/learners/bo"} {
		for _, list := range []string{"events", "evidence", "evaluations", "messages", "decisions", "reviews"} {
			paths = append(paths, learner+"/"+list)
		}
		paths = append(paths, learner+"|{profile,goals,status,learnerModelVersion}", learner+"/model|{version,misconceptions}")
	}
	for _, path := range paths {
		g.Views[path] = json.RawMessage(p.view(path))
	}
	cohort, err := p.openD1()
	if err != nil {
		t.Fatal(err)
	}
	defer cohort.Close()
	g.D1, g.Object, g.Others = dump(t, &object{db: cohort}), dump(t, p.object("ann")), map[string][]string{"bo": dump(t, p.object("bo"))}
	data, _ := json.MarshalIndent(json.RawMessage(encode.JSON(g)), "", " ")
	if err := os.WriteFile(name, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

// handInProject has a project checked and graded, and returns the path of its snapshot.
func handInProject(l *learner) string {
	l.fetch = func(r effect.Request) (effect.Response, error) {
		if r.Method != http.MethodGet {
			return fullMarks(r)
		}
		page := "<table>" + strings.Repeat("<tr><td>Flour<td>1/2<td>1", 4)
		return effect.Response{Status: 200, Header: http.Header{"Content-Type": {"text/html"}}, Body: []byte(page)}, nil
	}
	notes := "I kept the same pieces and took twice as many."
	for n := 2; n < 20; n++ { // long enough to be fingerprinted
		notes += fmt.Sprintf(" Then 1/%d of a cup became 2/%d of a cup.", n, n)
	}
	data := obj{"deliverables": obj{"site": "https://bo.example.org/", "notes": notes}}
	id := l.send("TASK_SUBMITTED", "recipe", data).Get("evaluation.id").Str
	l.pass(0)
	return "/learners/bo/evaluations/" + id + "/snapshots/site"
}

// dump puts triggers last, so that restoring the rows does not fire them.
func dump(tb testing.TB, o *object) []string {
	tb.Helper()
	rows := func(statement string) []store.Row {
		found, err := o.Query(statement)
		if err != nil {
			tb.Fatal(err)
		}
		return found
	}
	var statements []string
	for _, item := range rows(`SELECT type, name, sql FROM sqlite_master WHERE name NOT LIKE 'sqlite_%' ORDER BY type != 'table', rowid`) {
		if statements = append(statements, item[2]); item[0] != "table" {
			continue
		}
		values := rows(fmt.Sprintf(`SELECT group_concat('quote(' || name || ')', ', ') FROM pragma_table_info('%s')`, item[1]))[0][0]
		for _, row := range rows("SELECT " + values + " FROM " + item[1]) {
			statements = append(statements, fmt.Sprintf("INSERT INTO %s VALUES (%s)", item[1], strings.Join(row, ", ")))
		}
	}
	return statements
}
