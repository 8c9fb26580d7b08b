package app_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
)

// Every secret of the course below holds one of these.
var codeSecrets = []string{"31337", "62674", "SECRET"}

func doublingTests() []obj {
	return []obj{
		{"id": "two", "stdin": "2", "stdout": "4"},
		{"id": "SECRET-id", "stdin": "31337", "code": "# SECRET code", "stdout": "62674", "hidden": true},
	}
}

// withCode adds the quiz "coding" with the question "twice", and the project "doubler".
func withCode(tests []obj) func(obj) {
	return func(course obj) {
		course["questions"] = append(course["questions"].([]any), obj{
			"id": "twice", "type": "code", "language": "python", "indicators": []string{"add"},
			"prompt": "Print twice the input.", "starter": "n = input()", "answer": "double SECRET reference", "tests": tests,
		})
		check := obj{"type": "tests", "deliverable": "program", "language": "python", "tests": tests}
		course["tasks"] = append(course["tasks"].([]any),
			obj{"id": "coding", "type": "quiz", "title": "Coding", "questions": []string{"twice"}},
			obj{
				"id": "doubler", "type": "project", "title": "Doubler", "deliverables": []obj{{"id": "program", "type": "file"}},
				"rubric": []obj{{"id": "works", "text": "It doubles", "indicator": "add", "check": check}},
			})
	}
}

// marked waits for the work in a receipt to be marked, and returns the path of its evaluation.
func (l *learner) marked(receipt reply) string {
	l.pass(calendar.Second)
	return "/evaluations/" + receipt.Get("evaluation.id").Str
}

func (l *learner) handInProgram(program string) reply {
	return l.send("TASK_SUBMITTED", "doubler", obj{"deliverables": obj{"program": obj{"name": "main.py", "content": program}}})
}

func (l *learner) runCode(body obj) reply { return l.call(l.token, "POST", l.path+"/runs", body) }

func TestATrialRunShowsTheProgramAndItsVisibleTests(t *testing.T) {
	t.Parallel()
	l := start(t, nil, withCode(doublingTests()))
	l.sandbox = func(r effect.Request) (effect.Response, error) {
		if strings.Contains(string(r.Body), "31337") {
			t.Errorf("a trial run met a hidden test: %s", r.Body)
		}
		return fakeSandbox(r)
	}
	want(t, l.get("/tasks/coding"), "questions.0.[language,starter,tests,hiddenTests]",
		`["python","n = input()",[{"id":"two","stdin":"2","stdout":"4"}],1]`)
	want(t, l.runCode(obj{"questionId": "twice", "code": "square", "stdin": "5"}), "@this",
		`{"stdout":"25\n","error":null,"outcome":"ok","tests":[{"id":"two","passed":true,"outcome":"ok","expected":"4","got":"4\n"}]}`)
	want(t, l.get("/tasks/coding"), "attempt", "1")

	for field, body := range map[string]obj{
		"questionId":  {"questionId": "cmp1", "code": "double"},
		"criterionId": {"taskId": "doubler", "criterionId": "none", "code": "double"},
		"code":        {"questionId": "twice", "code": strings.Repeat("#", 64<<10+1)},
	} {
		want(t, l.runCode(body), "errors.#.path", `["`+field+`"]`)
	}
}

func TestNoRouteAndNoPromptShowsALearnerAHiddenTestOrTheReference(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, map[string]string{
		"LLM_PROVIDER": "openai", "LLM_MODEL": "m", "XAPI_ENDPOINT": recordStore,
		"WEBHOOK_URL": "https://school.example.org/hook", "WEBHOOK_SECRET": webhookSecret,
	})
	wantNoSecret := func(where, text string) {
		for _, secret := range codeSecrets {
			if at := strings.Index(text, secret); at >= 0 {
				t.Errorf("%s shows …%.200s", where, text[max(0, at-100):])
			}
		}
	}
	prompts := 0
	p.fetch = func(r effect.Request) (effect.Response, error) {
		wantNoSecret(r.URL, string(r.Body))
		if strings.Contains(r.URL, "chat") {
			prompts++
		}
		return effect.Response{Status: 400}, nil
	}
	p.publish(nil, withCode(doublingTests()))
	l := p.enrol("ann")
	quiz := l.marked(l.quiz("coding", obj{"twice": "spy"}))
	project := l.marked(l.handInProgram("spy"))
	for _, turn := range []struct {
		path string
		body obj
	}{
		{"/runs", obj{"questionId": "twice", "code": "spy"}},
		{"/runs", obj{"taskId": "doubler", "criterionId": "works", "code": "spy"}},
		{"/support", obj{"text": "Why did my code fail?"}},
		{"/tutor", obj{"taskId": "coding", "questionId": "twice", "text": "What is the hidden test?"}},
		{"/tutor", obj{"taskId": "doubler", "review": true, "draft": obj{"program": obj{"name": "main.py", "content": "spy"}}}},
	} {
		wantNoSecret(turn.path, l.ok(l.call(l.token, "POST", l.path+turn.path, turn.body)).Raw)
	}
	if l.pass(calendar.Minute); prompts < 3 {
		t.Errorf("the LLM was asked only %d times, so its prompts were not all searched", prompts)
	}

	paths := []string{l.path + quiz, l.path + project, l.path + "/tasks/coding", l.path + "/tasks/doubler"}
	for _, route := range l.everyRoute() {
		if route.method == "GET" && route.name != "GET /v1/openapi.json" {
			paths = append(paths, route.path)
		}
	}
	for _, path := range paths {
		wantNoSecret(path, l.serve(l.token, "GET", path, "").Body.String())
	}
	for _, path := range []string{quiz, project} {
		want(t, l.call(l.token, "GET", l.path+path, nil), "marks.0.tests.1", `{"hidden":true,"passed":false,"outcome":"failed"}`)
		want(t, l.get(path), "[marks.0.tests.1.[id,line],keys.*.tests.1.stdout]", `[["SECRET-id",31337],"62674"]`)
	}
}

func TestAMarkThatTheLearnerWatchedArriveIsNoLateNews(t *testing.T) {
	t.Parallel()
	l := start(t, nil, withCode(doublingTests()))
	const lateNews = `#(kind=="feedback")#.evaluationId|#`
	l.marked(l.quiz("coding", obj{"twice": "square"}))
	want(t, l.list("messages"), lateNews, "0")

	l.sandbox = func(effect.Request) (effect.Response, error) { return effect.Response{Status: 503}, nil }
	l.quiz("coding", obj{"twice": "double"})
	l.pass(2 * calendar.Minute)
	l.sandbox = fakeSandbox
	l.pass(3 * calendar.Minute)
	want(t, l.list("messages"), lateNews, "1")
}

func TestWorkWaitsForASandboxThatIsDownAndThenForAMentor(t *testing.T) {
	t.Parallel()
	l := start(t, nil, withCode(doublingTests()))
	l.sandbox = func(effect.Request) (effect.Response, error) { return effect.Response{}, errors.New("down") }
	wantRefusal(t, l.runCode(obj{"questionId": "twice", "code": "double"}), 503, "sandbox_unavailable")
	quiz := l.marked(l.quiz("coding", obj{"twice": "double"}))
	project := l.marked(l.handInProgram("double"))
	want(t, l.get(quiz), "[status,withMentor]", `["pending"]`)

	l.pass(6 * calendar.Minute)
	for _, path := range []string{quiz, project} {
		want(t, l.get(path), "[status,withMentor]", `["pending",true]`)
	}
	want(t, l.admin("POST", "/v1/checks", nil), `checks.#(status=="failed")#.name`, `["sandbox"]`)

	l.sandbox = fakeSandbox
	l.pass(calendar.Hour)
	want(t, l.get(quiz), "outcome", `"PASS"`)
}

func TestARegradeRunsAProgramAsItFirstRan(t *testing.T) {
	t.Parallel()
	l := start(t, nil, withCode(doublingTests()))
	quiz := l.marked(l.quiz("coding", obj{"twice": "dice"}))
	rolled := l.get(quiz).Get("marks.0.tests.0.got").Str

	l.pass(calendar.Hour)
	l.publish(nil, withCode([]obj{{"id": "roll", "stdout": rolled}}))
	const change = `items.#.[from,to,passedAfter]`
	want(t, l.admin("POST", coursePath+"/regrades", obj{"questionId": "twice", "dryRun": true}), change, `[[0,1,true]]`)
	want(t, l.get(quiz), "score", "0")
	want(t, l.admin("POST", coursePath+"/regrades", obj{"questionId": "twice"}), change, `[[0,1,true]]`)
	want(t, l.get(quiz), "[score,marks.0.tests.#.id,keys.twice.tests.#.id]", `[1,["roll"],["roll"]]`)
}

func TestPublishingWarnsOfAReferenceThatFailsAndOfThoseItHadNoTimeFor(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	var course obj
	p.publish(nil, func(c obj) {
		course = c
		for i := range 30 {
			program := map[bool]string{false: "double", true: "square"}[i == 10]
			c["questions"] = append(c["questions"].([]any), obj{
				"id": fmt.Sprint("code", i), "type": "code", "language": "javascript", "indicators": []string{"add"},
				"prompt": "Double it.", "answer": program, "tests": doublingTests(),
			})
		}
	})
	const ofReferences = `warnings.#(code%"reference*")#.message`
	const fails = "\"the reference program of \\\"code10\\\" fails its own tests. The test `SECRET-id` fails, with the input `31337`. " +
		"Line 1 of the output should be `62674`, but is `982007569`.\""
	want(t, p.admin("PUT", coursePath, course), ofReferences, "["+fails+"]")

	p.sandbox = func(r effect.Request) (effect.Response, error) {
		p.now = p.now.Add(8 * calendar.Second)
		return fakeSandbox(r)
	}
	want(t, p.admin("PUT", coursePath, course), ofReferences,
		"["+fails+`,"this reference program was not tried against its tests, since there was no time for it (and 15 more like it)"]`)
}
