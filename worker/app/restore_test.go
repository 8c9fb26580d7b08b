package app_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
)

func (l *learner) backupPath() string { return "/v1/learners/" + url.PathEscape(l.id) + "/backup" }

func (l *learner) backUp(query string) json.RawMessage {
	l.t.Helper()
	return json.RawMessage(l.admin("GET", l.backupPath()+query, nil).Raw)
}

func (l *learner) restore(backup json.RawMessage, query string) reply {
	return l.call(adminToken, "PUT", l.backupPath()+query, backup)
}

func (l *learner) erase() {
	l.t.Helper()
	l.admin("DELETE", "/v1/learners/"+url.PathEscape(l.id), nil)
}

func TestARestoreOverLaterWorkIsRefusedEvenWhileD1IsDown(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	backup := l.backUp("")
	l.quiz("comparing", rightComparing)
	l.d1Down = true
	wantRefusal(t, l.restore(backup, ""), 409, "learner_exists")
}

func TestARepeatedRestoreIsCompletedAndKeepsLaterWork(t *testing.T) {
	t.Parallel()
	for _, query := range []string{"", "?replace=true", "?replace=true&id=monday"} {
		for _, cutShort := range []bool{false, true} {
			l := school(t, nil)
			backup := l.backUp("")
			if query == "" {
				l.erase()
			}
			if cutShort {
				l.beforeBatch = func() { l.d1Down = true }
			}
			if first := l.restore(backup, query); (first.status == 503) != cutShort {
				t.Fatalf("%q: got %d %s", query, first.status, first.Raw)
			}
			l.d1Down = false
			l.quiz("comparing", rightComparing)
			l.admin("PUT", "/v1/courses/other", otherCourse)
			l.admin("POST", "/v1/courses/other/learners", obj{"learnerId": zoe, "profile": obj{"name": zoe}})
			history := l.history()

			want(t, l.ok(l.restore(backup, query)), "duplicate", "true")
			if !slices.Equal(l.history(), history) {
				t.Errorf("%q: the repeat changed the history", query)
			}
			l.pass(calendar.Minute)
			want(t, l.all("/v1/courses/other/learners"), "#", "1")
			if got := l.d1(`SELECT count(*) FROM evidence`); got != "[[3]]" {
				t.Errorf("%q: D1 has evidence of %s quizzes", query, got)
			}
		}
	}
}

func TestAnotherRestoreOfTheSameBackupGoesBackToIt(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	history, backup := l.history(), l.backUp("")
	l.erase()
	for _, query := range []string{"", "?replace=true", "?replace=true&id=2", "?replace=true&id=3"} {
		want(t, l.ok(l.restore(backup, query)), "duplicate", "")
		if !slices.Equal(l.history(), history) {
			t.Errorf("%q left later work", query)
		}
		l.quiz("comparing", rightComparing)
	}
	wantRefusal(t, l.restore(backup, "?id=4"), 409, "learner_exists")
	wantRefusal(t, l.restore(backup, "?id="), 422, "invalid")
	l.erase()
	want(t, l.ok(l.restore(backup, "?replace=true&id=3")), "duplicate", "")
}

func TestARestoreThatTheObjectFailsToWriteChangesNothing(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	backup := l.backUp("")
	l.quiz("comparing", rightComparing)
	history := l.history()
	l.object(zoe).fail = func(statement string, _ []any) error {
		if strings.Contains(statement, "SET last_restore") {
			return errors.New("the disk is full")
		}
		return nil
	}
	if r := l.restore(backup, "?replace=true"); r.status < 500 || !slices.Equal(l.history(), history) {
		t.Errorf("got %d, or the history changed", r.status)
	}
	l.object(zoe).fail = nil
	want(t, l.ok(l.restore(backup, "?replace=true")), "duplicate", "")
}

func TestASyncOnItsWayDoesNotOutliveARestore(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	copied, backup := l.copyInD1(), l.backUp("")
	l.quiz("comparing", rightComparing)
	l.beforeBatch = func() { l.ok(l.restore(backup, "?replace=true")) }
	if l.pass(calendar.Minute); l.copyInD1() != copied {
		t.Errorf("D1 had %s and has %s", copied, l.copyInD1())
	}
}

func TestABackupWithoutSnapshotsKeepsThoseThatAreHeld(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	snapshot := l.path + "/evaluations/" + l.list("evaluations").Get("2.id").Str + "/snapshots/notes"
	whole, light := l.backUp(""), l.backUp("?snapshots=false")
	l.handIn("A later draft, which the backup knows nothing of.")
	l.pass(calendar.Minute)

	l.ok(l.restore(light, "?replace=true"))
	want(t, l.admin("GET", snapshot, nil), "content", `"`+zoesNotes+`"`)
	if strings.Contains(l.held(zoe), "A later draft") {
		t.Error("a snapshot from after the backup is kept")
	}

	l.erase()
	l.ok(l.restore(light, ""))
	wantRefusal(t, l.call(adminToken, "GET", snapshot, nil), 404, "snapshot_missing")
	export, _ := l.download(adminToken, zoesPath+"/export")
	want(t, gjson.Parse(export), "courses.0.snapshots.0.[content,missing]", "[null,true]")

	l.ok(l.restore(whole, "?replace=true"))
	want(t, l.admin("GET", snapshot, nil), "content", `"`+zoesNotes+`"`)
}

func TestNothingMadeAfterARestoreHasAnIDThatWasUsedBefore(t *testing.T) {
	t.Parallel()
	settings := map[string]string{"XAPI_ENDPOINT": recordStore}
	maps.Copy(settings, withWebhook)
	l := school(t, settings)
	ticket := l.all(coursePath + "/tickets").Get("0.id").Str
	backup, takenAt := l.backUp(""), l.now
	known := l.ids()

	// work does the same things at the same instants each time, and returns the ids of all that came of them.
	work := func(l *learner) (made []string) {
		l.fetch = func(r effect.Request) (effect.Response, error) {
			made = append(made, r.Header["webhook-id"])
			for _, id := range gjson.GetBytes(r.Body, "#.id").Array() {
				made = append(made, id.Str)
			}
			return effect.Response{Status: 200}, nil
		}
		l.now = takenAt
		l.send("MENTOR_REPLIED", "", obj{"text": "Room 4", "resolve": true, "ticketId": ticket})
		id := l.quiz("comparing", wrongComparing).Get("evaluation.id").Str
		l.send("APPEAL_REQUESTED", "", obj{"evaluationId": id, "text": "Please look."})
		l.send("COURSE_CHECKPOINT", "", nil)
		l.pass(calendar.Minute)
		made = append(made, l.ids()...)
		return slices.DeleteFunc(made, func(id string) bool { return id == "" || slices.Contains(known, id) })
	}
	used := work(l)
	for i, restored := range []*learner{l, l, school(t, settings)} {
		restored.now = takenAt
		restored.events = 100
		restored.ok(restored.restore(backup, fmt.Sprint("?replace=true&id=", i)))
		made := work(restored)
		if len(made) < 20 {
			t.Fatalf("too little was made to tell: %v", made)
		}
		for _, id := range made {
			if slices.Contains(used, id) {
				t.Errorf("restore %d used %s again", i, id)
			}
		}
		used = append(used, made...)
	}
}

// ids returns those of the learner's records and of the course's open tickets.
func (l *learner) ids() (ids []string) {
	lists := []gjson.Result{l.all(coursePath + "/tickets")}
	for _, name := range []string{"evaluations", "evidence", "messages", "decisions", "reviews"} {
		lists = append(lists, l.list(name))
	}
	for _, list := range lists {
		for _, id := range list.Get("#.id").Array() {
			ids = append(ids, id.Str)
		}
	}
	return ids
}

func TestAMarkFromAViewOfBeforeARestoreIsRefused(t *testing.T) {
	t.Parallel()
	l := start(t, nil, unlocked("explain"))
	l.quiz("start", rightStart)
	first := l.list("evaluations").Get("0.id").Str
	mark := func(evaluation, question string, version int64) reply {
		marks := []obj{{"id": question, "score": 0}}
		return l.try("MENTOR_GRADED", "", obj{"evaluationId": evaluation, "expectedVersion": version, "marks": marks})
	}
	version := func() int64 { return l.get("/model").Get("version").Int() }
	backup := l.backUp("")

	lost := l.quiz("explain", obj{"why": "The first answer."}).Get("evaluation.id").Str
	seenWithLost := version()
	l.quiz("comparing", rightComparing)
	seenLast := version()
	l.ok(l.restore(backup, "?replace=true"))

	second := l.quiz("explain", obj{"why": "The second answer."}).Get("evaluation.id").Str
	wantRefusal(t, mark(lost, "why", seenWithLost), 422, "invalid")
	l.quiz("comparing", wrongComparing)
	wantRefusal(t, mark(first, "cmp1", seenLast), 409, "stale_version")
	l.ok(mark(second, "why", version()))
}

func TestAFileLeavesNothingOfALongerOneThatHadItsName(t *testing.T) {
	t.Parallel()
	l := start(t, nil, notesOnly)
	id := l.send("TASK_SUBMITTED", "recipe", obj{"deliverables": obj{"notes": zoesNotes}}).Get("evaluation.id").Str
	if _, err := l.object("ann").Query(`INSERT INTO files VALUES (?1, 0, '"a long"'), (?1, 1, '" text"')`, id+"/notes"); err != nil {
		t.Fatal(err)
	}
	l.pass(calendar.Minute)
	want(t, l.get("/evaluations/"+id+"/snapshots/notes"), "content", `"`+zoesNotes+`"`)
}
