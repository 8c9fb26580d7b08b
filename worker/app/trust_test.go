package app_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
)

// goodMarker passes the answers that speak of the same pieces, and fails the others.
func goodMarker(r effect.Request) (effect.Response, error) {
	if strings.Contains(gjson.Get(promptData(r), "work").Str, "same pieces") {
		return fullMarks(r)
	}
	return llmSays(obj{"item1": obj{"score": 0, "confidence": 1, "feedback": "Части должны быть равными."}})
}

func promptData(r effect.Request) string { return gjson.GetBytes(r.Body, "messages.1.content").Str }

// trial is a course in which the LLM must earn its trust.
type trial struct {
	*platform
	learners int
}

func newTrial(t *testing.T) *trial {
	t.Helper()
	p := newPlatform(t, withLLM)
	p.fetch = goodMarker
	p.publish(obj{"policy": obj{"llmMarks": nil}}, unlocked("explain"))
	return &trial{platform: p}
}

// handIn has a new learner give an answer that is worth this score, and returns its evaluation once the LLM has replied.
func (s *trial) handIn(score int) (*learner, gjson.Result) {
	s.learners++
	l := s.enrol(fmt.Sprint("l", s.learners))
	l.quiz("explain", obj{"why": []string{"It is the rule.", "They must be the same pieces."}[score]})
	s.pass(calendar.Second)
	return l, l.list("evaluations").Get("0")
}

func (s *trial) mark(l *learner, evaluation gjson.Result, score int) {
	l.send("MENTOR_GRADED", "", obj{"evaluationId": evaluation.Get("id").Str, "marks": []obj{{"id": "why", "score": score}}})
	s.pass(10 * calendar.Second)
}

func (s *trial) wantTrust(path, json string) {
	s.t.Helper()
	if got := s.admin("GET", coursePath+"/insights", nil).Get("llmTrust").Get(path).Raw; got != json {
		s.t.Errorf("%s is %s, want %s", path, got, json)
	}
}

// earnTrust has a mentor confirm as many marks as it takes, and returns the last learner.
func earnTrust(t *testing.T) (*trial, *learner) {
	t.Helper()
	s := newTrial(t)
	var last *learner
	for i := range 25 {
		s.wantTrust("[marksStand,wanted]", fmt.Sprintf("[false,%d]", 25-i))
		l, evaluation := s.handIn(i % 2)
		want(t, evaluation, "[status,withMentor,marks.0.held,marks.0.suggested.score]", fmt.Sprintf(`["pending",true,"unproven",%d]`, i%2))
		s.mark(l, evaluation, i%2)
		last = l
	}
	s.wantTrust("[marksStand,passing.agreed,failing.agreed]", "[true,12,13]")
	return s, last
}

func TestTrustIsEarnedAndThenWithdrawn(t *testing.T) {
	t.Parallel()
	s, _ := earnTrust(t)
	var l *learner
	evaluation := gjson.Result{}
	for evaluation.Get("status").Str != "graded" {
		l, evaluation = s.handIn(1)
		if held := evaluation.Get("marks.0.held").Str; held != "" && held != "spot_check" {
			t.Fatalf("a trusted model's mark is held as %s", held)
		}
	}
	s.mark(l, evaluation, 0)
	s.wantTrust("[marksStand,wanted,failing.disagreed]", "[false,5,1]")
	_, evaluation = s.handIn(1)
	want(t, evaluation, "marks.0.held", `"unproven"`)
}

func TestTrustBelongsToOneModelAndFollowsTheLearnersRecords(t *testing.T) {
	t.Parallel()
	s, last := earnTrust(t)
	s.settings["LLM_MODEL"] = "another"
	s.restart()
	s.wantTrust("[model,marksStand,wanted]", `["another",false,25]`)
	_, evaluation := s.handIn(1)
	want(t, evaluation, "marks.0.held", `"unproven"`)
	s.settings["LLM_MODEL"] = "m"
	s.restart()

	s.d1("DELETE FROM facts")
	s.wantTrust("wanted", "25")
	s.admin("POST", coursePath+"/rebuilds", obj{})
	s.pass(calendar.Minute)
	s.wantTrust("wanted", "0")

	backup, _ := s.download(adminToken, "/v1/learners/"+last.id+"/backup")
	s.admin("DELETE", "/v1/learners/"+last.id, nil)
	s.pass(calendar.Minute)
	s.wantTrust("wanted", "1")
	if restored := s.serve(adminToken, "PUT", "/v1/learners/"+last.id+"/backup", backup); restored.Code >= 300 {
		t.Fatal(restored.Body)
	}
	s.pass(calendar.Minute)
	s.wantTrust("wanted", "0")
}

func TestALearnerReadsOnlyWhatWasWrittenWithoutTheReference(t *testing.T) {
	t.Parallel()
	const markers, blind = "равными", "Look at the question again."
	for name, c := range map[string]struct {
		second func(effect.Request) (effect.Response, error)
		reads  bool
	}{
		"a comment":          {func(effect.Request) (effect.Response, error) { return llmSays(obj{"item1": obj{"feedback": blind}}) }, true},
		"the marker's reply": {goodMarker, false},
		"nonsense":           {func(effect.Request) (effect.Response, error) { return llmSays("no") }, false},
		"an outage":          {func(effect.Request) (effect.Response, error) { return effect.Response{Status: 503}, nil }, false},
	} {
		s := newTrial(t)
		s.fetch = func(r effect.Request) (effect.Response, error) {
			if item := gjson.Get(promptData(r), "items.item1"); item.Get("reference").Exists() || item.Get("criteria").Exists() {
				return goodMarker(r)
			}
			return c.second(r)
		}
		l, evaluation := s.handIn(0)
		s.mark(l, evaluation, 0)
		s.pass(calendar.Hour)
		want(t, l.list("evaluations"), "0.[outcome,marks.0.markerComment]", `["REVISE","Части должны быть равными."]`)
		export, _ := s.download(l.token, "/v1/learners/"+l.id+"/export")
		seen := export + s.ok(s.call(l.token, "GET", l.path+"/evaluations/"+evaluation.Get("id").Str, nil)).Raw
		if strings.Contains(seen, markers) || strings.Contains(seen, blind) != c.reads {
			t.Errorf("after %s, the learner sees %s", name, seen)
		}
	}
}
