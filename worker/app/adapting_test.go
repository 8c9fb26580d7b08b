package app_test

import (
	"fmt"
	"strings"
	"testing"

	"stepwell/domain/calendar"
)

// ladderCourse has three skills in a chain, each with a lesson and ten questions whose key is 1.
func ladderCourse() obj {
	var indicators, questions, tasks []obj
	var before []string
	for _, skill := range []string{"a", "b", "c"} {
		indicators = append(indicators, obj{"id": skill, "title": skill, "requires": before})
		tasks = append(tasks, obj{"id": "learn-" + skill, "type": "lesson", "title": skill, "indicators": []string{skill}})
		before = []string{skill}
		for n := range 10 {
			questions = append(
				questions,
				obj{"id": fmt.Sprint(skill, n), "type": "number", "prompt": "?", "indicators": before, "answer": 1},
			)
		}
	}
	return obj{
		"competencies":   []obj{{"id": "k", "title": "K", "indicators": indicators}},
		"misconceptions": nil,
		"questions":      questions,
		"goals":          []obj{{"id": "g", "title": "G", "targets": obj{"a": 2, "b": 2, "c": 2}}},
		"tasks": append(
			tasks,
			obj{"id": "start", "type": "quiz", "title": "S", "questions": []string{"a0", "a1", "b0", "b1", "c0"}, "pick": 3},
		),
	}
}

// follow does up to so many assigned tasks, knowing the given skills, and lists each with its number of questions.
func (l *learner) follow(tasks int, knows string) string {
	var path []string
	for task := l.get("").Get("task"); task.IsObject() && len(path) < tasks; task = l.get("").Get("task") {
		given := obj{}
		for _, id := range task.Get("questions.#.id").Array() {
			if given[id.Str] = 0; strings.Contains(knows, id.Str[:1]) {
				given[id.Str] = 1
			}
		}
		if path = append(path, fmt.Sprintf("%s/%d", task.Get("id").Str, len(given))); len(given) == 0 {
			l.send("TASK_SUBMITTED", "", nil)
		} else {
			l.quiz("", given)
		}
	}
	return strings.Join(path, " ")
}

func TestTheDiagnosticGoesOnOnlyWhileTheLearnerDoesWell(t *testing.T) {
	for knows, wanted := range map[string]string{
		"abc": "start/3 probe:a/2 probe:b/2 probe:c/2",
		"ab":  "start/3 probe:a/2 probe:b/2 learn-c/0",
		"":    "start/3 learn-a/0 review:a/3 learn-a/0",
	} {
		l := start(t, ladderCourse())
		if path := l.follow(4, knows); path != wanted {
			t.Errorf("knowing %q: %s, want %s", knows, path, wanted)
		}
		if knows == "abc" {
			want(t, l.get(""), "nextAction.type", `"DONE"`)
			want(t, l.list("evidence"), "#(independent==true)#|#", "9")
		}
	}
}

func TestASkillIsReviewedAfterItsRestAndTaughtAgainIfLost(t *testing.T) {
	course := ladderCourse()
	course["goals"].([]obj)[0]["tasks"] = []string{"last"}
	course["tasks"] = append(course["tasks"].([]obj), obj{"id": "last", "type": "lesson", "title": "L", "minutes": 60})
	l := start(t, course)
	l.follow(3, "abc")
	l.pass(8 * calendar.Day)
	if path, wanted := l.follow(3, "bc"), "probe:c/2 review:a/1 review:a/2"; path != wanted {
		t.Errorf("%s, want %s", path, wanted)
	}
	want(t, l.get(""), "currentTaskId", `"learn-a"`)
}

func TestFittedWeightsSetTheExpectedScoreAndThePick(t *testing.T) {
	course, none := ladderCourse(), []int{0, 0, 0}
	course["diagnostic"], course["tasks"] = nil, []obj{
		{"id": "t", "type": "quiz", "title": "T", "questions": []string{"a0", "a1", "a2"}, "pick": 1},
	}
	course["weights"] = obj{
		"bias": 2, "skillRight": none, "skillWrong": none, "overallRight": none, "overallWrong": none,
		"items": obj{"a0": -5, "a1": 0.4, "a2": 4.6},
	}
	l := start(t, course)
	want(t, l.get(""), "task.questions.#.id", `["a1"]`)
	want(t, l.list("decisions"), "0.winner.completionProbability", "0.8808")
}

func TestATemplateHasNewValuesAndTrapsForEachAttempt(t *testing.T) {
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
