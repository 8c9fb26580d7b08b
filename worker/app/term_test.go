package app_test

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
)

// sendAs sends an event with a token of staff.
func (l *learner) sendAs(token, kind string, data obj) reply {
	return l.call(token, "POST", l.path+"/events", obj{"type": kind, "data": data})
}

// ticketOf returns the learner's first ticket of a kind, as their object has it.
func (l *learner) ticketOf(kind string) reply {
	l.t.Helper()
	l.pass(calendar.Minute)
	rows := l.admin("GET", coursePath+"/tickets?kind="+kind, nil)
	return l.get("/tickets/" + rows.Get(`items.#(learnerId=="`+l.id+`").id`).Str)
}

func TestATicketHasItsWholeDialogueAndWhoResolvedIt(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	maria := l.issue("mentor", "maria", "fractions")
	long := "I want a person. " + strings.Repeat("Please. ", 300)
	l.admin("POST", l.path+"/support", obj{"text": long})
	id := l.ticketOf("support").Get("ticket.id").Str
	l.ok(l.sendAs(maria, "MENTOR_REPLIED", obj{"text": "Here I am.", "ticketId": id, "seenRevision": 0}))
	l.admin("POST", l.path+"/support", obj{"text": "Can I talk to a human about my fees?"})

	answer := obj{"text": "Done.", "ticketId": id, "resolve": true, "seenRevision": 0}
	wantRefusal(t, l.sendAs(maria, "MENTOR_REPLIED", answer), 409, "learner_wrote")
	answer["seenRevision"] = l.get("/tickets/" + id).Get("ticket.revision").Int()
	l.ok(l.sendAs(maria, "MENTOR_REPLIED", answer))
	l.pass(calendar.Minute)
	l.send("MENTOR_REPLIED", "", obj{"text": "On another matter."})

	detail := l.get("/tickets/" + id)
	want(t, detail, "dialogue.#.from", `["learner","agent","mentor","learner","agent","mentor"]`)
	want(t, detail, "[dialogue.0.text,dialogue.2.by,ticket.resolvedBy,ticket.resolution]", `["`+long+`","maria","maria","replied"]`)
	row := l.admin("GET", coursePath+"/tickets", nil)
	want(t, row, `items.0.[resolvedBy,context.dialogue.#(from=="mentor")#.text]`, `["maria",["Here I am.","Done."]]`)
	wantRefusal(t, l.call(l.token, "GET", l.path+"/tickets/"+id, nil), 403, "forbidden")
	wantRefusal(t, l.call(maria, "GET", l.path+"/tickets/tkt_x_1_1", nil), 404, "ticket_not_found")
}

func TestALearnerSeesWhatBecameOfAnAppeal(t *testing.T) {
	t.Parallel()
	l := start(t, nil, unlocked("comparing"))
	work := l.quiz("comparing", wrongComparing).Get("evaluation.id").Str
	l.send("APPEAL_REQUESTED", "", obj{"evaluationId": work, "text": "Look again."})
	detail := l.ticketOf("appeal")
	want(t, detail, "dialogue.#.text", `["Look again."]`)
	want(t, detail, "dialogue.0.at", detail.Get("ticket.createdAt").Raw)

	marks := obj{"evaluationId": work, "marks": []obj{{"id": "name", "score": 1}}, "comment": "Fair.", "seenRevision": 1}
	l.ok(l.sendAs(l.issue("mentor", "maria", "fractions"), "MENTOR_GRADED", marks))
	wantRefusal(t, l.try("MENTOR_GRADED", "", marks), 409, "already_settled")
	want(t, l.get("/evaluations/"+work), "[revision,ruling.by,ruling.how]", `[2,"maria","marked"]`)
	own := l.call(l.token, "GET", l.path+"/evaluations/"+work, nil)
	want(t, own, "[appealStatus,appealReply.text,ruling]", `["upheld","Fair."]`)
	want(t, l.list("messages"), `#(evaluationId=="`+work+`")#.kind`, `["mentor","feedback"]`)
}

func TestAnAuthorshipTicketLeadsToBothTextsAndTheExplanation(t *testing.T) {
	t.Parallel()
	example := "Take three quarters of a cup of flour and halve it by doubling the number below the line, which gives three eighths."
	ann := start(t, nil, threeTexts, with("tasks", "recipe", obj{"example": example}))
	bob, cy := ann.enrol("bob"), ann.enrol("cy")
	ann.handInTexts("same")
	bob.quiz("", rightStart)
	bob.handInTexts("same")
	bob.quiz("explain:recipe", obj{"explain": "I halved it."})
	detail := bob.ticketOf("authorship")
	want(t, detail, "[ticket.signals.0.source,ticket.signals.0.learnerId,explanation.text,examples]", `["learner","ann","I halved it."]`)

	cy.send("TASK_SUBMITTED", "recipe", obj{"deliverables": obj{"a": example, "b": "none", "c": "none"}})
	want(t, cy.ticketOf("authorship"), "[ticket.signals.0.source,examples]", `["example",["`+example+`"]]`)

	bob.send("MENTOR_REPLIED", "", obj{"text": "This is Ann's.", "ticketId": detail.Get("ticket.id").Str, "verdict": "copied"})
	path := "/evaluations/" + detail.Get("ticket.evaluationId").Str
	want(t, bob.get(path), "authorship.[verdict,verdictBy]", `["copied","admin"]`)
	want(t, bob.call(bob.token, "GET", bob.path+path, nil), "[copied,score,outcome,authorship]", `[true,0,"REVISE"]`)
}

func TestATaskShowsNothingBeforeItOpens(t *testing.T) {
	t.Parallel()
	l := start(t, nil, with("tasks", "comparing", obj{"requires": nil, "opens": "start+2d", "due": "start+9d"}))
	read := func() reply { return l.call(l.token, "GET", l.path+"/tasks/comparing", nil) }
	opens := `"` + l.now.Add(2*calendar.Day).String() + `"`
	want(t, read(), "[blocked,questions,opens]", `["task_locked",[],`+opens+`]`)
	want(t, l.get("/course"), `path.units.#.tasks|@flatten|#(id=="comparing").[state,opensAt]`, `["locked",`+opens+`]`)
	want(t, l.get("/tasks/comparing"), "questions.#", "5")
	wantRefusal(t, l.try("QUIZ_COMPLETED", "comparing", answers(rightComparing)), 409, "task_locked")

	l.pass(2 * calendar.Day)
	want(t, read(), "[blocked,questions.#]", "[5]")
}

func TestAnEnrolmentWarnsOfDatesThatHavePassed(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(nil, with("tasks", "comparing", obj{"due": "2020-10-12"}))
	body := obj{"learnerId": "ann", "profile": obj{"name": "Ann"}}
	want(t, p.admin("POST", coursePath+"/learners", body), "dueBeforeStart", `["comparing"]`)

	body = obj{"learnerId": "bob", "profile": obj{"name": "Bob"}, "startsAt": p.now}
	want(t, p.admin("POST", coursePath+"/learners", body), "dueBeforeStart", "")
}

func TestARetakeKeepsTheEarlierRecordInExportAndBackup(t *testing.T) {
	t.Parallel()
	l := start(t, nil, unlocked("comparing"))
	l.quiz("comparing", rightComparing)
	retake := obj{"id": "winter", "type": "RETAKE_STARTED"}
	l.admin("POST", l.path+"/events", retake)
	want(t, l.get("/tasks/comparing"), "[passed,attempt]", "[false,1]")
	l.quiz("comparing", wrongComparing)
	want(t, l.admin("POST", l.path+"/events", retake), "duplicate", "true")

	backup := l.admin("GET", "/v1/learners/ann/backup", nil)
	l.admin("PUT", "/v1/learners/ann/backup?replace=true", backup.Value())
	file, _ := l.download(l.token, "/v1/learners/ann/export")
	want(t, gjson.Parse(file), "courses.0.[learner.take,evaluations.#.take,evaluations.#.score]", "[2,[1,2],[1,0]]")
}

func TestRemovingALearnerErasesOneCourseAlone(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	ann := obj{"name": "Ann"}
	art, music := p.enrolIn("art", "ann", ann), p.enrolIn("music", "ann", ann)
	art.admin("POST", art.path+"/support", obj{"text": "I want a person."})
	p.pass(calendar.Minute)

	wantRefusal(t, p.call(p.issue("mentor", "maria", "art"), "DELETE", art.path, nil), 403, "forbidden")
	wantRefusal(t, p.call(p.issue("owner", "omar", "music"), "DELETE", art.path, nil), 403, "forbidden")
	wantRefusal(t, p.call(art.token, "DELETE", art.path, nil), 403, "forbidden")
	want(t, p.ok(p.call(p.issue("owner", "olga", "art"), "DELETE", art.path, nil)), "status", `"erased"`)
	wantRefusal(t, p.call(adminToken, "DELETE", art.path, nil), 404, "learner_not_found")
	want(t, p.admin("GET", "/v1/courses/art/learners", nil), "items", "[]")
	want(t, p.admin("GET", "/v1/courses/art/tickets", nil), "items", "[]")
	wantStatus(t, music.token, music, 200)
	wantExport(t, p, adminToken, "/v1/learners/ann/export", `["music"]`)

	again := p.enrolIn("art", "ann", ann)
	want(t, again.list("events"), "#", "0")
	wantStatus(t, again.token, again, 200)
	wantStatus(t, art.token, again, 401)
}
