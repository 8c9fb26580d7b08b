package app_test

import (
	"fmt"
	"strings"
	"testing"

	"stepwell/domain/calendar"
)

func TestAnIDAnswersTheSameForEver(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	post := func(event obj) reply { return l.call(adminToken, "POST", l.path+"/events", event) }
	event := obj{"id": "once", "type": "QUIZ_COMPLETED", "data": answers(obj{"cmp1": "a"})}
	first := post(event)
	l.quiz("comparing", rightComparing)
	l.pass(400 * calendar.Day)
	if again := post(event); again.Raw != strings.Replace(first.Raw, `"duplicate":false`, `"duplicate":true`, 1) {
		t.Errorf("first %s, again %s", first.Raw, again.Raw)
	}
	wantRefusal(t, post(obj{"id": "once", "type": "WORK_SAVED"}), 409, "event_id_reused")
}

func TestAnEventWithNoIDRepeatsOnlyWithinTenSeconds(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	post := func(kind string) reply { return l.ok(l.call(l.token, "POST", l.path+"/events", obj{"type": kind})) }
	post("WORK_SAVED")
	l.pass(10 * calendar.Second)
	want(t, post("WORK_SAVED"), "duplicate", "true")
	l.pass(calendar.Second)
	want(t, post("WORK_SAVED"), "duplicate", "false")
	post("HINT_REQUESTED")
	want(t, post("HINT_REQUESTED"), "duplicate", "false")
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.quiz("start", rightStart)
	before := l.get("").Raw
	quiz := func(answers ...obj) obj {
		return obj{"type": "QUIZ_COMPLETED", "taskId": "comparing", "data": obj{"answers": answers}}
	}
	for _, c := range []struct {
		event      obj
		status     int
		code, path string
	}{
		{obj{"type": "TASK_STARTED", "taskID": "parts"}, 422, "invalid", "taskID"},
		{obj{"type": "TASK_STARTED", "occurredAt": "yesterday"}, 422, "invalid", "occurredAt"},
		{obj{"type": "TASK_STARTED", "id": strings.Repeat("é", 129)}, 422, "invalid", "id"},
		{obj{"type": "TASK_STARTED", "taskId": "none"}, 404, "task_not_found", ""},
		{obj{"type": "TASK_STARTED", "taskId": "review:add"}, 404, "task_not_found", ""},
		{obj{"type": "TASK_STARTED", "taskId": "start"}, 409, "diagnostic_taken", ""},
		{obj{"type": "TASK_STARTED", "attempt": 2}, 409, "stale_attempt", ""},
		{obj{"type": "TASK_STARTED", "courseVersion": 0}, 409, "stale_course_version", ""},
		{obj{"type": "TASK_SUBMITTED", "taskId": "comparing"}, 422, "invalid", "type"},
		{obj{"type": "QUIZ_COMPLETED", "taskId": "comparing"}, 422, "invalid", "data.answers"},
		{quiz(obj{"questionId": "cmp1", "answer": "a"}), 422, "invalid", "data.answers[0].questionId"},
		{quiz(obj{"questionId": "cmp2"}, obj{"questionId": "cmp2"}), 422, "invalid", "data.answers[1].questionId"},
		{quiz(obj{"questionId": "cmp2", "answer": "c", "confidence": 80}), 422, "invalid", "data.answers[0].confidence"},
		{quiz(obj{"questionId": "name", "answer": strings.Repeat("x", 1001)}), 422, "invalid", "data.answers[0].answer"},
		{obj{"type": "PROFILE_UPDATED", "data": obj{"name": "New", "timeZone": "Moon"}}, 422, "invalid", "data.timeZone"},
		{obj{"type": "PROFILE_UPDATED", "data": obj{"name": "New", "goals": []string{"x"}}}, 422, "invalid", "data.goals[0]"},
		{obj{"type": "MENTOR_OBSERVED", "data": obj{"indicator": "add", "score": 1, "note": "n", "expectedVersion": 1}}, 409, "stale_version", ""},
		{obj{"type": "FEEDBACK_VIEWED", "data": obj{"evaluationId": "evl_other_2_1"}}, 422, "invalid", "data.evaluationId"},
		{obj{"type": "WORK_SAVED", "data": strings.Repeat("x", 64<<10)}, 413, "too_large", ""},
	} {
		r := l.call(adminToken, "POST", l.path+"/events", c.event)
		if wantRefusal(t, r, c.status, c.code); r.Get("errors.0.path").Str != c.path {
			t.Errorf("%s does not name %s", r.Raw, c.path)
		}
	}
	if after := l.get("").Raw; after != before {
		t.Errorf("refused events changed\n%s\ninto\n%s", before, after)
	}
}

func TestKnowingTheKeyByHeartMeansWaitingAndThenAnAlarmPlansAgain(t *testing.T) {
	t.Parallel()
	l := start(t, obj{
		"diagnostic": nil, "goals": []obj{{"id": "g", "title": "G", "targets": obj{"decimal": 2}}}, "misconceptions": nil,
		"competencies": []obj{{"id": "c", "title": "C", "indicators": []obj{{"id": "decimal", "title": "D"}}}},
		"questions":    []obj{{"id": "q", "type": "number", "prompt": "7,000?", "indicators": []string{"decimal"}, "answer": 7}},
		"tasks":        []obj{{"id": "t", "type": "quiz", "title": "T", "questions": []string{"q"}}},
	})
	want(t, l.quiz("", obj{"q": "7,000"}), "evaluation.score", "0")
	l.send("PROFILE_UPDATED", "", obj{"locale": "ru"})
	want(t, l.quiz("t", obj{"q": "7,000"}), "evaluation.score", "1")
	want(t, l.get(""), "[nextAction.type,task,currentTaskId]", `["WAIT",null,null]`)
	l.pass(21 * calendar.Hour)
	want(t, l.all(coursePath+"/learners"), "0.currentTaskId", `"review:decimal"`)
}

func TestFinishingIsCongratulatedOnceAndThenCostsNothing(t *testing.T) {
	t.Parallel()
	l := start(t, obj{"goals": []obj{{"id": "g", "title": "G", "targets": obj{"compare": 2}}}})
	l.quiz("comparing", rightComparing)
	l.send("TASK_STARTED", "comparing", nil)
	l.quiz("comparing", rightComparing)
	want(t, l.get(""), "nextAction.type", `"DONE"`)
	want(t, l.list("messages"), `#(text%"Congratulations*")#|#`, "1")
	if l.pass(calendar.Minute); l.object("ann").alarm != 0 {
		t.Errorf("a finished learner has an alarm at %s", l.object("ann").alarm)
	}
}

func TestPagesHoldEveryItemOnce(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	for i := range 12 {
		l.quiz("comparing", rightComparing)
		l.send("WORK_SAVED", "", strings.Repeat("x", 60<<10))
		l.send("WORK_SAVED", "", strings.Repeat("y", 60<<10))
		l.enrol(fmt.Sprint("other", i))
	}
	for path, count := range map[string]int{l.path + "/evidence": 60, l.path + "/events": 36, l.path + "/evaluations": 12, l.path + "/tasks": 8, coursePath + "/learners": 13} {
		whole := l.all(path + "?limit=200")
		want(t, whole, "#", fmt.Sprint(count))
		for _, limit := range []int{1, 4, 5} {
			if paged := l.all(fmt.Sprint(path, "?limit=", limit)); paged.Raw != whole.Raw {
				t.Errorf("%s differs in pages of %d", path, limit)
			}
		}
		wantRefusal(t, l.call(adminToken, "GET", path+"?limit=201", nil), 422, "invalid")
		wantRefusal(t, l.call(adminToken, "GET", path+"?after=junk", nil), 422, "invalid")
	}
	if first := l.get("/events?limit=200"); len(first.Raw) > 1100<<10 {
		t.Errorf("a page has %d bytes", len(first.Raw))
	}
}

func TestOneLearnerInTwoCourses(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.admin("PUT", "/v1/courses/other", obj{
		"id":       "other",
		"title":    "O",
		"language": "en",
		"goals":    []obj{{"id": "g", "title": "G", "tasks": []string{"t"}}},
		"competencies": []obj{
			{"id": "c", "title": "C", "indicators": []obj{{"id": "i", "title": "I"}}},
		},
		"tasks": []obj{{"id": "t", "type": "lesson", "title": "T"}},
	})
	l.admin("POST", "/v1/courses/other/learners", obj{"learnerId": "ann", "profile": obj{"name": "Ann"}})
	l.quiz("start", rightStart)
	want(
		t,
		l.admin("POST", "/v1/courses/other/learners/ann/events", obj{"id": "e1", "type": "TASK_SUBMITTED"}),
		"[duplicate,currentTaskId]",
		"[false,null]",
	)
	want(t, l.all("/v1/courses/other/learners/ann/evidence"), "#", "0")
	want(t, l.list("events"), "#.type", `["QUIZ_COMPLETED"]`)
}

func TestAMentorsTokenCanBeRevoked(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	holder := obj{"role": "mentor", "subject": "m", "courses": []string{"fractions"}, "ttl": 60}
	old := l.admin("POST", "/v1/tokens", holder).Get("token").Str
	l.ok(l.call(old, "GET", l.path, nil))
	l.admin("POST", "/v1/tokens/revocations", obj{"role": "mentor", "subject": "m"})
	l.pass(1)
	fresh := l.admin("POST", "/v1/tokens", holder).Get("token").Str
	wantRefusal(t, l.call(old, "GET", l.path, nil), 401, "token_revoked")
	l.ok(l.call(fresh, "GET", l.path, nil))
	l.pass(61 * calendar.Second)
	wantRefusal(t, l.call(fresh, "GET", l.path, nil), 401, "token_expired")
}

func TestTheRateLimitHasAnEdgeAndRefills(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, map[string]string{"RATE_LIMIT_PER_MINUTE": "7"})
	p.publish(nil)
	l := p.enrol("ann")
	for range 7 {
		l.get("")
	}
	wantRefusal(t, l.call(adminToken, "GET", l.path, nil), 429, "rate_limited")
	l.pass(9 * calendar.Second)
	l.get("")
}
