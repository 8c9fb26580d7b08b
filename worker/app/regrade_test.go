package app_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"stepwell/domain/calendar"
)

const regrades = coursePath + "/regrades"

var (
	wrongKey    = with("questions", "add2", obj{"answer": "a"})
	addingRight = obj{"add2": "b", "add3": "a", "add4": "c"}
	addingAsKey = obj{"add2": "a", "add3": "a", "add4": "c"}
)

func withoutQuestion(id string) func(obj) {
	return func(course obj) {
		course["questions"] = slices.DeleteFunc(course["questions"].([]any), func(q any) bool { return q.(obj)["id"] == id })
		for _, task := range course["tasks"].([]any) {
			if ids, ok := task.(obj)["questions"].([]any); ok {
				task.(obj)["questions"] = slices.DeleteFunc(ids, func(other any) bool { return other == id })
			}
		}
	}
}

func TestAWrongKeyIsRepairedInBothDirectionsAndSparesMentors(t *testing.T) {
	t.Parallel()
	ann := start(t, nil, unlocked("adding"), wrongKey)
	bob, cam := ann.enrol("bob"), ann.enrol("cam")
	ann.enrol("dee")
	ann.quiz("adding", addingRight)
	bob.quiz("adding", addingAsKey)
	id := cam.quiz("adding", addingRight).Get("evaluation.id").Str
	cam.send("MENTOR_GRADED", "", obj{"evaluationId": id, "marks": []obj{{"id": "add2", "score": 0.8}}})
	ann.publish(nil, unlocked("adding"))

	const moves = `[["ann",0,1,false,true],["bob",1,0,true,false]]`
	revision := ann.get("").Get("revision").Raw
	for _, dryRun := range []bool{true, false} { // no time passes, so D1 has none of the answers
		want(t, ann.get(""), "revision", revision)
		done := ann.admin("POST", regrades, obj{"questionId": "add2", "dryRun": dryRun})
		want(t, done, "items.#.[learnerId,from,to,passedBefore,passedAfter]", moves)
		want(t, done, "[checked,spared,failed,next,courseVersion]", "[4,1,[],null,2]")
	}
	want(t, ann.list("evaluations"), "0.[outcome,score]", `["PASS",1]`)
	want(t, bob.list("evaluations"), "0.marks.0.score", "0")
	want(t, cam.list("evaluations"), "0.marks.0.score", "0.8")
	want(t, ann.get("/tasks/adding"), "passed", "true")
	want(t, bob.get("/tasks/adding"), "passed", "false")
	want(t, ann.list("evidence"), `#(questionId=="add2")#.[score,independent]`, "[[0,true],[1,true]]")
	want(t, ann.list("messages"), `#(text%"*key to question 1*")#|#`, "1")
	want(t, ann.get("/evaluations/"+ann.list("evaluations").Get("0.id").Str), "keys.add2.answer", `"b"`)

	revision = ann.get("").Get("revision").Raw
	want(t, ann.admin("POST", regrades, obj{"questionId": "add2"}), "items", "[]")
	want(t, ann.get(""), "revision", revision)
}

func TestAWithdrawnQuestionIsCreditedButProvesNothing(t *testing.T) {
	t.Parallel()
	ann := start(t, nil, unlocked("adding"))
	bob := ann.enrol("bob")
	ann.quiz("adding", obj{"add2": "c", "add3": "a", "add4": "c"})
	bob.quiz("adding", obj{"add3": "a", "add4": "c"})
	ann.publish(nil, unlocked("adding"), withoutQuestion("add2"))

	wantRefusal(t, ann.call(adminToken, "POST", regrades, obj{"questionId": "add2"}), 422, "invalid")
	wantRefusal(t, ann.call(adminToken, "POST", regrades, obj{"questionId": "add22", "credit": true}), 422, "invalid")
	want(t, ann.admin("POST", regrades, obj{"questionId": "add2", "credit": true}), "items.#.passedAfter", "[true,true]")
	want(t, ann.list("evidence"), `#(questionId=="add2")#.[score,independent]`, "[[0,true],[1,false]]")
	want(t, bob.list("messages"), `#(text%"*Question 1 has been withdrawn*")#|#`, "1")
	want(t, ann.admin("POST", regrades, obj{"questionId": "add2", "credit": true}), "items", "[]")

	ann.publish(nil, unlocked("adding"))
	want(t, ann.admin("POST", regrades, obj{"questionId": "add2"}), "items.#.to", "[0,0]")
}

func TestCreditEndsTheWaitForAnOpenAnswer(t *testing.T) {
	t.Parallel()
	l := start(t, nil, unlocked("explain"))
	l.quiz("explain", obj{"why": "Because."})
	wantRefusal(t, l.call(adminToken, "POST", regrades, obj{"questionId": "why"}), 422, "invalid")
	want(
		t,
		l.admin("POST", regrades, obj{"questionId": "why", "credit": true}),
		"items.0.[from,passedBefore,passedAfter]",
		"[null,null,true]",
	)
	l.pass(calendar.Minute)
	want(t, l.all(coursePath+"/tickets"), "#.status", `["resolved"]`)
}

func TestAnAnswerThatNoLongerFitsKeepsItsMark(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.quiz("start", rightStart)
	l.publish(nil, with("questions", "cmp1", obj{"options": []obj{{"id": "x", "text": "X"}, {"id": "y", "text": "Y"}}, "answer": "x"}))
	done := l.admin("POST", regrades, obj{"questionId": "cmp1"})
	if want(t, done, "[items,unreadable.#.learnerId]", `[[],["ann"]]`); !strings.Contains(done.Raw, "not an option") {
		t.Error(done.Raw)
	}
}

func TestALargeCohortIsRegradedByCursorPastALearnerWhoFails(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(nil, with("questions", "cmp1", obj{"answer": "c"}))
	for i := range 503 {
		p.enrol(fmt.Sprint("l", i)).quiz("start", rightStart)
	}
	p.publish(nil)
	p.object("l7").fail = func(string, []any) error { return errors.New("broken") }
	first := p.admin("POST", regrades, obj{"questionId": "cmp1"})
	want(t, first, "[checked,items.#,failed.#.learnerId]", `[499,499,["l7"]]`)
	want(t, p.admin("POST", regrades+"?after="+first.Get("next").Str, obj{"questionId": "cmp1"}), "[items.#,next]", "[3,null]")
	p.object("l7").fail = nil
	want(t, p.admin("POST", regrades, obj{"questionId": "cmp1"}), "items.#.learnerId", `["l7"]`)
}

func TestAnAttemptThatIsOpenDuringARegradeIsMarkedByIt(t *testing.T) {
	t.Parallel()
	l := start(t, nil, unlocked("adding"), wrongKey)
	l.send("TASK_STARTED", "adding", nil)
	l.publish(nil, unlocked("adding"), withoutQuestion("add3"))
	for _, order := range []obj{{"questionId": "add2"}, {"questionId": "add3", "credit": true}} {
		want(t, l.admin("POST", regrades, order), "[items,openAttempts]", "[[],1]")
		want(t, l.admin("POST", regrades, order), "openAttempts", "0")
	}
	handedIn := l.quiz("adding", obj{"add2": "b", "add3": "b", "add4": "c"})
	want(t, handedIn, "evaluation.[courseVersion,outcome,marks.#.score]", `[1,"PASS",[1,1,1]]`)
	want(t, l.list("evidence"), "#.[questionId,independent]", `[["add3",false],["add2",true],["add4",true]]`)
}

func TestARegradeLeavesAnAssignedAttemptAsTheLearnerSawIt(t *testing.T) {
	t.Parallel()
	l := start(t, nil, with("questions", "cmp1", obj{"answer": "c"}))
	l.publish(nil)
	l.admin("POST", regrades, obj{"questionId": "cmp1"})
	event := obj{"type": "QUIZ_COMPLETED", "taskId": "start", "courseVersion": 1, "data": answers(rightStart)}
	want(t, l.admin("POST", l.path+"/events", event), "evaluation.score", "1")
}
