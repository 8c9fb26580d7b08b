package app_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
)

func (l *learner) saveDraft(task string, draft any) reply {
	l.t.Helper()
	return l.send("WORK_SAVED", task, obj{"draft": draft})
}

func TestADraftComesBackWithItsTaskUntilItIsHandedIn(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	want(t, l.get(""), "task.draft", "")
	for _, draft := range []string{`"half"`, `[1,null]`, `false`, `{"cmp1":{"answer":"a\u001e я"}}`} {
		l.ok(l.call(l.token, "POST", l.path+"/events", obj{"type": "WORK_SAVED", "data": obj{"draft": gjson.Parse(draft).Value()}}))
		want(t, l.get(""), "task.draft", draft)
	}
	l.saveDraft("comparing", "not open yet")
	l.send("WORK_SAVED", "start", nil)
	l.restart()
	want(t, l.get("/tasks/start"), "[draft.cmp1.answer,draftVersion]", `["a\u001e я",4]`)
	want(t, l.list("tasks"), `#(id=="comparing").draft`, `"not open yet"`)

	l.quiz("start", rightStart)
	want(t, l.get("/tasks/start"), "draft", "")
	want(t, l.get("/tasks/comparing"), "draft", `"not open yet"`)
	l.quiz("comparing", wrongComparing)
	late := obj{"type": "WORK_SAVED", "taskId": "comparing", "attempt": 1, "data": obj{"draft": "late"}}
	wantRefusal(t, l.call(l.token, "POST", l.path+"/events", late), 409, "stale_attempt")
	want(t, l.get("/tasks/comparing"), "draft", "")
	wantRefusal(t, l.try("WORK_SAVED", "nothing", obj{"draft": 1}), 404, "task_not_found")

	l.saveDraft("comparing", "again")
	if rows := l.rowsOf(`SELECT count(*), count(body) FROM drafts`); rows != "[[2 1]]" {
		t.Errorf("the rows and their drafts number %s", rows)
	}
}

func TestADraftWritesOneRowAndNothingToTheJournal(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.saveDraft("start", "a first word")
	l.pass(calendar.Minute)
	const journal, written = `SELECT * FROM journal`, `SELECT total_changes()`
	before := l.rowsOf(journal)
	var rowsBefore, rowsAfter int
	_, _ = fmt.Sscanf(l.rowsOf(written), "[[%d]]", &rowsBefore)
	revision := l.get("").Get("revision").Int()
	for n := range 40 {
		revision++
		want(t, l.saveDraft("start", fmt.Sprint("word ", n)), "revision", fmt.Sprint(revision))
	}
	_, _ = fmt.Sscanf(l.rowsOf(written), "[[%d]]", &rowsAfter)
	if l.rowsOf(journal) != before || strings.Contains(before, "first word") || rowsAfter-rowsBefore != 40 {
		t.Errorf("40 saves wrote %d rows, and left the journal %s", rowsAfter-rowsBefore, l.rowsOf(journal))
	}
	want(t, l.get(""), "revision", fmt.Sprint(revision))
	l.quiz("start", rightStart)
	want(t, l.get(""), "revision", fmt.Sprint(revision+1))
}

func TestALearnerWhoSavesDraftsIsNotTakenForIdle(t *testing.T) {
	t.Parallel()
	l := start(t, obj{"policy": obj{"idleAfter": "1m", "quietHours": "none"}})
	for n := range 12 {
		l.pass(20 * calendar.Second)
		l.saveDraft("start", n)
	}
	want(t, l.list("messages"), `#(kind=="reminder")#|#`, "0")
	l.pass(2 * calendar.Minute)
	want(t, l.list("messages"), `#(kind=="reminder")#|#`, "1")
}

func TestAnOlderDraftWipesNoNewerOne(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	save := func(id string, data obj) reply {
		return l.call(l.token, "POST", l.path+"/events", obj{"id": id, "type": "WORK_SAVED", "data": data})
	}
	want(t, save("phone-1", obj{"draft": "a", "baseVersion": 0}), "draftVersion", "1")
	second := save("phone-2", obj{"draft": "ab", "baseVersion": 1})
	wantRefusal(t, save("laptop-1", obj{"draft": "x", "baseVersion": 0}), 409, "stale_draft")
	wantRefusal(t, save("laptop-1", obj{"draft": "x", "baseVersion": "2"}), 422, "invalid")
	want(t, save("laptop-1", obj{"draft": "abx", "baseVersion": 2}), "draftVersion", "3")

	again := save("phone-2", obj{"draft": "ab", "baseVersion": 1})
	if again.Raw != strings.Replace(second.Raw, `"duplicate":false`, `"duplicate":true`, 1) {
		t.Errorf("first %s, again %s", second.Raw, again.Raw)
	}
	wantRefusal(t, save("phone-2", obj{"draft": "other"}), 409, "event_id_reused")
	want(t, l.get(""), "task.draft", `"abx"`)

	// With no id, only the save just before is repeated.
	for _, c := range [][2]string{{"p", "false"}, {"p", "true"}, {"q", "false"}, {"p", "false"}} {
		want(t, save("", obj{"draft": c[0]}), "duplicate", c[1])
	}
}

func TestSavedDraftsCountTowardsTheShare(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	large := func() any { return obj{"draft": strings.Repeat("x", 60_000)} }
	wantRefusal(t, l.try("WORK_SAVED", "start", obj{"draft": strings.Repeat("x", 64<<10)}), 413, "too_large")
	l.send("WORK_SAVED", "start", obj{"note": 1})
	l.haveSpent("today.drafts", 7_850_000)
	taken, refusal := l.untilRefused("WORK_SAVED", "start", large)
	if wantShareSpent(t, refusal, "8000000 bytes of drafts"); taken != 3 {
		t.Errorf("%d more drafts were taken", taken)
	}
	l.quiz("start", rightStart)
	wantShareSpent(t, l.try("WORK_SAVED", "comparing", large()), "bytes of drafts")
	l.now = l.now.Add(calendar.Day)
	l.send("WORK_SAVED", "comparing", large())
	l.haveSpent("storedBytes", 256<<20-50_000)
	wantRefusal(t, l.try("WORK_SAVED", "comparing", large()), 409, "storage_full")
}

func TestDraftsAreExportedBackedUpAndErased(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.saveDraft("start", "first")
	l.saveDraft("start", obj{"mine": "zebra"})
	l.saveDraft("comparing", []int{1, 2})
	file, _ := l.download(l.token, "/v1/learners/ann/export")
	want(t, gjson.Parse(file), "courses.0.drafts.#.[taskId,attempt,draft]", `[["start",1,{"mine":"zebra"}],["comparing",1,[1,2]]]`)

	before := l.get("").Raw
	backup := l.backUp("")
	l.admin("DELETE", "/v1/learners/ann", nil)
	if left := l.rowsOf(`SELECT count(*) FROM drafts`); left != "[[0]]" {
		t.Errorf("%s drafts outlast the erasure", left)
	}
	l.ok(l.restore(backup, ""))
	if after := l.get("").Raw; after != before {
		t.Errorf("before %s\nafter %s", before, after)
	}
}

func TestErasingOneOfTwoPeopleTakesOnlyTheirDrafts(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	art := p.enrolIn("art", "1", obj{"name": "Ann"})
	art.saveDraft("", "hers")
	p.enrolIn("music", "1", obj{"name": "Bo"}).saveDraft("", "his")
	p.admin("DELETE", "/v1/learners/1?course=music", nil)
	if left := art.rowsOf(`SELECT body FROM drafts`); left != `[["hers"]]` {
		t.Errorf("the drafts are %s", left)
	}
}

func TestAJournalReplaysAHintAboutADraftThatIsGone(t *testing.T) {
	t.Parallel()
	l := tutored(t, nil, essay)
	l.send("TASK_STARTED", "recipe", nil)
	l.saveDraft("recipe", obj{"notes": "I took to halfs."})
	l.send("HINT_REQUESTED", "recipe", nil)
	l.saveDraft("recipe", obj{"notes": "Something else."})
	const records = `SELECT messages, decisions FROM journal ORDER BY key`
	again, err := l.replay().Query(records)
	if lived := l.rowsOf(records); err != nil || lived != fmt.Sprint(again) {
		t.Errorf("lived: %s\nreplayed: %v %v", lived, again, err)
	}
}

func TestARetakeStartsWithNoDraft(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.saveDraft("start", "last term's")
	l.send("RETAKE_STARTED", "", nil)
	want(t, l.get("/tasks/start"), "[attempt,draft]", "[1]")
}
