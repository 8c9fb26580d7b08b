package app_test

import (
	"fmt"
	"strings"
	"testing"

	"stepwell/domain/calendar"
)

func (p *platform) mentor(name string) string {
	return p.admin("POST", "/v1/tokens", obj{"role": "mentor", "subject": name, "courses": []string{"fractions"}}).Get("token").Str
}

func (l *learner) ask(text string) reply {
	l.t.Helper()
	return l.ok(l.call(l.token, "POST", l.path+"/support", obj{"text": text}))
}

func TestTheInboxFiltersAndTicketsAreClaimed(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(nil, unlocked("explain"))
	ann, bo := p.enrol("ann", obj{"group": "a"}), p.enrol("bo", obj{"group": "b"})
	id := ann.ask("Is there a discount?").Get("ticketId").Str
	p.pass(calendar.Minute)
	bo.ask("I want to talk to a person")
	p.pass(calendar.Minute)
	ann.quiz("explain", obj{"why": "Same pieces."})
	claim := func(mentor string, data obj) reply {
		data["ticketId"] = id
		p.pass(11 * calendar.Second)
		return p.call(p.mentor(mentor), "POST", ann.path+"/events", obj{"type": "TICKET_CLAIMED", "data": data})
	}
	p.ok(claim("m1", obj{}))
	wantRefusal(t, claim("m2", obj{}), 409, "ticket_claimed")
	p.ok(claim("m2", obj{"takeOver": true}))
	bo.send("MENTOR_REPLIED", "", obj{"text": "Here I am.", "resolve": true})
	bo.send("PROFILE_UPDATED", "", obj{"group": "c"})
	p.pass(27 * calendar.Second)

	for query, wanted := range map[string]string{
		"limit=1": `["ann","bo","ann"]`, "status=open": `["ann","ann"]`, "kind=support&limit=1": `["ann","bo"]`, "kind=grading,stuck": `["ann"]`,
		"group=b": `[]`, "group=c&status=resolved": `["bo"]`, "assignee=m2": `["ann"]`, "assignee=&status=open&group=a": `["ann"]`,
	} {
		want(t, p.all(coursePath+"/tickets?"+query), "#.learnerId", wanted)
	}
	want(
		t,
		p.all(coursePath+"/tickets"),
		"0.[ageSeconds,assignee,context.taskTitle,context.dialogue.0.text]",
		`[180,"m2","Where are you now?","Is there a discount?"]`,
	)
	wantRefusal(t, p.call(adminToken, "GET", coursePath+"/tickets?kind=lost", nil), 422, "invalid")
}

func TestTheCohortIsSortedByNeed(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(nil)
	learners := map[string]*learner{}
	for _, id := range []string{"fine", "failing", "also-fine", "asking", "withdrawn"} {
		learners[id] = p.enrol(id, obj{"group": id[:1]})
	}
	learners["failing"].quiz("comparing", wrongComparing)
	learners["failing"].quiz("comparing", wrongComparing)
	learners["asking"].ask("Is there a discount?")
	learners["withdrawn"].ask("Is there a discount?")
	learners["withdrawn"].send("WITHDRAWN", "", nil)
	p.pass(calendar.Minute)
	want(t, p.all(coursePath+"/learners?sort=need&limit=1"), "#.learnerId", `["asking","failing","fine","also-fine","withdrawn"]`)
	want(t, p.all(coursePath+"/learners?sort=need&group=f"), "#.concerns", `[["failing"]]`)
	want(t, p.all(coursePath+"/learners?group=a"), "#.learnerId", `["also-fine","asking"]`)
}

func TestInsights(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, withLLM)
	p.fetch = fullMarks
	p.publish(nil, unlocked("explain"), unlocked("adding"))
	for i := range 5 {
		l := p.enrol(fmt.Sprint("l", i))
		l.quiz("adding", obj{"add2": "c", "add3": "b", "add4": []string{"c", "c", "c", "b", "b"}[i]})
		l.quiz("adding", obj{"add2": "b", "add3": "a", "add4": "c"}) // a second sight does not count
		id := l.quiz("explain", obj{"why": "The same pieces."}).Get("evaluation.id").Str
		l.pass(calendar.Second)
		l.send("MENTOR_GRADED", "", obj{"evaluationId": id, "marks": []obj{{"id": "why", "score": []float64{1, 0.9, 0.9, 0.9, 0.6}[i]}}})
		l.send("COURSE_CHECKPOINT", "", nil)
		l.ask("Is there a discount? Mail me at ann@example.org")
	}
	p.pass(calendar.Minute)
	insights := p.admin("GET", coursePath+"/insights", nil)
	want(t, insights, "questions.#.[id,verdict,answers]", `[["add2","too-hard",5],["add3","too-hard",5]]`)
	want(t, insights, `tasks.#(id=="adding").[verdict,learners]`, `["too-hard",5]`)
	want(t, insights, "misconceptions.#.[id,learners,holding]", `[["add-across",5,5]]`)
	want(t, insights, "unansweredTopics.#.word", `["discount","mail"]`)
	want(t, insights, "llmMarks", `[{"taskId":"explain","marks":5,"overruled":1}]`)

	for name, o := range p.objects { // the whole journal again
		if _, err := o.Query("UPDATE enrolments SET synced = 0, sync_due = 1"); err != nil {
			t.Fatal(name, err)
		}
		o.alarm = 1
	}
	if p.pass(calendar.Minute); p.admin("GET", coursePath+"/insights", nil).Raw != insights.Raw {
		t.Error("a repeated sync changed the insights")
	}
}

func TestAReplyBecomesKnowledgeThatOutlivesVersions(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	want(t, l.ask("Is there a discount for students?"), "action", `"escalate"`)
	entry := l.ok(
		l.call(l.mentor("m"), "POST", coursePath+"/knowledge", obj{"question": "Do students get a discount?", "answer": "Yes, 10%."}),
	)
	l.publish(obj{"knowledge": nil})
	want(t, l.ask("Any student discounts?"), "[action,text]", `["answer","Yes, 10%."]`)
	want(t, l.all(coursePath+"/knowledge"), "#.author", `["m"]`)
	l.admin("DELETE", coursePath+"/knowledge/"+entry.Get("id").Str, nil)
	want(t, l.ask("Any discounts for students?"), "action", `"escalate"`)
	l.pass(calendar.Minute)
	want(t, l.all(coursePath+"/tickets"), "#.context.dialogue.#", "[5]")
}

func TestKnowledgeThatIsEmptyOrTooLongSaysWhich(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	refused := l.call(adminToken, "POST", coursePath+"/knowledge", obj{"question": strings.Repeat("é", 501), "answer": " "})
	want(t, refused, "errors.#.[path,code,limit]", `[["question","too_long",500],["answer","required"]]`)
}

func TestSupportWithNoLLMAnswersFromTheLearnersOwnResults(t *testing.T) {
	t.Parallel()
	l := start(t, nil, unlocked("explain"))
	l.d1Down = true
	l.quiz("comparing", obj{"cmp2": "b", "cmp3": "b"})
	l.quiz("explain", obj{"why": "Same pieces."})
	l.send("PROFILE_UPDATED", "", obj{"locale": "ru"})
	for question, wanted := range map[string]string{
		"Where is my invoice?": "Invoices are under Account", "Мою работу уже проверили?": "«In your own words» ждёт проверки наставником",
		"Why did my quiz fail?": "Question 1: A hint: Picture one cake",
	} {
		if got := l.ask(question); !strings.Contains(got.Get("text").Str, wanted) {
			t.Errorf("%s: %s", question, got.Raw)
		}
	}
}

func TestAQuestionWhoseJobIsLostEscalatesInTime(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.send("SUPPORT_ASKED", "", obj{"text": "Where is my invoice?"})
	l.restart()
	answer := l.call(l.token, "POST", l.path+"/support", obj{"id": "e1", "text": "Where is my invoice?"})
	if want(t, answer, "action", `"escalate"`); l.now.Since(monday) > 30*calendar.Second {
		t.Errorf("it took %d ms", l.now.Since(monday))
	}
	l.pass(hour)
	want(t, l.list("messages"), `#(kind=="support")#|#`, "1")
}
