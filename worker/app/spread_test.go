package app_test

import (
	"fmt"
	"strings"
	"testing"

	"stepwell/domain/calendar"
)

const spreads = coursePath + "/insights/questions/"

func TestAWrongKeyIsToldFromAHardQuestionAndFromASkippedOne(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	options := []obj{{"id": "a", "text": "A"}, {"id": "b", "text": "B"}, {"id": "c", "text": "C"}, {"id": "d", "text": "D"}}
	publish := func(key string) {
		keyed := with("questions", "cmp2", obj{"options": options, "answer": key})
		hard := with("questions", "cmp3", obj{"options": options, "answer": "d"})
		p.publish(nil, unlocked("comparing"), keyed, hard)
	}
	publish("d")
	for i, picks := range strings.Fields("aa ab ac aa ab dc") {
		given := obj{
			"cmp2":   picks[:1],
			"cmp3":   picks[1:],
			"halves": []string{"c", "a"},
			"name":   []string{" Top", "top", "denominator"}[i%3],
		}
		if i == 0 {
			given["whole"] = true
		}
		p.enrol(fmt.Sprint("l", i)).quiz("comparing", given)
	}
	p.pass(calendar.Minute)
	want(t, p.admin("GET", coursePath+"/insights", nil), "questions.#.[id,verdict,likelyWrongKey,answers,skips]",
		`[["cmp2","too-hard",true,6,0],["cmp3","too-hard",false,6,0],["whole","too-hard",false,1,5],["halves","too-easy",false,6,0]]`)
	want(t, p.admin("GET", spreads+"name", nil), "rows.#.[answer,count,listed]", `[["top",4,false],["denominator",2,true]]`)

	publish("a")
	const rows = "rows.#.[answer,count,score,scoreNow]"
	want(t, p.admin("GET", spreads+"cmp2", nil), rows, `[["a",5,0,1],["d",1,1,0],["b",0,0,0],["c",0,0,0]]`)
	p.admin("POST", regrades, obj{"questionId": "cmp2"})
	p.pass(calendar.Minute)
	mended := p.admin("GET", spreads+"cmp2", nil)
	want(t, mended, rows, `[["a",5,1,1],["d",1,0,0],["b",0,0,0],["c",0,0,0]]`)
	want(t, mended, "[key,likelyWrongKey,others]", `["a",false,0]`)

	p.admin("POST", coursePath+"/rebuilds", nil)
	if p.pass(calendar.Minute); p.admin("GET", spreads+"cmp2", nil).Raw != mended.Raw {
		t.Error("a rebuild changed the spread")
	}
	wantRefusal(t, p.call(adminToken, "GET", spreads+"nothing", nil), 404, "question_not_found")
}

func TestATypedAnswerIsErasedWithItsLearner(t *testing.T) {
	t.Parallel()
	l := start(t, nil, unlocked("comparing"))
	l.quiz("comparing", obj{"name": `ann's "own" $.words`})
	l.enrol("bo").quiz("comparing", obj{"name": "top"})
	l.pass(calendar.Minute)
	want(t, l.admin("GET", spreads+"name", nil), "rows.#.answer", `["ann's \"own\" $.words","top"]`)
	l.erase()
	l.pass(calendar.Minute)
	want(t, l.admin("GET", spreads+"name", nil), "[answers,rows.#.answer]", `[1,["top"]]`)
}

func TestASpreadStaysSmallAndKeepsTheCommonestAnswers(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	// Every tenth learner gives one answer, every hundredth skips, and no two of the rest agree.
	l.d1(`INSERT INTO intake VALUES ('fractions', 0, '')`)
	for i := 1; i <= 500; i++ {
		entry := fmt.Sprintf(`0 "%0100d"`, i)
		if i%10 == 0 {
			entry = `0 "top"`
		} else if i%100 == 1 {
			entry = "0 skipped"
		}
		l.d1(fmt.Sprintf(`UPDATE intake SET changes = changes || ',' || json_array('name', '%s', 1)`, entry))
	}
	want(t, l.admin("GET", spreads+"name", nil), "[skips,rows.#,rows.0.answer,rows.0.count,others]", `[5,20,"top",50,426]`)
	if got := l.d1(`SELECT count(*) FROM tallies, json_each(spread)`); got != "[[100]]" {
		t.Errorf("the spread has %s entries", got)
	}
}

func TestAMisconceptionLeadsToThoseWhoHoldIt(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(nil, unlocked("adding"))
	for i, group := range []string{"a", "b", "a"} {
		p.enrol(fmt.Sprint("l", i), obj{"group": group}).quiz("adding", obj{"add2": "c", "add3": "b", "add4": "b"})
	}
	p.enrol("sound").quiz("adding", obj{"add2": "b", "add3": "a", "add4": "c"})
	p.pass(calendar.Minute)
	const holders = coursePath + "/insights/misconceptions/add-across"
	want(t, p.all(holders+"?limit=2"), "#.name", `["l0","l1","l2"]`)
	want(t, p.all(holders+"?group=b"), "#.learnerId", `["l1"]`)
}

func TestAnExportHasEachTicketOnceAsItStands(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	for range 2 {
		l.send("MENTOR_REPLIED", "", obj{"text": "No.", "ticketId": l.ask("Is there a discount?").Get("ticketId").Str, "resolve": true})
	}
	l.ask("Is there a refund?")
	l.ask("Is there a gift?")
	want(t, l.admin("GET", "/v1/learners/ann/export", nil), "courses.0.tickets.#.[status,summary,context]",
		`[["resolved",""],["resolved",""],["open",""]]`)
}
