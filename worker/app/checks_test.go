package app_test

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/worker/effect"
)

// wantCheck checks one of the operator's checks, and that its failure fails them all.
func (p *platform) wantCheck(name, status, detail string) {
	p.t.Helper()
	all := p.admin("POST", "/v1/checks", nil)
	check := all.Get(`checks.#(name=="` + name + `")`)
	isOverlooked := status == "failed" && all.Get("ok").Bool()
	if check.Get("status").Str != status || !strings.Contains(check.Get("detail").Str, detail) || isOverlooked {
		p.t.Errorf("%s, want %s with %q", check.Raw, status, detail)
	}
}

func TestTheChecksTellOfUndeliveredWebhooksForSomeDays(t *testing.T) {
	t.Parallel()
	l := announcing(t)
	l.fetch = func(effect.Request) (effect.Response, error) { return effect.Response{Status: 410}, nil }
	l.wantCheck("delivery", "ok", "")
	l.pass(minute)
	l.wantCheck("delivery", "failed", `webhooks: 1 in "fractions"`)
	l.pass(3 * day)
	l.wantCheck("delivery", "ok", "")
}

func TestTheChecksTellOfParkedWorkUntilItIsSeenTo(t *testing.T) {
	t.Parallel()
	l := announcing(t)
	l.fetch = func(effect.Request) (effect.Response, error) { panic("a fault of ours") }
	l.pass(hour)
	l.fetch = func(effect.Request) (effect.Response, error) { return effect.Response{Status: 204}, nil }
	l.wantCheck("parked", "failed", `1 in "fractions"`)
	l.send("MENTOR_REPLIED", "", obj{"text": "All is well.", "resolve": true})
	l.pass(minute)
	l.wantCheck("parked", "ok", "")
}

func TestTheChecksTellOfSpendingAndOfRoom(t *testing.T) {
	t.Parallel()
	l, _ := explaining(t, obj{"llmCallsPerCourse": 1})
	l.fetch = fullMarks
	l.pass(minute)
	l.wantCheck("spending", "failed", `1 in "fractions"`)
	l.send("PAUSED", "", nil)
	l.pass(2 * day)
	l.wantCheck("spending", "ok", "calls 1, tokens in 100, tokens out 10")
	for bytes, status := range map[int64]string{1e6: "ok", 450e6: "warning", 600e6: "ok", 8.1e9: "failed"} {
		l.d1Bytes = bytes
		l.wantCheck("storage", status, "D1 holds")
	}
}

func TestGradesGoalsAndTheEndOfACourseHaveWebhooks(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, map[string]string{"WEBHOOK_URL": "https://school.example.org/hook", "WEBHOOK_SECRET": webhookSecret})
	var bodies []string
	ids := map[string]bool{}
	p.fetch = func(r effect.Request) (effect.Response, error) {
		if id := r.Header["webhook-id"]; ids[id] {
			t.Errorf("%s came twice", id)
		}
		ids[r.Header["webhook-id"]] = true
		if kind := gjson.GetBytes(r.Body, "type").Str; !strings.HasPrefix(kind, "message.") && !strings.HasPrefix(kind, "ticket.") {
			bodies = append(bodies, string(r.Body))
		}
		return effect.Response{Status: 204}, nil
	}
	heard := func() gjson.Result {
		p.pass(minute)
		list := gjson.Parse("[" + strings.Join(bodies, ",") + "]")
		bodies = nil
		return list
	}
	p.publish(obj{"diagnostic": nil, "goals": []obj{{"id": "g", "title": "Explains", "tasks": []string{"explain"}}}}, unlocked("explain"))
	l := p.enrol("ann")
	l.quiz("explain", obj{"why": "They must be the same pieces."})
	want(t, heard(), "#", "0")

	id := l.list("evaluations").Get("0.id").Str
	mark := func(score float64) {
		l.send("MENTOR_GRADED", "", obj{"evaluationId": id, "marks": []obj{{"id": "why", "score": score}}})
	}
	mark(0.5)
	want(t, heard(), "#.[type,data.courseId,data.learnerId,data.evaluation.id,data.evaluation.taskId,data.evaluation.score]",
		`[["evaluation.graded","fractions","ann","`+id+`","explain",0.5]]`)
	l.send("FEEDBACK_VIEWED", "", obj{"evaluationId": id})
	l.send("APPEAL_REQUESTED", "", obj{"evaluationId": id, "text": "Please look again."})
	want(t, heard(), "#", "0")

	mark(1)
	want(t, heard(), "#.[type,data.evaluation.outcome,data.goal.id,data.completion.courseTitle]",
		`[["evaluation.graded","PASS"],["goal.met","g"],["course.completed","Fractions"]]`)
	mark(0.9)
	want(t, heard(), "#.type", `["evaluation.graded"]`)
}
