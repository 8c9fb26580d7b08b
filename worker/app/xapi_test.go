package app_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
)

const recordStore = "https://lrs.example.org/xapi"

// records stands in for a learning record store.
type records struct {
	ids, kept []string
	// refuse, if set, may give a status for a batch.
	refuse func(batch gjson.Result) int
}

var uuidSyntax = regexp.MustCompile(`^[0-9a-f]{8}-[0-9a-f]{4}-8[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$`)

func recording(t *testing.T, edit ...func(obj)) (*learner, *records) {
	t.Helper()
	p, store := newPlatform(t, map[string]string{"XAPI_ENDPOINT": recordStore + "/", "XAPI_AUTH": "Basic a2V5"}), &records{}
	p.fetch = func(r effect.Request) (effect.Response, error) {
		if r.URL != recordStore+"/statements" || r.Header["Authorization"] != "Basic a2V5" ||
			r.Header["X-Experience-API-Version"] != "1.0.3" {
			t.Errorf("%s with %v", r.URL, r.Header)
		}
		batch := gjson.ParseBytes(r.Body)
		if store.refuse != nil && store.refuse(batch) != 0 {
			return effect.Response{Status: store.refuse(batch)}, nil
		}
		for _, s := range batch.Array() {
			id := s.Get("id").Str
			if !uuidSyntax.MatchString(id) || strings.Contains(s.Raw, "null") || strings.Contains(strings.Join(store.ids, " "), id) {
				t.Errorf("a store would refuse %s", s.Raw)
			}
			store.ids, store.kept = append(store.ids, id), append(store.kept, s.Raw)
		}
		return effect.Response{Status: 200}, nil
	}
	p.publish(nil, edit...)
	return p.enrol("ann", obj{"profile": obj{"name": "Ann Lee"}}), store
}

// take returns the statements since it was last called.
func (r *records) take(l *learner) gjson.Result {
	l.pass(calendar.Minute)
	all := gjson.Parse("[" + strings.Join(r.kept, ",") + "]")
	r.kept = nil
	return all
}

const verbsOf = "#.verb.display.en-US"

func TestAnAttemptIsReportedWithItsScoreAndDuration(t *testing.T) {
	t.Parallel()
	l, store := recording(t)
	want(
		t,
		store.take(l),
		"#.[verb.id,actor.account,object.id]",
		`[["http://adlnet.gov/expapi/verbs/registered",{"homePage":"https://lrs.example.org","name":"ann"},"https://lrs.example.org/courses/fractions"]]`,
	)
	l.send("TASK_STARTED", "comparing", nil)
	l.pass(95_500)
	l.quiz("comparing", obj{"cmp2": "c", "cmp3": "b", "halves": []string{"a", "c"}, "whole": false})
	l.send("TASK_SUBMITTED", "parts", nil)
	all := store.take(l)
	want(t, all, verbsOf, `["attempted","failed","answered","answered","answered","answered","completed"]`)
	want(t, all, "1.result", `{"score":{"scaled":0.6,"raw":3,"min":0,"max":5},"success":false,"completion":true,"duration":"PT95.5S"}`)
	want(t, all, "4.[result.response,object.definition.interactionType]", `["a[,]c","choice"]`)
	if strings.Contains(all.Raw, "Ann Lee") {
		t.Error("the learner's name was sent")
	}
}

func TestACorrectionVoidsWhatItChangesAndNothingElse(t *testing.T) {
	t.Parallel()
	l, store := recording(t, unlocked("adding"), wrongKey)
	id := l.quiz("adding", addingRight).Get("evaluation.id").Str
	first := store.take(l)
	l.send("FEEDBACK_VIEWED", "", obj{"evaluationId": id})
	want(t, store.take(l), "#", "0")

	l.publish(nil, unlocked("adding"))
	l.admin("POST", regrades, obj{"questionId": "add2"})
	second := store.take(l)
	want(t, second, verbsOf, `["voided","passed","voided","answered"]`)
	want(t, second, "[0.object.id,2.object.id,1.timestamp]", first.Get("[1.id,2.id,1.timestamp]").Raw)

	l.send("MENTOR_GRADED", "", obj{"evaluationId": id, "marks": []obj{{"id": "add2", "score": 0}}})
	want(t, store.take(l), "[0.object.id,2.object.id]", second.Get("[1.id,3.id]").Raw)
}

func TestStatementsOutlastAnOutageAndOneThatIsRefused(t *testing.T) {
	t.Parallel()
	l, store := recording(t)
	store.take(l)
	store.refuse = func(gjson.Result) int { return 401 }
	l.quiz("start", rightStart)
	l.pass(2 * calendar.Day)
	store.refuse = func(batch gjson.Result) int {
		switch {
		case strings.Contains(batch.Raw, "questions/add1"):
			return 400
		case strings.Contains(batch.Raw, "questions/cmp1"):
			return 409
		}
		return 0
	}
	l.pass(calendar.Day)
	want(t, store.take(l), verbsOf, `["completed","answered"]`)
	want(t, l.admin("GET", coursePath+"/insights", nil), "[undeliveredXapiBatches,undeliveredWebhooks]", "[1,0]")
}
