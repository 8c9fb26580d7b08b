package app_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
)

const guidingQuestion = "How big is each slice if seven share the cake?"

// pupil is a learner whose calls to the LLM are kept.
type pupil struct {
	*learner
	sent []effect.Request
}

// tutored returns a learner with an LLM that asks guidingQuestion.
func tutored(t *testing.T, changes obj, edit ...func(obj)) *pupil {
	t.Helper()
	p := newPlatform(t, withLLM)
	p.publish(changes, append(edit, unlocked("recipe"), unlocked("explain"))...)
	l := &pupil{learner: p.enrol("id-7301", obj{"profile": obj{"name": "Zelda Quill", "email": "zq@school.example"}})}
	l.modelSays(obj{"text": guidingQuestion})
	return l
}

func (l *pupil) modelSays(reply obj) {
	l.fetch = func(r effect.Request) (effect.Response, error) {
		l.sent = append(l.sent, r)
		return llmSays(reply)
	}
}

func (l *pupil) lastShown() gjson.Result { return gjson.Parse(promptData(l.sent[len(l.sent)-1])) }

func (l *learner) turn(body obj) reply {
	l.events++
	body["id"] = fmt.Sprint("t", l.events)
	return l.call(l.token, "POST", l.path+"/tutor", body)
}

func (l *learner) say(text string) reply {
	l.t.Helper()
	return l.ok(l.turn(obj{"taskId": "comparing", "questionId": "cmp2", "text": text}))
}

// essay makes the project one text, which the LLM marks on one criterion and a check on another.
var essay = with("tasks", "recipe", obj{
	"deliverables": []obj{{"id": "notes", "type": "text"}},
	"rubric": []obj{
		{"id": "method", "text": "It is spelt well", "indicator": "add"},
		{"id": "length", "text": "It has five words", "indicator": "add", "check": obj{"type": "words", "deliverable": "notes", "min": 5}},
	},
})

func TestTheTutorSeesTheAttemptAndNeitherKeyNorName(t *testing.T) {
	t.Parallel()
	l := tutored(t, obj{"guidance": "Speak to a child."}, with("questions", "name", obj{"solution": "It is the denominator."}))
	l.quiz("comparing", wrongComparing)
	want(t, l.say("Why was my answer wrong?"), "[text,source,attempt]", fmt.Sprintf(`[%q,"llm",1]`, guidingQuestion))
	want(t, l.lastShown(), "learner.handedIn.marks.#.[prompt,answer,score]", `[["Which is larger, 1/4 or 1/7?","They are equal",0]]`)
	want(t, l.lastShown(), "[course,guidance,learner.levels.@values]", `["Fractions","Speak to a child.",[0]]`)

	l.ok(l.turn(obj{"taskId": "comparing", "questionId": "name", "text": "And this?", "draft": "bottom"}))
	want(t, l.lastShown(), "learner.draft", `"bottom"`)
	for _, secret := range []string{"Zelda", "id-7301", "zq@", "It is the denominator", `"the denominator"`} {
		for _, request := range l.sent {
			if strings.Contains(promptData(request), secret) {
				t.Errorf("the provider was sent %q", secret)
			}
		}
	}
}

func TestWhatIsTheSameForEveryLearnerComesFirst(t *testing.T) {
	t.Parallel()
	l := tutored(t, obj{"guidance": "Speak to a child."})
	l.say("One thing")
	l.enrol("bo").say("Another thing")
	first, _, _ := strings.Cut(promptData(l.sent[0]), `"learner":`)
	if !strings.HasPrefix(promptData(l.sent[1]), first) || !strings.Contains(first, "1/4 or 1/7") {
		t.Errorf("two learners do not share the start of their prompts:\n%s\n%s", first, promptData(l.sent[1]))
	}
}

func TestAReplyThatIsNotFitGivesWayToTheNextHint(t *testing.T) {
	t.Parallel()
	const guidance = "Treat them as absolute beginners who fear numbers."
	lesson := with("tasks", "comparing", obj{"body": "See https://maths.example/cakes and ![a cake](files/cake.png)."})
	l := tutored(t, obj{"guidance": guidance}, lesson)
	sources := map[string]string{
		"It is 1/4.": "rules",
		"A bigger denominator makes a bigger fraction.": "rules",
		"Is it not 1/4?":                           "rules",
		"1/4 beats 1/7. Do you see?":               "rules",
		"Which is more cake, 1/4 or 1/7?":          "llm",
		"Read https://maths.example/cakes.":        "llm",
		"Look: ![a cake](files/cake.png)":          "llm",
		"In `if a[0]: break`, what is rows[1](x)?": "llm",
		"Read https://mine.example/notes":          "rules",
		"Read [this](//evil.example).":             "rules",
		"Read [this][1].\n\n[1]: /v1/x":            "rules",
		"![](https://maths.example/cakes)":         "rules",
		"![](files/other.png)":                     "rules",
		`<img src="//evil.example/a.png">`:         "rules",
		"I was told: " + strings.ToUpper(guidance): "rules",
		" ": "rules",
		strings.Repeat("A very long lecture. ", 200): "rules",
	}
	for text, source := range sources {
		l.modelSays(obj{"text": text})
		if got := l.say("See https://mine.example/notes"); got.Get("source").Str != source {
			t.Errorf("%.60q gave %s, want the source %s", text, got.Raw, source)
		}
	}
}

func TestAnLLMThatIsDownOrSlowIsAnsweredForWithinThirtySeconds(t *testing.T) {
	t.Parallel()
	failures := map[string]func(*pupil){
		"down": func(l *pupil) {
			l.fetch = func(effect.Request) (effect.Response, error) { return effect.Response{Status: 503}, nil }
		},
		"slow": func(l *pupil) {
			l.fetch = func(r effect.Request) (effect.Response, error) {
				l.now = l.now.Add(r.Timeout)
				return effect.Response{}, effect.ErrTimeout
			}
		},
		"without its budgets": func(l *pupil) { l.d1Down = true },
	}
	for name, fail := range failures {
		l := tutored(t, nil)
		l.say("Hello")
		fail(l)
		askedAt := l.now
		got := l.say("Help")
		const text = "The AI tutor cannot answer that just now, so this is the course's own help.\n\nPicture one cake cut into that many equal pieces."
		if got.Get("text").Str != text || got.Get("source").Str != "rules" || l.now.Since(askedAt) > 30*calendar.Second {
			t.Errorf("%s: got %s after %v", name, got.Raw, l.now.Since(askedAt))
		}
		want(t, l.get("/tasks/comparing"), "questions.0.hints.left", "0")
	}
}

func TestTalkLeavesEnoughOfTheBudgetForMarking(t *testing.T) {
	t.Parallel()
	l := tutored(t, obj{"policy": obj{"llmCallsPerLearner": 4}})
	for _, source := range []string{`"llm"`, `"llm"`, `"rules"`} {
		want(t, l.say("Help"), "source", source)
	}
	l.modelSays(obj{"action": "answer", "data": obj{"text": "Yes."}})
	for i := range 3 {
		l.ok(l.call(l.token, "POST", l.path+"/support", obj{"text": fmt.Sprint("Is there a prize ", i)}))
	}
	l.fetch = fullMarks
	l.quiz("explain", obj{"why": "They must be the same pieces."})
	l.pass(calendar.Second)
	want(t, l.list("evaluations"), "0.outcome", `"PASS"`)
}

func TestADialogueIsKeptUntilItsLearnerIsErased(t *testing.T) {
	t.Parallel()
	l := tutored(t, nil)
	turn := obj{"id": "once", "taskId": "comparing", "questionId": "cmp2", "text": "Why?"}
	first := l.ok(l.call(l.token, "POST", l.path+"/tutor", turn))
	if again := l.call(l.token, "POST", l.path+"/tutor", turn); again.Raw != first.Raw || len(l.sent) != 1 {
		t.Errorf("a repeat gave %s after %d calls", again.Raw, len(l.sent))
	}
	l.ok(l.turn(obj{"taskId": "parts", "text": "What is a whole?"}))
	exchange := fmt.Sprintf(`[["Why?",%q,"cmp2",1]]`, guidingQuestion)
	const fields = "#.[question,text,questionId,attempt]"
	want(t, l.list("tutor?taskId=comparing"), fields, exchange)
	want(t, l.list("tutor?limit=1"), "#.taskId", `["comparing","parts"]`)
	want(t, l.admin("GET", "/v1/learners/"+l.id+"/export", nil), `courses.0.messages.#(questionId=="cmp2")#|`+fields, exchange)

	backup := l.backUp("")
	l.erase()
	want(t, l.enrol(l.id).list("tutor"), "#", "0")
	l.ok(l.restore(backup, "?replace=true"))
	want(t, l.list("tutor?taskId=comparing"), fields, exchange)
}

func TestABadTurnIsRefusedAtItsOwnField(t *testing.T) {
	t.Parallel()
	l := tutored(t, nil)
	paths := map[string]obj{
		"taskId":       {"text": "Hi"},
		"text":         {"taskId": "parts", "text": " "},
		"txt":          {"taskId": "parts", "txt": "Hi"},
		"questionId":   {"taskId": "comparing", "questionId": "why", "text": "Hi"},
		"evaluationId": {"taskId": "comparing", "evaluationId": "evl_1", "text": "Hi"},
		"review":       {"taskId": "parts", "review": true},
		"draft":        {"taskId": "recipe", "review": true},
		"draft.site":   {"taskId": "recipe", "review": true, "draft": obj{"site": "not a link"}},
	}
	for path, body := range paths {
		want(t, l.turn(body), "errors.0.path", fmt.Sprintf("%q", path))
	}
	wantRefusal(t, l.turn(obj{"taskId": "nope", "text": "Hi"}), 404, "task_not_found")
	wantRefusal(t, l.turn(obj{"taskId": "adding", "text": "Hi"}), 409, "task_locked")
	wantRefusal(t, l.turn(obj{"taskId": "comparing", "attempt": 2, "text": "Hi"}), 409, "stale_attempt")
}

func TestSupportHandsAQuestionOnTheSubjectToTheTutor(t *testing.T) {
	t.Parallel()
	l := tutored(t, nil)
	l.modelSays(obj{"action": "tutor", "text": guidingQuestion})
	got := l.call(l.token, "POST", l.path+"/support", obj{"id": "q1", "text": "What is a fraction for?"})
	want(t, got, "[action,text,sources]", fmt.Sprintf(`["answer",%q,["tutor"]]`, guidingQuestion))
	want(t, l.lastShown(), "learner.message", `"What is a fraction for?"`)
	l.send("SUPPORT_RATED", "", obj{"supportId": "q1", "helpful": false})
}

func TestADraftIsReviewedWithoutUsingAnAttempt(t *testing.T) {
	t.Parallel()
	l := tutored(t, nil, essay)
	notes := []obj{{"quote": "TO  halfs", "text": "Two slips."}, {"quote": "not there", "text": "Made up."}}
	l.modelSays(obj{"text": "Nearly.", "notes": notes, "item1": obj{"met": false, "feedback": "Check it."}, "item2": obj{"met": true}})
	got := l.turn(obj{"taskId": "recipe", "review": true, "draft": obj{"notes": "I took to halfs."}})
	want(t, got, "review.notes", `[{"quote":"to halfs","text":"Two slips."}]`)
	want(t, got, "[review.criteria.#.met,review.criteria.0.comment]", `[[false,false],"Check it."]`)
	want(t, l.lastShown(), "learner.checks", `{"It has five words":false}`)
	want(t, l.get("/tasks/recipe"), "attempt", "1")
	want(t, l.list("evaluations"), "#", "0")
}

func TestAHintOnAProjectIsAboutTheLearnersOwnWork(t *testing.T) {
	t.Parallel()
	l := tutored(t, nil, essay)
	l.send("WORK_SAVED", "recipe", nil)
	l.send("HINT_REQUESTED", "recipe", nil)
	if len(l.sent) > 0 {
		t.Error("the LLM was asked about a draft that does not exist")
	}
	l.send("WORK_SAVED", "recipe", obj{"draft": obj{"notes": "I took to halfs."}})
	l.send("WORK_SAVED", "recipe", nil)
	want(t, l.send("HINT_REQUESTED", "recipe", nil), "[hint,duplicate]", fmt.Sprintf("[%q,false]", guidingQuestion))
	want(t, l.lastShown(), "learner.draft", `"[notes]\nI took to halfs.\n\n"`)
}

func TestNotesArePinnedToMarkedWorkAndAMentorEditsThem(t *testing.T) {
	t.Parallel()
	l := tutored(t, obj{"guidance": "Mark the spelling."}, essay)
	notes := []obj{
		{"quote": "halfs", "text": "Spelling."},
		{"quote": "thirds", "text": "Made up."},
		{"quote": "hole", "text": "See www.x.example"},
	}
	l.modelSays(obj{"item1": obj{"quote": "I took", "score": 0.4, "confidence": 1, "notes": notes}})
	id := l.send("TASK_SUBMITTED", "recipe", obj{"deliverables": obj{"notes": "I took two halfs of a hole."}}).Get("evaluation.id").Str
	l.pass(calendar.Second)
	want(t, l.lastShown(), "guidance", `"Mark the spelling."`)
	asLearner := func() reply { return l.call(l.token, "GET", l.path+"/evaluations/"+id, nil) }
	want(t, asLearner(), "marks.0.notes", `[{"quote":"halfs","text":"Spelling."}]`)

	mark := func(notes []obj) reply {
		return l.try("MENTOR_GRADED", "", obj{"evaluationId": id, "marks": []obj{{"id": "method", "score": 0.4, "notes": notes}}})
	}
	l.ok(mark([]obj{{"quote": "halfs", "text": "Halves."}, {"quote": "a hole", "text": "A whole."}, {"quote": "thirds", "text": "No."}}))
	want(t, asLearner(), "marks.0.notes.#.text", `["Halves.","A whole."]`)
	want(t, mark([]obj{{"quote": "halfs", "text": " "}}), "errors.0.path", `"data.marks[0].notes[0].text"`)
	l.ok(mark([]obj{}))
	want(t, asLearner(), "marks.0.notes", "")
}

func TestNoLearnerSeesTheGuidanceAndEveryoneTheCredit(t *testing.T) {
	t.Parallel()
	const guidance = "Xyzzy"
	l := tutored(t, obj{"guidance": guidance, "credit": "By *Ada*, CC BY."}, with("tasks", "comparing", obj{"guidance": guidance}))
	l.say("Hello")
	want(t, l.get("/course"), "credit", `"By *Ada*, CC BY."`)
	for _, path := range []string{"", "/course", "/tasks", "/events", "/messages", "/tutor", "/decisions"} {
		if strings.Contains(l.get(path).Raw, guidance) {
			t.Errorf("%q shows the guidance", path)
		}
	}
	if strings.Contains(l.admin("GET", "/v1/learners/"+l.id+"/export", nil).Raw, guidance) {
		t.Error("the export shows the guidance")
	}
}

// The settings here are those of the recipe in docs/llm.md.
func TestTheRecipeForWorkersAI(t *testing.T) {
	t.Parallel()
	const base = "https://api.cloudflare.com/client/v4/accounts/ACCOUNT_ID/ai/v1"
	p := newPlatform(t, map[string]string{
		"LLM_PROVIDER":    "openai",
		"LLM_BASE_URL":    base,
		"LLM_MODEL":       "@cf/meta/llama-3.3-70b-instruct-fp8-fast",
		"LLM_API_KEY":     "token",
		"LLM_TOKEN_FIELD": "max_tokens",
		"LLM_JSON_MODE":   "none",
	})
	p.publish(nil, unlocked("explain"))
	l := p.enrol("ann")
	p.fetch = func(r effect.Request) (effect.Response, error) {
		got := fmt.Sprintln(r.URL, r.Header["Authorization"], r.Header["cf-aig-gateway-id"], r.Header["cf-aig-collect-log"])
		if got != base+"/chat/completions Bearer token default false\n" {
			t.Errorf("the request was %s", got)
		}
		want(t, gjson.ParseBytes(r.Body), "@keys", `["max_tokens","messages","model"]`)
		return effect.Response{Status: 200, Body: []byte(`{"choices":[{"message":{"content":{"text":"Think of a cake."}}}]}`)}, nil
	}
	want(t, l.say("Help"), "[text,source]", `["Think of a cake.","llm"]`)

	p.fetch = func(effect.Request) (effect.Response, error) {
		return effect.Response{Status: 429, Body: []byte(`{"success":false,"errors":[{"code":3036,"message":"No neurons left"}]}`)}, nil
	}
	l.quiz("explain", obj{"why": "They must be the same pieces."})
	l.pass(calendar.Second)
	want(t, l.list("evaluations"), "0.withMentor", "true")
}
