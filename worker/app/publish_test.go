package app_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
)

// units returns a course with a lesson, an indicator and a goal for each unit.
func units(ids ...string) obj {
	var indicators, goals, tasks []obj
	for _, id := range ids {
		indicators = append(indicators, obj{"id": id, "title": id})
		goals = append(goals, obj{"id": id, "title": id, "tasks": []string{id}})
		tasks = append(tasks, obj{"id": id, "type": "lesson", "title": id, "body": "This.", "indicators": []string{id}})
	}
	competencies := []obj{{"id": "k", "title": "K", "indicators": indicators}}
	return obj{"id": "fractions", "title": "Units", "language": "en", "competencies": competencies, "goals": goals, "tasks": tasks}
}

func TestAVersionThatTakesGoalsFromLearnersIsRefused(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	refused := func(content obj, code, detail string) {
		t.Helper()
		r := p.call(adminToken, "PUT", coursePath, content)
		wantRefusal(t, r, 409, code)
		if !strings.Contains(r.Get("detail").Str, detail) {
			t.Errorf("%s lacks %s", r.Raw, detail)
		}
	}
	// With nobody enrolled, anything may go.
	p.admin("PUT", coursePath, units("x"))
	p.admin("PUT", coursePath, units("a", "b", "c", "d"))

	p.enrol("ann", obj{"goals": []string{"a", "b"}})
	want(t, p.admin("PUT", coursePath, units("a", "b", "c")), "version", "3")
	bo := p.enrol("bo")
	bo.send("TASK_SUBMITTED", "a", nil)
	refused(units("a", "b"), "goal_dropped", `the goal "c" of version 3 from 1 learner`)
	refused(units("a", "e"), "goal_dropped", `the goals "b", "c" of version 3 from 2 learners`)
	other := maps.Clone(units("x"))
	other["goals"] = []obj{{"id": "a", "title": "A", "tasks": []string{"x"}}}
	refused(other, "course_replaced", "for 2 learners")
	want(t, bo.get(""), "goals", `["a","b","c"]`)

	want(t, p.admin("PUT", coursePath, units("c", "b", "a", "e")), "version", "4")
	want(t, p.admin("PUT", coursePath+"?dropGoals=true", units("a")), "version", "5")
}

func TestACreditLeavesTheAnswerAsItWasGivenInEveryReport(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(nil)
	for id := range strings.FieldsSeq("a b c d e f") {
		p.enrol(id).quiz("start", obj{"cmp1": "b"})
	}
	p.enrol("skipper").quiz("start", obj{"dec1": 0.5})
	wantAnswers := func(correct, mean string) {
		t.Helper()
		p.pass(calendar.Minute)
		file, _ := p.download(adminToken, coursePath+"/answers.csv")
		if strings.Count(file, ",cmp1,") != 6 || strings.Count(file, ",cmp1,compare,"+correct) != 6 {
			t.Errorf("want six answers with %s in\n%s", correct, file)
		}
		want(t, p.admin("GET", spreads+"cmp1", nil), "[answers,rows.0.score]", "[6,"+mean+"]")
	}
	p.admin("POST", coursePath+"/regrades", obj{"questionId": "cmp1", "credit": true})
	wantAnswers("0", "0")

	p.admin("POST", coursePath+"/regrades", obj{"questionId": "cmp1"})
	wantAnswers("0", "0")
	p.admin("POST", coursePath+"/regrades", obj{"questionId": "cmp1", "credit": true})
	p.publish(nil, with("questions", "cmp1", obj{"answer": "b", "options": []obj{{"id": "a", "text": "1/3"}, {"id": "b", "text": "1/5"}}}))
	p.admin("POST", coursePath+"/regrades", obj{"questionId": "cmp1"})
	wantAnswers("1", "1")
}

func TestLargeBodiesAreTakenOneAtATime(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	publish := func(id string, spaces int) int {
		course := units("a")
		course["id"] = id
		return p.serve(adminToken, "PUT", "/v1/courses/"+id, string(encode.JSON(course))+strings.Repeat(" ", spaces)).Code
	}
	const large = 3 << 20
	var beside []int
	p.beforeBatch = func() { beside = append(beside, publish("small", 0), publish("second", large)) }
	first := publish("first", large)
	if after := publish("second", large); first != 200 || !slices.Equal(beside, []int{200, 429}) || after != 200 {
		t.Errorf("the first got %d, a small and a large one beside it %v, and that one afterwards %d", first, beside, after)
	}
}
