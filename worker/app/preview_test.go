package app_test

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/worker/effect"
)

// previewer returns the learner of a preview that has begun.
func (p *platform) previewer(begun reply) *learner {
	id := p.ok(begun).Get("id").Str
	return &learner{platform: p, id: id, path: "/v1/courses/" + id + "/learners/" + id, token: begun.Get("token").Str}
}

func TestAPreviewLeavesNoTrace(t *testing.T) {
	t.Parallel()
	settings := map[string]string{"WEBHOOK_URL": "https://school.example.org/hook", "WEBHOOK_SECRET": webhookSecret}
	maps.Copy(settings, withLLM)
	p := newPlatform(t, settings)
	p.publish(nil, unlocked("explain"), notesOnly)
	p.fetch = func(r effect.Request) (effect.Response, error) {
		if strings.Contains(r.URL, "school.example.org") {
			t.Errorf("the school was told %s", r.Body)
		}
		return fullMarks(r)
	}
	p.editItem("tasks/parts", obj{"body": "Cut a pie."})
	hidden := edited(p.item("tasks/same-pieces"), obj{"title": "By a machine"})
	hidden["machineDrafted"] = true
	p.admin("PUT", itemsPath+"tasks/same-pieces", hidden)
	p.ok(p.putFile(adminToken, "a.pdf", "live"))
	p.ok(p.putFile(adminToken, "b.pdf", "live"))
	shown := func() string { return p.report("/v1/courses") + "\n" + textOfPages(p.backUpSchool()) }
	shownBefore, storedBefore := shown(), p.dumpD1()

	l := p.previewer(p.call(adminToken, "POST", draftPath+"/previews?locale=vi", nil))
	p.restart()
	want(t, p.call(l.token, "GET", l.path+"/tasks/parts", nil), "body", `"Cut a pie."`)
	want(t, l.get("/tasks/same-pieces"), "title", `"Same-sized pieces"`)
	wantRefusal(t, p.call(l.token, "GET", coursePath+"/learners/"+l.id, nil), 404, "learner_not_found")
	p.serve(adminToken, "PUT", coursePath+"/previews/"+l.id+"/files/b.pdf", "new")
	for name, content := range map[string]string{"a.pdf": "live", "b.pdf": "new"} {
		if got, _ := p.download(l.token, "/v1/courses/"+l.id+"/files/"+name); got != content {
			t.Errorf("%s is %q in the preview", name, got)
		}
	}
	l.quiz("start", rightStart)
	id := l.quiz("explain", obj{"why": "They must be the same pieces."}).Get("evaluation.id").Str
	l.handIn(zoesNotes)
	l.pass(calendar.Minute)
	want(t, l.get("/evaluations/"+id), "outcome", `"PASS"`)
	l.send("APPEAL_REQUESTED", "", obj{"evaluationId": id, "text": "Please look."})
	l.pass(calendar.Hour)
	p.cron()
	wantNoNewLine(t, shownBefore, shown())

	l.pass(calendar.Day)
	p.cron()
	wantRefusal(t, p.call(adminToken, "GET", l.path, nil), 404, "learner_not_found")
	wantNoNewLine(t, storedBefore, p.dumpD1())
}

func wantNoNewLine(t *testing.T, before, after string) {
	t.Helper()
	for line := range strings.Lines(after) {
		if !strings.Contains(before, line) {
			t.Errorf("the preview has left %.500s", line)
		}
	}
}

func textOfPages(pages []schoolPage) string {
	var text strings.Builder
	for _, page := range pages {
		text.WriteString(page.path + " " + string(page.body) + "\n")
	}
	return text.String()
}

func TestABundleIsPreviewedWithoutBeingPublished(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	begin := func() *learner { return p.previewer(p.call(adminToken, "POST", coursePath+"/previews", units("a"))) }
	oldest := begin()
	oldest.send("TASK_SUBMITTED", "a", nil)
	want(t, oldest.get("/tasks/a"), "passed", "true")
	wantRefusal(t, p.call(adminToken, "GET", coursePath, nil), 404, "course_not_found")
	wantRefusal(t, p.call(adminToken, "POST", draftPath+"/previews", nil), 422, "invalid")
	disguised := strings.Replace(string(encode.JSON(units("a"))), "fractions", oldest.id, 1)
	wantRefusal(t, p.call(adminToken, "PUT", "/v1/courses/"+oldest.id, json.RawMessage(disguised)), 422, "invalid")

	// Another course's owner can neither end it nor give it files.
	p.admin("DELETE", "/v1/courses/art/previews/"+oldest.id, nil)
	wantRefusal(t, p.call(adminToken, "PUT", "/v1/courses/art/previews/"+oldest.id+"/files/a.pdf", "x"), 404, "preview_not_found")
	oldest.get("")

	var newest *learner
	for range 10 {
		newest = begin()
	}
	p.admin("DELETE", coursePath+"/previews/"+newest.id, nil)
	for _, ended := range []*learner{oldest, newest} {
		wantRefusal(t, p.call(ended.token, "GET", ended.path, nil), 404, "learner_not_found")
	}
	p.wantRows(`SELECT count(*), (SELECT count(DISTINCT course) FROM course_parts) FROM previews`, "[[9 9]]")
}
