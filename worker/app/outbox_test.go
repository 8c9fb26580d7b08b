package app_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/worker/effect"
)

var withLLM = map[string]string{"LLM_PROVIDER": "openai", "LLM_MODEL": "m"}

func llmSays(reply any) (effect.Response, error) {
	return effect.Response{Status: 200, Body: encode.JSON(obj{
		"choices": []obj{{"finish_reason": "stop", "message": obj{"content": string(encode.JSON(reply))}}},
		"usage":   obj{"prompt_tokens": 100, "completion_tokens": 10},
	})}, nil
}

func fullMarks(effect.Request) (effect.Response, error) {
	return llmSays(obj{"item1": obj{"quote": "same pieces", "score": 1, "confidence": 0.9}})
}

// explaining returns a learner whose open answer is with the LLM, and its evaluation's id.
func explaining(t *testing.T, policy obj) (*learner, string) {
	t.Helper()
	p := newPlatform(t, withLLM)
	p.publish(obj{"policy": policy}, unlocked("explain"))
	p.fetch = fullMarks
	l := p.enrol("ann")
	return l, l.quiz("explain", obj{"why": "They must be the same pieces."}).Get("evaluation.id").Str
}

func TestAJobLostInACrashIsTakenUpWhenItsLeaseEnds(t *testing.T) {
	t.Parallel()
	l, _ := explaining(t, nil)
	l.restart()
	l.pass(calendar.Minute)
	want(t, l.list("evaluations"), "0.status", `"pending"`)
	l.pass(calendar.Minute)
	want(t, l.list("evaluations"), "0.outcome", `"PASS"`)
	want(t, l.list("evidence"), "0.at", l.list("evaluations").Get("0.at").Raw)
}

func TestAResultThatComesTwiceCountsOnce(t *testing.T) {
	t.Parallel()
	l, _ := explaining(t, nil)
	l.fetch = func(r effect.Request) (effect.Response, error) {
		l.fetch = fullMarks
		l.pass(2 * calendar.Minute) // the lease runs out, and a second try overtakes this one
		return fullMarks(r)
	}
	l.pass(0)
	want(t, l.list("evidence"), "#", "1")
	want(t, l.all(coursePath+"/usage"), "0.[calls,inputTokens,outputTokens]", "[2,200,20]")
}

func TestAResultAfterAMentorsMarkChangesNothing(t *testing.T) {
	t.Parallel()
	l, id := explaining(t, nil)
	l.fetch = func(r effect.Request) (effect.Response, error) {
		l.send("MENTOR_GRADED", "", obj{"evaluationId": id, "marks": []obj{{"id": "why", "score": 0.2}}})
		return fullMarks(r)
	}
	l.pass(calendar.Hour)
	want(t, l.list("evidence"), "#.score", "[0.2]")
}

func TestAnOutageBacksOffThenCallsAMentorThenHeals(t *testing.T) {
	t.Parallel()
	l, _ := explaining(t, nil)
	var tries []calendar.Duration
	l.fetch = func(effect.Request) (effect.Response, error) {
		tries = append(tries, l.now.Since(monday)/calendar.Second)
		return effect.Response{Status: 503, Header: http.Header{"Retry-After": {"5"}}}, nil
	}
	l.pass(59 * calendar.Minute)
	if wanted := []calendar.Duration{0, 5, 10, 19, 39, 79, 159, 319, 639, 1279, 2559}; !slices.Equal(tries, wanted) {
		t.Errorf("tried at %v s, want %v", tries, wanted)
	}
	want(t, l.all(coursePath+"/tickets"), "#", "0")
	l.pass(2 * calendar.Hour)
	want(t, l.all(coursePath+"/tickets"), "#.[kind,status]", `[["grading","open"]]`)
	l.fetch = fullMarks
	l.pass(31 * calendar.Minute)
	want(t, l.all(coursePath+"/tickets"), "#.[kind,status]", `[["grading","resolved"]]`)
	want(t, l.all(coursePath+"/usage"), "#.calls", "[1]")
}

func TestABudgetHoldsUntilTheNextDay(t *testing.T) {
	t.Parallel()
	for _, budget := range []string{"llmCallsPerLearner", "llmCallsPerCourse"} {
		l, _ := explaining(t, obj{budget: 1})
		l.pass(0)
		other := l.enrol("bo")
		for _, who := range []*learner{l, other} {
			who.quiz("explain", obj{"why": "The same pieces."})
		}
		l.pass(calendar.Minute)
		want(t, l.list("evaluations"), "#.status", `["graded","pending"]`)
		want(
			t,
			other.list("evaluations"),
			"0.status",
			map[bool]string{true: `"graded"`, false: `"pending"`}[budget == "llmCallsPerLearner"],
		)
		want(t, l.all(coursePath+"/tickets"), `#(learnerId=="ann").status`, `"open"`)
		l.pass(2 * calendar.Day)
		want(t, l.list("evaluations"), "#.status", `["graded","graded"]`)
	}
}

func TestAJobThatKeepsPanickingIsParkedWithATicket(t *testing.T) {
	t.Parallel()
	l, id := explaining(t, nil)
	tries := 0
	l.fetch = func(effect.Request) (effect.Response, error) { tries++; panic("a bug") }
	l.pass(calendar.Hour)
	if want(t, l.all(coursePath+"/tickets"), "#.[kind,evaluationId]", `[["grading","`+id+`"]]`); tries != 3 {
		t.Errorf("it was tried %d times", tries)
	}
	want(t, l.send("MENTOR_GRADED", "", obj{"evaluationId": id, "marks": []obj{{"id": "why", "score": 1}}}), "evaluation.outcome", `"PASS"`)
}

// damagedBesideWhole returns a learner with two grades to restart, the first of them damaged in storage, and its evaluation's id.
func damagedBesideWhole(t *testing.T, damage string) (*learner, string) {
	t.Helper()
	p := newPlatform(t, withLLM)
	p.publish(nil, unlocked("explain"), with("tasks", "comparing", obj{"questions": []string{"why"}}))
	p.fetch = fullMarks
	l := p.enrol("ann")
	id := l.quiz("explain", obj{"why": "The same pieces."}).Get("evaluation.id").Str
	if _, err := l.object("ann").Query(`UPDATE outbox SET due = due - 1, effect = ` + damage); err != nil {
		t.Fatal(err)
	}
	l.quiz("comparing", obj{"why": "The same pieces."})
	l.restart()
	return l, id
}

func TestAnEffectThatCannotBeReadHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	l, _ := damagedBesideWhole(t, `substr(effect, 1, 20)`)
	l.pass(5 * calendar.Minute)
	want(t, l.list("evaluations"), "#.status", `["pending","graded"]`)
}

func TestAnEffectThatCannotBeReadIsParkedWithATicket(t *testing.T) {
	t.Parallel()
	l, id := damagedBesideWhole(t, `json_set(effect, '$.grade', 'damaged')`)
	l.pass(10 * calendar.Minute)
	want(t, l.all(coursePath+"/tickets"), "#.[kind,evaluationId]", `[["grading","`+id+`"]]`)

	l, _ = damagedBesideWhole(t, `'damaged'`)
	l.pass(10 * calendar.Minute)
	want(t, l.all(coursePath+"/tickets"), "#.kind", `["stuck"]`)
}

func TestLargeWorkThatFindsNoTurnWaitsPastItsPatience(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(nil, unlocked("recipe"))
	var learners []*learner
	for _, id := range []string{"ann", "bo", "cy"} {
		l := p.enrol(id)
		l.send("TASK_SUBMITTED", "recipe", obj{"deliverables": obj{"site": "https://example.org/", "notes": "Doubled."}})
		learners = append(learners, l)
	}
	page := []byte("<p>" + strings.Repeat("soup ", 100_000))
	largeFetches := 0
	p.fetch = func(r effect.Request) (effect.Response, error) {
		if r.BytesMax < len(page) {
			return effect.Response{Status: 200, TooLarge: true}, nil
		}
		// The first two take the turns, and the second of them keeps the third waiting for most of a minute.
		if largeFetches++; largeFetches <= 2 {
			p.pass(calendar.Duration(largeFetches-1) * 55 * calendar.Second)
		}
		if largeFetches == 3 && p.now.Since(monday) < 55*calendar.Second {
			t.Error("a third large page was fetched beside two others")
		}
		return effect.Response{Status: 200, Header: http.Header{"Content-Type": {"text/html"}}, Body: page}, nil
	}
	p.pass(2 * calendar.Minute)
	for _, l := range learners {
		want(t, l.list("evaluations"), `0.marks.#(id=="online").score`, "1")
	}
}
