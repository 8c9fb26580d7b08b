package app_test

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
)

const (
	zoesBackup = zoesPath + "/backup"
	copyQuery  = `SELECT summary FROM learners UNION ALL SELECT at || marks FROM evidence UNION ALL SELECT body || context FROM tickets
		UNION ALL SELECT kind || subject || count || total || spread FROM tallies ORDER BY 1`
)

// copyInD1 has the tallies brought up to date first, as a reader does.
func (l *learner) copyInD1() string {
	l.admin("GET", coursePath+"/insights", nil)
	return l.d1(copyQuery)
}

func (l *learner) history() (all []string) {
	for _, name := range []string{"events", "evaluations", "evidence", "messages", "decisions", "reviews"} {
		all = append(all, l.list(name).Raw)
	}
	return all
}

func TestABackupRestoresALearnerWithTheirWorkInFlight(t *testing.T) {
	t.Parallel()
	for name, meanwhile := range map[string]func(*learner) (query string){
		"after an erasure": func(l *learner) string { l.admin("DELETE", zoesPath, nil); return "" },
		"over later work, in another course too": func(l *learner) string {
			l.quiz("comparing", rightComparing)
			l.admin("PUT", "/v1/courses/other", otherCourse)
			l.admin("POST", "/v1/courses/other/learners", obj{"learnerId": zoe, "profile": obj{"name": "Zoe"}})
			return "?replace=true"
		},
		"over a new enrolment": func(l *learner) string { l.admin("DELETE", zoesPath, nil); l.enrol(zoe); return "?replace=true" },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := school(t, nil)
			l.fetch = func(effect.Request) (effect.Response, error) { return effect.Response{Status: 503}, nil }
			l.quiz("explain", obj{"why": "Still the same pieces, \"\uFEFF\" 😀."})
			l.pass(calendar.Minute)
			history, copied, backup := l.history(), l.copyInD1(), json.RawMessage(l.admin("GET", zoesBackup, nil).Raw)
			wantRefusal(t, l.call(adminToken, "PUT", zoesBackup, backup), 409, "learner_exists")

			query := meanwhile(l)
			l.pass(10 * calendar.Second)
			want(t, l.admin("PUT", zoesBackup+query, backup), "courses", `["fractions"]`)
			if l.pass(10 * calendar.Second); !slices.Equal(l.history(), history) || l.copyInD1() != copied {
				t.Errorf("D1 had %s and has %s", copied, l.copyInD1())
			}
			want(t, l.get("/evaluations/"+l.list("evaluations").Get("2.id").Str+"/snapshots/notes"), "content", `"`+zoesNotes+`"`)
			l.fetch = fullMarks
			l.pass(10 * calendar.Minute)
			want(t, l.list("evaluations"), "3.outcome", `"PASS"`)
		})
	}
}

func TestABadBackupIsRefusedAndChangesNothing(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	history, backup := l.history(), l.admin("GET", zoesBackup, nil)
	rows := backup.Get("rows").Str
	for body, code := range map[string]string{
		"{":  "unreadable",
		"{}": "invalid",
		strings.Replace(backup.Raw, rows, rows[:len(rows)/8*4], 1):                        "invalid",
		strings.Replace(backup.Raw, `"format":2`, `"format":3`, 1):                        "invalid",
		strings.Replace(backup.Raw, backup.Get("courses.0.versions.1").Str, "another", 1): "course_differs",
	} {
		if got := l.serve(adminToken, "PUT", zoesBackup+"?replace=true", body).Body.String(); !strings.Contains(got, `"code":"`+code) {
			t.Errorf("got %s, want %s", got, code)
		}
	}
	renamed := json.RawMessage(strings.Replace(backup.Raw, zoe, "bob", 1))
	wantRefusal(t, l.call(adminToken, "PUT", "/v1/learners/bob/backup", renamed), 422, "invalid")
	wantRefusal(t, l.call(l.token, "GET", zoesBackup, nil), 403, "forbidden")
	if !slices.Equal(l.history(), history) {
		t.Error("the history has changed")
	}
}

func TestABackupTooLargeToRestoreIsRefusedAndCanLeaveOutSnapshots(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	for position := range 40 {
		noise := make([]byte, 200<<10)
		rand.Read(noise)
		content, _ := json.Marshal(noise)
		if _, err := l.object(zoe).Query(`INSERT INTO files VALUES ('evl_x/site', ?, ?)`, position, string(content)); err != nil {
			t.Fatal(err)
		}
	}
	wantRefusal(t, l.call(adminToken, "GET", zoesBackup, nil), 413, "too_large")
	l.admin("PUT", zoesBackup+"?replace=true", json.RawMessage(l.admin("GET", zoesBackup+"?snapshots=false", nil).Raw))
}

func TestARebuildMendsAnyDamageToTheCopy(t *testing.T) {
	t.Parallel()
	for _, damage := range []string{
		``,
		`DELETE FROM evidence; DELETE FROM tickets; DELETE FROM tallies`,
		`UPDATE evidence SET marks = '{}'; UPDATE tallies SET count = 99; UPDATE learners SET seq = 999, summary = '{"need":0}'`,
		`DELETE FROM evidence; DELETE FROM tickets; DELETE FROM facts; DELETE FROM first_answers; DELETE FROM learners`,
	} {
		l := school(t, nil)
		for range 60 { // more than one stretch of the sync
			l.send("MENTOR_OBSERVED", "", obj{"indicator": "add", "score": 1, "note": "Good."})
		}
		l.pass(calendar.Minute)
		copied := l.copyInD1()
		l.d1(damage + ";SELECT 1")
		l.enrol(zoe)
		want(t, l.admin("POST", coursePath+"/rebuilds", nil), "[checked,failed,next]", "[1,[],null]")
		if l.pass(calendar.Minute); l.copyInD1() != copied {
			t.Errorf("after %q, D1 has %s", damage, l.copyInD1())
		}
	}
}

func TestChecksSayWhatIsOffAndWhatIsBroken(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	want(t, p.admin("POST", "/v1/checks", nil), `[ok,checks.#(status=="off")#.name,checks.#(status=="warning")#.name]`,
		`[true,["llm","webhook","xapi","mail","lti"],["github"]]`)

	p = newPlatform(t, map[string]string{
		"LLM_PROVIDER": "openai", "LLM_MODEL": "m", "XAPI_ENDPOINT": recordStore, "ALLOW_PRIVATE_FETCH": "true",
		"WEBHOOK_URL": "https://school.example.org/hook", "WEBHOOK_SECRET": webhookSecret,
	})
	p.fetch = func(effect.Request) (effect.Response, error) { return llmSays(obj{"word": "ready"}) }
	want(t, p.admin("POST", "/v1/checks", nil), `[ok,checks.#(status=="off")#.name,checks.#(status=="warning")#.name]`,
		`[true,["mail","lti"],["settings","github"]]`)
	migrations := migrationFiles()
	p.useEmptyD1()
	p.migrate(migrations[:len(migrations)-1])
	for _, err := range []error{nil, errors.New("refused")} {
		p.fetch = func(effect.Request) (effect.Response, error) { return effect.Response{Status: 401}, err }
		want(t, p.admin("POST", "/v1/checks", nil), `[ok,checks.#(status=="failed")#.name]`, `[false,["database","llm","webhook","xapi"]]`)
	}
}
