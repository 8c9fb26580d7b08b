package app_test

import (
	"fmt"
	"testing"
)

func TestFittedWeightsArePublishedWithTheCourseAndShowInDecisions(t *testing.T) {
	t.Parallel()
	var questions []obj
	for _, id := range []string{"hard", "fitting", "easy"} {
		questions = append(questions, obj{"id": id, "type": "number", "prompt": "?", "indicators": []string{"a"}, "answer": 1})
	}
	none := []int{0, 0, 0}
	l := start(t, obj{
		"competencies":   []obj{{"id": "k", "title": "K", "indicators": []obj{{"id": "a", "title": "A"}}}},
		"misconceptions": nil,
		"diagnostic":     nil,
		"questions":      questions,
		"goals":          []obj{{"id": "g", "title": "G", "targets": obj{"a": 2}}},
		"tasks":          []obj{{"id": "t", "type": "quiz", "title": "T", "questions": []string{"hard", "fitting", "easy"}, "pick": 1}},
		"weights": obj{
			"bias": 2, "skillRight": none, "skillWrong": none, "overallRight": none, "overallWrong": none,
			"items": obj{"hard": -5, "fitting": 0.4, "easy": 4.6},
		},
	})
	want(t, l.get(""), "task.questions.#.id", `["fitting"]`)
	want(t, l.list("decisions"), "0.winner.completionProbability", "0.8808")
}

func TestATemplateIsShownAndKeyedWithTheValuesOfItsAttempt(t *testing.T) {
	t.Parallel()
	template := obj{
		"prompt":    "{{a}} {{b}}",
		"variables": obj{"a": obj{"from": 3, "to": 50}, "b": obj{"from": 3, "to": 50}},
		"answer":    "a + b",
		"alternatives": []obj{
			{"answer": "a * b", "misconception": "add-across", "feedback": "Not {{a}} times."},
		},
		"explanation": "It is {{a + b}}.",
	}
	l := start(t, nil, with("questions", "dec2", template), with("tasks", "decimals", obj{"requires": nil, "questions": []string{"dec2"}}))
	numbers := func() (a, b int) {
		_, _ = fmt.Sscan(l.get("/tasks/decimals").Get("questions.0.prompt").Str, &a, &b)
		return a, b
	}
	a, b := numbers()
	trapped := l.quiz("decimals", obj{"dec2": a * b})
	want(t, trapped, "evaluation.marks.0.[score,comment]", fmt.Sprintf(`[0,"Not %d times."]`, a))
	c, d := numbers()
	if a == c && b == d {
		t.Errorf("the second attempt has %d and %d again", a, b)
	}
	want(t, l.quiz("decimals", obj{"dec2": c + d}), "evaluation.marks.0.[score,comment]", fmt.Sprintf(`[1,"It is %d."]`, c+d))
	want(t, l.get("/evaluations/"+trapped.Get("evaluation.id").Str), "keys.dec2.answer", fmt.Sprint(a+b))
}

func TestAHintIsInItsReplyAndThenInTheTask(t *testing.T) {
	t.Parallel()
	const hint = `"Picture one cake cut into that many equal pieces."`
	l := start(t, nil)
	want(t, l.get("/tasks/comparing"), "questions.0.hints", `{"left":1}`)
	want(t, l.send("HINT_REQUESTED", "comparing", obj{"questionId": "cmp2"}), "hint", hint)
	want(t, l.get("/tasks/comparing"), "questions.0.hints", `{"shown":[`+hint+`],"left":0}`)
}

func TestThePickedQuestionsThatAreShownAreThoseThatAreMarked(t *testing.T) {
	t.Parallel()
	l := start(t, nil, with("tasks", "comparing", obj{"questions": []string{"cmp2", "cmp3", "cmp4", "cmp5"}, "pick": 2}))
	for range 2 {
		shown := l.get("/tasks/comparing").Get("questions.#.id")
		want(t, l.quiz("comparing", nil), "evaluation.marks.#.id", shown.Raw)
	}
}

func TestADueDateIsShownInTheLearnersZoneAndLateWorkSaysSo(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(nil, with("tasks", "comparing", obj{"due": "2026-10-05"}))
	l := p.enrol("ann", obj{"profile": obj{"name": "Ann", "timeZone": "America/Bogota"}})
	want(t, l.get("/tasks/comparing"), "dueLocal", `"2026-10-05 23:59 (America/Bogota)"`)
	l.pass(19 * hour)
	want(t, l.quiz("comparing", rightComparing), "evaluation.late", "true")
}

func TestScaffoldingShowsInTheTask(t *testing.T) {
	t.Parallel()
	l := onComparing(t)
	want(t, l.get(""), "task.[scaffolding,example]", "[]")
	for range 6 {
		l.send("HINT_REQUESTED", "", nil)
	}
	want(t, l.get(""), "task.scaffolding", `"example"`)
	if !l.get("").Get("task.example").Exists() {
		t.Error("the task lacks its example")
	}
}
