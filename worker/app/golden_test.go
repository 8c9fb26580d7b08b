package app_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
)

var newGolden = flag.String("golden", "", "write what this release stores to testdata/NAME.json, which is then never changed")

// golden is all that a release stored, with work in flight, as SQL.
type golden struct {
	Now        calendar.Time
	Migrations int
	// Object is the learner ann's.
	Object, D1 []string
	Others     map[string][]string
	// Views holds what that release answered, by the argument of platform.view.
	Views map[string]json.RawMessage
}

var goldenStart = obj{"answers": []obj{{"questionId": "cmp1", "answer": "a"}}}

func TestWhatEarlierReleasesStoredOpensWhole(t *testing.T) {
	t.Parallel()
	if *newGolden != "" {
		writeGolden(t, "testdata/"+*newGolden+".json")
	}
	names, _ := filepath.Glob("testdata/*.json")
	if len(names) == 0 {
		t.Fatal("there is no fixture")
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l, g := restoreGolden(t, name)
			for path, then := range g.Views {
				wantKept(t, path+": ", gjson.ParseBytes(then), gjson.Parse(l.view(path)))
			}
			want(t, l.get(""), "[profile.name,profile.locale,awaitingGrade]", `["Ann","vi",true]`)
			want(t, l.get("/model"), "misconceptions.#.id", `["add-across"]`)
			wantStandingKept(t, l, g)
			want(t, l.list("evaluations"), "#.outcome", `["PASS","PASS","REVISE",null]`)
			again := obj{"id": "e1", "type": "QUIZ_COMPLETED", "taskId": "start", "data": goldenStart}
			want(t, l.call(adminToken, "POST", l.path+"/events", again), "duplicate", "true")

			l.fetch, l.object("ann").alarm = fullMarks, l.now
			l.pass(10 * calendar.Minute)
			// The stored course says nothing of the LLM's marks, so the one in flight waits for a mentor.
			inFlight := l.list("evaluations").Get("3")
			want(t, inFlight, "marks.0.[held,suggested.score]", `["unproven",1]`)
			confirm := obj{"evaluationId": inFlight.Get("id").Str, "marks": []obj{{"id": "why", "score": 1}}}
			want(t, l.send("MENTOR_GRADED", "", confirm), "evaluation.outcome", `"PASS"`)
			l.pass(calendar.Minute)
			want(t, l.all(coursePath+"/tickets"), `#(learnerId=="ann")#.kind`, `["appeal","grading"]`)
			if got := l.d1("SELECT sum(pieces) FROM evidence WHERE learner = 1"); got != "[[12]]" {
				t.Errorf("D1 has %s pieces, want 12", got)
			}
			l.pass(3 * calendar.Day)
			want(t, l.list("messages"), `#(kind=="reminder")#|#`, "1")
			want(t, l.quiz("comparing", rightComparing), "evaluation.outcome", `"PASS"`)
		})
	}
}

// view reads a path below the course, and of its reply what follows a bar.
func (p *platform) view(path string) string {
	p.t.Helper()
	path, part, narrowed := strings.Cut(path, "|")
	r := p.admin("GET", coursePath+path, nil)
	if narrowed {
		return r.Get(part).Raw
	}
	return r.Raw
}

// wantKept checks that JSON still says all that it did. It may have gained keys.
func wantKept(t *testing.T, path string, then, now gjson.Result) {
	t.Helper()
	switch {
	case strings.HasSuffix(path, "/llmTrust/prompt"):
		// This names the running release's marking prompt, and nothing that was stored.
	case then.IsObject():
		for key, value := range then.Map() {
			wantKept(t, path+"/"+key, value, now.Map()[key])
		}
	case then.IsArray() && now.IsArray() && len(then.Array()) == len(now.Array()):
		for i, value := range then.Array() {
			wantKept(t, fmt.Sprint(path, "/", i), value, now.Array()[i])
		}
	case !now.Exists() || then.Type != now.Type || then.String() != now.String():
		t.Errorf("%s was %s, and is %s", path, then.Raw, now.Raw)
	}
}

// wantStandingKept checks that the learner is on the task, and at the levels, that the release had given them.
func wantStandingKept(t *testing.T, l *learner, g golden) {
	t.Helper()
	var summary gjson.Result
	for _, statement := range g.Object {
		if before, rest, _ := strings.Cut(statement, "{"); strings.HasPrefix(before, "INSERT INTO enrolments") {
			summary = gjson.Parse("{" + rest)
		}
	}
	want(t, l.get(""), "currentTaskId", summary.Get("currentTaskId").Raw)
	want(t, l.get("/model"), "indicators.compare.level", summary.Get("levels.compare").Raw)
}

func restoreGolden(t *testing.T, name string) (*learner, golden) {
	t.Helper()
	var g golden
	if data, err := os.ReadFile(name); err != nil || json.Unmarshal(data, &g) != nil {
		t.Fatalf("%s cannot be read: %v", name, err)
	}
	p := newPlatform(t, withLLM)
	p.now = g.Now
	p.useEmptyD1()
	p.d1(strings.Join(g.D1, ";\n"))
	p.migrate(migrationFiles()[g.Migrations:])
	restore := func(learner string, statements []string) {
		if _, err := p.object(learner).db.Exec(strings.Join(statements, ";\n")); err != nil {
			t.Fatal(err)
		}
	}
	restore("ann", g.Object)
	for learner, statements := range g.Others {
		restore(learner, statements)
	}
	return &learner{platform: p, id: "ann", path: coursePath + "/learners/ann", events: 100}, g
}
