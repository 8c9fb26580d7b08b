package app_test

import (
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"maps"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
)

var hooked = map[string]string{
	"WEBHOOK_URL":    "https://school.example/hook",
	"WEBHOOK_SECRET": "whsec_" + base64.StdEncoding.EncodeToString(make([]byte, 24)),
}

// untilRefused repeats an event, and returns how many were taken and the refusal.
func (l *learner) untilRefused(kind, task string, data func() any) (taken int, refusal reply) {
	l.t.Helper()
	for ; taken < 200; taken++ {
		if r := l.try(kind, task, data()); r.status != 200 {
			return taken, r
		}
	}
	l.t.Fatalf("%s was never refused", kind)
	return 0, reply{}
}

// noisyDraft is under another key than draft, so that it goes into the journal.
func noisyDraft() any {
	noise := make([]byte, 48_000)
	_, _ = rand.Read(noise)
	return obj{"notes": base64.StdEncoding.EncodeToString(noise)}
}

func wantShareSpent(t *testing.T, r reply, limit string) {
	t.Helper()
	wantRefusal(t, r, 409, "daily_share_spent")
	if !strings.Contains(r.Get("detail").Str, limit) {
		t.Errorf("%s does not name %q", r.Raw, limit)
	}
}

// backupParts fetches a learner's backup as the CLI does.
func (l *learner) backupParts() (parts []string) {
	l.t.Helper()
	for after := ""; len(parts) == 0 || after != ""; {
		part := l.admin("GET", l.backupPath()+"?parts=true&after="+after, nil)
		parts = append(parts, part.Raw)
		after = part.Get("next").Str
	}
	return parts
}

func (l *learner) rowsOf(statement string) string {
	rows, err := l.object(l.id).Query(statement)
	if err != nil {
		l.t.Fatal(err)
	}
	return fmt.Sprint(rows)
}

func TestDraftsStopAtTheirShareAndAllThatWasTakenIsRestored(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	taken, refusal := l.untilRefused("WORK_SAVED", "start", noisyDraft)
	if wantShareSpent(t, refusal, "8000000 bytes of drafts"); taken != 125 {
		t.Errorf("%d drafts were taken", taken)
	}
	l.quiz("start", rightStart)
	l.pass(calendar.Day)
	for range 20 {
		l.send("WORK_SAVED", "start", noisyDraft())
	}

	const journal = `SELECT * FROM journal ORDER BY key`
	before := l.rowsOf(journal)
	wantRefusal(t, l.call(adminToken, "GET", l.backupPath(), nil), 413, "too_large")
	parts := l.backupParts()
	last := len(parts) - 1
	l.admin("DELETE", "/v1/learners/ann", nil)
	if left := l.rowsOf(`SELECT count(*) FROM parts`); left != "[[0]]" {
		t.Errorf("%s parts outlast the erasure", left)
	}
	if r := l.serve(
		adminToken,
		"PUT",
		l.backupPath(),
		parts[last],
	); r.Code != 422 ||
		!strings.Contains(r.Body.String(), "part 0 is missing") {
		t.Errorf("the last part alone gave %d %s", r.Code, r.Body)
	}
	for i, part := range parts {
		if r := l.serve(adminToken, "PUT", l.backupPath(), part); r.Code != map[bool]int{false: 202, true: 200}[i == last] {
			t.Fatalf("part %d gave %d %s", i, r.Code, r.Body)
		}
	}
	if l.rowsOf(journal) != before {
		t.Error("the restored journal differs")
	}
	l.pass(2 * calendar.Hour)
	if left := l.rowsOf(`SELECT count(*) FROM parts`); left != "[[0]]" {
		t.Errorf("%s parts are kept for good", left)
	}
}

// haveSpent sets what the learner has used so far.
func (l *learner) haveSpent(path string, amount int) {
	l.rowsOf(fmt.Sprintf(`UPDATE enrolments SET spent = json_set(spent, '$.%s', %d)`, path, amount))
}

func TestRowsStopAtTheirShareButNotForStaffOrTomorrow(t *testing.T) {
	t.Parallel()
	l, first := wideDrill.takenBy(t, 1)
	l.haveSpent("today.rows", 73_000)
	taken, refusal := l.untilRefused("QUIZ_COMPLETED", "drill", func() any { return wideDrill.allTrue() })
	if wantShareSpent(t, refusal, "75000 rows"); taken != 2 {
		t.Errorf("%d more quizzes were taken", taken)
	}
	l.markFirstQuestion(first, 0)
	l.enrol("bo").send("QUIZ_COMPLETED", "drill", wideDrill.allTrue())
	l.now = l.now.Add(calendar.Day)
	l.send("QUIZ_COMPLETED", "drill", wideDrill.allTrue())
}

func TestAFullHistoryRefusesOnlyTheLearner(t *testing.T) {
	t.Parallel()
	l, id := explaining(t, nil)
	l.haveSpent("storedBytes", 256<<20-100_000)
	taken, refusal := l.untilRefused("WORK_SAVED", "start", noisyDraft)
	if wantRefusal(t, refusal, 409, "storage_full"); taken != 2 {
		t.Errorf("%d more drafts were taken", taken)
	}
	l.pass(calendar.Minute)
	want(t, l.list("evaluations"), "0.outcome", `"PASS"`)
	l.send("MENTOR_GRADED", "", obj{"evaluationId": id, "marks": []obj{{"id": "why", "score": 0}}})
}

func TestLinksStopAtTheirShare(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.send("TASK_STARTED", "start", nil)
	l.haveSpent("today.links", 997)
	taken, refusal := l.untilRefused(
		"WEBSITE_PUBLISHED",
		"",
		func() any { return obj{"url": fmt.Sprint("https://ann.example/", l.events)} },
	)
	if wantShareSpent(t, refusal, "1000 links"); taken != 3 {
		t.Errorf("%d more links were taken", taken)
	}
	l.quiz("start", rightStart)
}

// A hundred quizzes use a twentieth of what 2,000 would, and of each share no more than that.
func TestTheSharesHold2000SmallQuizzesADay(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, hooked)
	p.fetch = func(effect.Request) (effect.Response, error) { return effect.Response{Status: 200}, nil }
	smallDrill.publish(p)
	l := p.enrol("ann")
	for range 100 {
		l.send("TASK_STARTED", "drill", nil)
		l.pass(10 * calendar.Second)
		l.send("QUIZ_COMPLETED", "drill", smallDrill.allTrue())
		l.pass(10 * calendar.Second)
	}
	const fits = `SELECT 20 * (spent ->> '$.today.rows') < 75000 AND 20 * (spent ->> '$.today.webhooks') < 10000
		AND 20 * (spent ->> '$.today.data') < 24000000 AND 20 * (spent ->> 'storedBytes') < 64 << 20 FROM enrolments`
	if l.rowsOf(fits) != "[[1]]" {
		t.Errorf("they used %s", l.rowsOf(`SELECT spent FROM enrolments`))
	}
}

func TestWebhooksBeyondABurstWait(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, hooked)
	delivered := map[string]int{}
	p.fetch = func(r effect.Request) (effect.Response, error) {
		for _, word := range []string{`"ann"`, `"bo"`, "Slow down."} {
			delivered[word] += strings.Count(string(r.Body), word)
		}
		return effect.Response{Status: 200}, nil
	}
	tiny := drill{questions: 1, indicators: 1, firstKey: true}
	tiny.publish(p)
	l := p.enrol("ann")
	for range 250 {
		l.send("QUIZ_COMPLETED", "drill", tiny.allTrue())
	}
	l.send("MENTOR_REPLIED", "", obj{"text": "Slow down."})
	p.enrol("bo").send("QUIZ_COMPLETED", "drill", tiny.allTrue())
	p.pass(calendar.Second)
	const ofTheMentor = 3
	if delivered[`"ann"`] != 200+ofTheMentor || delivered["Slow down."] != 1 || delivered[`"bo"`] == 0 {
		t.Errorf("at once: %v", delivered)
	}
	p.pass(calendar.Hour)
	if messages := int(l.list("messages").Get("#").Int()); delivered[`"ann"`] < messages {
		t.Errorf("%d of %d messages were delivered", delivered[`"ann"`], messages)
	}
}

// twentyOpenAnswers returns a learner who has just handed them in, and their evaluation's id.
func twentyOpenAnswers(t *testing.T) (*learner, string) {
	t.Helper()
	settings := maps.Clone(withLLM)
	maps.Copy(settings, hooked)
	p := newPlatform(t, settings)
	given := obj{}
	var ids []string
	addQuestions := func(course obj) {
		for _, q := range course["questions"].([]any) {
			for n := 0; q.(obj)["id"] == "why" && n < 20; n++ {
				another := maps.Clone(q.(obj))
				ids = append(ids, fmt.Sprint("why", n))
				another["id"] = ids[n]
				given[ids[n]] = "They must be the same pieces."
				course["questions"] = append(course["questions"].([]any), another)
			}
		}
		with("tasks", "explain", obj{"questions": ids, "requires": nil})(course)
	}
	p.publish(obj{"policy": obj{"llmCallsPerLearner": 1000}}, addQuestions)
	p.fetch = fullMarks
	l := p.enrol("ann")
	l.pass(0)
	return l, l.quiz("explain", given).Get("evaluation.id").Str
}

func TestAtMostSixJobsRunAndEachLeaseStartsWithItsCall(t *testing.T) {
	t.Parallel()
	l, _ := twentyOpenAnswers(t)
	marked := 0
	l.fetch = func(r effect.Request) (effect.Response, error) {
		if running := 1 + len(l.spawned); running > 5 {
			t.Errorf("%d jobs run, which leaves no connection for a reply", running)
		}
		if r.URL != hooked["WEBHOOK_URL"] {
			marked++
			l.now = l.now.Add(10 * calendar.Second) // The twenty together take longer than a lease.
		}
		return fullMarks(r)
	}
	l.pass(10 * calendar.Minute)
	if want(t, l.list("evaluations"), "0.outcome", `"PASS"`); marked != 20 {
		t.Errorf("the LLM was called %d times", marked)
	}
}

func TestAReplyDoesNotWaitBehindSlowMarking(t *testing.T) {
	t.Parallel()
	l, _ := twentyOpenAnswers(t)
	l.spawned = nil // The marking hangs.
	asked := l.now
	l.admin("POST", l.path+"/support", obj{"text": "How do I add thirds to halves?"})
	if waited := l.now.Since(asked); waited > calendar.Second {
		t.Errorf("the reply took %v", waited)
	}
	want(t, l.list("evaluations"), "0.status", `"pending"`)
}

func TestACancelledJobKeepsItsConnectionUntilItsCallEnds(t *testing.T) {
	t.Parallel()
	l, id := twentyOpenAnswers(t)
	hanging := l.spawned
	l.spawned = nil
	var marks []obj
	for n := range 4 {
		marks = append(marks, obj{"id": fmt.Sprint("why", n), "score": 1})
	}
	l.send("MENTOR_GRADED", "", obj{"evaluationId": id, "marks": marks})
	const waiting = `SELECT count(*) FROM outbox WHERE key GLOB 'grade/*'`
	l.pass(calendar.Second)
	if got := l.rowsOf(waiting); got != "[[16]]" {
		t.Errorf("%s answers wait while four calls hang", got)
	}
	l.spawned = hanging
	l.pass(calendar.Second)
	if got := l.rowsOf(waiting); got != "[[0]]" {
		t.Errorf("%s answers wait after the calls have ended", got)
	}
}
