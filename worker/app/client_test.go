package app_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/encode"
)

type obj = map[string]any

const coursePath = "/v1/courses/fractions"

type reply struct {
	gjson.Result
	status int
}

func (p *platform) call(token, method, path string, body any) reply {
	recorder := p.serve(token, method, path, string(encode.JSON(body)))
	return reply{gjson.Parse(recorder.Body.String()), recorder.Code}
}

func (p *platform) serve(token, method, path, body string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, path, strings.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+token)
	recorder := httptest.NewRecorder()
	p.invocation(method+" "+path, func() { p.app.Handler.ServeHTTP(recorder, request) })
	return recorder
}

// download joins the parts of a long file, as the shim does.
func (p *platform) download(token, path string) (file string, parts int) {
	p.t.Helper()
	for query := ""; parts == 0 || query != ""; parts++ {
		part := p.serve(token, "GET", path+query, "")
		if part.Code != http.StatusOK {
			p.t.Fatalf("%d %s", part.Code, part.Body)
		}
		file, query = file+part.Body.String(), part.Header().Get("Stepwell-Rest")
	}
	return file, parts
}

func (p *platform) ok(r reply) reply {
	p.t.Helper()
	if r.status >= 300 {
		p.t.Fatalf("%d %s", r.status, r.Raw)
	}
	return r
}

func (p *platform) admin(method, path string, body any) reply {
	p.t.Helper()
	return p.ok(p.call(adminToken, method, path, body))
}

// all reads every page of a list.
func (p *platform) all(path string) gjson.Result {
	p.t.Helper()
	var items []string
	if !strings.Contains(path, "?") {
		path += "?"
	}
	for after := ""; ; {
		page := p.admin("GET", path+"&after="+after, nil)
		for _, item := range page.Get("items").Array() {
			items = append(items, item.Raw)
		}
		if after = page.Get("next").Str; after == "" {
			return gjson.Parse("[" + strings.Join(items, ",") + "]")
		}
	}
}

// publish publishes the fractions course with some of its keys replaced, after edit has seen it.
func (p *platform) publish(changes obj, edit ...func(course obj)) {
	p.t.Helper()
	data, err := os.ReadFile("../../courses/fractions.json")
	var course obj
	if err != nil || json.Unmarshal(data, &course) != nil {
		p.t.Fatal(err)
	}
	maps.Copy(course, changes)
	// Most tests are about something else, and need the LLM's marks to stand.
	policy := obj{"llmMarks": "trusted"}
	given, _ := changes["policy"].(obj)
	maps.Copy(policy, given)
	course["policy"] = policy
	for _, f := range edit {
		f(course)
	}
	p.admin("PUT", coursePath, course)
}

// with sets keys of the question or task that has this id.
func with(list, id string, changes obj) func(obj) {
	return func(course obj) {
		for _, item := range course[list].([]any) {
			if item.(obj)["id"] == id {
				maps.Copy(item.(obj), changes)
			}
		}
	}
}

func unlocked(task string) func(obj) { return with("tasks", task, obj{"requires": nil}) }

type learner struct {
	*platform
	id, path, token string
	events          int
}

func (p *platform) enrol(id string, more ...obj) *learner {
	p.t.Helper()
	body := obj{"learnerId": id, "profile": obj{"name": id}}
	for _, m := range more {
		maps.Copy(body, m)
	}
	token := p.admin("POST", coursePath+"/learners", body).Get("token").Str
	return &learner{platform: p, id: id, path: coursePath + "/learners/" + url.PathEscape(id), token: token}
}

// start returns a learner in the fractions course on a platform of their own.
func start(t *testing.T, changes obj, edit ...func(obj)) *learner {
	t.Helper()
	p := newPlatform(t, nil)
	p.publish(changes, edit...)
	return p.enrol("ann")
}

func (l *learner) get(suffix string) reply { l.t.Helper(); return l.admin("GET", l.path+suffix, nil) }

func (l *learner) list(name string) gjson.Result { l.t.Helper(); return l.all(l.path + "/" + name) }

// try sends an event with the admin's token, which may send any.
func (l *learner) try(kind, task string, data any) reply {
	l.events++
	return l.call(adminToken, "POST", l.path+"/events", obj{"id": fmt.Sprint("e", l.events), "type": kind, "taskId": task, "data": data})
}

func (l *learner) send(kind, task string, data any) reply {
	l.t.Helper()
	return l.ok(l.try(kind, task, data))
}

func answers(given obj) obj {
	list := []obj{}
	for _, id := range slices.Sorted(maps.Keys(given)) {
		list = append(list, obj{"questionId": id, "answer": given[id]})
	}
	return obj{"answers": list}
}

func (l *learner) quiz(task string, given obj) reply {
	l.t.Helper()
	return l.send("QUIZ_COMPLETED", task, answers(given))
}

var (
	rightStart     = obj{"cmp1": "a", "add1": "c", "dec1": 0.5}
	rightComparing = obj{"cmp2": "c", "cmp3": "b", "name": "denominator", "halves": []string{"a", "c"}, "whole": true}
	wrongComparing = obj{"cmp2": "b", "cmp3": "a", "name": "top", "halves": []string{"b"}, "whole": false}
)

// want checks the JSON at a gjson path.
func want(t *testing.T, got interface{ Get(string) gjson.Result }, path, json string) {
	t.Helper()
	if value := got.Get(path); value.Raw != json {
		t.Errorf("%s is %s, want %s", path, value.Raw, json)
	}
}

func wantRefusal(tb testing.TB, r reply, status int, code string) {
	tb.Helper()
	if r.status != status || r.Get("code").Str != code {
		tb.Errorf("got %d %s, want %d %s", r.status, r.Raw, status, code)
	}
}
