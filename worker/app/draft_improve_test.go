package app_test

import (
	"maps"
	"strings"
	"testing"

	"stepwell/worker/effect"
)

const (
	amendmentsPath = coursePath + "/amendments"
	proposalsPath  = draftPath + "/proposals"
)

func typedQuestion(id, kind string, more obj) obj {
	q := obj{"id": id, "type": kind, "prompt": "What?", "indicators": []string{"add"}}
	maps.Copy(q, more)
	return q
}

func TestAnAmendmentPublishesItselfAndNothingElse(t *testing.T) {
	t.Parallel()
	p := start(t, nil).platform
	p.admin("POST", draftPath+"/imports", obj{"questions": []obj{
		typedQuestion("cell", "text", obj{"answer": []string{"mito*"}, "wildcards": true}),
		typedQuestion("far", "number", obj{"answer": 1500, "unit": "m"}),
	}})
	p.admin("POST", draftPath+"/publish", nil)
	p.editItem("questions/cmp2", obj{"prompt": "Half done?"})
	amend := func(id string, answer any, verdict string, more obj) reply {
		body := obj{"questionId": id, "answer": answer, "verdict": verdict}
		maps.Copy(body, more)
		return p.call(adminToken, "POST", amendmentsPath, body)
	}
	published := func(id string) reply { return p.item("questions/" + id) }

	idea := obj{"feedback": "Not quite.", "newMisconception": obj{"title": "Stars", "explanation": "No stars."}}
	want(t, amend("cell", "a * b", "foreseen", idea), "version", "3")
	want(t, p.source(), `misconceptions.#(title=="Stars").indicator`, `"add"`)
	want(t, amend("cell", "a * b", "accepted", nil), "[version,regrades]", `[4,[{"questionId":"cell"}]]`)
	want(t, amend("cell", "a * b", "accepted", nil), "version", "4")
	want(t, published("cell"), "published.alternatives", `[{"answer":"a \\* b","score":1}]`)
	amend("far", "1,250 m", "key", nil)
	want(t, published("far"), "published.answer", "1250")
	amend("cmp1", "b", "key", nil)
	want(t, published("cmp1"), "published.answer", `"b"`)
	want(t, p.admin("GET", draftPath, nil), "[version,editedVersion,changes,conflicts]", "[6,6,1,0]")

	wantRefusal(t, amend("cmp2", "a", "key", nil), 409, "item_in_draft")
	wantRefusal(t, amend("gone", "a", "key", nil), 404, "question_not_found")
	wantRefusal(t, amend("far", "2 km", "accepted", nil), 422, "invalid")
	wantRefusal(t, amend("cmp1", "z", "accepted", nil), 422, "invalid")
	wantRefusal(t, amend("cell", "x", "foreseen", nil), 422, "invalid")
}

func TestOnlySoundProposalsAreKeptAndEachIsPaidFor(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, withLLM)
	p.publish(obj{"policy": obj{"llmCallsPerLearner": 3}})
	idea := func(prompt string, changes obj) obj {
		wrong := []obj{
			{"answer": "6", "feedback": "Count again.", "misconception": obj{"title": "Off by one", "explanation": "Start at one."}},
		}
		q := obj{"skill": "compare", "type": "number", "prompt": prompt, "answer": "7", "wrong": wrong, "hints": []string{"Count."}}
		maps.Copy(q, changes)
		return q
	}
	p.fetch = func(effect.Request) (effect.Response, error) {
		return llmSays(obj{"questions": []obj{
			idea("Telling?", obj{"hints": []string{"It is 7."}}),
			idea("See [this](https://example.com)?", nil),
			idea("Keyless?", obj{"answer": "many"}),
			idea("Stray?", obj{"skill": "cooking"}),
			idea("How many?", nil),
		}})
	}
	lesson := obj{"kind": "tasks", "id": "parts"}
	want(t, p.admin("POST", proposalsPath, lesson), "items.#.[title,machineDrafted]", `[["Off by one",true],["How many?",true]]`)
	want(t, p.admin("GET", draftPath+"/review", nil), "[errors,changes]", "[[],[]]")

	// The same reply again has nothing new, even after its repair.
	wantRefusal(t, p.call(adminToken, "POST", proposalsPath, lesson), 409, "llm_unusable")
	wantRefusal(t, p.call(adminToken, "POST", proposalsPath, lesson), 409, "llm_unavailable")
	want(t, p.admin("GET", coursePath+"/usage", nil), "items.#.[calls,inputTokens]", "[[3,300]]")
}

func TestAProposalAddsOnlyTheHelpThatAQuestionLacks(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, withLLM)
	p.publish(nil)
	p.admin("PUT", itemsPath+"questions/sum", obj{"content": typedQuestion("sum", "number", obj{"answer": 12, "hints": []string{"Mine."}})})
	steps := []obj{{"type": "read", "prompt": "Split it."}, {"type": "number", "prompt": "What is half?", "answer": "6"}}
	p.fetch = func(r effect.Request) (effect.Response, error) {
		if !strings.Contains(string(r.Body), `\"wantsHints\":false`) {
			t.Errorf("hints are asked for in %s", r.Body)
		}
		return llmSays(obj{"hints": []string{"Its own."}, "steps": steps})
	}
	question := obj{"kind": "questions", "id": "sum"}
	p.admin("POST", proposalsPath, question)
	want(t, p.item("questions/sum"), "[machineDrafted,content.hints,content.steps.#.id,accepted.steps]", `[true,["Mine."],["s1","s2"]]`)
	wantRefusal(t, p.call(adminToken, "POST", proposalsPath, question), 409, "nothing_to_draft")
}
