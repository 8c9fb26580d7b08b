package app_test

import (
	"fmt"
	"strings"
	"testing"

	"stepwell/domain/calendar"
)

func TestTheGradebookHasTheBestGradedScoreAsItStandsNow(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(nil, unlocked("comparing"), unlocked("explain"))
	l := p.enrol("ann", obj{"group": "a", "profile": obj{"name": "Roe, Ann", "email": "ann@example.org"}})
	p.enrol("bo").quiz("start", obj{"cmp1": "b"})
	wantRows := func(ann string) {
		t.Helper()
		p.pass(calendar.Minute)
		rows, _ := p.sheet("gradebook.csv")
		wanted := "[[learnerId name email group start comparing adding] [ann Roe, Ann ann@example.org a " + ann + " ] [bo bo   0  ]]"
		for i := range rows {
			rows[i] = rows[i][:7]
		}
		if got := fmt.Sprint(rows); got != wanted {
			t.Errorf("got  %s\nwant %s", got, wanted)
		}
	}
	l.quiz("start", obj{"cmp1": "a", "add1": "c"})
	l.quiz("comparing", obj{"cmp2": "c", "cmp3": "b"})
	best := l.quiz("comparing", rightComparing).Get("evaluation.id").Str
	l.quiz("comparing", obj{"cmp2": "c"})
	l.quiz("explain", obj{"why": "It awaits a mentor."})
	wantRows("66.67 100")

	var lowered []obj
	for id := range rightComparing {
		lowered = append(lowered, obj{"id": id, "score": 0.1})
	}
	l.send("MENTOR_GRADED", "", obj{"evaluationId": best, "marks": lowered})
	wantRows("66.67 40")

	page := p.admin("GET", coursePath+"/gradebook?limit=1", nil)
	want(t, page, "items.#.scores", `[{"comparing":40,"start":66.67}]`)
	want(t, p.admin("GET", coursePath+"/gradebook?after="+page.Get("next").Str, nil), "items.#.learnerId", `["bo"]`)
	want(t, p.admin("GET", coursePath+"/gradebook?q=ROE", nil), "items.#.learnerId", `["ann"]`)
}

func TestTheGradebookHasTheScoresThatTheFirstReleaseStored(t *testing.T) {
	t.Parallel()
	l, _ := restoreGolden(t, "testdata/release-2.json")
	scores := l.admin("GET", coursePath+"/gradebook", nil).Get(`items.#(learnerId=="ann").scores`)
	graded := l.list("evaluations").Get(`#(outcome!=~null)#`).Array()
	for _, e := range graded {
		if got := scores.Get(e.Get("taskId").Str); !got.Exists() || got.Num < 100*e.Get("score").Num-0.01 {
			t.Errorf("the gradebook has %s, and an attempt at %s scored %s", scores, e.Get("taskId"), e.Get("score"))
		}
	}
	l.pass(calendar.Minute)
	if synced := l.d1(`SELECT summary -> 'scores' FROM learners WHERE id = 'ann'`); len(graded) != 3 || !strings.Contains(synced, "start") {
		t.Errorf("of %d attempts, D1 has %s", len(graded), synced)
	}
}

func TestAFileOfOneGroupKeepsToItInEveryPart(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.pass(calendar.Minute)
	l.d1(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1500)
		INSERT INTO learners (course, id, incarnation, enrolled_at, summary, grp)
		SELECT course, 'l' || i, i, enrolled_at, summary, iif(i % 100, 'a', 'b') FROM n, learners`)
	const path = coursePath + "/gradebook.csv"
	first := l.serve(adminToken, "GET", path+"?group=a", "")
	next := first.Header().Get("Stepwell-Rest")
	file := first.Body.String() + l.serve(adminToken, "GET", path+next, "").Body.String()
	if rows := strings.Count(file, "\n"); rows != 1+1485 || next == "" {
		t.Errorf("the file has %d rows, and its second part is %q", rows, next)
	}
}
