package app_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/domain/document"
	"stepwell/worker/store"
)

var newGolden = flag.String("golden", "", "write what this release stores to testdata/NAME.json, which is then never changed")

// golden is all that a release stored about one learner, with work in flight, as SQL.
type golden struct {
	Now        calendar.Time
	Migrations int
	Object, D1 []string
}

func TestWhatEarlierReleasesStoredOpensWhole(t *testing.T) {
	if *newGolden != "" {
		writeGolden(t, "testdata/"+*newGolden+".json")
	}
	names, _ := filepath.Glob("testdata/*.json")
	if len(names) == 0 {
		t.Fatal("there is no fixture")
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			l := restoreGolden(t, name)
			want(t, l.get(""), "[profile.name,profile.locale,awaitingGrade,task.id]", `["Ann","vi",true,"probe:add"]`)
			want(t, l.get("/model"), "[indicators.compare.level,misconceptions.#.status]", `[4,["SUSPECTED"]]`)
			want(t, l.list("evaluations"), "#.outcome", `["PASS","PASS","REVISE",null]`)
			want(t, l.list("reviews"), "#", "1")
			want(
				t,
				l.call(
					adminToken,
					"POST",
					l.path+"/events",
					obj{"id": "e1", "type": "QUIZ_COMPLETED", "taskId": "start", "data": goldenStart},
				),
				"duplicate",
				"true",
			)

			l.fetch, l.object("ann").alarm = fullMarks, l.now
			l.pass(10 * calendar.Minute)
			want(t, l.list("evaluations"), "3.outcome", `"PASS"`)
			want(t, l.all(coursePath+"/tickets"), "#.kind", `["appeal"]`)
			if got := l.d1("SELECT count(*) FROM evidence"); got != "[[12]]" {
				t.Errorf("D1 has %s pieces, want 12", got)
			}
			l.pass(3 * calendar.Day)
			want(t, l.list("messages"), `#(kind=="reminder")#|#`, "1")
		})
	}
}

var goldenStart = obj{"answers": []obj{{"questionId": "cmp1", "answer": "a"}}}

func writeGolden(t *testing.T, name string) {
	t.Helper()
	p := newPlatform(t, withLLM)
	p.publish(nil, unlocked("explain"))
	l := p.enrol("ann", obj{"profile": obj{"name": "Ann", "locale": "vi"}})
	l.send("QUIZ_COMPLETED", "start", goldenStart)
	l.quiz("comparing", rightComparing)
	id := l.quiz("adding", obj{"add2": "c", "add3": "b", "add4": "c"}).Get("evaluation.id").Str
	l.send("APPEAL_REQUESTED", "", obj{"evaluationId": id, "text": "Please look."})
	l.pass(calendar.Minute)
	l.send("COURSE_CHECKPOINT", "", nil)
	l.quiz("explain", obj{"why": "The same pieces."})
	cohort, err := p.openD1()
	if err != nil {
		t.Fatal(err)
	}
	defer cohort.Close()
	g := golden{Now: p.now, Migrations: len(migrationFiles()), Object: dump(t, p.object("ann")), D1: dump(t, &object{db: cohort})}
	data, _ := json.MarshalIndent(json.RawMessage(document.Marshal(g)), "", " ")
	if err := os.WriteFile(name, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

// dump puts triggers last, so that restoring the rows does not fire them.
func dump(t *testing.T, o *object) []string {
	t.Helper()
	rows := func(statement string) []store.Row {
		found, err := o.Query(statement)
		if err != nil {
			t.Fatal(err)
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

func restoreGolden(t *testing.T, name string) *learner {
	t.Helper()
	var g golden
	if data, err := os.ReadFile(name); err != nil || json.Unmarshal(data, &g) != nil {
		t.Fatalf("%s cannot be read: %v", name, err)
	}
	p := newPlatform(t, withLLM)
	p.now, p.d1Path = g.Now, filepath.Join(t.TempDir(), "restored")+"?_pragma=synchronous(off)"
	p.d1(strings.Join(g.D1, ";\n"))
	p.migrate(migrationFiles()[g.Migrations:])
	if _, err := p.object("ann").db.Exec(strings.Join(g.Object, ";\n")); err != nil {
		t.Fatal(err)
	}
	return &learner{platform: p, id: "ann", path: coursePath + "/learners/ann"}
}
